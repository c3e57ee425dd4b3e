//! Products with a constant modulo q, by two multiplications and an addition.

/// A constant `c` modulo `Q`, as the binary fraction `c / Q` that fills a word.
///
/// The wrapping product with `x` is then the fraction `(x c mod Q) / Q`, off by less than `|x|`
/// units. Multiplying that by `Q` gives the residue, with no further reduction.
#[derive(Clone, Copy)]
pub struct Fraction<const Q: i64>(usize);

impl<const Q: i64> Fraction<Q> {
    /// Half the distance between two residues' fractions. A factor must be smaller in size.
    pub const LIMIT: usize = Self::new(1).0 >> 1;

    /// For tables only: it divides.
    pub const fn new(c: i64) -> Self {
        Self((((c.rem_euclid(Q) as u128) << usize::BITS) / Q as u128) as usize)
    }

    /// The residue of `x c + d`.
    #[inline(always)]
    fn times_plus(self, x: isize, d: Self) -> isize {
        debug_assert!(x.unsigned_abs() < Self::LIMIT - 1);
        let fraction = self.0.wrapping_mul(x as usize).wrapping_add(d.0 + Self::LIMIT);
        ((fraction as u128 * Q as u128) >> usize::BITS) as isize
    }

    /// The product in `[0, Q)`.
    #[inline(always)]
    pub fn times(self, x: isize) -> isize {
        self.times_plus(x, Self(0))
    }

    /// The product nearest to zero.
    #[inline(always)]
    pub fn centred_times(self, x: isize) -> isize {
        self.times_plus(x, const { Self::new(Q >> 1) }) - (Q >> 1) as isize
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn products_are_exact_up_to_the_limit() {
        const Q: i64 = 3329;
        type Fraction = super::Fraction<Q>;
        let largest = Fraction::LIMIT as isize - 2;
        for c in 0..Q {
            for x in [-largest, -1, 0, 1, Q as isize, largest] {
                let residue = (x as i128 * i128::from(c)).rem_euclid(Q.into()) as isize;
                let centred = if residue > 1664 { residue - 3329 } else { residue };
                assert_eq!(Fraction::new(c).times(x), residue);
                assert_eq!(Fraction::new(c).centred_times(x), centred);
            }
        }
    }
}
