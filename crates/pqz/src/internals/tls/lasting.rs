//! A hybrid's key for a library that treats it as any other: it is stored, and used many times.

use alloc::vec::Vec;

use pqz_curves::{Group, SecretKey};

use super::Exchange;
use crate::random::Random;
use crate::schemes::curves::keys;
use crate::{Algorithm, Backend, Engine, Error, Part, PrivateKey, PublicKey, SecretBytes};

/// The private key behind a client's share.
pub struct LastingKey {
    exchange: Exchange,
    kem: PrivateKey,
    curve: SecretKey,
    share: Vec<u8>,
}

/// These are for the hybrids, and panic for any other exchange.
impl Exchange {
    /// The KEM and the curve.
    pub fn halves(&self) -> (Algorithm, &'static Group) {
        self.kem.zip(self.half.map(|half| half.group)).expect("a hybrid")
    }

    /// Each part of the work, and the code that does it.
    pub fn parts(&self) -> Vec<(Part, Engine)> {
        let (kem, group) = self.halves();
        [kem.parts(Backend::Auto), keys::parts(group, Backend::Auto)].concat()
    }

    /// Checks a client's share as far as that can be done without responding.
    pub fn check(&self, client_share: &[u8]) -> Result<(), Error> {
        let (kem, group) = self.halves();
        let [key, point] = self.split(client_share, Some(kem.public_key_len()))?;
        PublicKey::from_raw(kem, key)?;
        keys::point(group, Backend::Auto, point).map(drop)
    }
}

impl LastingKey {
    fn new(exchange: Exchange, kem: PrivateKey, curve: SecretKey) -> Self {
        let share = exchange.join(kem.public_key().as_raw(), curve.public_key().as_bytes());
        Self { exchange, kem, curve, share }
    }

    /// A new key.
    pub fn generate(exchange: Exchange) -> Result<Self, Error> {
        let (kem, group) = exchange.halves();
        let curve = Random::with_system(|random| keys::generate(group, Backend::Auto, random))?;
        Ok(Self::new(exchange, super::ephemeral_key(kem)?, curve))
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gives.
    pub fn from_bytes(exchange: Exchange, bytes: &[u8]) -> Result<Self, Error> {
        let (kem, group) = exchange.halves();
        let expanded_len = kem.scheme().sizes().expanded.expect("ML-KEM has that form");
        let lengths = [expanded_len, group.scalar_len];
        let [expanded, scalar] = exchange.split_as("private key", bytes, lengths)?;
        let curve = keys::scalar(group, Backend::Auto, scalar)?;
        Ok(Self::new(exchange, PrivateKey::from_raw(kem, expanded)?, curve))
    }

    /// ML-KEM's expanded key and the scalar, in the order of a share's halves.
    pub fn to_bytes(&self) -> SecretBytes {
        let expanded = self.kem.expanded().expect("ML-KEM has that form");
        SecretBytes::new(self.exchange.join(expanded, self.curve.as_bytes()))
    }

    /// What the client sends.
    pub fn share(&self) -> &[u8] {
        &self.share
    }

    /// The secret.
    pub fn finish(&self, server_share: &[u8]) -> Result<SecretBytes, Error> {
        let kem_len = self.kem.algorithm().ciphertext_len();
        let [ciphertext, point] = self.exchange.split(server_share, kem_len)?;
        let secrets = [self.kem.decapsulate(ciphertext)?, super::agree(&self.curve, point)?];
        Ok(self.exchange.join_secrets(secrets.map(Some)))
    }
}
