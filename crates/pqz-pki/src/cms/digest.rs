//! The digests of content.

use const_oid::ObjectIdentifier;
use pqz::{Algorithm, Backend};
use pqz_symmetric::{Function, Hasher, Keccak, Sha2, Sha2Hasher};

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Sha2(Sha2),
    Keccak(Function),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Digest {
    pub oid: ObjectIdentifier,
    family: Family,
    /// Its bytes. Each has half as many bits of strength against collisions as it has bits.
    length: usize,
}

const fn digest(oid: &str, family: Family, length: usize) -> Digest {
    Digest { oid: ObjectIdentifier::new_unwrap(oid), family, length }
}

pub const SHA_256: Digest = digest("2.16.840.1.101.3.4.2.1", Family::Sha2(Sha2::Sha256), 32);
pub const SHA_384: Digest = digest("2.16.840.1.101.3.4.2.2", Family::Sha2(Sha2::Sha384), 48);
pub const SHA_512: Digest = digest("2.16.840.1.101.3.4.2.3", Family::Sha2(Sha2::Sha512), 64);
const SHAKE128: Digest = digest("2.16.840.1.101.3.4.2.11", Family::Keccak(Function::Shake128), 32);
const SHAKE256: Digest = digest("2.16.840.1.101.3.4.2.12", Family::Keccak(Function::Shake256), 64);
const ALL: [Digest; 8] = [
    SHA_256,
    SHA_384,
    SHA_512,
    digest("2.16.840.1.101.3.4.2.8", Family::Keccak(Function::Sha3_256), 32),
    digest("2.16.840.1.101.3.4.2.9", Family::Keccak(Function::Sha3_384), 48),
    digest("2.16.840.1.101.3.4.2.10", Family::Keccak(Function::Sha3_512), 64),
    SHAKE128,
    SHAKE256,
];

impl Digest {
    pub fn with_oid(oid: ObjectIdentifier) -> Option<Self> {
        ALL.into_iter().find(|digest| digest.oid == oid)
    }

    /// The one that the algorithm's document gives it.
    pub fn for_signing_with(algorithm: Algorithm) -> Self {
        use Algorithm::*;
        match algorithm {
            SlhDsaSha2_128s | SlhDsaSha2_128f | MlDsa44EcdsaP256 => SHA_256,
            SlhDsaShake128s | SlhDsaShake128f => SHAKE128,
            SlhDsaShake192s | SlhDsaShake192f | SlhDsaShake256s | SlhDsaShake256f => SHAKE256,
            _ => SHA_512,
        }
    }

    /// Whether it is as strong as a key of the algorithm's category.
    pub fn suits(self, algorithm: Algorithm) -> bool {
        match pqz::internals::facts(algorithm).category {
            Some(5) => self.length >= 64,
            Some(3 | 4) => self.length >= 48,
            _ => true,
        }
    }

    pub fn start(self) -> Hashing {
        let state = match self.family {
            Family::Sha2(function) => State::Sha2(Sha2Hasher::new(Backend::Auto, function).into()),
            Family::Keccak(function) => {
                State::Keccak(Hasher::new(Keccak::new(Backend::Auto), function).into())
            }
        };
        Hashing { length: self.length, state }
    }
}

enum State {
    Sha2(Box<Sha2Hasher>),
    Keccak(Box<Hasher>),
}

pub struct Hashing {
    length: usize,
    state: State,
}

impl Hashing {
    pub fn update(&mut self, piece: &[u8]) {
        match &mut self.state {
            State::Sha2(hasher) => hasher.update(piece),
            State::Keccak(hasher) => hasher.update(piece),
        }
    }

    pub fn finish(self) -> Vec<u8> {
        let mut digest = vec![0; self.length];
        match self.state {
            State::Sha2(mut hasher) => _ = hasher.finish(&mut digest),
            State::Keccak(hasher) => hasher.finish(&mut digest),
        }
        digest
    }
}
