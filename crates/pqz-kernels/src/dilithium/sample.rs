//! Rejection sampling.

use core::mem::MaybeUninit;

use super::order::vector_position;
use super::shared::*;
use crate::vector::*;

/// Coefficients taken in one step. A candidate is refused once in 1,023, so 97 % of steps find
/// nothing to leave out, and the others are done again eight at a time, in scalar code where need be.
const STEP: usize = 32;

#[unsafe(no_mangle)]
pub extern "C" fn sample_uniform(a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> bool {
    // From loads at bytes 0 and 8 of 24: the even candidates, then the odd ones.
    const fn candidates(first: usize) -> [u8; 16] {
        table!(0, |i| {
            let byte = 3 * (first + i / 4 * 2) + (3 - i % 4) % 3;
            (if byte < 16 { byte } else { byte + 8 }) as u8
        })
    }
    let gather = [byte_indices(const { candidates(0) }), byte_indices(const { candidates(1) })];
    let mask = words(0x7f_ffff);
    let most = words(Q - 1);
    // Fills `out` with the first candidates, and tells whether all were good.
    let all_good = #[inline(always)]
    |out: &mut [i32], bytes: &[u8]| {
        let mut largest = [i32x4::splat(0); 2];
        unroll!(i in out.len() / 4 => {
            let eight = &bytes[24 * (i / 2)..];
            let x = load::<u8x16, _>(eight, 0).permute::<i32x4>(load(&eight[8..], 0), gather[i % 2]) & mask;
            largest[i % 2] = if i < 2 { x } else { largest[i % 2].simd_max(x) };
            store(out, i, x);
        });
        !largest[0].simd_max(largest[1]).simd_gt(most).any()
    };
    let mut rest = &stream[..];
    for out in a.0.as_chunks_mut::<STEP>().0 {
        if let Some((bytes, after)) = rest.split_first_chunk::<{ 3 * STEP }>()
            && all_good(out, bytes)
        {
            rest = after;
            continue;
        }
        for out in out.as_chunks_mut::<8>().0 {
            if let Some((bytes, after)) = rest.split_first_chunk::<24>()
                && all_good(out, bytes)
            {
                rest = after;
                continue;
            }
            let mut taken = 0;
            while taken < 8 {
                let Some((&[b0, b1, b2], after)) = rest.split_first_chunk() else {
                    return false;
                };
                let x = i32::from_le_bytes([b0, b1, b2 & 0x7f, 0]);
                out[usize::from(POSITIONS[taken]) % 8] = x;
                taken += usize::from(x < Q);
                rest = after;
            }
        }
    }
    true
}

static POSITIONS: [u8; 8] = table!(0, |i| vector_position(i) as u8);

static MEMBERS: [u64; 256] = table!(0, |set| u64::from_be_bytes(members(set)));

/// Branches and addresses depend on which half-bytes are refused, as they do in the standard's own
/// loop. That says nothing about the values of the others.
#[inline(always)]
fn sample_eta(s: &mut SmallPoly, stream: &[u8; ETA_BYTES], limit: u8, values: [i8; 16]) -> bool {
    let limit = u8x16::splat(limit);
    let values = i8x16::from_array(values).opaque();
    let mut taken = MaybeUninit::<[u8; 256 + 32]>::uninit();
    let start = taken.as_mut_ptr().cast::<u8>();
    let mut count = 0;
    for bytes in stream.as_chunks::<16>().0 {
        let bytes = u8x16::from_array(*bytes);
        let (first, second) = (bytes & u8x16::splat(15)).interleave(bytes >> 4);
        for nibbles in [first, second] {
            let accepted = top_bits(nibbles.simd_lt(limit).to_simd()).to_be_bytes();
            let x = values.permute::<u8x16>(values, nibbles);
            for (set, x) in [(accepted[0], x), (accepted[1], x.rotate_elements_left::<8>())] {
                let members: u64x2 = x.permute(x, u64x2::splat(MEMBERS[usize::from(set)]).to());
                // SAFETY: `count` was below 256 before this vector, which adds at most 32.
                unsafe { start.add(count).cast::<u64>().write_unaligned(members[0]) };
                count += set.count_ones() as usize;
            }
        }
        if count >= 256 {
            // SAFETY: the first `count` bytes have been written.
            let taken = unsafe { &*start.cast::<[u8; 256]>() };
            unroll!(i in 16 => { store(&mut s.0, i, load::<i8x16, _>(taken, i).opaque()) });
            return true;
        }
    }
    false
}

#[unsafe(no_mangle)]
pub extern "C" fn sample_eta2(s: &mut SmallPoly, stream: &[u8; ETA_BYTES]) -> bool {
    sample_eta(s, stream, 15, const { table!(0, |b| 2 - (b % 5) as i8) })
}

#[unsafe(no_mangle)]
pub extern "C" fn sample_eta4(s: &mut SmallPoly, stream: &[u8; ETA_BYTES]) -> bool {
    sample_eta(s, stream, 9, const { table!(0, |b| 4 - b as i8) })
}
