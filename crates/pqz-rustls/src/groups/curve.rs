//! Diffie-Hellman on one of pqz's curves. Alone it is not quantum-safe.

use std::fmt;
use std::marker::PhantomData;

use pqz::Backend;
use pqz::internals::curves::{self, Group};
use rustls::crypto::{ActiveKeyExchange, SharedSecret, SupportedKxGroup};
use rustls::{Error, NamedGroup};

use super::failure::cause;

pub struct Curve<G> {
    name: NamedGroup,
    group: PhantomData<G>,
}

impl<G> Curve<G> {
    pub const fn new(name: NamedGroup) -> Self {
        Self { name, group: PhantomData }
    }
}

impl<G: Group> SupportedKxGroup for Curve<G> {
    fn start(&self) -> Result<Box<dyn ActiveKeyExchange>, Error> {
        let secret = curves::generate::<G>().map_err(cause)?;
        let share = G::encode(&G::public(&secret));
        Ok(Box::new(Started::<G> { name: self.name, secret, share }))
    }

    fn name(&self) -> NamedGroup {
        self.name
    }
}

impl<G> fmt::Debug for Curve<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pqz({:?})", self.name)
    }
}

struct Started<G: Group> {
    name: NamedGroup,
    secret: G::Secret,
    share: Vec<u8>,
}

impl<G: Group> ActiveKeyExchange for Started<G> {
    fn complete(self: Box<Self>, peer_share: &[u8]) -> Result<SharedSecret, Error> {
        let point = curves::point::<G>(peer_share).map_err(cause)?;
        let secret = G::agree(Backend::Auto, &self.secret, &point).map_err(cause)?;
        Ok(secret[..].into())
    }

    fn pub_key(&self) -> &[u8] {
        &self.share
    }

    fn group(&self) -> NamedGroup {
        self.name
    }
}
