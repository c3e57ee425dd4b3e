//! The work that is measured, shared by the wall-clock benchmarks and the cycle model's regions.

mod dilithium;
mod ml_kem;
mod p256;
mod sike;

/// Does repeat number `n` of some work.
pub type Work = Box<dyn FnMut(usize)>;

/// One thing to measure.
pub struct Region {
    /// As in `targets.tsv`.
    pub name: String,
    /// The scheme that it belongs to.
    pub family: &'static str,
    /// How many repeats make a fair mean.
    pub repeats: usize,
    /// How many operations one repeat does.
    pub batch: usize,
    /// Does all that is not to be measured. Gives the work, and a remark to show beside the result.
    pub set_up: fn() -> (Work, String),
}

/// Every region.
pub fn regions() -> Vec<Region> {
    [dilithium::regions, ml_kem::regions, p256::regions, sike::regions]
        .into_iter()
        .flat_map(|regions| regions())
        .collect()
}

/// Seeds and messages count up from zero.
fn counter<const N: usize>(n: usize) -> [u8; N] {
    let mut bytes = [0; N];
    bytes[..8].copy_from_slice(&(n as u64).to_le_bytes());
    bytes
}

/// Work with no remark, whose result the compiler must compute.
fn work<R>(mut step: impl FnMut(usize) -> R + 'static) -> (Work, String) {
    let work = move |n| {
        std::hint::black_box(&step(n));
    };
    (Box::new(work), String::new())
}
