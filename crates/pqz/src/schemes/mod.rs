//! Each scheme's typed keys behind one interface, and the constructions that join two schemes.

mod any;
mod composite;
mod digest;
mod dilithium;
mod errors;
mod hybrid;
mod interface;
mod ml_kem;
mod p256;
mod part;
#[cfg(feature = "sike")]
mod sike;
#[cfg(test)]
mod tests;

pub use any::{AnyScheme, Private, Public};
pub use composite::Composite;
pub use digest::{Digested, Hashing, PreHash};
pub use dilithium::{Dilithium, signer, verifier};
pub use hybrid::Hybrid;
pub use interface::{Decapsulator, Encapsulator, Signer, Verifier};
pub use ml_kem::{MlKem, decapsulator, encapsulator};
pub use p256::{EcdhP256, EcdsaP256};
pub use part::Part;
#[cfg(feature = "sike")]
pub use sike::Sike;
