//! Parts that pqz's benchmarks and checks run alone. They may change in any release.

use pqz_core::memory::zeroed;
use pqz_core::mlkem::{NttPoly, POLY_BYTES, Poly};

use crate::arithmetic::Arithmetic;
use crate::{Backend, DecapsulationKey, Error, ParameterSet};

pub fn ntt(f_hat: &mut NttPoly, f: &Poly) {
    Arithmetic::new(Backend::Auto).ntt(f_hat, f);
}

pub fn inverse_ntt(f: &mut Poly, f_hat: &NttPoly) {
    Arithmetic::new(Backend::Auto).inverse_ntt(f, f_hat);
}

/// Reads an expanded key with only the checks that FIPS 203 requires.
#[inline]
pub fn without_pairwise_test<P: ParameterSet>(
    backend: Backend,
    bytes: &[u8],
) -> Result<DecapsulationKey<P>, Error> {
    DecapsulationKey::read(backend, bytes)
}

/// A polynomial of s, sampled from `stream`, transformed and encoded.
pub fn encoded_noise(backend: Backend, stream: &[u8; 192]) -> [u8; POLY_BYTES] {
    let mut f = zeroed();
    let mut f_hat = zeroed();
    let mut bytes = zeroed();
    let arithmetic = Arithmetic::new(backend);
    arithmetic.sample_cbd(&mut f, stream);
    arithmetic.ntt(&mut f_hat, &f);
    arithmetic.encode_sum(&mut bytes, &f_hat, &zeroed());
    bytes
}

/// Runs the arithmetic's self-test again.
pub fn self_test() -> bool {
    crate::arithmetic::self_test(Arithmetic::new(Backend::Auto).0)
}
