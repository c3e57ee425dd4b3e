//! P-256. From z14 on it runs on VMSL, and from z15 on PCC multiplies points other than the generator.

#[cfg(feature = "alloc")]
pub mod prepared;
pub(crate) mod vector;

use der::oid::ObjectIdentifier;
use p256::{NistP256, Scalar};
use pqz_core::{Backend, Engine, Family, Gate};
use pqz_symmetric::Sha2;
use pqz_zarch::Vx;

use crate::group::Group;
use crate::keys::SecretKey;
use crate::nist::arithmetic::{Arithmetic, Portable, Summand};
use crate::nist::ecdsa::{Der, reduced};
use crate::nist::multiplier::Curve;
use crate::nist::portable::generator;
use crate::pcc::{self, fingerprint};

/// The fingerprints of the self-tests' multiple of the generator, and of twice that.
pub(crate) const KNOWN_MULTIPLE: u64 = 0xf933_dc98_c0fe_4cfd;
const KNOWN_SUM: u64 = 0x0430_99d8_d5f5_28f5;

pub(crate) static CURVE: Curve<NistP256, 32, 1> = Curve {
    hash: Sha2::Sha256,
    pcc: pcc::Unit::new(|pcc| pcc::gives(pcc, &generator::<NistP256, 32>(), KNOWN_MULTIPLE)),
    pcc_takes_generator: false,
    software: Family::new(
        [Gate::new(Engine::Vector, || Some(Vx::detect()?.as_static()), adds_correctly)],
        &Portable,
    ),
};

/// P-256.
pub static P256: Group = Group {
    name: "P-256",
    scalar_len: 32,
    point_len: 65,
    oid: Some(ObjectIdentifier::new_unwrap("1.2.840.10045.3.1.7")),
    exchange: &CURVE,
    ecdsa: Some(&CURVE),
};

fn test_scalar() -> Scalar {
    reduced::<NistP256, 32>(&pcc::test_scalar::<32>())
}

/// Whether a multiple of the generator is the known one, and is the sum of both kinds of half of it.
/// The two summands are equal, so every kernel has a part in the result.
fn adds_correctly(arithmetic: &dyn Arithmetic<NistP256, 32>) -> bool {
    let k = test_scalar();
    let twice = arithmetic.multiply_base(&k.double());
    let r = reduced::<NistP256, 32>(&twice[0]);
    let summand = Summand::Multiple(&k, &generator::<NistP256, 32>());
    fingerprint(twice.as_flattened()) == KNOWN_SUM && arithmetic.sum_has_x_vartime(&k, summand, &r)
}

/// Runs the self-tests again, on what `backend` chooses.
pub fn self_test(backend: Backend) -> bool {
    let product = CURVE.multiply(backend, &test_scalar(), &generator::<NistP256, 32>());
    adds_correctly(CURVE.software.choose(backend))
        && fingerprint(product.as_flattened()) == KNOWN_MULTIPLE
}

/// Signs with another's nonces. `nonces` takes the reduced digest, and gives a source of candidates.
pub fn sign_with_nonces<F: FnMut() -> [u8; 32]>(
    key: &SecretKey,
    digest: &[u8],
    nonces: impl FnOnce(&[u8; 32]) -> F,
) -> Der {
    CURVE.sign_with_nonces(key.public_key().backend, key.as_bytes(), digest, nonces)
}
