//! A [`Curve`] as a group of keys.

use elliptic_curve::hazmat::FieldArithmetic;
use pqz_core::Backend;
use pqz_core::memory::{declassified, exact};
use pqz_symmetric::Sha2;

use super::ecdsa::{self, Der, Nonces};
use super::multiplier::Curve;
use super::portable::{Affine, nonzero_scalar, to_bytes, to_point};
use crate::group::{Ecdsa, Engines, Exchange};

/// Stack that is scrubbed after each operation on a secret. All working values live there.
const SCRUB_DEPTH: usize = 16 << 10;
/// The first byte of an uncompressed point.
const UNCOMPRESSED: u8 = 4;

fn with_scrubbed_stack<R>(backend: Backend, work: impl FnOnce() -> R) -> R {
    pqz_symmetric::wiper(backend).with_scrubbed_stack::<SCRUB_DEPTH, R>(work)
}

pub fn coordinates<const N: usize>(point: &[u8]) -> &Affine<N> {
    point[1..].as_chunks().0.try_into().expect("two coordinates")
}

impl<C: FieldArithmetic, const N: usize, const B: usize> Curve<C, N, B> {
    /// `nonces` takes the reduced digest, and gives a source of candidates.
    pub fn sign_with_nonces<F: FnMut() -> [u8; N]>(
        &self,
        backend: Backend,
        d: &[u8],
        digest: &[u8],
        nonces: impl FnOnce(&[u8; N]) -> F,
    ) -> Der {
        let e = ecdsa::reduced::<C, N>(digest);
        Der::new(&with_scrubbed_stack(backend, || {
            let d = nonzero_scalar(d).expect("checked with its public key");
            ecdsa::sign::<C, N>(&d, &e, nonces(&to_bytes(&e)), |k| self.multiply_base(backend, k))
        }))
    }
}

impl<C: FieldArithmetic, const N: usize, const B: usize> Exchange for Curve<C, N, B> {
    fn engines(&self, backend: Backend) -> Engines {
        self.engines_on(backend)
    }

    fn is_point(&self, point: &[u8]) -> bool {
        point[0] == UNCOMPRESSED && to_point::<C, N>(coordinates(point)).is_some()
    }

    fn public_key(&self, backend: Backend, k: &[u8], point: &mut [u8]) -> bool {
        with_scrubbed_stack(backend, || {
            let Some(k) = nonzero_scalar(k) else { return false };
            point[0] = UNCOMPRESSED;
            // This is the public key.
            point[1..]
                .copy_from_slice(declassified(self.multiply_base(backend, &k)).as_flattened());
            true
        })
    }

    fn agree(&self, backend: Backend, k: &[u8], peer: &[u8], secret: &mut [u8]) -> bool {
        with_scrubbed_stack(backend, || {
            let k = nonzero_scalar(k).expect("checked with its public key");
            secret.copy_from_slice(&self.multiply(backend, &k, coordinates(peer))[0]);
        });
        true
    }
}

impl<C: FieldArithmetic, const N: usize, const B: usize> Ecdsa for Curve<C, N, B> {
    fn hash(&self) -> Sha2 {
        self.hash
    }

    fn sign(&self, backend: Backend, d: &[u8], digest: &[u8], hedge: &[u8]) -> Der {
        self.sign_with_nonces(backend, d, digest, |e| {
            let mut nonces = Nonces::new(backend, self.hash, exact(d), e, hedge);
            move || nonces.candidate()
        })
    }

    fn verify(&self, backend: Backend, point: &[u8], digest: &[u8], der: &[u8]) -> bool {
        let point = coordinates(point);
        ecdsa::verify::<C, N>(digest, der, |a, b, r| {
            self.sum_has_x_vartime(backend, [a, b], point, r)
        })
    }
}
