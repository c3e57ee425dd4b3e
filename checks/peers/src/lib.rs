//! Each implementation behind one interface of bytes.

#[cfg(feature = "aws-lc")]
mod aws_lc;
mod interface;
mod libcrux;
pub mod measure;
mod openssl;
mod pqz;
#[cfg(feature = "c")]
mod reference;
mod rustcrypto;

pub use interface::{Dsa, HashBased, Held, Implementation, Kem, Signer, Verifier};

/// The implementations of the lattice schemes in this build, with pqz's first.
pub fn implementations() -> (Vec<Dsa>, Vec<Kem>) {
    let all = [
        pqz::all(),
        pqz::with_only_avx2(),
        #[cfg(feature = "aws-lc")]
        aws_lc::all(),
        rustcrypto::all(),
        libcrux::all(),
        #[cfg(feature = "c")]
        openssl::all(),
        #[cfg(feature = "c")]
        (reference::all(), Vec::new()),
    ];
    let (signatures, kems): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    (signatures.into_iter().flatten().collect(), kems.into_iter().flatten().collect())
}

/// The same for SLH-DSA.
pub fn hash_based() -> Vec<HashBased> {
    let all = [
        pqz::hash_based(),
        rustcrypto::hash_based(),
        #[cfg(feature = "c")]
        openssl::hash_based(),
    ];
    all.into_iter().flatten().collect()
}
