//! ECDSA (FIPS 186-5), with the nonces of RFC 6979.

use p256::{NistP256, Scalar};
use pqz_curves::ecdsa::{self, Der, Nonces};
use pqz_curves::nist::{nonzero_scalar, to_bytes};
use pqz_xof::Sha2;

use crate::curve::Curve;
use crate::{Error, PublicKey, SecretKey};

/// A signature, with r and s in range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature(Der);

impl Signature {
    /// Reads an `Ecdsa-Sig-Value` in strict DER.
    ///
    /// # Errors
    /// [`Error::InvalidSignature`].
    pub fn from_der(der: &[u8]) -> Result<Self, Error> {
        Ok(Self(Der::new(&parse(der).ok_or(Error::InvalidSignature)?)))
    }

    /// Reads r and then s, each as 32 big-endian bytes, as JOSE and PKCS#11 have them.
    ///
    /// # Errors
    /// [`Error::InvalidSignature`] if either is 0, or not below the group's order.
    pub fn from_raw(bytes: &[u8; 64]) -> Result<Self, Error> {
        let half = |i: usize| nonzero_scalar(&bytes[32 * i..][..32]).ok_or(Error::InvalidSignature);
        Ok(Self(Der::new::<Scalar>(&[half(0)?, half(1)?])))
    }

    /// The form that [`from_raw`](Self::from_raw) reads.
    pub fn to_raw(&self) -> [u8; 64] {
        let [r, s] = parse(self.as_der()).expect("it was encoded here");
        let mut bytes = [0; 64];
        bytes[..32].copy_from_slice(&r.to_bytes());
        bytes[32..].copy_from_slice(&s.to_bytes());
        bytes
    }

    /// The `Ecdsa-Sig-Value`.
    pub fn as_der(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl AsRef<[u8]> for Signature {
    fn as_ref(&self) -> &[u8] {
        self.as_der()
    }
}

fn parse(der: &[u8]) -> Option<[Scalar; 2]> {
    ecdsa::parse::<Scalar, 32>(der)
}

fn check_length(digest: &[u8]) -> Result<(), Error> {
    if digest.len() < 20 { Err(Error::DigestTooShort) } else { Ok(()) }
}

impl PublicKey {
    /// Checks a DER signature on the SHA-256 of `message`.
    pub fn verify_message(&self, message: &[u8], signature: &[u8]) -> Result<(), Error> {
        self.verify_digest(&pqz_xof::sha256(self.backend, message), signature)
    }

    /// Checks a DER signature on a digest, which the caller must have computed from the message.
    /// Only its first 32 bytes count.
    ///
    /// # Errors
    /// [`Error::InvalidSignature`], or [`Error::DigestTooShort`] below 20 bytes.
    pub fn verify_digest(&self, digest: &[u8], signature: &[u8]) -> Result<(), Error> {
        check_length(digest)?;
        let curve = Curve::new(self.backend);
        let valid = ecdsa::verify::<NistP256, 32>(digest, signature, |a, b| {
            curve.combine_vartime(a, b, &self.point)
        });
        valid.then_some(()).ok_or(Error::InvalidSignature)
    }
}

impl SecretKey {
    fn digest(&self, message: &[u8]) -> [u8; 32] {
        pqz_xof::sha256(self.public_key().backend, message)
    }

    /// Signs the SHA-256 of `message`, hedged with the operating system's random numbers.
    #[cfg(feature = "getrandom")]
    pub fn sign_message(&self, message: &[u8]) -> Result<Signature, Error> {
        self.sign_digest(&self.digest(message))
    }

    /// Signs a digest, hedged with the operating system's random numbers. Only its first 32 bytes count.
    ///
    /// # Errors
    /// [`Error::Random`], or [`Error::DigestTooShort`] below 20 bytes.
    #[cfg(feature = "getrandom")]
    pub fn sign_digest(&self, digest: &[u8]) -> Result<Signature, Error> {
        self.sign_hedged(digest, getrandom::fill)
    }

    /// Signs the SHA-256 of `message`, hedged with `rng`. If that fails, so does this.
    #[cfg(feature = "rand-core-010")]
    pub fn sign_with_rng<R: rand_core::TryCryptoRng + ?Sized>(
        &self,
        message: &[u8],
        rng: &mut R,
    ) -> Result<Signature, Error> {
        self.sign_digest_with_rng(&self.digest(message), rng)
    }

    /// Signs a digest of 20 bytes or more, hedged with `rng`. If that fails, so does this.
    #[cfg(feature = "rand-core-010")]
    pub fn sign_digest_with_rng<R: rand_core::TryCryptoRng + ?Sized>(
        &self,
        digest: &[u8],
        rng: &mut R,
    ) -> Result<Signature, Error> {
        self.sign_hedged(digest, |bytes| rng.try_fill_bytes(bytes))
    }

    #[cfg(any(feature = "getrandom", feature = "rand-core-010"))]
    fn sign_hedged<E>(
        &self,
        digest: &[u8],
        fill: impl FnOnce(&mut [u8]) -> Result<(), E>,
    ) -> Result<Signature, Error> {
        check_length(digest)?;
        let mut hedge = pqz_core::memory::Secret::<[u8; 32]>::zeroed();
        fill(&mut *hedge).or(Err(Error::Random))?;
        Ok(self.sign_with(digest, &*hedge))
    }

    /// Signs the SHA-256 of `message` with no randomness. That is more exposed to fault attacks.
    pub fn sign_deterministic(&self, message: &[u8]) -> Signature {
        self.sign_with(&self.digest(message), &[])
    }

    /// Signs a digest of 20 bytes or more with no randomness. Whatever function made the digest,
    /// the nonce comes from HMAC-SHA-256.
    pub fn sign_digest_deterministic(&self, digest: &[u8]) -> Result<Signature, Error> {
        check_length(digest)?;
        Ok(self.sign_with(digest, &[]))
    }

    /// `hedge` is fresh random bytes, or empty.
    pub(crate) fn sign_with(&self, digest: &[u8], hedge: &[u8]) -> Signature {
        let backend = self.public_key().backend;
        self.sign_with_nonces(digest, |e| {
            let mut nonces = Nonces::new(backend, Sha2::Sha256, self.as_bytes(), e, hedge);
            move || nonces.candidate()
        })
    }

    /// `nonces` takes the reduced digest, and gives a source of candidates.
    pub(crate) fn sign_with_nonces<F: FnMut() -> [u8; 32]>(
        &self,
        digest: &[u8],
        nonces: impl FnOnce(&[u8; 32]) -> F,
    ) -> Signature {
        let curve = Curve::new(self.public_key().backend);
        let e = ecdsa::reduced::<NistP256, 32>(digest);
        let signature = curve.with_scrubbed_stack(|| {
            ecdsa::sign::<NistP256, 32>(&self.scalar(), &e, nonces(&to_bytes(&e)), |k| {
                curve.multiply_base(k)
            })
        });
        Signature(Der::new(&signature))
    }
}
