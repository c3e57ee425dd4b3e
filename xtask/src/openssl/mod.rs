//! The provider for OpenSSL: its installation, its tests and its speed.

mod commands;
mod handshakes;
pub mod install;
mod programs;
pub mod site;
pub mod speed;
pub mod test;
