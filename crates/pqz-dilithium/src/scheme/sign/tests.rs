//! Signatures that are right in every way but the norm of z. Changing a finished signature cannot
//! test that check, since the hash then fails too.

use pqz_core::memory::zeroed;
use pqz_testing::{Work, backends_for};

use super::*;
use crate::{Backend, Dilithium2Aes, Error, MlDsa44, MlDsa65, MlDsa87, ParameterSet};

/// Verifies a signature whose last coefficient of z is `peak`.
fn verdict<P: ParameterSet>(backend: Backend, peak: i32) -> Result<(), Error> {
    let p = &P::PARAMS;
    let mu = [1; 64];
    let scheme = Scheme::<P>::new(backend);
    // The key with s1 = s2 = 0 has t = 0 and needs no hints, and its z is its mask.
    let pk: P::PublicKey = zeroed();
    let rho = [0; 32];
    let mut state: SigningState<P> = zeroed();
    let mut work: Workspace<P> = zeroed();
    let mut expander = scheme.matrix_expander(&rho);
    state
        .a_hat
        .as_mut()
        .iter_mut()
        .for_each(|row| scheme.expand_row(row.as_mut(), &mut expander, None));
    let mut sigma: P::Signature = zeroed();
    let mut z: Poly = zeroed();
    let y = &mut sigma.as_mut()[p.c_tilde_bytes..][..p.l * p.gamma1.bytes()];
    for (r, packed) in y.chunks_exact_mut(p.gamma1.bytes()).enumerate() {
        z.0[255] = if r == p.l - 1 { peak } else { 0 };
        scheme.arithmetic.pack_z(p.gamma1, packed, &z);
    }
    work.commitment[..64].copy_from_slice(&mu);
    scheme.commit(&state.a_hat, y, &mut work);
    scheme.encode(sigma.as_mut(), &mut work);
    scheme.verify(&pk, crate::scheme::Message::Mu(&mu), sigma.as_ref())
}

fn check<P: ParameterSet>() {
    let gamma1 = P::PARAMS.gamma1 as i32;
    let bound = P::PARAMS.gamma1 as i32 - P::PARAMS.beta;
    for peak in [bound - 1, 1 - bound, bound, -bound, gamma1, 1 - gamma1] {
        let wanted = if peak.abs() < bound { Ok(()) } else { Err(Error::InvalidSignature) };
        for backend in backends_for(Work::Arithmetic) {
            assert_eq!(verdict::<P>(backend, peak), wanted, "{} at {peak}", P::NAME);
        }
    }
}

#[test]
fn z_is_refused_from_its_bound_on() {
    check::<MlDsa44>();
    check::<MlDsa65>();
    check::<MlDsa87>();
    check::<Dilithium2Aes>();
}
