//! What the NTTs of both lattice schemes are made of, for lanes of `n` = 16 or 32 bits.
//!
//! # Four instructions to a butterfly
//! A twiddle `w` comes with `w' = round(w * 2^n / q)`. Then `t = b * w - (b * w' >> n) * q` is
//! congruent to `b * w`, and within `|b| * q / 2^(n+1)` of `[0, q)`, so its low half is all of it.
//! Two multiply-adds put that product on `a` as they form it. A third gives `(a + t) - 2a`, which
//! is the second output, `a - t`, negated. Both inputs of every later butterfly have been negated
//! equally often, so the signs can wait for the last step, whose constants undo them.
//!
//! The inverse is a cyclic transform, decimated in time so that it has the same butterfly, and then
//! a twist that also scales and reduces.
//!
//! # Within vectors
//! The last two layers work on the words of two neighbouring vectors:
//! ```text
//! 0 1 2 3 | 4 5 6 7   ->   0 1 4 5 | 2 3 6 7   ->   0 2 4 6 | 1 3 5 7
//! ```

use core::ops::{Add, Mul, Sub};

use crate::vector::*;

pub trait Lanes: Vector + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    fn all(x: i32) -> Self;
    fn high(self, other: Self) -> Self;
    /// The high half of the product, rounded by adding almost a half.
    fn high_rounded(self, other: Self) -> Self;
}

impl Lanes for i32x4 {
    #[inline(always)]
    fn all(x: i32) -> Self {
        words(x)
    }

    #[inline(always)]
    fn high(self, other: Self) -> Self {
        vmhf(self, other)
    }

    #[inline(always)]
    fn high_rounded(self, other: Self) -> Self {
        vmahf(self, other, Self::splat(i32::MAX))
    }
}

impl Lanes for i16x8 {
    #[inline(always)]
    fn all(x: i32) -> Self {
        halfwords(x as i16)
    }

    #[inline(always)]
    fn high(self, other: Self) -> Self {
        vmhh(self, other)
    }

    #[inline(always)]
    fn high_rounded(self, other: Self) -> Self {
        vmahh(self, other, Self::splat(i16::MAX))
    }
}

/// A factor for each lane, with its precomputed quotient.
#[derive(Clone, Copy)]
pub struct Twiddle<V> {
    pub w: V,
    pub quotient: V,
}

/// `round(w * 2^bits / q)`
pub const fn quotient(w: i64, bits: u32, q: i64) -> i64 {
    ((w << bits) + q / 2).div_euclid(q)
}

/// -1 to the number of set bits: the sign left by that many second outputs.
pub const fn sign(path: usize) -> i32 {
    1 - 2 * (path.count_ones() as i32 & 1)
}

/// The forward transform's last two layers for one pair of vectors.
#[derive(Clone, Copy)]
pub struct Tail<V> {
    pub first: Twiddle<V>,
    /// Times `signs`.
    pub second: Twiddle<V>,
    pub signs: V,
}

/// Sixteen vectors in registers, with the constants to work on them.
pub struct Block<V> {
    pub x: [V; 16],
    minus_q: V,
    minus_two: V,
}

impl<V: Lanes> Block<V> {
    #[inline(always)]
    pub fn new(q: i32) -> Self {
        let minus_q = V::all(-q);
        Self { x: [minus_q; 16], minus_q, minus_two: V::all(-2) }
    }

    #[inline(always)]
    pub fn load<T: Copy>(&mut self, from: &[T; 256], first: usize, stride: usize) {
        unroll!(i in 16 => { self.x[i] = load(from, first + stride * i) });
    }

    #[inline(always)]
    pub fn store<T: Copy>(&self, to: &mut [T; 256], first: usize, stride: usize) {
        unroll!(i in 16 => { store(to, first + stride * i, self.x[i]) });
    }

    #[inline(always)]
    pub fn multiply(&self, b: V, twiddle: &Twiddle<V>) -> V {
        (b.high(twiddle.quotient) * self.minus_q + (b * twiddle.w).opaque()).opaque()
    }

    /// Butterflies between all registers `distance` apart. `twiddle` gets the first one's index.
    #[inline(always)]
    pub fn layer<'a>(&mut self, distance: usize, twiddle: impl Fn(usize) -> &'a Twiddle<V>)
    where
        V: 'a,
    {
        let x = &mut self.x;
        unroll!(n in 8 => {
            let a = n / distance * 2 * distance + n % distance;
            let b = a + distance;
            let twiddle = twiddle(a);
            let low = (x[b] * twiddle.w + x[a]).opaque();
            let sum = (x[b].high(twiddle.quotient) * self.minus_q + low).opaque();
            (x[a], x[b]) = (sum, (x[a] * self.minus_two + sum).opaque());
        });
    }

    /// Replaces each two neighbouring vectors.
    #[inline(always)]
    pub fn pairs(&mut self, change: impl Fn(V, V) -> (V, V)) {
        unroll!(n in 8 => { (self.x[2 * n], self.x[2 * n + 1]) = change(self.x[2 * n], self.x[2 * n + 1]) });
    }

    /// Gives each two neighbouring vectors these of their eight words.
    #[inline(always)]
    pub fn shuffle(&mut self, first: [u32; 4], second: [u32; 4]) {
        let first = word_indices(first);
        let second = word_indices(second);
        self.pairs(|a, b| (a.permute(b, first), a.permute(b, second)));
    }

    #[inline(always)]
    fn swap_doublewords(&mut self) {
        self.pairs(|a, b| {
            let (left, right) = a.to::<i64x2>().interleave(b.to());
            (left.to(), right.to())
        });
    }

    /// Ends the forward transform, leaving even words in one vector of each pair and odd ones in the other.
    #[inline(always)]
    pub fn forward_tail(&mut self, tails: &[Tail<V>]) {
        self.swap_doublewords();
        self.layer(1, |a| &tails[a / 2].first);
        self.shuffle([0, 4, 2, 6], [1, 5, 3, 7]);
        unroll!(n in 8 => {
            let t = self.multiply(self.x[2 * n + 1], &tails[n].second);
            self.x[2 * n] = (self.x[2 * n] * tails[n].signs + t).opaque();
            self.x[2 * n + 1] = t * self.minus_two + self.x[2 * n];
        });
    }

    /// Begins the inverse from that order, with the layers for words 1, 2 and 4 apart.
    #[inline(always)]
    pub fn inverse_head(&mut self, twiddles: &[Twiddle<V>]) {
        self.pairs(|a, b| (a + b, a - b));
        self.shuffle([0, 4, 2, 6], [1, 5, 3, 7]);
        self.layer(1, |_| &twiddles[0]);
        self.swap_doublewords();
        self.layer(1, |_| &twiddles[1]);
    }

    /// Ends the inverse on one of `stride` columns: four layers, then the twist. Rounding its
    /// quotient centres the result.
    #[inline(always)]
    pub fn inverse_tail(
        &mut self,
        twiddles: &[Twiddle<V>],
        twists: &[Twiddle<V>],
        column: usize,
        stride: usize,
    ) {
        unroll!(layer in 4 => {
            let distance = 1 << layer;
            self.layer(distance, |a| &twiddles[stride * (distance + a % distance) + column]);
        });
        unroll!(i in 16 => {
            let x = self.x[i];
            let twist = &twists[stride * i + column];
            self.x[i] = x.high_rounded(twist.quotient) * self.minus_q + (x * twist.w).opaque();
        });
    }
}

/// For word `i` of entry `k` of the inverse's twiddles: the distance in words of its layer, and the
/// word's place in its block. Entry `n + v` serves vector `v` of the layer that pairs vectors `n`
/// apart, and entry 0 the layer that pairs words 2 apart.
pub const fn inverse_place(k: usize, i: usize) -> (usize, usize) {
    match k.checked_ilog2() {
        Some(layer) => (4 << layer, 4 * (k - (1 << layer)) + i),
        None => (2, i % 2),
    }
}
