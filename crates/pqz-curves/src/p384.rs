//! ECDH and ECDSA on P-384. From z15 on, PCC multiplies its points.

use p384::{NistP384, Scalar};
use pqz_core::memory::{Wiper, declassified};
use pqz_core::{Backend, Engine, Family, Fingerprint, Gate};
use pqz_xof::{Sha2, Sha2Hasher};
use pqz_zarch::cpacf::PccP384;

use crate::ecdsa::{self, Der, Nonces};
use crate::nist::{self, Affine, from_point_vartime, nonzero_scalar, to_bytes};

/// Stack that is scrubbed after each operation on a secret. All working values live there.
const SCRUB_DEPTH: usize = 20 << 10;
/// The fingerprint of the self-test's multiple of the generator.
const KNOWN_ANSWER: u64 = 0x2008_e7c0_d7b2_4a4e;

static BACKENDS: Family<Multiplier, 1> = Family::new(
    [Gate::new(Engine::Cpacf, || PccP384::detect().map(Multiplier::Cpacf), self_test)],
    Multiplier::Portable,
);

#[derive(Clone, Copy)]
enum Multiplier {
    Cpacf(PccP384),
    Portable,
}

impl Multiplier {
    /// `k * point` for `k` in `1..n`, unless the hardware refuses.
    fn try_multiply(self, wiper: Wiper, k: &[u8; 48], point: &Affine<48>) -> Option<Affine<48>> {
        match self {
            Self::Cpacf(pcc) => pcc.multiply(wiper, k, point),
            Self::Portable => Some(nist::multiply::<NistP384, 48>(k, point)),
        }
    }
}

fn generator() -> Affine<48> {
    nist::generator::<NistP384, 48>()
}

fn fingerprint(multiplier: Multiplier) -> Option<u64> {
    let mut fingerprint = Fingerprint::default();
    let mut k = [0; 48];
    fingerprint.fill(&mut k);
    let product = multiplier.try_multiply(Wiper::PORTABLE, &k, &generator())?;
    fingerprint.add_bytes(product.as_flattened());
    Some(fingerprint.value())
}

fn self_test(multiplier: Multiplier) -> bool {
    fingerprint(multiplier) == Some(KNOWN_ANSWER)
}

/// What multiplies points on `backend`.
pub fn engine(backend: Backend) -> Engine {
    BACKENDS.engine(backend)
}

fn multiply(backend: Backend, k: &[u8; 48], point: &Affine<48>) -> Affine<48> {
    let product = BACKENDS.choose(backend).try_multiply(pqz_xof::wiper(backend), k, point);
    product.unwrap_or_else(|| nist::multiply::<NistP384, 48>(k, point))
}

fn with_scrubbed_stack<R>(backend: Backend, work: impl FnOnce() -> R) -> R {
    pqz_xof::wiper(backend).with_scrubbed_stack::<SCRUB_DEPTH, R>(work)
}

fn sha384(backend: Backend, message: &[u8]) -> [u8; 48] {
    let mut hasher = Sha2Hasher::new(backend, Sha2::Sha384);
    hasher.update(message);
    let mut digest = [0; 48];
    hasher.finish(&mut digest);
    digest
}

/// A point on the curve, other than the identity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point(Affine<48>);

impl Point {
    /// Reads an uncompressed SEC1 point.
    pub fn from_sec1(bytes: &[u8]) -> Option<Self> {
        let (&[x, y], []) = bytes.strip_prefix(&[4])?.as_chunks() else { return None };
        nist::to_point::<NistP384, 48>(&[x, y]).map(|_| Self([x, y]))
    }

    /// The uncompressed SEC1 encoding.
    pub fn to_sec1(&self) -> [u8; 97] {
        let mut bytes = [4; 97];
        bytes[1..].copy_from_slice(self.0.as_flattened());
        bytes
    }
}

/// The public key of `d`, if that is in `1..n`. The other functions take only such a `d`.
pub fn public_key(backend: Backend, d: &[u8; 48]) -> Option<Point> {
    with_scrubbed_stack(backend, || {
        nonzero_scalar::<Scalar>(d)?;
        // This is the public key.
        Some(Point(declassified(multiply(backend, d, &generator()))))
    })
}

/// Sets `secret` to the x-coordinate of `d` times `peer`.
pub fn diffie_hellman(backend: Backend, d: &[u8; 48], peer: &Point, secret: &mut [u8]) {
    with_scrubbed_stack(backend, || secret.copy_from_slice(&multiply(backend, d, &peer.0)[0]));
}

/// Signs the SHA-384 of `message`. `hedge` is fresh random bytes, or empty.
pub fn sign(backend: Backend, d: &[u8; 48], message: &[u8], hedge: &[u8]) -> Der {
    let e = ecdsa::reduced::<NistP384, 48>(&sha384(backend, message));
    Der::new(&with_scrubbed_stack(backend, || {
        let mut nonces = Nonces::new(backend, Sha2::Sha384, d, &to_bytes(&e), hedge);
        let d = nonzero_scalar(d).expect("checked with its public key");
        let multiply_base = |k: &Scalar| multiply(backend, &to_bytes(k), &generator());
        ecdsa::sign::<NistP384, 48>(&d, &e, || nonces.candidate(), multiply_base)
    }))
}

/// `a` times the generator plus `b * point`, by PCC if there is one and it does not refuse.
fn combine_by_pcc(backend: Backend, a: &Scalar, b: &Scalar, point: &Point) -> Option<Affine<48>> {
    let Multiplier::Cpacf(pcc) = BACKENDS.choose(backend) else { return None };
    if *a == Scalar::ZERO {
        return None;
    }
    let multiple = |k: &Scalar, point: &Affine<48>| {
        let product = pcc.multiply(pqz_xof::wiper(backend), &to_bytes(k), point)?;
        nist::to_point::<NistP384, 48>(&product)
    };
    let sum = multiple(a, &generator())? + multiple(b, &point.0)?;
    Some(from_point_vartime::<NistP384, 48>(sum))
}

/// Whether `der` is the key's signature on the SHA-384 of `message`.
pub fn verify(backend: Backend, key: &Point, message: &[u8], der: &[u8]) -> bool {
    ecdsa::verify::<NistP384, 48>(&sha384(backend, message), der, |a, b| {
        combine_by_pcc(backend, a, b, key)
            .unwrap_or_else(|| nist::combine_vartime::<NistP384, 48>(a, Some(b), &key.0))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_known_answer_is_the_portable_one() {
        assert_eq!(fingerprint(Multiplier::Portable), Some(KNOWN_ANSWER));
    }
}
