//! ML-KEM and a curve together. Their shares are joined, and their secrets in the same order.

use std::fmt;

use rustls::crypto::{ActiveKeyExchange, CompletedKeyExchange, SharedSecret, SupportedKxGroup};
use rustls::{Error, NamedGroup, ProtocolVersion};

use super::failure::BAD_SHARE;

#[derive(Clone, Copy)]
pub enum First {
    Kem,
    Curve,
}

#[derive(Clone, Copy)]
pub struct Hybrid {
    pub name: NamedGroup,
    pub kem: &'static dyn SupportedKxGroup,
    pub curve: &'static dyn SupportedKxGroup,
    pub point_len: usize,
    pub first: First,
}

impl Hybrid {
    fn join(&self, kem: &[u8], curve: &[u8]) -> Vec<u8> {
        match self.first {
            First::Kem => [kem, curve].concat(),
            First::Curve => [curve, kem].concat(),
        }
    }

    /// The KEM's part of a share, and the curve's. The KEM checks the length of its own.
    fn split<'a>(&self, share: &'a [u8]) -> Result<[&'a [u8]; 2], Error> {
        let kem_len = share.len().checked_sub(self.point_len).ok_or(BAD_SHARE)?;
        Ok(match self.first {
            First::Kem => [&share[..kem_len], &share[kem_len..]],
            First::Curve => [&share[self.point_len..], &share[..self.point_len]],
        })
    }
}

impl SupportedKxGroup for Hybrid {
    fn start(&self) -> Result<Box<dyn ActiveKeyExchange>, Error> {
        let kem = self.kem.start()?;
        let curve = self.curve.start()?;
        let share = self.join(kem.pub_key(), curve.pub_key());
        Ok(Box::new(Started { hybrid: *self, kem, curve, share }))
    }

    fn start_and_complete(&self, client_share: &[u8]) -> Result<CompletedKeyExchange, Error> {
        let [key, point] = self.split(client_share)?;
        let kem = self.kem.start_and_complete(key)?;
        let curve = self.curve.start_and_complete(point)?;
        Ok(CompletedKeyExchange {
            group: self.name,
            pub_key: self.join(&kem.pub_key, &curve.pub_key),
            secret: self.join(kem.secret.secret_bytes(), curve.secret.secret_bytes()).into(),
        })
    }

    fn name(&self) -> NamedGroup {
        self.name
    }

    fn usable_for_version(&self, version: ProtocolVersion) -> bool {
        self.kem.usable_for_version(version)
    }
}

impl fmt::Debug for Hybrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} of {:?} and {:?}", self.name, self.kem, self.curve)
    }
}

struct Started {
    hybrid: Hybrid,
    kem: Box<dyn ActiveKeyExchange>,
    curve: Box<dyn ActiveKeyExchange>,
    share: Vec<u8>,
}

impl ActiveKeyExchange for Started {
    fn complete(self: Box<Self>, server_share: &[u8]) -> Result<SharedSecret, Error> {
        let [ciphertext, point] = self.hybrid.split(server_share)?;
        let kem = self.kem.complete(ciphertext)?;
        let curve = self.curve.complete(point)?;
        Ok(self.hybrid.join(kem.secret_bytes(), curve.secret_bytes()).into())
    }

    /// The client offers the curve's share alone too, so that an old server needs no second try.
    fn hybrid_component(&self) -> Option<(NamedGroup, &[u8])> {
        Some((self.curve.group(), self.curve.pub_key()))
    }

    fn complete_hybrid_component(self: Box<Self>, point: &[u8]) -> Result<SharedSecret, Error> {
        self.curve.complete(point)
    }

    fn pub_key(&self) -> &[u8] {
        &self.share
    }

    fn group(&self) -> NamedGroup {
        self.hybrid.name
    }
}
