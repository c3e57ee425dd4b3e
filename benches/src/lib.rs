//! The work that is measured, shared by the wall-clock benchmarks and the cycle model's regions.

mod age;
mod any_key;
mod dilithium;
mod gcm;
mod lms;
mod ml_kem;
mod p256;
mod region;
mod sike;
mod slh_dsa;

pub use region::{Region, Work};

/// Every region.
pub fn regions() -> Vec<Region> {
    [
        dilithium::regions,
        ml_kem::regions,
        slh_dsa::regions,
        lms::regions,
        p256::regions,
        sike::regions,
        any_key::regions,
        gcm::regions,
        age::regions,
    ]
    .into_iter()
    .flat_map(|regions| regions())
    .collect()
}
