//! What a key holds, and how that is made and read.

use pqz::internals::tls::lasting::LastingKey;
use pqz::{Error, ErrorKind, PrivateKey, PublicKey, SecretBytes};
use subtle::ConstantTimeEq;

use crate::abi::buffers::misuse;
use crate::offers::Offer;

pub enum Material {
    Public(PublicKey),
    Private(PrivateKey),
    /// A hybrid's public key.
    Share(Vec<u8>),
    Hybrid(Box<LastingKey>),
}

/// The encodings that OpenSSL gives for one key. A seed has its right length.
#[derive(Default)]
pub struct Encodings<'a> {
    pub seed: Option<&'a [u8]>,
    pub private: Option<&'a [u8]>,
    pub public: Option<&'a [u8]>,
}

fn inconsistent(why: &str) -> Error {
    Error::new(ErrorKind::InconsistentKey, format_args!("the key is inconsistent: {why}"))
}

impl Material {
    pub fn generate(offer: &Offer) -> Result<Self, Error> {
        match offer.hybrid() {
            Some(exchange) => Ok(Self::Hybrid(LastingKey::generate(exchange)?.into())),
            None => PrivateKey::generate(offer.lattice).map(Self::Private),
        }
    }

    fn read_private(offer: &Offer, bytes: &[u8]) -> Result<Self, Error> {
        match offer.hybrid() {
            Some(exchange) => Ok(Self::Hybrid(LastingKey::from_bytes(exchange, bytes)?.into())),
            None => PrivateKey::from_raw(offer.lattice, bytes).map(Self::Private),
        }
    }

    fn read_public(offer: &Offer, bytes: &[u8]) -> Result<Self, Error> {
        match offer.hybrid() {
            Some(exchange) => exchange.check(bytes).map(|()| Self::Share(bytes.into())),
            None => PublicKey::from_raw(offer.lattice, bytes).map(Self::Public),
        }
    }

    /// Reads the fullest of the encodings, and checks the others against it.
    pub fn read(offer: &Offer, encodings: &Encodings<'_>) -> Result<Self, Error> {
        let Encodings { seed, private, public } = *encodings;
        let Some(secret) = seed.or(private) else {
            return Self::read_public(offer, public.ok_or_else(|| misuse("no key is given"))?);
        };
        let key = Self::read_private(offer, secret)?;
        let is_own = |private| key.private().is_some_and(|own| own.ct_eq(private).into());
        if !private.is_none_or(is_own) {
            return Err(match seed {
                Some(_) => inconsistent("its seed does not give its private key"),
                None => misuse("the private key is not in its expanded form"),
            });
        }
        match public.is_none_or(|public| public == key.public()) {
            true => Ok(key),
            false => Err(inconsistent("the public key given with it is another's")),
        }
    }

    pub fn public(&self) -> &[u8] {
        match self {
            Self::Public(key) => key.as_raw(),
            Self::Private(key) => key.public_key().as_raw(),
            Self::Share(share) => share,
            Self::Hybrid(key) => key.share(),
        }
    }

    pub fn is_private(&self) -> bool {
        matches!(self, Self::Private(_) | Self::Hybrid(_))
    }

    pub fn private(&self) -> Option<SecretBytes> {
        match self {
            Self::Private(key) => key.expanded().map(SecretBytes::new),
            Self::Hybrid(key) => Some(key.to_bytes()),
            Self::Public(_) | Self::Share(_) => None,
        }
    }

    pub fn seed(&self) -> Option<&[u8]> {
        self.private_key().ok()?.seed()
    }

    pub fn public_key(&self) -> Result<&PublicKey, Error> {
        match self {
            Self::Public(key) => Ok(key),
            _ => self.private_key().map(PrivateKey::public_key),
        }
    }

    pub fn private_key(&self) -> Result<&PrivateKey, Error> {
        match self {
            Self::Private(key) => Ok(key),
            _ => Err(needs_private_key()),
        }
    }

    pub fn without_secret(&self) -> Self {
        match self.public_key() {
            Ok(key) => Self::Public(key.clone()),
            Err(_) => Self::Share(self.public().into()),
        }
    }

    /// This key in a form that is quicker to use many times. A hybrid serves one handshake.
    pub fn prepared(&self) -> Option<Self> {
        match self {
            Self::Public(key) => Some(Self::Public(key.prepare())),
            Self::Private(key) => Some(Self::Private(key.prepare())),
            Self::Share(_) | Self::Hybrid(_) => None,
        }
    }
}

pub fn needs_private_key() -> Error {
    Error::new(ErrorKind::Unsupported, "the key is a public key, but the private key is needed")
}
