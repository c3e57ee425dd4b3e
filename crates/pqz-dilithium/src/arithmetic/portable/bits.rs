//! Polynomials and their little-endian bit strings.
//!
//! Eight values of `BITS` bits fill `BITS` bytes, so both directions work on eight at a time.
#![allow(clippy::integer_division_remainder_used, reason = "bit offsets only")]

/// Packs `encode` of each value, which must be below `2^BITS`.
#[inline(always)]
pub fn pack<const BITS: usize, T: Copy>(
    bytes: &mut [u8],
    values: &[T; 256],
    encode: impl Fn(T) -> u32,
) {
    assert_eq!(bytes.len(), 32 * BITS);
    for (bytes, values) in bytes.as_chunks_mut::<BITS>().0.iter_mut().zip(values.as_chunks::<8>().0)
    {
        let mut words = [0_u64; 3];
        for (i, &value) in values.iter().enumerate() {
            let value = u64::from(encode(value));
            let word = i * BITS / 64;
            let shift = i * BITS % 64;
            debug_assert!(value >> BITS == 0);
            words[word] |= value << shift;
            if shift + BITS > 64 {
                words[word + 1] |= value >> (64 - shift);
            }
        }
        for (bytes, word) in bytes.chunks_mut(8).zip(words) {
            bytes.copy_from_slice(&word.to_le_bytes()[..bytes.len()]);
        }
    }
}

/// Sets each value to `decode` of its `BITS` bits.
#[inline(always)]
pub fn unpack<const BITS: usize, T>(
    values: &mut [T; 256],
    bytes: &[u8],
    decode: impl Fn(u32) -> T,
) {
    assert_eq!(bytes.len(), 32 * BITS);
    for (values, bytes) in values.as_chunks_mut::<8>().0.iter_mut().zip(bytes.as_chunks::<BITS>().0)
    {
        for (i, value) in values.iter_mut().enumerate() {
            // Four bytes hold any value. Near the end of the group they start earlier.
            let first = (i * BITS / 8).min(BITS.saturating_sub(4));
            let mut word = [0; 4];
            word[..BITS.min(4)].copy_from_slice(&bytes[first..][..BITS.min(4)]);
            *value = decode(u32::from_le_bytes(word) >> (i * BITS - 8 * first) & ((1 << BITS) - 1));
        }
    }
}
