//! No lane overflows in the chains that the scheme forms: by intervals, and on the worst inputs.

use core::iter::repeat_n;

use pqz_core::Engine;
use pqz_core::memory::zeroed;
use pqz_core::mlkem::bounds::*;
use pqz_core::mlkem::*;
use pqz_testing::bounds::{Lanes, Method, worst_input};

use super::kernels::Kernels;
use super::tests::EACH;

const MODULUS: i64 = Q as i64;
const LANES: Lanes = Lanes { bits: 16, q: MODULUS };

/// `bound`, if it is within the contract's.
fn stated(bound: i64, contract: i32) -> Option<i64> {
    (bound <= contract.into()).then_some(bound)
}

fn ntt(method: Method, bound: i64) -> Option<i64> {
    stated(LANES.butterflies(method, bound, 7)?, TRANSFORMED)
}

/// The bound of an inverse NTT's result, given that of its input.
type Inverse = fn(i64) -> Option<i64>;

/// The inverse of RISC-V's vector kernels. Its second and third passes reduce their first quarter.
fn inverse_in_quarters(method: Method, last: Method, sum: i64) -> Option<i64> {
    let pass = |bound| {
        let product = LANES.product(method, LANES.sums(bound, 1)?)?;
        let largest = LANES.sums(bound, 2)?;
        // The reduction's quotient is 20 for 19.69, which is within the half unit of any other.
        Some(LANES.sums(product, 1)?.max(LANES.product(method, largest)?))
    };
    let first = LANES.sums(sum, 1)?.max(LANES.product(method, LANES.sums(sum, 1)?)?);
    LANES.product(last, LANES.sums(pass(pass(first)?)?, 2)?)
}

/// Each backend's method and inverse: portable with SIMD, and AVX2; without SIMD, V, `vmulq`, PQ.V.ALU.E.
/// IBM Z's are proved instead.
const TRANSFORMS: [(Method, Inverse); 5] = [
    (Method::Montgomery, |sum| {
        let run = |bound, layers| LANES.product(Method::Montgomery, LANES.sums(bound, layers)?);
        [3, 3, 1].into_iter().try_fold(sum, run)
    }),
    (Method::Residue, |sum| (LANES.sums(sum, 3)? << 4 < 1 << 19).then_some(MODULUS / 2)),
    (Method::Quotient, |sum| inverse_in_quarters(Method::Quotient, Method::Montgomery, sum)),
    (Method::Nearest, |sum| inverse_in_quarters(Method::Nearest, Method::Nearest, sum)),
    (Method::Reduced, |_| Some(MODULUS / 2)),
];

/// Keygen, encryption and decryption, for vectors of `k` polynomials.
fn chains(method: Method, inverse: Inverse, k: usize) -> Option<()> {
    // Noise is within 3, and a decompressed u is below q.
    let noise_hat = ntt(method, 3)?;
    let u_hat = ntt(method, MODULUS)?;
    let factor = stated(LANES.product(method, u_hat)?, FACTOR)?;
    let sum = stated(LANES.reduced(repeat_n([MODULUS - 1, factor], 2 * k))?, SUM)?;
    LANES.held(sum + noise_hat)?;
    let f = inverse(sum);
    // Compression takes `-q < x < 2q`. It gets f with noise and the message, or v less f.
    let f = stated(f?, REDUCED)?;
    (f + 2 < MODULUS && f + 2 + (MODULUS + 1) / 2 < 2 * MODULUS).then_some(())
}

#[test]
fn intervals_hold_through_every_chain() {
    for (method, inverse) in TRANSFORMS {
        // The last is a planted fault: a vector that is too long for one reduction.
        assert_eq!(
            [2, 3, 4, 64].map(|k| chains(method, inverse, k).is_some()),
            [true, true, true, false]
        );
    }
}

/// Decryption at k = 4, from the u with the largest transform that can be found and the largest key.
fn worst_decryption(backend: &dyn Kernels, method: Method) {
    let transform = |u: &[i32; 256]| {
        let mut u_hat: NttPoly = zeroed();
        backend.ntt(&mut u_hat, &Poly(u.map(|x| x as i16)));
        u_hat
    };
    let u = worst_input(0, i32::from(Q) - 1, |u| transform(u).0[0].into());
    let u_hat = transform(&u);
    let limit = ntt(method, MODULUS).unwrap();
    assert!(u_hat.0.iter().all(|&x| i64::from(x).abs() <= limit));
    assert!(
        4 * i64::from(u_hat.0[0]) > 3 * limit,
        "the search reached only {} of {limit}",
        u_hat.0[0]
    );

    let mut factor: Factor = zeroed();
    let mut sum: NttPoly = zeroed();
    let mut f: Poly = zeroed();
    backend.factor(&mut factor, &u_hat);
    backend.dot(&mut sum, &[NttPoly([Q - 1; 256]); 4], &[factor; 4]);
    backend.inverse_ntt(&mut f, &sum);
    // That key is the transform of `-(1 + X)`.
    let wanted = |i: usize| -4 * (u[i] + if i == 0 { -u[255] } else { u[i - 1] });
    assert!(
        (0..256).all(
            |i| (i32::from(f.0[i]) - wanted(i)) % i32::from(Q) == 0 && f.0[i].abs() < 3 * Q / 4
        )
    );

    // Sums grow most where all inputs are equal. This is 33 (1 + X), at the inverse's bound.
    backend.inverse_ntt(&mut f, &NttPoly([backend.representative(Q + 33); 256]));
    assert!(f.0[..2] == [33; 2] && f.0[2..] == [0; 254]);
}

#[test]
fn the_worst_inputs_stay_within_the_intervals_and_give_exact_results() {
    for &(engine, backend) in EACH.iter() {
        let is_reduced = backend.representative(-1) != -1;
        let method = match engine {
            // With 16-bit lanes, AVX2 multiplies as the portable code does.
            Engine::Avx2 => Method::Montgomery,
            _ => Method::of(engine, is_reduced),
        };
        worst_decryption(backend, method);
    }
}
