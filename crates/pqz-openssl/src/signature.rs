//! Signing and verifying with ML-DSA, under each of OpenSSL's options.

use pqz::{Backend, Digest, Error, PublicKey, SecretBytes};
use pqz_symmetric::{Function, Hasher, Keccak};

use crate::abi::buffers::misuse;
use crate::kem::with_chosen_bytes;
use crate::key::Key;

#[derive(Clone, Default)]
pub struct Options {
    pub context: Vec<u8>,
    pub is_deterministic: bool,
    /// What a test has chosen in place of random bytes.
    pub chosen: Option<SecretBytes>,
    /// The message is FIPS 204's M', with its domain and context already before it.
    pub is_encoded: bool,
    /// The message is FIPS 204's mu.
    pub is_mu: bool,
}

/// A message that comes in pieces.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "it is within a context, which is on the heap")]
pub enum Pieces {
    Plain(pqz::Hasher),
    Encoded(Hasher),
}

fn shake256() -> Hasher {
    Hasher::new(Keccak::new(Backend::Auto), Function::Shake256)
}

fn first_64_bytes(hasher: Hasher) -> [u8; 64] {
    let mut bytes = [0; 64];
    hasher.finish(&mut bytes);
    bytes
}

impl Pieces {
    pub fn start(key: &PublicKey, options: &Options) -> Result<Self, Error> {
        if options.is_mu {
            return Err(misuse("mu cannot be given in pieces"));
        }
        if !options.is_encoded {
            return key.hasher(&options.context).map(Self::Plain);
        }
        // mu is H(tr || M'), and tr is H(pk): FIPS 204, Algorithm 8.
        let mut tr = shake256();
        tr.update(key.as_raw());
        let mut mu = shake256();
        mu.update(&first_64_bytes(tr));
        Ok(Self::Encoded(mu))
    }

    pub fn update(&mut self, piece: &[u8]) {
        match self {
            Self::Plain(hasher) => hasher.update(piece),
            Self::Encoded(hasher) => hasher.update(piece),
        }
    }

    fn finish(self) -> Digest {
        match self {
            Self::Plain(hasher) => hasher.finish(),
            Self::Encoded(hasher) => Digest::from_mu(first_64_bytes(hasher)),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Message<'a> {
    Whole(&'a [u8]),
    Pieces(&'a Pieces),
}

impl Message<'_> {
    fn digest(self, key: &PublicKey, options: &Options) -> Result<Digest, Error> {
        match self {
            Self::Pieces(pieces) => Ok(pieces.clone().finish()),
            Self::Whole(mu) if options.is_mu => {
                let wrong = |_| misuse(format_args!("mu has {} bytes instead of 64", mu.len()));
                mu.try_into().map(Digest::from_mu).map_err(wrong)
            }
            Self::Whole(message) => {
                let mut pieces = Pieces::start(key, options)?;
                pieces.update(message);
                Ok(pieces.finish())
            }
        }
    }
}

pub fn sign(key: &Key, options: &Options, message: Message<'_>) -> Result<Vec<u8>, Error> {
    key.apply("sign", |material| {
        let key = material.private_key()?;
        let digest = message.digest(key.public_key(), options)?;
        match &options.chosen {
            Some(chosen) => {
                with_chosen_bytes(chosen, |random| key.sign_digest_with_rng(&digest, random))
            }
            None if options.is_deterministic => key.sign_digest_deterministic(&digest),
            None => key.sign_digest(&digest),
        }
    })
}

pub fn verify(
    key: &Key,
    options: &Options,
    message: Message<'_>,
    signature: &[u8],
) -> Result<(), Error> {
    key.apply("verify", |material| {
        let key = material.public_key()?;
        match message {
            // This way a new key can be hashed beside other work.
            Message::Whole(message) if !options.is_mu && !options.is_encoded => {
                key.verify(message, &options.context, signature)
            }
            _ => key.verify_digest(&message.digest(key, options)?, signature),
        }
    })
}
