//! MLKEM768-P256 (draft-irtf-cfrg-concrete-hybrid-kems-02, draft-ietf-hpke-pq-04).

use pqz_mlkem::{DecapsulationKey, EncapsulationKey, MlKem768, ParameterSet};
use pqz_p256::{PublicKey, SecretKey};
use pqz_xof::{Function, Keccak};
use pqz_zarch::memory::Secret;

use super::*;
use crate::error::error;
use crate::secret::secretly;

/// Bytes in an uncompressed point.
pub const POINT: usize = 65;

pub struct Hybrid;

impl From<pqz_p256::Error> for Error {
    fn from(error: pqz_p256::Error) -> Self {
        let kind = match error {
            pqz_p256::Error::InvalidSignature => ErrorKind::InvalidSignature,
            pqz_p256::Error::Random => ErrorKind::Random,
            _ => ErrorKind::Malformed,
        };
        Self::new(kind, error)
    }
}

/// The parts of P-256's work, for a report.
pub fn curve_engines(backend: Backend) -> [(&'static str, Engine); 2] {
    let engines = pqz_p256::Engines::of(backend);
    [("P-256 generator", engines.generator), ("P-256 points", engines.points)]
}

/// Splits a public key into its quantum-safe part and the point after it.
pub fn split_public(
    backend: Backend,
    bytes: &[u8],
    length: usize,
) -> Result<(&[u8], PublicKey), Error> {
    if bytes.len() != length {
        return Err(error!(
            Malformed,
            "the public key has {} bytes instead of {length}",
            bytes.len()
        ));
    }
    let (first, point) = bytes.split_at(length - POINT);
    Ok((first, PublicKey::from_sec1_on(backend, point)?))
}

/// The first 32-byte chunk that is a valid scalar. Each is one but for a chance of 2^-32.
fn scalar(backend: Backend, bytes: &[u8]) -> Result<SecretKey, Error> {
    let mut keys = bytes.as_chunks().0.iter().map(|chunk| SecretKey::from_bytes_on(backend, chunk));
    keys.find_map(Result::ok).ok_or_else(|| error!(Malformed, "the seed gives no P-256 key"))
}

struct HybridPublic {
    bytes: Vec<u8>,
    lattice: EncapsulationKey<MlKem768>,
    curve: PublicKey,
    backend: Backend,
}

struct HybridPrivate {
    seed: Secret<[u8; 32]>,
    lattice: DecapsulationKey<MlKem768>,
    curve: SecretKey,
    public: Arc<HybridPublic>,
}

impl HybridPublic {
    fn new(backend: Backend, lattice: EncapsulationKey<MlKem768>, curve: PublicKey) -> Arc<Self> {
        Arc::new(Self {
            bytes: [lattice.as_bytes(), &curve.to_sec1()].concat(),
            lattice,
            curve,
            backend,
        })
    }

    fn combine(&self, lattice: &[u8], curve: &[u8], ephemeral: &[u8]) -> SecretBytes {
        let input = SecretBytes::new(
            [lattice, curve, ephemeral, &self.curve.to_sec1(), b"MLKEM768-P256"].concat(),
        );
        let mut secret = SecretBytes::new([0; 32]);
        secretly(self.backend, || {
            Keccak::new(self.backend).hash(Function::Sha3_256, &input, &mut secret.0);
        });
        secret
    }
}

impl Scheme for Hybrid {
    fn purpose(&self) -> Purpose {
        Purpose::Kem
    }

    fn sizes(&self) -> Sizes {
        Sizes {
            seed: 32,
            expanded: None,
            public: MlKem768::PUBLIC_KEY_LEN + POINT,
            output: MlKem768::CIPHERTEXT_LEN + POINT,
        }
    }

    fn engines(&self, backend: Backend) -> Vec<(&'static str, Engine)> {
        [&ml_kem::<MlKem768>().engines(backend)[..], &curve_engines(backend)].concat()
    }

    fn test_ciphertext(&self, public: &[u8]) -> Vec<u8> {
        public[public.len() - self.sizes().output..].into()
    }

    fn read_seed(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Private>, Error> {
        let mut seed = Secret::<[u8; 32]>::zeroed();
        let mut expanded = Secret::<[u8; 192]>::zeroed();
        seed.copy_from_slice(bytes);
        secretly(backend, || {
            Keccak::new(backend).hash(Function::Shake256, bytes, &mut *expanded);
        });
        let (d_and_z, rest) = expanded.split_first_chunk().expect("192 bytes");
        let lattice = DecapsulationKey::from_seed_on(backend, d_and_z);
        let curve = scalar(backend, rest)?;
        let public =
            HybridPublic::new(backend, lattice.encapsulation_key().clone(), *curve.public_key());
        Ok(Arc::new(HybridPrivate { seed, lattice, curve, public }))
    }

    fn read_public(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Public>, Error> {
        let (lattice, curve) = split_public(backend, bytes, self.sizes().public)?;
        Ok(HybridPublic::new(backend, EncapsulationKey::from_bytes_on(backend, lattice)?, curve))
    }
}

impl Private for HybridPrivate {
    fn seed(&self) -> Option<&[u8]> {
        Some(&*self.seed)
    }

    fn public(&self) -> Arc<dyn Public> {
        self.public.clone()
    }

    fn decapsulate(&self, ciphertext: &[u8]) -> Result<SecretBytes, Error> {
        let (lattice, ephemeral) = ciphertext.split_at(MlKem768::CIPHERTEXT_LEN);
        let agreed = self.curve.diffie_hellman(&PublicKey::from_sec1(ephemeral)?);
        Ok(self.public.combine(
            self.lattice.decaps(lattice)?.as_bytes(),
            agreed.as_bytes(),
            ephemeral,
        ))
    }
}

impl Public for HybridPublic {
    fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    fn encapsulate(&self, random: &[u8]) -> Result<(Vec<u8>, SecretBytes), Error> {
        let (m, rest) = random.split_first_chunk().expect("more than 32 bytes");
        let (ciphertext, secret) = self.lattice.encaps_with_randomness(m);
        let key = scalar(self.backend, rest)?;
        let ephemeral = key.public_key().to_sec1();
        let secret =
            self.combine(secret.as_bytes(), key.diffie_hellman(&self.curve).as_bytes(), &ephemeral);
        Ok(([ciphertext.as_bytes(), &ephemeral].concat(), secret))
    }
}
