//! Published answers, on every backend. Emulated runs use the shorter digests.

mod dilithium;
mod ml_dsa_acvp;
mod ml_kem;
mod p256;
mod sha3_acvp;
mod sike;
