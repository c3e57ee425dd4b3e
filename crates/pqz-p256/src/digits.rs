//! A scalar as signed digits of five bits.

/// Digits in a scalar.
pub const DIGITS: usize = 52;

/// Digit `i` of a big-endian scalar, in `-16..=16` (Booth's recoding).
pub fn digit(k: &[u8; 32], i: usize) -> i64 {
    // With a zero bit below the scalar, digit `i` is made from bits `5i` to `5i + 5`.
    let bit = 5 * i + 7;
    let byte = |n: usize| k.get(32_usize.wrapping_sub(n)).map_or(0, |&byte| i64::from(byte));
    let six = (byte(bit / 8) | byte(bit / 8 + 1) << 8) >> (bit % 8) & 63;
    ((six + 1) >> 1) - (six & 32)
}
