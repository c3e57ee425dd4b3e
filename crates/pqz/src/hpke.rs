//! Single-shot HPKE (RFC 9180) in base mode, with HKDF-SHA256 and AES-256-GCM.

use alloc::vec::Vec;

use aes_gcm::{AeadInOut, Aes256Gcm, KeyInit};
use hkdf::HkdfExtract;
use sha2::Sha256;

use crate::error::error;
use crate::random::Random;
use crate::secret::with_scrubbed_stack;
use crate::{Algorithm, Backend, Error, PrivateKey, PublicKey, SecretBytes};

const HKDF_SHA256: u8 = 1;
const AES_256_GCM: u8 = 2;
const TAG: usize = 16;

fn kem_id(algorithm: Algorithm) -> Result<u16, Error> {
    algorithm.row().hpke.ok_or_else(|| {
        let able = Algorithm::ALL.iter().filter(|other| other.row().hpke.is_some());
        let mut names: Vec<_> = able.map(|other| other.name()).collect();
        let last = names.pop().unwrap_or_default();
        error!(Unsupported, "sealing takes an {} or {last} key, not {algorithm}", names.join(", "))
    })
}

/// KeySchedule (section 5.1): the AEAD's key and its first nonce.
pub(crate) fn schedule<const KEY: usize>(
    kem: u16,
    aead: u8,
    secret: &[u8],
    info: &[u8],
) -> ([u8; KEY], [u8; 12]) {
    let suite = [b"HPKE-v1HPKE", &kem.to_be_bytes()[..], &[0, HKDF_SHA256, 0, aead]].concat();
    let extract = |salt: &[u8], label: &[u8], input: &[u8]| {
        let mut extract = HkdfExtract::<Sha256>::new(Some(salt));
        [&suite, label, input].into_iter().for_each(|piece| extract.input_ikm(piece));
        extract.finalize()
    };
    let context =
        [&[0][..], &extract(&[], b"psk_id_hash", &[]).0, &extract(&[], b"info_hash", info).0]
            .concat();
    let secret = extract(secret, b"secret", &[]).1;
    let mut key = [0; KEY];
    let mut nonce = [0; 12];
    for (label, output) in [(&b"key"[..], &mut key[..]), (b"base_nonce", &mut nonce)] {
        secret
            .expand_multi_info(&[&[0, output.len() as u8], &suite, label, &context], output)
            .expect("a short output");
    }
    (key, nonce)
}

/// Lends `work` the cipher and nonce, and leaves no trace of them.
fn with_cipher<R>(
    backend: Backend,
    kem: u16,
    secret: &[u8],
    info: &[u8],
    work: impl FnOnce(&Aes256Gcm, &[u8; 12]) -> R,
) -> R {
    with_scrubbed_stack(backend, || {
        let (key, nonce) = schedule::<32>(kem, AES_256_GCM, secret, info);
        work(&Aes256Gcm::new(&key.into()), &nonce)
    })
}

/// What sealing and opening must agree on, besides the key.
///
/// ```
/// let key = pqz::PrivateKey::generate(pqz::Algorithm::MlKem768)?;
/// let options = pqz::SealOptions::new().info(b"backups").aad(b"row 17");
/// let sealed = key.public_key().seal_with(b"data key", &options)?;
/// assert_eq!(*key.open_with(&sealed, &options)?, *b"data key");
/// # Ok::<(), pqz::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct SealOptions<'a> {
    info: &'a [u8],
    aad: &'a [u8],
}

impl<'a> SealOptions<'a> {
    /// No info and no associated data.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the application or purpose, which goes into the derivation of the key.
    #[must_use]
    pub fn info(self, info: &'a [u8]) -> Self {
        Self { info, ..self }
    }

    /// Associated data, which is authenticated but neither encrypted nor included in the result.
    #[must_use]
    pub fn aad(self, aad: &'a [u8]) -> Self {
        Self { aad, ..self }
    }
}

impl PublicKey {
    /// The longest plaintext that can be sealed: 64 MiB. All of it must be in memory, since none
    /// may be trusted before its end is checked.
    pub const SEAL_LIMIT: usize = 64 << 20;

    /// Encrypts a data key or other small secret to the key's owner, who needs the same `info` to
    /// open it. The result is the KEM's ciphertext and then the AEAD's, as from Go's `hpke.Seal`.
    /// It does not show who sent it.
    ///
    /// ```
    /// let key = pqz::PrivateKey::generate(pqz::Algorithm::MlKem768P256)?;
    /// let sealed = key.public_key().seal(b"data key", b"backups")?;
    /// assert_eq!(*key.open(&sealed, b"backups")?, *b"data key");
    /// # Ok::<(), pqz::Error>(())
    /// ```
    ///
    /// # Errors
    /// Above the limit, and for keys other than ML-KEM-768, ML-KEM-1024 and MLKEM768-P256.
    pub fn seal(&self, plaintext: &[u8], info: &[u8]) -> Result<Vec<u8>, Error> {
        self.seal_with(plaintext, &SealOptions::new().info(info))
    }

    /// [`seal`](Self::seal), with associated data or other options.
    pub fn seal_with(&self, plaintext: &[u8], options: &SealOptions<'_>) -> Result<Vec<u8>, Error> {
        Random::with_system(|random| self.seal_from(plaintext, options, random))
    }

    pub(crate) fn seal_from(
        &self,
        plaintext: &[u8],
        options: &SealOptions<'_>,
        random: &mut Random<'_>,
    ) -> Result<Vec<u8>, Error> {
        let kem = kem_id(self.algorithm())?;
        if plaintext.len() > Self::SEAL_LIMIT {
            return Err(error!(
                Unsupported,
                "the input is over 64 MiB, the most that can be sealed"
            ));
        }
        let (encapsulated, secret) = self.encapsulator()?.encapsulate(random)?;
        let mut sealed = [&encapsulated, plaintext, &[0; TAG]].concat();
        let (text, tag) = sealed[encapsulated.len()..].split_at_mut(plaintext.len());
        let made = with_cipher(self.backend(), kem, &secret, options.info, |cipher, nonce| {
            cipher.encrypt_inout_detached(nonce.into(), options.aad, text.into())
        });
        tag.copy_from_slice(&made.expect("far below GCM's limit"));
        Ok(sealed)
    }
}

impl PrivateKey {
    /// Decrypts what [`PublicKey::seal`] made.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidCiphertext`](crate::ErrorKind::InvalidCiphertext) for another key, another
    /// `info` or any change to the data.
    pub fn open(&self, sealed: &[u8], info: &[u8]) -> Result<SecretBytes, Error> {
        self.open_with(sealed, &SealOptions::new().info(info))
    }

    /// Decrypts what [`PublicKey::seal_with`] made with the same options.
    pub fn open_with(
        &self,
        sealed: &[u8],
        options: &SealOptions<'_>,
    ) -> Result<SecretBytes, Error> {
        let algorithm = self.algorithm();
        let kem = kem_id(self.algorithm())?;
        let parts = sealed
            .split_at_checked(algorithm.output_len())
            .and_then(|(first, rest)| Some((first, rest.split_last_chunk::<TAG>()?)));
        let (encapsulated, (text, tag)) = parts.ok_or_else(|| {
            error!(InvalidCiphertext, "it is truncated, or not sealed to an {algorithm} key")
        })?;
        let refused = || {
            error!(
                InvalidCiphertext,
                "it does not open: the key, the info or the associated data is wrong, or the data was changed"
            )
        };
        let secret = self.decapsulate(encapsulated).map_err(|_| refused())?;
        let mut plaintext = SecretBytes::new(text);
        let text = plaintext.0.as_mut_slice().into();
        with_cipher(self.public_key().backend(), kem, &secret, options.info, |cipher, nonce| {
            cipher.decrypt_inout_detached(nonce.into(), options.aad, text, tag.into())
        })
        .map_err(|_| refused())?;
        Ok(plaintext)
    }
}
