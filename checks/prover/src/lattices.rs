//! The transforms and products of FIPS 203 and FIPS 204, as evaluation at their roots of unity.

use num_bigint::BigInt;
use pqz_core::dilithium::{self, bounds as dsa};
use pqz_core::mlkem::{self, bounds as kem};

use crate::bytes::of_lanes;
use crate::claim::{Claim, Contract, Layout};
use crate::form::Form;
use crate::machine::Argument;
use crate::unknowns::Unknowns;

#[derive(Clone, Copy)]
struct Ring {
    q: i64,
    zeta: i64,
    /// How many roots a polynomial is evaluated at.
    points: usize,
    /// Bytes in a coefficient.
    size: usize,
    /// Where the kernels keep each of the standard's transformed coefficients.
    place: fn(usize) -> usize,
}

const DSA: Ring = Ring {
    q: dilithium::Q as i64,
    zeta: 1753,
    points: 256,
    size: 4,
    place: |i| i & !7 | (i & 1) << 2 | (i & 7) >> 1,
};
const KEM: Ring = Ring { q: mlkem::Q as i64, zeta: 17, points: 128, size: 2, place: |i| i };

fn inputs(unknowns: &mut Unknowns, count: usize, bound: i32) -> Vec<Form> {
    (0..count).map(|_| unknowns.input(-bound, bound)).collect()
}

fn product(a: &Form, b: &Form) -> Form {
    a.times(b).expect("both are inputs")
}

impl Ring {
    /// The exponent may be negative.
    fn power(self, base: i64, exponent: i64) -> i64 {
        let power =
            BigInt::from(base).modpow(&exponent.rem_euclid(self.q - 1).into(), &self.q.into());
        power.try_into().expect("it is below q")
    }

    fn root(self, point: usize) -> i64 {
        let reversed = point.reverse_bits() >> (usize::BITS - self.points.ilog2());
        self.power(self.zeta, 2 * reversed as i64 + 1)
    }

    /// For each point, the powers of its root raised to `sign`.
    fn powers(self, sign: i64) -> Vec<Vec<i64>> {
        let of_point = |point| {
            let root = self.power(self.root(point), sign);
            std::iter::successors(Some(1), |power| Some(power * root % self.q))
                .take(self.points)
                .collect()
        };
        (0..self.points).map(of_point).collect()
    }

    fn contract(self, polynomials: &[&[Form]], wanted: Vec<Form>, bound: i32) -> Contract {
        let arguments =
            polynomials.iter().map(|each| Argument::Bytes(of_lanes(each.to_vec(), self.size)));
        Contract {
            arguments: arguments.collect(),
            layout: Layout::Signed(self.size),
            wanted,
            modulus: self.q.into(),
            bound: bound.into(),
        }
    }

    /// With fewer points than coefficients, the even and the odd ones are transformed apart.
    fn ntt(self, unknowns: &mut Unknowns, takes: i32, gives: i32) -> Contract {
        let (x, powers, group) = (inputs(unknowns, 256, takes), self.powers(1), 256 / self.points);
        let mut wanted = vec![Form::default(); 256];
        for i in 0..256 {
            let terms = x[i % group..].iter().step_by(group).zip(&powers[i / group]);
            wanted[(self.place)(i)] = Form::sum(terms.map(|(x, &power)| x * power));
        }
        self.contract(&[&x], wanted, gives)
    }

    fn inverse_ntt(self, unknowns: &mut Unknowns, takes: i32, gives: i32, times: i64) -> Contract {
        let (x, powers, group) = (inputs(unknowns, 256, takes), self.powers(-1), 256 / self.points);
        let scale = self.power(self.points as i64, -1) * (times % self.q) % self.q;
        let coefficient = |j: usize| {
            let term = |point: usize| {
                &x[(self.place)(group * point + j % group)] * (scale * powers[point][j / group])
            };
            Form::sum((0..self.points).map(term))
        };
        self.contract(&[&x], (0..256).map(coefficient).collect(), gives)
    }

    /// `sum` gives each result before it is divided by Montgomery's factor.
    fn dot(
        self,
        factors: [&[Form]; 2],
        terms: usize,
        gives: i32,
        sum: impl Fn(usize) -> Form,
    ) -> Contract {
        let reciprocal = self.power(2, -8 * self.size as i64);
        let mut contract =
            self.contract(&factors, (0..256).map(|i| &sum(i) * reciprocal).collect(), gives);
        contract.arguments.push(Argument::Number(terms as u64));
        contract
    }
}

fn dsa_dot(unknowns: &mut Unknowns, terms: usize) -> Contract {
    let a = [
        inputs(unknowns, 256 * (terms - 1), dsa::BELOW_Q),
        inputs(unknowns, 256, dsa::TRANSFORMED),
    ]
    .concat();
    let b = inputs(unknowns, 256 * terms, dsa::TRANSFORMED);
    DSA.dot([&a, &b], terms, dsa::BELOW_Q, |i| {
        Form::sum((i..a.len()).step_by(256).map(|at| product(&a[at], &b[at])))
    })
}

/// For each pair `(b0, b1)`, a factor has `(b0, b1 * root)` and then `(b1, b0)`, all times 2^16.
fn kem_factor(unknowns: &mut Unknowns) -> Contract {
    let x = Vec::from_iter((0..256).map(|_| unknowns.input(i16::MIN, i16::MAX)));
    let for_even = (0..256).map(|i| &x[i] * ((if i % 2 == 0 { 1 } else { KEM.root(i / 2) }) << 16));
    let for_odd = (0..256).map(|i| &x[i ^ 1] * (1 << 16));
    KEM.contract(&[&x], for_even.chain(for_odd).collect(), kem::FACTOR)
}

/// With such factors this is the sum of BaseCaseMultiply.
fn kem_dot(unknowns: &mut Unknowns, terms: usize) -> Contract {
    let a = inputs(unknowns, 256 * terms, kem::BELOW_Q);
    let b = inputs(unknowns, 512 * terms, kem::FACTOR);
    KEM.dot([&a, &b], terms, kem::SUM, |i| {
        let pair = |term: usize| {
            [i & !1, i | 1]
                .map(|at| product(&a[256 * term + at], &b[512 * term + 256 * (i % 2) + at]))
        };
        Form::sum((0..terms).flat_map(pair))
    })
}

pub fn claims() -> Vec<Claim> {
    let mut claims = vec![
        Claim::new("dilithium", "ntt", "", |all| DSA.ntt(all, dsa::BELOW_Q, dsa::TRANSFORMED)),
        Claim::new("dilithium", "inverse_ntt", "", |all| {
            DSA.inverse_ntt(all, dsa::BELOW_Q, dsa::REDUCED, 1 << 32)
        }),
        Claim::new("mlkem", "ntt", "", |all| KEM.ntt(all, kem::BELOW_Q, kem::TRANSFORMED)),
        Claim::new("mlkem", "inverse_ntt", "", |all| {
            KEM.inverse_ntt(all, kem::SUM, kem::REDUCED, 1)
        }),
        Claim::new("mlkem", "factor", "", kem_factor),
    ];
    let dots = [
        ("dilithium", dsa::MOST_TERMS, dsa_dot as fn(&mut _, _) -> _),
        ("mlkem", kem::MOST_TERMS, kem_dot),
    ];
    for (file, most, dot) in dots {
        claims.extend((1..=most).map(|terms| {
            Claim::new(file, "dot_terms", &format!(" of {terms}"), move |all| dot(all, terms))
        }));
    }
    claims
}
