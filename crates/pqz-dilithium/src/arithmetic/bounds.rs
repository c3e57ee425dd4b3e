//! No lane overflows in the chains that the scheme forms: by intervals, and on the worst inputs.

use core::iter::repeat_n;

use pqz_core::dilithium::bounds::*;
use pqz_core::dilithium::*;
use pqz_core::memory::zeroed;
use pqz_testing::bounds::{Lanes, Method, worst_input};

use super::kernels::Kernels;
use super::tests::EACH;
use crate::params::Eta;
use crate::{MlDsa44, MlDsa65, MlDsa87, ParameterSet};

const MODULUS: i64 = Q as i64;
const LANES: Lanes = Lanes { bits: 32, q: MODULUS };

fn ntt(method: Method, bound: i64) -> Option<i64> {
    LANES
        .butterflies(method, bound, 8)
        .filter(|&out| bound <= BELOW_Q.into() && out <= TRANSFORMED.into())
}

/// A backend's method, and the bound of its inverse NTT's result given that of the input.
type Transform = (Method, fn(Method, i64) -> Option<i64>);

/// An inverse whose sums double in every layer. No first product may outgrow a first sum.
fn doubling(method: Method, sum: i64) -> Option<i64> {
    let first = LANES.sums(sum, 1)?.max(LANES.product(method, 2 * sum)?);
    let last = if method == Method::Nearest { method } else { Method::Montgomery };
    LANES.product(last, LANES.sums(first, 7)?)
}

/// Portable code with SIMD, and without it in 64 bits; that in 32 bits, V and AVX2; `vmulq`; PQ.V.ALU.E.
/// IBM Z's are proved instead.
const TRANSFORMS: [Transform; 5] = [
    (Method::Montgomery, doubling),
    (Method::Residue, doubling),
    (Method::Quotient, doubling),
    (Method::Nearest, doubling),
    (Method::Reduced, |_, _| Some(MODULUS / 2)),
];

/// `dot` and then `inverse_ntt`, each held to its contract.
fn multiply(
    (method, inverse): Transform,
    products: impl IntoIterator<Item = [i64; 2]>,
) -> Option<i64> {
    let sum = LANES.reduced(products).filter(|&sum| sum <= BELOW_Q.into())?;
    inverse(method, sum).filter(|&w| w <= REDUCED.into())
}

/// Keygen, signing and verification, for a matrix of `l` columns.
fn chains<P: ParameterSet>(transform: Transform, l: usize) -> Option<()> {
    let (method, _) = transform;
    let p = &P::PARAMS;
    let [eta, gamma1, gamma2, tau] = [p.eta as i64, p.gamma1 as i64, p.gamma2 as i64, p.tau as i64];
    let row = |bound| Some(repeat_n([MODULUS - 1, ntt(method, bound)?], l));
    let c_hat = ntt(method, 1)?;
    let t1_hat = ntt(method, 1023 << D)?;

    // An imported key is used before its range is checked, and its codes go down to `eta - 15`.
    let t = multiply(transform, row(15)?)? + 15;
    let w = multiply(transform, row(gamma1)?)?;
    let w_approx = multiply(transform, row(gamma1)?.chain([[t1_hat, c_hat]]))?;
    let ct0 = multiply(transform, [[c_hat, ntt(method, 1 << (D - 1))?]])?;
    // Rounding adds q once at most, and the next representative of c * t0 is out of reach.
    let liftable = t.max(w + gamma2).max(w_approx + gamma2) < MODULUS;
    let exact = (tau << (D - 1)) + ct0 < MODULUS;
    let terms_in_a_byte = if p.eta == Eta::Two { tau } else { (tau + 1) / 2 };
    (liftable && exact && terms_in_a_byte * eta < 128).then_some(())
}

#[test]
fn intervals_hold_through_every_chain() {
    for transform in TRANSFORMS {
        assert_eq!(
            [
                chains::<MlDsa44>(transform, 4),
                chains::<MlDsa65>(transform, 5),
                chains::<MlDsa87>(transform, 7)
            ],
            [Some(()); 3]
        );
        // A planted fault: a matrix that is too wide for one reduction.
        assert_eq!(chains::<MlDsa87>(transform, 512), None);
    }
}

/// Verification's row, with every factor as large as can be found and of one sign.
fn worst_row(backend: &dyn Kernels, method: Method) {
    let transform = |w: &[i32; 256]| {
        let mut w_hat: NttPoly = zeroed();
        backend.ntt(&mut w_hat, &Poly(*w));
        w_hat.0
    };
    let largest = |low: i32, high: i32| {
        let w_hat = transform(&worst_input(low, high, |w| transform(w)[0]));
        let reached = i64::from(w_hat[0]);
        let limit = ntt(method, low.abs().max(high).into()).unwrap();
        assert!(w_hat.iter().all(|&x| i64::from(x).abs() <= limit));
        assert!(10 * reached > 9 * limit, "the search reached only {reached} of {limit}");
        w_hat[0]
    };
    let z = largest(-(1 << 19), 1 << 19);
    let t1 = largest(1 - Q, Q - 1);
    for sign in [1, -1] {
        let left: [_; 8] = core::array::from_fn(|i| NttPoly([if i < 7 { Q - 1 } else { t1 }; 256]));
        let mut sum = zeroed();
        let mut w = zeroed();
        backend.dot(&mut sum, &left, &[NttPoly([backend.representative(sign * z); 256]); 8]);
        backend.inverse_ntt(&mut w, &sum);
        // The transform of a constant is that constant everywhere.
        let wanted = i64::from(sign * z) * (7 * (MODULUS - 1) + i64::from(t1));
        assert_eq!((i64::from(w.0[0]) - wanted) % MODULUS, 0);
        assert!(w.0[1..] == [0; 255] && backend.is_below(&w, 3 * Q / 4));
    }
}

#[test]
fn the_worst_inputs_stay_within_the_intervals_and_give_exact_results() {
    for &(engine, backend) in EACH.iter() {
        let is_reduced = backend.representative(-1) != -1;
        worst_row(backend, Method::of(engine, is_reduced));
    }
}
