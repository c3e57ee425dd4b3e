//! The SHAKE streams of one seed, in the order that the lattice schemes want them.

use pqz_zarch::cpacf::{Function, KeccakState};

use crate::software::{self, WAYS};
use crate::{Keccak, Reader};

/// The nonces of a run of streams. Each is two bytes, the low one first.
#[derive(Clone, Copy)]
pub struct Nonces {
    next: u16,
    /// The last value of the low byte before it starts again.
    last_column: u8,
    left: usize,
}

impl Nonces {
    /// Those of a matrix, row by row: the column, then the row.
    #[inline]
    pub fn matrix(rows: usize, columns: usize) -> Self {
        Self { next: 0, last_column: (columns - 1) as u8, left: rows * columns }
    }

    /// The first `count` numbers.
    #[inline]
    pub fn counter(count: usize) -> Self {
        Self { next: 0, last_column: u8::MAX, left: count }
    }

    /// The next nonce. They go on past the count, which only limits work done ahead.
    #[inline]
    pub fn take(&mut self) -> [u8; 2] {
        let nonce = self.next.to_le_bytes();
        self.next =
            (self.next | if nonce[0] == self.last_column { 0xff } else { 0 }).wrapping_add(1);
        self.left = self.left.saturating_sub(1);
        nonce
    }
}

/// SHAKE of a seed and each nonce in turn. Software starts several at once, which is quicker on
/// processors with wide vectors, and keeps up to `N` bytes of each until it is wanted.
pub struct Streams<const N: usize> {
    /// The seed, then room for a nonce.
    input: [u8; 66],
    seed_length: usize,
    input_length: usize,
    nonces: Nonces,
    readers: [Reader; WAYS],
    ahead: [[u8; N]; WAYS - 1],
    /// The readers that have been started but not given out.
    waiting: core::ops::Range<usize>,
}

impl<const N: usize> Streams<N> {
    /// The streams for a seed of up to 64 bytes, and the first `nonce_bytes` of each nonce.
    #[inline(always)]
    pub fn new(
        keccak: Keccak,
        function: Function,
        seed: &[u8],
        nonces: Nonces,
        nonce_bytes: usize,
    ) -> Self {
        let mut streams = Self {
            input: [0; 66],
            seed_length: seed.len(),
            input_length: seed.len() + nonce_bytes,
            nonces,
            readers: core::array::from_fn(|_| Reader::idle(keccak, function)),
            ahead: [[0; N]; WAYS - 1],
            waiting: 0..0,
        };
        streams.input[..seed.len()].copy_from_slice(seed);
        streams
    }

    /// After all the streams announced so far, announces `count` more, which may have another length.
    #[inline]
    pub fn go_on(&mut self, count: usize) {
        self.nonces.left = count;
    }

    #[inline(always)]
    fn next_input(&mut self) {
        self.input[self.seed_length..][..2].copy_from_slice(&self.nonces.take());
    }

    /// Fills `output` from the start of the next stream, and gives a way to read on. Every `output`
    /// must have the same length, of at most `N`.
    #[inline(always)]
    pub fn next(&mut self, output: &mut [u8]) -> &mut Reader {
        if WAYS > 1 {
            return self.next_of_several(output);
        }
        self.next_input();
        self.readers[0].restart(&self.input[..self.input_length], output);
        &mut self.readers[0]
    }

    fn next_of_several(&mut self, output: &mut [u8]) -> &mut Reader {
        let (length, function) = (output.len(), self.readers[0].function);
        if let Some(way) = self.waiting.next() {
            assert_eq!(length, self.readers[way].given, "the length of the other outputs");
            output.copy_from_slice(&self.ahead[way - 1][..length]);
            return &mut self.readers[way];
        }
        let count = self.nonces.left.clamp(1, WAYS);
        for way in 0..count {
            self.next_input();
            let reader = &mut self.readers[way];
            (reader.state, reader.given) = (KeccakState([0; 200]), length);
            software::pad(function, &mut reader.state, &self.input[..self.input_length]);
        }
        let mut outputs =
            [output].into_iter().chain(self.ahead.iter_mut().map(|bytes| &mut bytes[..length]));
        let mut ways = self
            .readers
            .each_mut()
            .map(|reader| (&mut reader.state, outputs.next().expect("one each")));
        software::squeeze_several(function, &mut ways[..count]);
        self.waiting = 1..count;
        &mut self.readers[0]
    }
}
