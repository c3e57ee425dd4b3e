//! The module `pqz` for Python. `pqz.pyi` has its types.
#![forbid(unsafe_code)]

mod bytes;
mod failure;
mod file;
mod lock;
mod names;
mod private_key;
mod public_key;

/// Quantum-safe cryptography, tuned for IBM Z: ML-DSA, ML-KEM, SLH-DSA and hybrids.
#[pyo3::pymodule(name = "pqz")]
mod module {
    #[pymodule_export]
    use crate::failure::{InvalidCiphertext, InvalidSignature};
    #[pymodule_export]
    use crate::names::{algorithms, backends};
    #[pymodule_export]
    use crate::private_key::PrivateKey;
    #[pymodule_export]
    use crate::public_key::PublicKey;

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "it is Python's name")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
