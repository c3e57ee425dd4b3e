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

pub use interface::{Dsa, Held, Implementation, Kem};

/// The implementations in this build, with pqz's first.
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
