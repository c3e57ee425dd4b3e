//! Checking a chain against a root. webpki builds and validates the path.

mod blame;
mod omitted;
mod trust;

pub use trust::Trust;
