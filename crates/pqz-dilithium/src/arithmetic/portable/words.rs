//! The challenge's products for processors without SIMD, a word of bytes at a time. Branches and
//! addresses depend on the challenge only.

use pqz_core::dilithium::{Challenge, Poly, Rotations, SmallPoly};
use pqz_core::memory::words::rotation_words;

/// This is added to each rotation's entries. They then lie in `0..=8`, and words of them can be
/// added with no carry from byte to byte.
const BIAS: i8 = 4;
const WORD: usize = size_of::<usize>();
/// As many words as stay in registers.
const PART: usize = 16;

pub fn rotations(Rotations([first, second, third]): &mut Rotations, s: &SmallPoly, sign: i8) {
    for (i, s) in s.0.iter().enumerate() {
        first[i] = BIAS + sign * s;
        second[i] = BIAS - sign * s;
    }
    *third = *first;
}

/// The sums for one part of a polynomial, written as words and read as bytes.
#[repr(align(8))]
struct Sums([[u8; WORD]; PART]);

/// Up to 31 terms, whose entries' sum fits a byte. They are sorted by the byte within a word at
/// which they start, and each is the index of that word.
struct Terms {
    words: [[u8; 31]; WORD],
    counts: [usize; WORD],
}

impl Terms {
    #[inline(always)]
    fn new(c: &Challenge, range: core::ops::Range<usize>) -> Self {
        let mut terms = Self { words: [[0; _]; _], counts: [0; _] };
        for start in range.map(|n| Rotations::start(c, n)) {
            let byte = start & (WORD - 1);
            terms.words[byte][terms.counts[byte]] = (start >> WORD.ilog2()) as u8;
            terms.counts[byte] += 1;
        }
        terms
    }

    /// The sums of the terms' first bytes in `table`.
    ///
    /// Only aligned words are loaded. The terms that start at a word's last byte come first, and
    /// the sums are shifted down by a byte before each further group.
    #[inline(never)]
    fn sum(&self, Sums(sums): &mut Sums, table: &[usize]) {
        let mut words = [0_usize; PART + 1];
        for (group, &count) in self.words.iter().zip(&self.counts).rev() {
            for i in 0..PART {
                words[i] = words[i] >> 8 | words[i + 1] << (usize::BITS - 8);
            }
            words[PART] >>= 8;
            for &first in &group[..count] {
                let term: &[_; PART + 1] = table[first.into()..].first_chunk().expect("room");
                words.iter_mut().zip(term).for_each(|(sum, &word)| *sum += usize::from_le(word));
            }
        }
        sums.iter_mut().zip(words).for_each(|(sum, word)| *sum = word.to_le_bytes());
    }
}

/// Adds `c * s` to `w`, for a table that [`rotations`] made.
pub fn add_product(w: &mut Poly, c: &Challenge, tau: usize, s: &Rotations) {
    let early = Terms::new(c, 0..tau >> 1);
    let late = Terms::new(c, tau >> 1..tau);
    let bias = tau as i32 * i32::from(BIAS);
    let mut first = Sums([[0; WORD]; PART]);
    let mut second = Sums([[0; WORD]; PART]);
    for (part, w) in w.0.as_chunks_mut::<{ PART * WORD }>().0.iter_mut().enumerate() {
        let table = &rotation_words(s)[PART * part..];
        early.sum(&mut first, table);
        late.sum(&mut second, table);
        for (word, w) in w.as_chunks_mut::<WORD>().0.iter_mut().enumerate() {
            for (i, w) in w.iter_mut().enumerate() {
                *w += i32::from(first.0[word][i]) + i32::from(second.0[word][i]) - bias;
            }
        }
    }
}
