//! The layers of both schemes' transforms, on eight vectors at a time.
//!
//! The last three layers pair 32-bit words within a vector. A word is one coefficient of ML-DSA, or
//! two of ML-KEM. Each two vectors are shuffled so that partners face each other. By their numbers:
//!
//! ```text
//! layer   first vector              second vector
//! 0       0 1 2 3 | 8  9 10 11      4 5 6 7 | 12 13 14 15
//! 1       0 4 1 5 | 8 12  9 13      2 6 3 7 | 10 14 11 15
//! 2       0 2 4 6 | 8 10 12 14      1 3 5 7 |  9 11 13 15
//! ```

use crate::vector::{Vector, exchange_halves, unzip, zip};

/// A butterfly with twiddles of type `T`.
pub trait Butterfly<T>: Copy + Fn([Vector; 2], &T) -> [Vector; 2] {}
impl<T, F: Copy + Fn([Vector; 2], &T) -> [Vector; 2]> Butterfly<T> for F {}

/// The standard's index of the twiddle for one word of one entry of a table.
///
/// With `vectors` in a polynomial, each entry below that number has its own twiddle in every word.
/// Then come three entries for each two vectors. The inverse takes each layer's twiddles backwards.
pub const fn twiddle_index(vectors: usize, entry: usize, word: usize, inverse: bool) -> usize {
    let k = match entry.checked_sub(vectors) {
        None if entry == 0 => 1,
        None => entry,
        Some(rest) => {
            let layer = rest % 3;
            ((vectors + 2 * (rest / 3) + word / 4) << layer) + word % (1 << layer)
        }
    };
    if inverse { (3 << k.ilog2()) - 1 - k } else { k }
}

/// Butterflies between the vectors `DISTANCE` apart, with one twiddle for each block.
#[inline]
#[target_feature(enable = "avx2")]
pub fn layer<const DISTANCE: usize, T>(
    x: &mut [Vector; 8],
    twiddles: &[T],
    butterfly: impl Butterfly<T>,
) {
    for n in 0..4 {
        let block = n >> DISTANCE.ilog2();
        let i = n + block * DISTANCE;
        [x[i], x[i + DISTANCE]] = butterfly([x[i], x[i + DISTANCE]], &twiddles[block]);
    }
}

/// Shuffles each two neighbouring vectors.
#[inline]
#[target_feature(enable = "avx2")]
fn shuffle(x: &mut [Vector; 8], pair: impl Fn([Vector; 2]) -> [Vector; 2]) {
    for vectors in x.as_chunks_mut().0 {
        *vectors = pair(*vectors);
    }
}

/// Layer `LAYER` of the last three, which have three twiddles for each two vectors.
#[inline]
#[target_feature(enable = "avx2")]
fn inner_layer<const LAYER: usize, T>(
    x: &mut [Vector; 8],
    twiddles: &[T],
    butterfly: impl Butterfly<T>,
) {
    for (n, vectors) in x.as_chunks_mut().0.iter_mut().enumerate() {
        *vectors = butterfly(*vectors, &twiddles[3 * n + LAYER]);
    }
}

/// The last three layers of a transform. The words end in their own order.
#[inline]
#[target_feature(enable = "avx2")]
pub fn last_layers<T>(x: &mut [Vector; 8], twiddles: &[T], butterfly: impl Butterfly<T>) {
    shuffle(x, |pair| exchange_halves(pair));
    inner_layer::<0, T>(x, twiddles, butterfly);
    shuffle(x, |pair| zip(pair));
    inner_layer::<1, T>(x, twiddles, butterfly);
    shuffle(x, |pair| zip(pair));
    inner_layer::<2, T>(x, twiddles, butterfly);
    shuffle(x, |pair| exchange_halves(zip(pair)));
}

/// The first three layers of an inverse transform. The third has a butterfly of its own.
#[inline]
#[target_feature(enable = "avx2")]
pub fn first_layers<T>(
    x: &mut [Vector; 8],
    twiddles: &[T],
    butterfly: impl Butterfly<T>,
    third: impl Butterfly<T>,
) {
    shuffle(x, |pair| unzip(exchange_halves(pair)));
    inner_layer::<2, T>(x, twiddles, butterfly);
    shuffle(x, |pair| unzip(pair));
    inner_layer::<1, T>(x, twiddles, butterfly);
    shuffle(x, |pair| unzip(pair));
    inner_layer::<0, T>(x, twiddles, third);
    shuffle(x, |pair| exchange_halves(pair));
}
