//! What a certificate says. Nothing here validates one.

mod fields;
mod name;

pub use fields::{CertificateFields, extensions, since_1970};
pub use name::name_as_text;
