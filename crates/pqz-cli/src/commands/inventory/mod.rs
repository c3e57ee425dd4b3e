//! Taking an inventory of certificates and keys, and joining saved ones.

mod report;
mod reporting;
mod saved;
mod scan;

pub use report::Join;
pub use scan::Scan;
