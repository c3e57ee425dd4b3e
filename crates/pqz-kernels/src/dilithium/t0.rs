//! The product of the challenge and t0, as a sum of `tau` rotations in halfwords.
//!
//! For a key that is used once, this takes about half as long as both transforms and a product.

use core::mem::MaybeUninit;

use super::shared::*;
use crate::bits::{Unpacker, for_parts};
use crate::vector::*;

/// A term is at most 2^12 in size, so the sum of this many fits a halfword.
const GROUP: usize = 7;

/// t0, then `-t0`, then t0 again, as in [`Rotations`].
type Table = [i16; 768];

#[inline(always)]
fn rotations<'a>(place: &'a mut MaybeUninit<Table>, bytes: &[u8; 416]) -> &'a Table {
    let unpacker = Unpacker::<32, D>::new();
    let top = halfwords(1 << (D - 1));
    let vectors = place.as_mut_ptr().cast::<i16x8>();
    for_parts!(part in 8, bytes = &[bytes] => {
        unroll!(i in 4 => {
            let x = top - narrow_words(unpacker.get(bytes, 2 * i), unpacker.get(bytes, 2 * i + 1));
            unroll!(copy in 3 => {
                let x = if copy == 1 { -x } else { x };
                // SAFETY: the table has 96 vectors.
                unsafe { vectors.add(32 * copy + 4 * part + i).write_unaligned(x) }
            });
        });
    });
    // SAFETY: each of them has been written.
    unsafe { place.assume_init_ref() }
}

#[unsafe(no_mangle)]
pub extern "C" fn times_t0(ct0: &mut Poly, c: &Challenge, tau: usize, bytes: &[u8; 416]) {
    let mut place = MaybeUninit::uninit();
    let table = rotations(&mut place, bytes);
    let ones = halfwords(1);
    let tau = tau.min(63);
    let mut starts = [0; 64];
    for (n, start) in starts[..tau].iter_mut().enumerate() {
        *start = Rotations::start(c, n) as u16;
    }
    for quarter in 0..4 {
        let term = |n: usize| -> &[i16; 64] {
            let start = (64 * quarter) % 256 + usize::from(starts[n % 64]) % 512;
            here(table[start..].first_chunk().expect("it has 768"))
        };
        // Each address is worked out a term ahead, or the loads would wait for it.
        let mut next = term(0);
        // The even coefficients and the odd ones.
        let mut wide = [[i32x4::splat(0); 2]; 8];
        for first in (0..tau).step_by(GROUP) {
            let mut sums = [i16x8::splat(0); 8];
            unroll!(k in GROUP => {
                if first + k < tau {
                    let rotated = core::mem::replace(&mut next, term(first + k + 1));
                    unroll!(i in 8 => { sums[i] += load::<i16x8, _>(rotated, i) });
                }
            });
            unroll!(i in 8 => {
                wide[i][0] += vmeh(sums[i], ones);
                wide[i][1] += vmoh(sums[i], ones);
            });
        }
        unroll!(i in 8 => {
            let (first, second) = wide[i][0].interleave(wide[i][1]);
            store(&mut ct0.0, 16 * quarter + 2 * i, first);
            store(&mut ct0.0, 16 * quarter + 2 * i + 1, second);
        });
    }
}
