//! Rejection and binomial sampling.

use super::shared::*;
use crate::bits::{Unpacker, for_parts};
use crate::vector::*;

/// For each set of eight halfwords: the bytes of its members.
static MEMBERS: [[u8; 16]; 256] =
    table!([0; 16], |set| table!(0, |i| 2 * members(set)[i / 2] + i as u8 % 2));

/// The matrix is public, so branches and addresses may depend on it.
#[unsafe(no_mangle)]
pub extern "C" fn sample_uniform(a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> usize {
    let unpacker = Unpacker::<16, 12>::new();
    let q = halfwords(Q);
    // The good ones among 16 candidates, moved to the front of each vector, and their numbers.
    let sift = #[inline(always)]
    |bytes: &[u8; 24]| {
        let x: [i16x8; 2] = [unpacker.get(bytes, 0), unpacker.get(bytes, 1)];
        let sets = top_bits(narrow_halves(x[0].simd_lt(q).to_simd(), x[1].simd_lt(q).to_simd()))
            .to_be_bytes();
        let good = |i: usize| {
            (
                x[i].permute(x[i], MEMBERS[usize::from(sets[i])].into()),
                sets[i].count_ones() as usize,
            )
        };
        [good(0), good(1)]
    };
    let start = a.0.as_mut_ptr();
    let mut count = 0;
    let mut groups = stream.as_chunks().0.iter();
    while count <= 256 - 16 {
        let Some(bytes) = groups.next() else { return count };
        for (good, number) in sift(bytes) {
            // SAFETY: this round began with room for 16 coefficients.
            unsafe { start.add(count).cast::<u8x16>().write_unaligned(good) };
            count += number;
        }
    }
    for (good, number) in groups.flat_map(sift) {
        if count >= 256 {
            break;
        }
        // SAFETY: these are the bytes of the coefficients from `count` on.
        store_up_to(
            unsafe { core::slice::from_raw_parts_mut(start.add(count).cast(), 2 * (256 - count)) },
            good,
        );
        count += number;
    }
    count.min(256)
}

#[unsafe(no_mangle)]
pub extern "C" fn sample_cbd2(f: &mut Poly, stream: &[u8; 128]) {
    // A permute within registers: no address depends on the half-byte.
    let values = i8x16::from_array(
        const { table!(0, |b| (b & 3).count_ones() as i8 - (b >> 2).count_ones() as i8) },
    );
    unroll!(i in 8 => {
        let bytes: u8x16 = load(stream, i);
        let (first, second) = values.permute::<i8x16>(values, bytes).interleave(values.permute(values, bytes >> 4));
        let [a, b] = widen_bytes(first);
        let [c, d] = widen_bytes(second);
        unroll!(j in 4 => { store(&mut f.0, 4 * i + j, [a, b, c, d][j]) });
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn sample_cbd3(f: &mut Poly, stream: &[u8; 192]) {
    let unpacker = Unpacker::<16, 6>::new();
    for_parts!(part in 4, stream = &[stream] => {
        unroll!(i in 8 => {
            // A bit that counts against is 1 less than its complement.
            let bits = unpacker.get::<u16x8>(stream, i) ^ u16x8::splat(0b111_000);
            store(&mut f.0, 8 * part + i, bits.count_ones() - u16x8::splat(3));
        });
    });
}
