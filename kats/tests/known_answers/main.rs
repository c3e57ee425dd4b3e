//! Published answers and other implementations, on every backend. Emulated runs use the shorter digests.

mod dilithium;
mod hpke_crate;
mod lms;
mod ml_dsa_acvp;
mod ml_kem;
mod p256;
mod pre_hash;
mod reference_c;
mod sha3_acvp;
mod sike;
mod slh_dsa_acvp;
