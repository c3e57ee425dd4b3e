//! SHA-256 (FIPS 180-4, section 6.2.2) of four blocks, one in each lane.

#[path = "../../../pqz-core/src/sha2.rs"]
mod shared;

use shared::{K_256, Row};

use crate::vector::*;

#[inline(always)]
fn rotate_right(x: u32x4, bits: u32) -> u32x4 {
    (x >> bits) | (x << (32 - bits))
}

#[inline(always)]
fn transpose([a, b, c, d]: [u32x4; 4]) -> [u32x4; 4] {
    let (ac_left, ac_right) = a.interleave(c);
    let (bd_left, bd_right) = b.interleave(d);
    let (first, second) = ac_left.opaque().interleave(bd_left.opaque());
    let (third, fourth) = ac_right.opaque().interleave(bd_right.opaque());
    [first, second, third, fourth]
}

/// Replaces word `t` of the last sixteen by the word that comes sixteen later.
#[inline(always)]
fn schedule(w: &mut [u32x4; 16], t: usize) {
    let early = w[(t + 1) % 16];
    let late = w[(t + 14) % 16];
    let sigma0 = rotate_right(early, 7) ^ rotate_right(early, 18) ^ (early >> 3);
    let sigma1 = rotate_right(late, 17) ^ rotate_right(late, 19) ^ (late >> 10);
    w[t] += sigma0 + w[(t + 9) % 16] + sigma1;
}

#[inline(always)]
fn select(mask: u32x4, yes: u32x4, no: u32x4) -> u32x4 {
    vsel(yes.to(), no.to(), mask.to()).to()
}

#[inline(always)]
fn round([a, b, c, d, e, f, g, h]: [u32x4; 8], k: u32, w: u32x4) -> [u32x4; 8] {
    let sum0 = rotate_right(a, 2) ^ rotate_right(a, 13) ^ rotate_right(a, 22);
    let sum1 = rotate_right(e, 6) ^ rotate_right(e, 11) ^ rotate_right(e, 25);
    let choice = select(e, f, g);
    let majority = select(b ^ c, a, b);
    // What is known early is added first, since the next round waits for this one.
    let early = (h + (u32x4::splat(k) + w).opaque()).opaque();
    let t1 = ((early + choice).opaque() + sum1).opaque();
    let t2 = (sum0 + majority).opaque();
    [t1 + t2, a, b, c, d + t1, e, f, g]
}

/// Compresses the first block of each row into a copy of `state`.
#[unsafe(no_mangle)]
pub extern "C" fn compress_four(digests: &mut [[u8; 32]; 4], state: &[u32; 8], rows: &[Row; 4]) {
    let mut w = [u32x4::splat(0); 16];
    unroll!(i in 4 => {
        let words = [load(&rows[0], i), load(&rows[1], i), load(&rows[2], i), load(&rows[3], i)];
        w.as_chunks_mut().0[i] = transpose(words);
    });
    let mut variables = [u32x4::splat(0); 8];
    unroll!(i in 8 => { variables[i] = u32x4::splat(state[i]) });

    let k = here(&K_256).as_chunks::<16>().0;
    for k in &k[..3] {
        unroll!(t in 16 => {
            variables = round(variables, k[t], w[t]);
            schedule(&mut w, t);
        });
    }
    unroll!(t in 16 => { variables = round(variables, k[3][t], w[t]) });

    let state = here(state);
    unroll!(i in 8 => { variables[i] += u32x4::splat(state[i]) });
    unroll!(half in 2 => {
        let words = transpose(variables.as_chunks().0[half]);
        unroll!(lane in 4 => { store(&mut digests[lane], half, words[lane]) });
    });
}
