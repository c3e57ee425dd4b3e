//! Eight coefficients at a time, and their bit strings.
//!
//! Compilers vectorise this scheme poorly, so it is written on the `wide` crate's lanes. They are
//! SSE2 or NEON where every such processor has that, and arrays elsewhere.

use core::array::from_fn;

pub use bytemuck::cast;
pub use wide::i16x8;
use wide::u64x2;

pub type Coefficients = [i16; 256];

#[inline(always)]
pub fn load(f: &Coefficients, vector: usize) -> i16x8 {
    i16x8::new(f.as_chunks().0[vector])
}

#[inline(always)]
pub fn store(f: &mut Coefficients, vector: usize, x: i16x8) {
    f.as_chunks_mut().0[vector] = x.to_array();
}

/// The lanes of `even` and of `odd` in turn.
#[inline(always)]
pub fn interleave(even: i16x8, odd: i16x8) -> [i16x8; 2] {
    let both = [even.to_array(), odd.to_array()];
    from_fn(|half| i16x8::new(from_fn(|lane| both[lane & 1][4 * half + (lane >> 1)])))
}

/// The low `bits` of each half of a word.
#[inline(always)]
fn halves(bits: usize) -> u64x2 {
    u64x2::splat(((1 << bits) - 1) * 0x1_0000_0001)
}

/// ByteEncode (Algorithm 5) of each `vector`, whose values are below `2^D`.
#[inline(always)]
pub fn pack<const D: usize>(bytes: &mut [u8], vector: impl Fn(usize) -> i16x8) {
    for (v, bytes) in bytes.as_chunks_mut::<D>().0[..32].iter_mut().enumerate() {
        // Four values to a word, the first lowest. Neighbours are joined, and then joined again.
        let x: [u64; 2] = cast(vector(v).to_array().map(i16::to_le));
        let x = u64x2::new(x.map(u64::from_le));
        let x = (x & halves(D)) | ((x >> (16 - D as u32)) & (halves(D) << D as u32));
        let [low, high] =
            ((x & u64x2::splat(0xffff_ffff)) | ((x >> 32_u32) << (2 * D as u32))).to_array();
        bytes.copy_from_slice(&(u128::from(low) | u128::from(high) << (4 * D)).to_le_bytes()[..D]);
    }
}

/// ByteDecode (Algorithm 6), with `change` applied to each vector.
#[inline(always)]
pub fn unpack<const D: usize>(
    f: &mut Coefficients,
    bytes: &[u8],
    mut change: impl FnMut(i16x8) -> i16x8,
) {
    for (v, bytes) in bytes.as_chunks::<D>().0[..32].iter().enumerate() {
        // Each four values come from one load of up to eight bytes.
        let size = D.min(8);
        let last = D.saturating_sub(8);
        let x = u64x2::new(from_fn(|half| {
            let mut word = [0; 8];
            word[..size].copy_from_slice(&bytes[half * last..][..size]);
            u64::from_le_bytes(word) >> (half * (4 * D - 8 * last))
        }));
        let x = (x & u64x2::splat((1 << (2 * D)) - 1)) | ((x >> (2 * D as u32)) << 32_u32);
        let x = (x & halves(D)) | ((x & (halves(D) << D as u32)) << (16 - D as u32));
        let values: [i16; 8] = cast(x.to_array().map(u64::to_le));
        store(f, v, change(i16x8::new(values.map(i16::from_le))));
    }
}
