//! The hash computation of FIPS 180-4 (sections 6.2.2 and 6.4.2), on either kind of word.

use super::words::Words;
use crate::vector::{Vector, ZERO, load, store};

#[inline(always)]
fn rotate_right<W: Words<L>, const L: usize>(words: W, x: Vector, bits: i32) -> Vector {
    words.logic().or(words.shift_right(x, bits), words.shift_left(x, W::BITS - bits))
}

#[inline(always)]
fn sum<W: Words<L>, const L: usize>(words: W, x: Vector, [i, j, k]: [i32; 3]) -> Vector {
    let two = words.logic().xor(rotate_right(words, x, i), rotate_right(words, x, j));
    words.logic().xor(two, rotate_right(words, x, k))
}

#[inline(always)]
fn sigma<W: Words<L>, const L: usize>(words: W, x: Vector, [i, j, k]: [i32; 3]) -> Vector {
    let two = words.logic().xor(rotate_right(words, x, i), rotate_right(words, x, j));
    words.logic().xor(two, words.shift_right(x, k))
}

/// Replaces word `t` of the last sixteen by the word that comes sixteen later.
#[inline(always)]
fn schedule<W: Words<L>, const L: usize>(words: W, w: &mut [Vector; 16], t: usize) {
    let sigma0 = sigma(words, w[(t + 1) & 15], W::SIGMAS[0]);
    let sigma1 = sigma(words, w[(t + 14) & 15], W::SIGMAS[1]);
    w[t] = words.add(words.add(w[t], sigma0), words.add(w[(t + 9) & 15], sigma1));
}

#[inline(always)]
fn round<W: Words<L>, const L: usize>(
    words: W,
    [a, b, c, d, e, f, g, h]: [Vector; 8],
    k: W::Word,
    w: Vector,
) -> [Vector; 8] {
    let logic = words.logic();
    let choice = logic.xor(logic.and(e, logic.xor(f, g)), g);
    let majority = logic.xor(logic.and(logic.xor(a, b), logic.xor(b, c)), b);
    let early = words.add(h, words.add(W::splat(k), w));
    let t1 = words.add(words.add(early, choice), sum(words, e, W::SUMS[1]));
    let t2 = words.add(sum(words, a, W::SUMS[0]), majority);
    [words.add(t1, t2), a, b, c, words.add(d, t1), e, f, g]
}

/// Repeats a block for each of sixteen rounds, so that every index is a constant.
macro_rules! sixteen_times {
    ($t:ident => $body:block) => {
        sixteen_times!($t, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($t:ident, $body:block, $($value:literal)*) => {
        $({
            let $t: usize = $value;
            $body
        })*
    };
}

#[inline(always)]
fn compress<W: Words<L>, const L: usize>(
    words: W,
    state: &mut [Vector; 8],
    w: &mut [Vector; 16],
    constants: &[W::Word],
) {
    let mut variables = *state;
    for (pass, k) in constants.as_chunks::<16>().0.iter().enumerate() {
        sixteen_times!(t => {
            if pass > 0 {
                schedule(words, w, t);
            }
            variables = round(words, variables, k[t], w[t]);
        });
    }
    for (word, variable) in state.iter_mut().zip(variables) {
        *word = words.add(*word, variable);
    }
}

/// Compresses each message into a copy of `start`, and gives the first 32 bytes of each result.
#[inline(always)]
pub fn hash<W: Words<L>, const L: usize>(
    words: W,
    digests: &mut [[u8; 32]; L],
    start: &[W::Word; 8],
    messages: &[&[u8]; L],
    constants: &[W::Word],
) {
    let mut state = [ZERO; 8];
    for (lanes, &word) in state.iter_mut().zip(start) {
        *lanes = W::splat(word);
    }

    let mut vectors_read = 0;
    while 32 * vectors_read < messages[0].len() {
        let mut w = [ZERO; 16];
        for columns in w.as_chunks_mut::<L>().0 {
            for (row, message) in columns.iter_mut().zip(messages) {
                *row = words.swap_bytes(load(message, vectors_read));
            }
            *columns = words.transpose(*columns);
            vectors_read += 1;
        }
        compress(words, &mut state, &mut w, constants);
    }

    let rows = words.transpose(state.as_chunks::<L>().0[0]);
    for (digest, row) in digests.iter_mut().zip(rows) {
        store(digest, 0, words.swap_bytes(row));
    }
}
