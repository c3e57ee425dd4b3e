//! Each scheme's typed keys behind one interface, and the constructions that join two schemes.

mod any;
mod composite;
pub mod curves;
mod digest;
mod dilithium;
pub mod held;
mod hybrid;
mod interface;
mod lms;
mod ml_kem;
mod part;
#[cfg(feature = "sike")]
mod sike;
mod slh_dsa;

pub use any::{AnyScheme, Private, Public};
pub use composite::Composite;
pub use curves::{Dh, Ecdsa, Ed25519};
pub use digest::{Digested, Hashing};
pub use dilithium::{Dilithium, signer, verifier};
pub use hybrid::Hybrid;
pub use interface::{Decapsulator, Encapsulator, Reader, Signer, Verifier};
pub use lms::Lms;
pub use ml_kem::{MlKem, decapsulator, encapsulator};
pub use part::Part;
#[cfg(feature = "sike")]
pub use sike::Sike;
pub use slh_dsa::SlhDsa;
