//! The gathers by which `pack` in `strips.s` makes a bit string.

use pqz_core::table;

/// Row `k` has, for each packed byte, the byte of the 32-bit lanes that holds the part of its
/// `k`th value. Each value has been shifted to the place within a byte where it starts.
type Gathers = [[u8; 160]; 4];

/// The top byte of the first lane, which is zero since that value is not shifted.
const NOTHING: u8 = 3;

const fn source(bits: usize, k: usize, byte: usize) -> u8 {
    let value = 8 * byte / bits + k;
    let first_byte = value * bits / 8;
    if first_byte <= byte && value < 64 { (4 * value + byte - first_byte) as u8 } else { NOTHING }
}

/// The gathers for values of `BITS` bits.
#[inline(always)]
pub fn gathers<const BITS: usize>() -> &'static Gathers {
    const { assert!(matches!(BITS, 3..=6 | 10..=13 | 18 | 20)) };
    &const { table!([0; 160], |k| table!(0, |byte| source(BITS, k, byte))) }
}

/// Stops a build that would pass `N` bytes as a polynomial of another width.
#[inline(always)]
pub fn check_length<const BITS: usize, const N: usize>() {
    const { assert!(N == 32 * BITS && BITS <= 20) };
}
