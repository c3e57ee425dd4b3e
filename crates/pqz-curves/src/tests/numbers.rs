//! Inputs for property tests.

use pqz_testing::array;
use proptest::prelude::*;

/// Bytes that make extreme limbs and digits, or any.
pub fn number<const N: usize>() -> impl Strategy<Value = [u8; N]> {
    prop_oneof![array(any::<u8>()), array(prop::sample::select(&[0, 0xff, 0x80, 1][..]))]
}
