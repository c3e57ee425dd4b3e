//! Parts that pqz's benchmarks and checks run alone. They may change in any release.

use core::slice::from_ref;

use pqz_zarch::with_gate;

use crate::arithmetic::{Arithmetic, ETA_BYTES, GATE, Portable};
pub use crate::arithmetic::{NttPoly, Poly};
use crate::engines::dispatch;
use crate::{Backend, Mu, ParameterSet, SigningKey};

pub fn ntt(w_hat: &mut NttPoly, w: &Poly) {
    with_gate!(GATE, Backend::Auto, Portable, |fastest| fastest.ntt(w_hat, w));
}

pub fn inverse_ntt(w: &mut Poly, w_hat: &NttPoly) {
    with_gate!(GATE, Backend::Auto, Portable, |fastest| fastest.inverse_ntt(w, w_hat));
}

pub fn pointwise(product: &mut NttPoly, a: &NttPoly, b: &NttPoly) {
    with_gate!(GATE, Backend::Auto, Portable, |fastest| fastest.dot(
        product,
        from_ref(a),
        from_ref(b)
    ));
}

/// ExpandA, into `k * l` polynomials.
pub fn expand_a<P: ParameterSet>(matrix: &mut [NttPoly], rho: &[u8; 32]) {
    dispatch!(P, Backend::Auto, |scheme| {
        let mut expander = scheme.matrix_expander(rho);
        for row in matrix.chunks_exact_mut(P::PARAMS.l) {
            scheme.expand_row(row, &mut expander);
        }
    });
}

/// How many attempts the deterministic signature of `mu` takes.
pub fn attempts<P: ParameterSet>(key: &SigningKey<P>, mu: &Mu) -> u32 {
    key.sign_into(pqz_zarch::memory::zeroed::<P::Signature>().as_mut(), mu, None)
}

/// Whether the first attempt to sign `mu` succeeds, with an expanded key that is not checked.
pub fn first_attempt<P: ParameterSet>(backend: Backend, key: &[u8], mu: &Mu) -> bool {
    let mut sk: P::ExpandedKey = pqz_zarch::memory::zeroed();
    sk.as_mut().copy_from_slice(key);
    let mut sigma: P::Signature = pqz_zarch::memory::zeroed();
    dispatch!(P, backend, |scheme| scheme.first_attempt(sigma.as_mut(), &sk, mu.as_bytes()))
}

/// A polynomial of s1 or s2, sampled from `stream` and packed.
pub fn packed_secret<P: ParameterSet>(backend: Backend, stream: &[u8; ETA_BYTES]) -> [u8; 128] {
    let eta = P::PARAMS.eta;
    let mut s = pqz_zarch::memory::zeroed();
    let mut bytes = [0; 128];
    with_gate!(GATE, backend, Portable, |arithmetic| {
        assert!(arithmetic.sample_eta(eta, &mut s, stream));
        arithmetic.pack_eta(eta, &mut bytes[..eta.bytes()], &s);
    });
    bytes
}

/// Runs the arithmetic's self-test again.
pub fn self_test() -> bool {
    GATE.open(Backend::Auto)
        .map_or_else(|| crate::arithmetic::self_test(Portable), crate::arithmetic::self_test)
}
