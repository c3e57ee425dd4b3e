//! Keys, and ECDH.

use core::fmt;

use p256::elliptic_curve::point::DecompressPoint;
use p256::{AffinePoint, NistP256, Scalar};
use pqz_core::memory::{Secret, declassified};
use pqz_curves::nist::{from_point_vartime, nonzero_scalar};

use crate::arithmetic::{Affine, is_on_curve};
use crate::curve::Curve;
use crate::{Backend, Engines, Error, SharedSecret};

/// A point on the curve, other than the identity.
#[derive(Clone, Copy)]
pub struct PublicKey {
    pub(crate) point: Affine,
    pub(crate) backend: Backend,
}

impl PublicKey {
    /// Reads a SEC1 point, uncompressed or compressed.
    pub fn from_sec1(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_sec1_on(Backend::Auto, bytes)
    }

    /// [`from_sec1`](Self::from_sec1), for a key that runs on `backend`.
    pub fn from_sec1_on(backend: Backend, bytes: &[u8]) -> Result<Self, Error> {
        let (&tag, coordinates) = bytes.split_first().ok_or(Error::InvalidPoint)?;
        let point = match (tag, coordinates.as_chunks()) {
            (4, (&[x, y], [])) => Some([x, y]).filter(is_on_curve),
            (2 | 3, ([x], [])) => AffinePoint::decompress(x.into(), (tag & 1).into())
                .into_option()
                .map(|point| from_point_vartime::<NistP256, 32>(point.into())),
            _ => None,
        };
        Ok(Self { point: point.ok_or(Error::InvalidPoint)?, backend })
    }

    /// The uncompressed SEC1 encoding.
    pub fn to_sec1(&self) -> [u8; 65] {
        let mut bytes = [4; 65];
        bytes[1..].copy_from_slice(self.point.as_flattened());
        bytes
    }

    /// The code that this key runs on.
    pub fn engines(&self) -> Engines {
        Engines::of(self.backend)
    }
}

impl PartialEq for PublicKey {
    fn eq(&self, other: &Self) -> bool {
        self.point == other.point
    }
}

impl Eq for PublicKey {}

impl fmt::Debug for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PublicKey({:02x?}..)", &self.point[0][..8])
    }
}

/// A private key with its public key. The private part is wiped on drop and never printed.
#[derive(Clone)]
pub struct SecretKey {
    bytes: Secret<[u8; 32]>,
    public: PublicKey,
}

impl SecretKey {
    /// A new key from the operating system's random numbers.
    #[cfg(feature = "getrandom")]
    pub fn generate() -> Result<Self, Error> {
        Self::generate_by(getrandom::fill)
    }

    /// A new key from `rng`. If that fails, so does this.
    #[cfg(feature = "rand-core-010")]
    pub fn generate_with_rng<R: rand_core::TryCryptoRng + ?Sized>(
        rng: &mut R,
    ) -> Result<Self, Error> {
        Self::generate_by(|bytes| rng.try_fill_bytes(bytes))
    }

    /// A draw is out of range once in 2^32, so a generator that fails four times is broken.
    #[cfg(any(feature = "getrandom", feature = "rand-core-010"))]
    fn generate_by<E>(mut fill: impl FnMut(&mut [u8]) -> Result<(), E>) -> Result<Self, Error> {
        let mut bytes = Secret::<[u8; 32]>::zeroed();
        let mut draws =
            (0..4).map_while(|_| fill(&mut *bytes).ok().map(|()| Self::from_bytes(&bytes)));
        draws.find_map(Result::ok).ok_or(Error::Random)
    }

    /// Reads a big-endian scalar.
    ///
    /// # Errors
    /// [`Error::InvalidScalar`].
    pub fn from_bytes(bytes: &[u8; 32]) -> Result<Self, Error> {
        Self::from_bytes_on(Backend::Auto, bytes)
    }

    /// [`from_bytes`](Self::from_bytes), for a key that runs on `backend`.
    pub fn from_bytes_on(backend: Backend, bytes: &[u8; 32]) -> Result<Self, Error> {
        let curve = Curve::new(backend);
        let mut kept = Secret::<[u8; 32]>::zeroed();
        kept.copy_from_slice(bytes);
        // This is the public key.
        let point = curve.with_scrubbed_stack(|| {
            nonzero_scalar(bytes).map(|d| declassified(curve.multiply_base(&d)))
        });
        Ok(Self {
            bytes: kept,
            public: PublicKey { point: point.ok_or(Error::InvalidScalar)?, backend },
        })
    }

    /// The big-endian scalar.
    pub fn as_bytes(&self) -> &[u8; 32] {
        &self.bytes
    }

    /// The public key.
    pub fn public_key(&self) -> &PublicKey {
        &self.public
    }

    pub(crate) fn scalar(&self) -> Scalar {
        nonzero_scalar(&*self.bytes).expect("checked on import")
    }

    /// ECDH: the x-coordinate of this key times the peer's. Pass it through a key derivation function.
    pub fn diffie_hellman(&self, peer: &PublicKey) -> SharedSecret {
        let curve = Curve::new(self.public.backend);
        pqz_core::shared_secret(32, |secret| {
            curve.with_scrubbed_stack(|| {
                secret.copy_from_slice(&curve.multiply(&self.scalar(), &peer.point)[0])
            });
        })
    }
}

impl fmt::Debug for SecretKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SecretKey(..)")
    }
}
