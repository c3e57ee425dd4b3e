//! Integers that depend on unknowns.

use std::ops::{Add, Mul, Sub};

use anyhow::{Result, ensure};
use num_bigint::BigInt;

/// A product of two unknowns, by their numbers and in order. Number 0 stands for 1.
pub type Monomial = [u32; 2];

/// The sum of the terms, divided by `2^shift`. Whatever the unknowns are, that is an integer. Equal
/// polynomials are equal forms.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Form {
    pub terms: Vec<(Monomial, BigInt)>,
    pub shift: u32,
}

impl Form {
    pub fn new(mut all: Vec<(Monomial, BigInt)>, shift: u32) -> Self {
        all.sort_by_key(|&(monomial, _)| monomial);
        let mut terms: Vec<(Monomial, BigInt)> = Vec::with_capacity(all.len());
        for (monomial, coefficient) in all {
            match terms.last_mut() {
                Some((last, sum)) if *last == monomial => *sum += coefficient,
                _ => terms.push((monomial, coefficient)),
            }
        }
        terms.retain(|(_, coefficient)| *coefficient != BigInt::ZERO);
        let zeros = terms.iter().filter_map(|(_, coefficient)| coefficient.trailing_zeros());
        let common = zeros.fold(u64::from(shift), u64::min) as u32;
        if common > 0 {
            terms.iter_mut().for_each(|(_, coefficient)| *coefficient >>= common);
        }
        Self { terms, shift: shift - common }
    }

    pub fn constant(value: impl Into<BigInt>) -> Self {
        Self::new(vec![([0, 0], value.into())], 0)
    }

    pub fn unknown(number: u32) -> Self {
        Self::new(vec![([0, number], 1.into())], 0)
    }

    pub fn as_constant(&self) -> Option<BigInt> {
        match &self.terms[..] {
            [] => Some(BigInt::ZERO),
            [([0, 0], value)] if self.shift == 0 => Some(value.clone()),
            _ => None,
        }
    }

    pub fn times(&self, other: &Self) -> Result<Self> {
        let mut terms = Vec::with_capacity(self.terms.len() * other.terms.len());
        for ([a, b], c) in &self.terms {
            for ([d, e], f) in &other.terms {
                let mut factors = [*a, *b, *d, *e];
                factors.sort_unstable();
                ensure!(factors[1] == 0, "a product has three unknowns");
                terms.push(([factors[2], factors[3]], c * f));
            }
        }
        Ok(Self::new(terms, self.shift + other.shift))
    }

    pub fn sum(forms: impl IntoIterator<Item = Self>) -> Self {
        let forms = Vec::from_iter(forms);
        let shift = forms.iter().map(|form| form.shift).max().unwrap_or(0);
        let scaled = |form: Self| {
            let more = shift - form.shift;
            form.terms
                .into_iter()
                .map(move |(monomial, coefficient)| (monomial, coefficient << more))
        };
        Self::new(forms.into_iter().flat_map(scaled).collect(), shift)
    }

    /// Whether it is a multiple of an odd `modulus`, whatever the unknowns are.
    pub fn is_multiple_of(&self, modulus: &BigInt) -> bool {
        self.terms.iter().all(|(_, coefficient)| coefficient % modulus == BigInt::ZERO)
    }
}

impl Add for Form {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::sum([self, other])
    }
}

impl Sub for Form {
    type Output = Self;

    fn sub(self, mut other: Self) -> Self {
        other
            .terms
            .iter_mut()
            .for_each(|(_, coefficient)| *coefficient = -std::mem::take(coefficient));
        Self::sum([self, other])
    }
}

impl<T: Into<BigInt>> Mul<T> for &Form {
    type Output = Form;

    fn mul(self, factor: T) -> Form {
        let factor = factor.into();
        Form::new(
            self.terms.iter().map(|(monomial, own)| (*monomial, own * &factor)).collect(),
            self.shift,
        )
    }
}

pub fn power_of_two(exponent: u32) -> BigInt {
    BigInt::from(1) << exponent
}

/// `value` modulo `2^bits`, which is never negative.
pub fn low_bits(value: &BigInt, bits: u32) -> BigInt {
    value & (power_of_two(bits) - 1)
}
