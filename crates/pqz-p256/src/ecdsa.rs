//! ECDSA (FIPS 186-5), with the nonces of RFC 6979.

use der::asn1::UintRef;
use der::{Encode, Reader, SliceReader};
use p256::elliptic_curve::Curve as _;
use p256::elliptic_curve::ops::Reduce;
use p256::{FieldBytes, NistP256, Scalar};
use pqz_core::memory::declassified;
use sha2::digest::{Digest, block_api::BlockSizeUser};

use crate::curve::Curve;
use crate::keys::nonzero_scalar;
use crate::{Error, PublicKey, SecretKey};

/// A signature, with r and s in range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    der: [u8; 72],
    length: usize,
}

impl Signature {
    fn new(r: &Scalar, s: &Scalar) -> Self {
        let numbers = [r.to_bytes(), s.to_bytes()];
        let mut der = [0; 72];
        let integers = numbers.each_ref().map(|bytes| UintRef::new(bytes).expect("32 bytes"));
        let length = integers.encode_to_slice(&mut der).expect("at most 72 bytes").len();
        Self { der, length }
    }

    /// Reads an `Ecdsa-Sig-Value` in strict DER.
    ///
    /// # Errors
    /// [`Error::InvalidSignature`].
    pub fn from_der(der: &[u8]) -> Result<Self, Error> {
        let [r, s] = parse(der).ok_or(Error::InvalidSignature)?;
        Ok(Self::new(&r, &s))
    }

    /// Reads r and then s, each as 32 big-endian bytes, as JOSE and PKCS#11 have them.
    ///
    /// # Errors
    /// [`Error::InvalidSignature`] if either is 0, or not below the group's order.
    pub fn from_raw(bytes: &[u8; 64]) -> Result<Self, Error> {
        let half =
            |i: usize| nonzero_scalar(&bytes.as_chunks().0[i]).ok_or(Error::InvalidSignature);
        Ok(Self::new(&half(0)?, &half(1)?))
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
        &self.der[..self.length]
    }
}

impl AsRef<[u8]> for Signature {
    fn as_ref(&self) -> &[u8] {
        self.as_der()
    }
}

/// The first 32 bytes as a big-endian number.
fn leftmost(bytes: &[u8]) -> [u8; 32] {
    let mut number = [0; 32];
    let length = bytes.len().min(32);
    number[32 - length..].copy_from_slice(&bytes[..length]);
    number
}

fn reduced(bytes: [u8; 32]) -> Scalar {
    Scalar::reduce(&FieldBytes::from(bytes))
}

/// r and s, both in `1..n`.
fn parse(der: &[u8]) -> Option<[Scalar; 2]> {
    let in_range = |n: UintRef<'_>| {
        nonzero_scalar(&leftmost(n.as_bytes())).filter(|_| n.as_bytes().len() <= 32)
    };
    let mut reader = SliceReader::new(der).ok()?;
    let [r, s] =
        reader.sequence(|fields| der::Result::Ok([fields.decode()?, fields.decode()?])).ok()?;
    reader.finish().ok()?;
    Some([in_range(r)?, in_range(s)?])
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
        let [r, s] = parse(signature).ok_or(Error::InvalidSignature)?;
        let inverse = s.invert_vartime().expect("s is not 0");
        // The identity comes out with x = 0, and so never equals r.
        let [x, _] = Curve::new(self.backend).combine_vartime(
            &(reduced(leftmost(digest)) * inverse),
            &(r * inverse),
            &self.point,
        );
        (reduced(x) == r).then_some(()).ok_or(Error::InvalidSignature)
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
        Ok(self.sign_with::<sha2::Sha256>(digest, &*hedge))
    }

    /// Signs the SHA-256 of `message` with no randomness. That is more exposed to fault attacks.
    pub fn sign_deterministic(&self, message: &[u8]) -> Signature {
        self.sign_with::<sha2::Sha256>(&self.digest(message), &[])
    }

    /// Signs a digest of 20 bytes or more with no randomness. Whatever function made the digest,
    /// the nonce comes from HMAC-SHA-256.
    pub fn sign_digest_deterministic(&self, digest: &[u8]) -> Result<Signature, Error> {
        check_length(digest)?;
        Ok(self.sign_with::<sha2::Sha256>(digest, &[]))
    }

    /// `hedge` is the additional data of RFC 6979, section 3.6.
    pub(crate) fn sign_with<D: Digest + BlockSizeUser>(
        &self,
        digest: &[u8],
        hedge: &[u8],
    ) -> Signature {
        let curve = Curve::new(self.public_key().backend);
        curve.with_scrubbed_stack(|| {
            let order = NistP256::ORDER.get();
            let e = reduced(leftmost(digest));
            let mut nonces =
                rfc6979::KGenerator::<D, _>::new(self.as_bytes(), &e.to_bytes(), hedge, &order);
            loop {
                let mut k = [0; 32];
                nonces.fill_next_k(&mut k);
                let k = reduced(k);
                let r = reduced(curve.multiply_base(&k)[0]);
                let s = crate::portable::invert(k) * (e + r * self.scalar());
                // The signature is about to be published.
                let (r, s) = declassified((r, s));
                if r != Scalar::ZERO && s != Scalar::ZERO {
                    return Signature::new(&r, &s);
                }
            }
        })
    }
}
