//! ByteEncode, Compress and their inverses (FIPS 203, section 4.2.1). Nothing here divides.

use super::shared::*;
use crate::bits::{Packer, Unpacker, for_parts};
use crate::vector::*;

#[unsafe(no_mangle)]
pub extern "C" fn encode_sum(bytes: &mut [u8; POLY_BYTES], a: &NttPoly, b: &NttPoly) {
    let packer = Packer::<16, 12>::new();
    let minus_q = halfwords(-Q);
    let barrett = halfwords(BARRETT);
    for_parts!(part in 4, bytes = &mut [bytes] => {
        unroll!(i in 8 => {
            let x = load::<i16x8, _>(&a.0, 8 * part + i) + load::<i16x8, _>(&b.0, 8 * part + i);
            let up_to_q = ((vmhh(x, barrett) >> 10) * minus_q + x).opaque();
            packer.put(bytes, i, up_to_q.to::<u16x8>().simd_min((up_to_q + minus_q).to()));
        });
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn decode(f_hat: &mut NttPoly, bytes: &[u8; POLY_BYTES]) -> bool {
    let unpacker = Unpacker::<16, 12>::new();
    let mut largest = i16x8::splat(0);
    for_parts!(part in 4, bytes = &[bytes] => {
        unroll!(i in 8 => {
            let x = unpacker.get(bytes, i);
            largest = largest.simd_max(x);
            store(&mut f_hat.0, 8 * part + i, x);
        });
    });
    (largest - i16x8::splat(Q)).opaque().reduce_and() < 0
}

#[derive(Clone, Copy)]
struct Compressor<const D: usize>([i16x8; 4]);

impl<const D: usize> Compressor<D> {
    #[inline(always)]
    fn new() -> Self {
        Self([
            halfwords(Q),
            halfwords(-Q),
            halfwords(Q / 2),
            halfwords(compress_multiplier(D) as i16),
        ])
    }

    /// Compress_d for `-q < x < 2q`, with surplus high bits.
    #[inline(always)]
    fn apply(self, x: i16x8) -> i16x8 {
        let [q, minus_q, half, multiplier] = self.0;
        let x = (x + q).opaque();
        let quotient: i16x8 = vmlhh(x.to(), multiplier.to()).to();
        quotient - (quotient * minus_q + (x << D as i16)).simd_gt(half).to_simd().opaque()
    }
}

#[inline(always)]
fn compress_sum<const D: usize>(bytes: &mut [u8], a: &Poly, b: &Poly) {
    let compressor = Compressor::<D>::new();
    let packer = Packer::<16, D>::new();
    for_parts!(part in 4, bytes = &mut [bytes] => {
        unroll!(i in 8 => {
            let x = load::<i16x8, _>(&a.0, 8 * part + i) + load::<i16x8, _>(&b.0, 8 * part + i);
            packer.put(bytes, i, compressor.apply(x) & i16x8::splat((1 << D) - 1));
        });
    });
}

/// `unpack` gives one vector of the bytes from some part on.
#[inline(always)]
fn decompress<const D: usize>(f: &mut Poly, bytes: &[u8], unpack: impl Fn(&[u8], usize) -> u16x8) {
    let q = halfwords(Q).to();
    let half = halfwords(i16::MIN).to();
    for_parts!(part in 4, bytes = &[bytes] => {
        unroll!(i in 8 => { store(&mut f.0, 8 * part + i, vmalhh(unpack(bytes, i) << (16 - D as u16), q, half)) });
    });
}

macro_rules! widths {
    ($($d:literal: $compress:ident $($decompress:ident)?),*) => {$(
        #[unsafe(no_mangle)]
        pub extern "C" fn $compress(bytes: &mut [u8; 32 * $d], a: &Poly, b: &Poly) {
            compress_sum::<$d>(bytes, a, b);
        }

        $(#[unsafe(no_mangle)]
        pub extern "C" fn $decompress(f: &mut Poly, bytes: &[u8; 32 * $d]) {
            let unpacker = Unpacker::<16, $d>::new();
            decompress::<$d>(f, bytes, #[inline(always)] |bytes, i| unpacker.get(bytes, i));
        })?
    )*};
}
widths!(4: compress_sum4 decompress4, 5: compress_sum5 decompress5, 10: compress_sum10 decompress10, 11: compress_sum11);

/// Eleven bits can span three bytes, so they pass through words.
#[unsafe(no_mangle)]
pub extern "C" fn decompress11(f: &mut Poly, bytes: &[u8; 352]) {
    let words = Unpacker::<32, 11>::new();
    decompress::<11>(
        f,
        bytes,
        #[inline(always)]
        |bytes, i| narrow_words(words.get(bytes, 2 * i), words.get(bytes, 2 * i + 1)).to(),
    );
}

#[unsafe(no_mangle)]
pub extern "C" fn add_message(f: &mut Poly, m: &[u8; 32]) {
    let one = halfwords(1);
    let half_q = halfwords((Q + 1) / 2);
    for (f, bytes) in f.0.as_chunks_mut::<64>().0.iter_mut().zip(m.as_chunks::<8>().0) {
        unroll!(i in 8 => {
            let bits = (u8x16::splat(bytes[i]).to::<i16x8>() >> i16x8::from_array([0, 1, 2, 3, 4, 5, 6, 7])) & one;
            let sum = bits * half_q + load::<i16x8, _>(f, i);
            store(f, i, sum);
        });
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn recover_message(m: &mut [u8; 32], v: &Poly, w: &Poly) {
    let compressor = Compressor::<1>::new();
    let bits = |at| compressor.apply(load::<i16x8, _>(&v.0, at) - load::<i16x8, _>(&w.0, at));
    for (part, bytes) in m.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        unroll!(i in 4 => {
            let sixteen = narrow_halves(bits(8 * part + 2 * i), bits(8 * part + 2 * i + 1));
            // The lowest bit of each byte, with the first of each eight last.
            let packed = gather_bits(sixteen, const { table!(0, |i| 8 * (i as u8 ^ 7) + 7) });
            [bytes[2 * i], bytes[2 * i + 1]] = packed.to_be_bytes();
        });
    }
}
