//! Composite ML-DSA with ECDSA on P-256 (draft-ietf-lamps-pq-composite-sigs-19).

use core::fmt;
use core::marker::PhantomData;

use pqz_dilithium::{MlDsa44, ParameterSet, SigningKey, VerifyingKey};
use pqz_p256::{PublicKey, SecretKey};
use pqz_xof::{Sha256, Sha512, sha2_engine};

use super::hybrid::{POINT, curve_engines, split_public};
use super::*;
use crate::error::error;

const PREFIX: &[u8] = b"CompositeAlgorithmSignatures2025";
/// The draft fixes the ECPrivateKey to this DER around the scalar: version 1, the curve's OID and
/// no public key.
const BEFORE_SCALAR: &[u8] = b"\x30\x31\x02\x01\x01\x04\x20";
const AFTER_SCALAR: &[u8] = b"\xa0\x0a\x06\x08\x2a\x86\x48\xce\x3d\x03\x01\x07";
/// The shortest and the longest DER signature.
const ECDSA: [usize; 2] = [8, 72];

fn is_44<P: ParameterSet>() -> bool {
    P::NAME == MlDsa44::NAME
}

/// It separates the two algorithms' messages, and is ML-DSA's context.
fn label<P: ParameterSet>() -> &'static [u8] {
    if is_44::<P>() {
        b"COMPSIG-MLDSA44-ECDSA-P256-SHA256"
    } else {
        b"COMPSIG-MLDSA65-ECDSA-P256-SHA512"
    }
}

#[derive(Clone)]
enum Hash {
    Short(Sha256),
    Long(Sha512),
}

/// The start of the message that both halves sign, and the hash that will end it.
#[derive(Clone)]
pub struct PreHasher(Vec<u8>, Hash);

impl PreHasher {
    pub fn update(&mut self, piece: &[u8]) {
        match &mut self.1 {
            Hash::Short(hash) => hash.update(piece),
            Hash::Long(hash) => hash.update(piece),
        }
    }

    pub fn finish(self) -> Vec<u8> {
        match self.1 {
            Hash::Short(hash) => [&self.0[..], &hash.finish()].concat(),
            Hash::Long(hash) => [&self.0[..], &hash.finish()].concat(),
        }
    }
}

impl fmt::Debug for PreHasher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PreHasher(..)")
    }
}

fn message<P: ParameterSet>(digest: &Digested) -> Result<&[u8], Error> {
    match digest {
        Digested::Composite(message) if message[PREFIX.len()..].starts_with(label::<P>()) => {
            Ok(message)
        }
        _ => Err(error!(
            Unsupported,
            "a composite key takes neither mu nor another algorithm's digest"
        )),
    }
}

struct Set<P>(PhantomData<P>);

pub const fn composite<P: ParameterSet>() -> &'static dyn Scheme {
    &Set::<P>(PhantomData)
}

struct CompositePublic<P: ParameterSet> {
    bytes: Vec<u8>,
    lattice: VerifyingKey<P>,
    curve: PublicKey,
    backend: Backend,
}

struct CompositePrivate<P: ParameterSet> {
    bytes: SecretBytes,
    lattice: SigningKey<P>,
    curve: SecretKey,
    backend: Backend,
}

fn public<P: ParameterSet>(
    backend: Backend,
    lattice: VerifyingKey<P>,
    curve: PublicKey,
) -> Arc<dyn Public> {
    Arc::new(CompositePublic {
        bytes: [lattice.as_bytes(), &curve.to_sec1()].concat(),
        lattice,
        curve,
        backend,
    })
}

impl<P: ParameterSet> Scheme for Set<P> {
    fn purpose(&self) -> Purpose {
        Purpose::Signature
    }

    fn sizes(&self) -> Sizes {
        let seed = 64 + BEFORE_SCALAR.len() + AFTER_SCALAR.len();
        Sizes {
            seed,
            expanded: None,
            public: P::PUBLIC_KEY_LEN + POINT,
            output: P::SIGNATURE_LEN + ECDSA[1],
        }
    }

    fn shortest_output(&self) -> usize {
        P::SIGNATURE_LEN + ECDSA[0]
    }

    fn engines(&self, backend: Backend) -> Vec<(&'static str, Engine)> {
        [
            &dilithium::<P>().engines(backend)[..],
            &curve_engines(backend),
            &[("SHA-2", sha2_engine(backend))],
        ]
        .concat()
    }

    fn shape_seed(&self, random: &mut [u8]) {
        let (before, rest) = random[32..].split_at_mut(BEFORE_SCALAR.len());
        before.copy_from_slice(BEFORE_SCALAR);
        rest[32..].copy_from_slice(AFTER_SCALAR);
    }

    fn read_seed(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Private>, Error> {
        let (seed, rest) = bytes.split_first_chunk().expect("more than 32 bytes");
        let scalar = rest
            .strip_prefix(BEFORE_SCALAR)
            .and_then(|rest| rest.strip_suffix(AFTER_SCALAR)?.try_into().ok());
        let scalar = scalar.ok_or_else(|| {
            error!(Malformed, "the key's second half is not a P-256 ECPrivateKey")
        })?;
        let lattice = SigningKey::<P>::from_seed_on(backend, seed);
        let curve = SecretKey::from_bytes_on(backend, scalar)?;
        Ok(Arc::new(CompositePrivate { bytes: SecretBytes::new(bytes), lattice, curve, backend }))
    }

    fn read_public(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Public>, Error> {
        let (lattice, curve) = split_public(backend, bytes, self.sizes().public)?;
        Ok(public(backend, VerifyingKey::<P>::from_bytes_on(backend, lattice)?, curve))
    }
}

impl<P: ParameterSet> Private for CompositePrivate<P> {
    fn seed(&self) -> Option<&[u8]> {
        Some(&self.bytes)
    }

    fn public(&self) -> Arc<dyn Public> {
        public(self.backend, self.lattice.verifying_key().clone(), *self.curve.public_key())
    }

    fn sign(&self, digest: &Digested, hedged: bool) -> Result<Vec<u8>, Error> {
        let message = message::<P>(digest)?;
        let (lattice, curve) = match hedged {
            true => (
                self.lattice.sign_message(message, label::<P>())?,
                self.curve.sign_message(message)?,
            ),
            false => (
                self.lattice.sign_deterministic(message, label::<P>())?,
                self.curve.sign_deterministic(message),
            ),
        };
        Ok([lattice.as_bytes(), curve.as_der()].concat())
    }
}

impl<P: ParameterSet> Public for CompositePublic<P> {
    fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    fn hasher(&self, context: &[u8]) -> Result<Hashing, Error> {
        let length = u8::try_from(context.len()).or(Err(pqz_dilithium::Error::ContextTooLong))?;
        let hash = if is_44::<P>() {
            Hash::Short(Sha256::new(self.backend))
        } else {
            Hash::Long(Sha512::new(self.backend))
        };
        Ok(Hashing::Composite(PreHasher([PREFIX, label::<P>(), &[length], context].concat(), hash)))
    }

    fn verify(&self, digest: &Digested, signature: &[u8]) -> Result<(), Error> {
        let message = message::<P>(digest)?;
        let (lattice, curve) = signature.split_at(P::SIGNATURE_LEN);
        self.lattice.verify_message(message, label::<P>(), lattice)?;
        Ok(self.curve.verify_message(message, curve)?)
    }
}
