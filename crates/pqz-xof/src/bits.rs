//! Polynomials and their little-endian bit strings, as FIPS 203 and 204 both have them.
//!
//! Eight values of `BITS` bits fill `BITS` bytes, so both directions work on eight at a time.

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
            let (value, word, shift) = (u64::from(encode(value)), i * BITS / 64, i * BITS % 64);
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

/// Calls `butterfly` with each pair of coefficients `LEN` apart, and the index of their block.
#[inline(always)]
pub fn layer<const LEN: usize, T>(
    values: &mut [T; 256],
    butterfly: impl Fn(&mut T, &mut T, usize),
) {
    let (blocks, _) = values.as_chunks_mut::<LEN>().0.as_chunks_mut::<2>();
    for (block, [low, high]) in blocks.iter_mut().enumerate() {
        low.iter_mut().zip(high).for_each(|(a, b)| butterfly(a, b, block));
    }
}

/// A packed polynomial as the array that a kernel takes.
///
/// # Panics
/// If it has another length.
#[inline]
pub fn exact<const N: usize>(bytes: &[u8]) -> &[u8; N] {
    bytes.try_into().expect("the packed length")
}

/// The same as [`exact`], to be written.
#[inline]
pub fn exact_mut<const N: usize>(bytes: &mut [u8]) -> &mut [u8; N] {
    bytes.try_into().expect("the packed length")
}

/// Gives types that are generic over the calling crate's `ParameterSet`, and hold public bytes in
/// the named field, a view of them, equality and a short `Debug`.
#[macro_export]
macro_rules! public_bytes {
    ($($type:ident . $field:tt),*) => {$(
        impl<P: ParameterSet> $type<P> {
            /// The standard encoding.
            #[inline]
            pub fn as_bytes(&self) -> &[u8] {
                self.$field.as_ref()
            }
        }

        impl<P: ParameterSet> AsRef<[u8]> for $type<P> {
            fn as_ref(&self) -> &[u8] {
                self.as_bytes()
            }
        }

        impl<P: ParameterSet> PartialEq for $type<P> {
            fn eq(&self, other: &Self) -> bool {
                self.as_bytes() == other.as_bytes()
            }
        }

        impl<P: ParameterSet> Eq for $type<P> {}

        impl<P: ParameterSet> core::fmt::Debug for $type<P> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{}<{}>({:02x?}..)", stringify!($type), P::NAME, &self.as_bytes()[..8])
            }
        }
    )*};
}
