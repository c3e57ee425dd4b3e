//! One thing to measure.

/// Does repeat number `n` of some work.
pub type Work = Box<dyn FnMut(usize)>;

pub type SetUp = Box<dyn Fn() -> (Work, String)>;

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
    pub set_up: SetUp,
}

/// Seeds and messages count up from zero.
pub fn counter<const N: usize>(n: usize) -> [u8; N] {
    let mut bytes = [0; N];
    bytes[..8].copy_from_slice(&(n as u64).to_le_bytes());
    bytes
}

/// Work with no remark, whose result the compiler must compute.
pub fn work<R>(mut step: impl FnMut(usize) -> R + 'static) -> (Work, String) {
    let work = move |n| {
        std::hint::black_box(&step(n));
    };
    (Box::new(work), String::new())
}
