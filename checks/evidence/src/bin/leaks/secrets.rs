//! Secrets that differ.

pub const RUNS: usize = 4;

/// Bytes that differ for each `n`: all zeros, all ones, and then patterns.
pub fn secret<const N: usize>(n: usize) -> [u8; N] {
    core::array::from_fn(|i| match n {
        0 => 0,
        1 => 0xff,
        _ => (((i + 1) as u64 * n as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8,
    })
}

/// A stream for ML-DSA's secret sampler, whose refusals may be seen but not the values that it takes.
pub fn same_refusals(n: usize) -> [u8; 272] {
    let values = secret::<544>(n);
    let pattern = secret::<544>(9);
    let half = |i: usize| if pattern[i] < 64 { 15 } else { values[i] % 9 };
    core::array::from_fn(|i| half(2 * i) | half(2 * i + 1) << 4)
}
