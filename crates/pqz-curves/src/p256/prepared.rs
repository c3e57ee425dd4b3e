//! A public key with tables like the generator's, which verify without PCC.

use alloc::vec::Vec;

use p256::{NistP256, Scalar};
use pqz_core::Engine;
use pqz_zarch::Vx;
use pqz_zarch::p256::{self as kernel, DIGITS, PASSES};

use super::vector::{Multiples, combine_vartime, from_affine, has_x_vartime, multiples};
use super::{CURVE, P256};
use crate::keys::PublicKey;
use crate::nist::ecdsa;
use crate::nist::operations::coordinates;

/// A key that verifies many signatures. It takes 30 KiB, and about one verification to make.
pub struct PreparedKey {
    key: PublicKey,
    vx: Vx,
    tables: Vec<Multiples>,
}

impl PreparedKey {
    /// It gives nothing unless the key is on P-256, and runs on IBM Z's vector unit.
    pub fn new(key: &PublicKey) -> Option<Self> {
        let is_p256 = core::ptr::eq(key.group, &P256);
        let vx = Vx::detect()
            .filter(|_| is_p256 && CURVE.software.engine(key.backend) == Engine::Vector)?;
        let mut base = from_affine(vx, coordinates(key.as_bytes()));
        let tables = (0..DIGITS / PASSES).map(|_| {
            let table = multiples(vx, &base, kernel::add);
            // From 2^4 times the old base on to 2^(5 PASSES) times it.
            base = table[15];
            kernel::double(vx, &mut base, 5 * PASSES - 4);
            table
        });
        Some(Self { key: *key, vx, tables: tables.collect() })
    }

    pub(crate) fn sum_has_x_vartime(&self, a: &Scalar, b: &Scalar, r: &Scalar) -> bool {
        let [a, b] = [a, b].map(|scalar| scalar.to_bytes().into());
        has_x_vartime(self.vx, &combine_vartime(self.vx, &a, Some((&b, &self.tables))), r)
    }

    /// As [`PublicKey::verify`].
    pub fn verify(&self, message: &[u8], der: &[u8]) -> bool {
        self.key.with_digest(message, |digest| {
            ecdsa::verify::<NistP256, 32>(digest, der, |a, b, r| self.sum_has_x_vartime(a, b, r))
        })
    }
}
