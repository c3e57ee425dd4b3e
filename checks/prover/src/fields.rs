//! Montgomery's products in the field of P-256, and in those of SIKE, which is broken.

#[path = "../../../crates/pqz-zarch/src/p256/shared.rs"]
#[expect(dead_code, reason = "only the bounds are wanted")]
mod p256;

use num_bigint::BigInt;
use pqz_core::field::{FACTOR_MULTIPLE, LIMB_BITS, PRODUCT_MULTIPLE, SIKE_LIMBS, SIKE_PRIMES};

use crate::bytes::of_lanes;
use crate::claim::{Claim, Contract, Layout, value_of_limbs};
use crate::form::{Form, power_of_two};
use crate::machine::Argument;
use crate::unknowns::Unknowns;

struct Field {
    p: BigInt,
    bits: u32,
    /// Each limb of a factor is below its entry.
    limits: Vec<BigInt>,
    /// A product is below this multiple of p.
    multiple: u32,
}

impl Field {
    fn p256() -> Self {
        let p = power_of_two(256) - power_of_two(224) + power_of_two(192) + power_of_two(96) - 1;
        let limits = [48, 48, 48, 48, 48, 18].map(|bits| power_of_two(bits) * 2 * p256::STORED);
        Self { p, bits: 48, limits: limits.into(), multiple: 2 }
    }

    fn sike((e2, e3): (u32, u32), limbs: usize) -> Self {
        let p: BigInt = power_of_two(e2) * BigInt::from(3).pow(e3) - 1;
        let limit = |place| {
            power_of_two(LIMB_BITS).min(((&p * FACTOR_MULTIPLE) >> (LIMB_BITS * place)) + 1)
        };
        Self {
            limits: (0..limbs as u32).map(limit).collect(),
            p,
            bits: LIMB_BITS,
            multiple: PRODUCT_MULTIPLE,
        }
    }

    /// Any factor, as a value and as an argument.
    fn factor(&self, unknowns: &mut Unknowns) -> (Form, Argument) {
        let limbs = Vec::from_iter(self.limits.iter().map(|limit| unknowns.input(0, limit - 1)));
        (value_of_limbs(&limbs, self.bits), Argument::Bytes(of_lanes(limbs, 8)))
    }

    /// The result must be `a * b`, divided by Montgomery's factor once for each of `reductions`.
    fn contract(self, [a, b]: [&Form; 2], reductions: u32, arguments: Vec<Argument>) -> Contract {
        let half: BigInt = (&self.p + 1) / 2;
        let reciprocal =
            half.modpow(&(reductions * self.bits * self.limits.len() as u32).into(), &self.p);
        Contract {
            arguments,
            layout: Layout::Limbs(self.limits.len(), self.bits),
            wanted: vec![&a.times(b).expect("both are linear") * reciprocal],
            bound: &self.p * self.multiple - 1,
            modulus: self.p,
        }
    }
}

fn p256_product(unknowns: &mut Unknowns) -> Contract {
    let field = Field::p256();
    let [(a, first), (b, second)] = [(); 2].map(|()| field.factor(unknowns));
    field.contract([&a, &b], 1, vec![first, Argument::Number(0), second])
}

/// The kernel squares in a loop and then multiplies, here by the number 1.
fn p256_square(unknowns: &mut Unknowns) -> Contract {
    let field = Field::p256();
    let (a, first) = field.factor(unknowns);
    let one = Argument::Bytes(of_lanes([1, 0, 0, 0, 0, 0].map(Form::constant), 8));
    field.contract([&a, &a], 2, vec![first, Argument::Number(1), one])
}

pub fn claims() -> Vec<Claim> {
    let mut claims = vec![
        Claim::new("p256", "square_and_multiply", ", the product", p256_product),
        Claim::new("p256", "square_and_multiply", ", the square", p256_square),
    ];
    for (prime, limbs) in SIKE_PRIMES.into_iter().zip(SIKE_LIMBS) {
        let name = format!("p{}_fp", Field::sike(prime, limbs).p.bits());
        claims.push(Claim::new("field", &format!("{name}_mul"), "", move |unknowns| {
            let field = Field::sike(prime, limbs);
            let [(a, first), (b, second)] = [(); 2].map(|()| field.factor(unknowns));
            field.contract([&a, &b], 1, vec![first, second])
        }));
        claims.push(Claim::new("field", &format!("{name}_square"), "", move |unknowns| {
            let field = Field::sike(prime, limbs);
            let (a, first) = field.factor(unknowns);
            field.contract([&a, &a], 1, vec![first])
        }));
    }
    claims
}
