//! Parts that pqz's benchmarks and checks run alone. They may change in any release.

use core::slice::from_ref;

use pqz_core::dilithium::ETA_BYTES;
pub use pqz_core::dilithium::{NttPoly, Poly};
use pqz_core::memory::zeroed;

use crate::arithmetic::Arithmetic;
use crate::scheme::Scheme;
use crate::{Backend, Mu, ParameterSet, SigningKey};

pub fn ntt(w_hat: &mut NttPoly, w: &Poly) {
    Arithmetic::new(Backend::Auto).ntt(w_hat, w);
}

pub fn inverse_ntt(w: &mut Poly, w_hat: &NttPoly) {
    Arithmetic::new(Backend::Auto).inverse_ntt(w, w_hat);
}

pub fn pointwise(product: &mut NttPoly, a: &NttPoly, b: &NttPoly) {
    Arithmetic::new(Backend::Auto).dot(product, from_ref(a), from_ref(b));
}

/// ExpandA, into `k * l` polynomials.
pub fn expand_a<P: ParameterSet>(matrix: &mut [NttPoly], rho: &[u8; 32]) {
    let scheme = Scheme::<P>::new(Backend::Auto);
    let mut expander = scheme.matrix_expander(rho);
    for row in matrix.chunks_exact_mut(P::PARAMS.l) {
        scheme.expand_row(row, &mut expander, None);
    }
}

/// How many attempts a signature of `mu` takes. Random bytes of a wrong length make it panic once
/// the key is unpacked.
pub fn attempts<P: ParameterSet>(key: &SigningKey<P>, mu: &Mu, rnd: Option<&[u8]>) -> u32 {
    key.sign_into(zeroed::<P::Signature>().as_mut(), mu, rnd)
}

/// Whether the first attempt to sign `mu` succeeds, with an expanded key that is not checked.
pub fn first_attempt<P: ParameterSet>(backend: Backend, key: &[u8], mu: &Mu) -> bool {
    let mut sk: P::ExpandedKey = zeroed();
    sk.as_mut().copy_from_slice(key);
    let mut sigma: P::Signature = zeroed();
    Scheme::<P>::new(backend).first_attempt(sigma.as_mut(), &sk, mu.as_bytes())
}

/// A polynomial of s1 or s2, sampled from `stream` and packed.
pub fn packed_secret<P: ParameterSet>(backend: Backend, stream: &[u8; ETA_BYTES]) -> [u8; 128] {
    let arithmetic = Arithmetic::new(backend);
    let eta = P::PARAMS.eta;
    let mut s = zeroed();
    assert!(arithmetic.sample_eta(eta, &mut s, stream));
    let mut bytes = [0; 128];
    arithmetic.pack_eta(eta, &mut bytes[..eta.bytes()], &s);
    bytes
}

/// Runs the arithmetic's self-test again.
pub fn self_test() -> bool {
    crate::arithmetic::self_test(Arithmetic::new(Backend::Auto).0)
}
