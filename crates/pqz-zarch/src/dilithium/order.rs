//! The order of an NTT-domain polynomial. The kernel crate includes this file by path.

/// Where the vector backend keeps NTT coefficient `i`: in each eight, the even ones come first.
pub const fn vector_position(i: usize) -> usize {
    (i & !7) | (i & 1) << 2 | (i & 7) >> 1
}
