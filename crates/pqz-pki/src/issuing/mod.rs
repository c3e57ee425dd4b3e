//! Making requests, certificates and CRLs.

mod applicant;
mod issuer;
mod profile;
mod revoking;
mod subject;

pub use applicant::{Applicant, request};
pub use issuer::{Issuer, root};
pub use profile::Profile;
pub use revoking::{Reason, Serial};
pub use subject::Subject;
