//! Reading a report back from its JSON.

mod algorithms;
mod error;
mod fields;
mod reader;

pub use error::ReportError;
pub use reader::{Reader, identity_by_place};
