//! Single-shot HPKE (RFC 9180) in base mode.

mod cipher;
mod options;
mod sealing;

pub use options::{Aead, Kdf, SealOptions};
