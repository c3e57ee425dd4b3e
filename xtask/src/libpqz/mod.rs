//! libpqz, the C library: its header, its installation and its tests.

pub mod header;
pub mod install;
pub mod test;
