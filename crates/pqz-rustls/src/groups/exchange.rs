//! One of pqz's key exchanges, as rustls takes it.

use std::fmt;

use pqz::internals::tls::{Client, Exchange};
use pqz::{ErrorKind, SecretBytes};
use rustls::crypto::{ActiveKeyExchange, CompletedKeyExchange, SharedSecret, SupportedKxGroup};
use rustls::{Error, NamedGroup, PeerMisbehaved, ProtocolVersion};

/// Only the peer's share and the random numbers come from outside, so one of them is the cause.
/// rustls answers a bad share with the alert `illegal_parameter`.
fn cause(error: pqz::Error) -> Error {
    match error.kind() {
        ErrorKind::Random => Error::FailedToGetRandomBytes,
        _ => PeerMisbehaved::InvalidKeyShare.into(),
    }
}

/// The buffer itself is handed over, since a copy could stay in the vector registers.
fn for_rustls(mut secret: SecretBytes) -> SharedSecret {
    std::mem::take(&mut secret.0).into()
}

pub struct Group(pub Exchange);

impl SupportedKxGroup for Group {
    fn start(&self) -> Result<Box<dyn ActiveKeyExchange>, Error> {
        Ok(Box::new(Started(self.0.start().map_err(cause)?)))
    }

    fn start_and_complete(&self, client_share: &[u8]) -> Result<CompletedKeyExchange, Error> {
        let (pub_key, secret) = self.0.respond(client_share).map_err(cause)?;
        Ok(CompletedKeyExchange { group: self.name(), pub_key, secret: for_rustls(secret) })
    }

    fn name(&self) -> NamedGroup {
        self.0.code.into()
    }

    fn usable_for_version(&self, version: ProtocolVersion) -> bool {
        self.0.kem.is_none() || version == ProtocolVersion::TLSv1_3
    }
}

impl fmt::Debug for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let helper = if self.0.other_curve.is_some() { " and ring" } else { "" };
        write!(f, "pqz{helper}({:?})", self.name())
    }
}

struct Started(Client);

impl ActiveKeyExchange for Started {
    fn complete(self: Box<Self>, server_share: &[u8]) -> Result<SharedSecret, Error> {
        self.0.finish(server_share).map(for_rustls).map_err(cause)
    }

    /// The client offers the curve's share alone too, so that an old server needs no second try.
    fn hybrid_component(&self) -> Option<(NamedGroup, &[u8])> {
        let Client { exchange, curve, .. } = &self.0;
        let half = exchange.kem.and(exchange.half)?;
        Some((half.code.into(), curve.as_ref()?.share()))
    }

    fn complete_hybrid_component(self: Box<Self>, point: &[u8]) -> Result<SharedSecret, Error> {
        let curve = self.0.curve.ok_or(PeerMisbehaved::InvalidKeyShare)?;
        curve.agree(point).map(for_rustls).map_err(cause)
    }

    fn pub_key(&self) -> &[u8] {
        &self.0.share
    }

    fn group(&self) -> NamedGroup {
        self.0.exchange.code.into()
    }
}
