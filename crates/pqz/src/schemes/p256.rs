//! P-256 as the classical half of a hybrid or a composite.

use alloc::sync::Arc;
use alloc::vec::Vec;

use pqz_core::{Backend, Engine};
use pqz_p256::{Engines, PublicKey, SecretKey};
use sec1::der::{Decode, Encode, oid::ObjectIdentifier};
use sec1::{EcParameters, EcPrivateKey};

use super::interface::{Decapsulator, Encapsulator, Scheme, Signer, Sizes, Stored, Verifier};
use super::part::Part;
use crate::error::{Error, error};
use crate::random::Random;
use crate::secret::SecretBytes;

const CURVE: EcParameters =
    EcParameters::NamedCurve(ObjectIdentifier::new_unwrap("1.2.840.10045.3.1.7"));
/// Bytes in an uncompressed point.
const POINT: usize = 65;

fn engines(backend: Backend) -> Vec<(Part, Engine)> {
    let engines = Engines::of(backend);
    [(Part::P256Generator, engines.generator), (Part::P256Points, engines.points)].into()
}

/// Draws scalars until one is in range. Each is, but for a chance of 2^-32.
fn new_key(backend: Backend, random: &mut Random<'_>) -> Result<SecretKey, Error> {
    for _ in 0..4 {
        let scalar = SecretBytes::drawn(32, random)?;
        if let Ok(key) = SecretKey::from_bytes_on(backend, scalar.first_chunk().expect("32 bytes"))
        {
            return Ok(key);
        }
    }
    Err(error!(Random, "the random number generator gives no P-256 key"))
}

struct Private {
    key: SecretKey,
    backend: Backend,
}

struct Public {
    key: PublicKey,
    bytes: [u8; POINT],
    backend: Backend,
}

impl Private {
    fn public(&self) -> Arc<Public> {
        Public::new(self.backend, *self.key.public_key())
    }
}

impl Public {
    fn new(backend: Backend, key: PublicKey) -> Arc<Self> {
        Arc::new(Self { key, bytes: key.to_sec1(), backend })
    }
}

/// The hybrid or composite stores the seed that this half came from.
impl Stored for Private {}

/// ECDH as a KEM. Its ciphertext is an ephemeral point, and its seed is four candidates for the scalar.
pub struct EcdhP256;

impl Scheme<dyn Decapsulator, dyn Encapsulator> for EcdhP256 {
    fn sizes(&self) -> Sizes {
        Sizes { seed: 4 * 32, expanded: None, public: POINT, shortest_output: POINT, output: POINT }
    }

    fn engines(&self, backend: Backend) -> Vec<(Part, Engine)> {
        engines(backend)
    }

    fn read_seed(&self, backend: Backend, seed: &[u8]) -> Result<Arc<dyn Decapsulator>, Error> {
        let mut candidates = seed.as_chunks().0.iter();
        let key = candidates.find_map(|scalar| SecretKey::from_bytes_on(backend, scalar).ok());
        let key = key.ok_or_else(|| error!(Malformed, "the seed gives no P-256 key"))?;
        Ok(Arc::new(Private { key, backend }))
    }

    fn read_public(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Encapsulator>, Error> {
        Ok(Public::new(backend, PublicKey::from_sec1_on(backend, bytes)?))
    }
}

impl Decapsulator for Private {
    fn encapsulator(&self) -> Arc<dyn Encapsulator> {
        self.public()
    }

    fn decapsulate(&self, ciphertext: &[u8]) -> Result<SecretBytes, Error> {
        let ephemeral = PublicKey::from_sec1(ciphertext)?;
        Ok(SecretBytes::new(self.key.diffie_hellman(&ephemeral).as_bytes()))
    }
}

impl Encapsulator for Public {
    fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    fn encapsulate(&self, random: &mut Random<'_>) -> Result<(Vec<u8>, SecretBytes), Error> {
        let ephemeral = new_key(self.backend, random)?;
        let secret = SecretBytes::new(ephemeral.diffie_hellman(&self.key).as_bytes());
        Ok((ephemeral.public_key().to_sec1().into(), secret))
    }
}

/// ECDSA over SHA-256. Its seed is an ECPrivateKey that names the curve and has no public key.
pub struct EcdsaP256;

impl Scheme<dyn Signer, dyn Verifier> for EcdsaP256 {
    fn sizes(&self) -> Sizes {
        Sizes { seed: 51, expanded: None, public: POINT, shortest_output: 8, output: 72 }
    }

    fn engines(&self, backend: Backend) -> Vec<(Part, Engine)> {
        engines(backend)
    }

    fn new_seed(&self, random: &mut Random<'_>) -> Result<SecretBytes, Error> {
        let scalar = SecretBytes::drawn(32, random)?;
        let key = EcPrivateKey { private_key: &scalar, parameters: Some(CURVE), public_key: None };
        Ok(SecretBytes::new(key.to_der().expect("a short key")))
    }

    fn read_seed(&self, backend: Backend, seed: &[u8]) -> Result<Arc<dyn Signer>, Error> {
        let key = EcPrivateKey::from_der(seed).ok().filter(|key| key.parameters == Some(CURVE));
        let Some(scalar) = key.and_then(|key| key.private_key.try_into().ok()) else {
            return Err(error!(Malformed, "the key's second half is not a P-256 ECPrivateKey"));
        };
        Ok(Arc::new(Private { key: SecretKey::from_bytes_on(backend, scalar)?, backend }))
    }

    fn read_public(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Verifier>, Error> {
        Ok(Public::new(backend, PublicKey::from_sec1_on(backend, bytes)?))
    }
}

impl Signer for Private {
    fn verifier(&self) -> Arc<dyn Verifier> {
        self.public()
    }

    fn sign(
        &self,
        message: &[u8],
        _context: &[u8],
        random: Option<&mut Random<'_>>,
    ) -> Result<Vec<u8>, Error> {
        let signature = match random {
            Some(random) => self.key.sign_with_rng(message, random)?,
            None => self.key.sign_deterministic(message),
        };
        Ok(signature.as_der().into())
    }
}

impl Verifier for Public {
    fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    fn verify(&self, message: &[u8], _context: &[u8], signature: &[u8]) -> Result<(), Error> {
        Ok(self.key.verify_message(message, signature)?)
    }
}
