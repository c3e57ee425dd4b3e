//! PBES2 (RFC 8018).

use alloc::vec::Vec;

use aes::Aes256;
use cbc::cipher::block_padding::Pkcs7;
use cbc::cipher::{BlockModeEncrypt, KeyIvInit};
use der::Encode;
use der::asn1::{AnyRef, OctetStringRef};
use pkcs8::pkcs5::pbes2::{self, EncryptionScheme, PBES2_OID};
use pkcs8::{AlgorithmIdentifierRef, EncryptedPrivateKeyInfoRef};
use pqz_core::{Backend, Error, error};
use pqz_symmetric::{Hmac, Sha2};

use super::cipher::{self, Cipher};
use super::kdf::Kdf;
use crate::SecretBytes;
use crate::asn1::{FITS, fields, malformed, octets};
use crate::catalogue::ciphers;

const ROUNDS: u32 = 600_000;

/// An EncryptedPrivateKeyInfo, by PBKDF2-SHA256 and AES-256-CBC. The IV and the salt are random.
pub fn encrypt(
    backend: Backend,
    plaintext: &[u8],
    passphrase: &[u8],
    [iv, salt]: &[[u8; 16]; 2],
) -> Result<Vec<u8>, Error> {
    if passphrase.is_empty() {
        return Err(error!(Malformed, "the passphrase is empty"));
    }
    let parameters = pbes2::Parameters::generate_pbkdf2_sha256_aes256cbc(ROUNDS, salt, *iv)
        .expect("valid parameters");
    let mut key = SecretBytes::zeroed(32);
    Hmac::new(backend, Sha2::Sha256, passphrase).pbkdf2(salt, ROUNDS, &mut key.0);
    let cipher = cbc::Encryptor::<Aes256>::new_from_slices(&key, iv).expect("the cipher's lengths");
    let mut buffer = SecretBytes::new([plaintext, &[0; 16]].concat());
    let ciphertext =
        cipher.encrypt_padded::<Pkcs7>(&mut buffer.0, plaintext.len()).expect("room for padding");
    let encrypted_data = octets(ciphertext);
    Ok(EncryptedPrivateKeyInfoRef { encryption_algorithm: parameters.into(), encrypted_data }
        .to_der()
        .expect(FITS))
}

pub fn wrong_passphrase() -> Error {
    error!(WrongPassphrase, "wrong passphrase")
}

/// The identifiers of the key derivation and of the cipher, in PBES2's parameters.
pub(crate) fn identifiers(parameters: AnyRef<'_>) -> der::Result<[AlgorithmIdentifierRef<'_>; 2]> {
    match fields(parameters)?[..] {
        [kdf, cipher] => Ok([kdf.decode_as()?, cipher.decode_as()?]),
        _ => Err(der::Tag::Sequence.value_error().into()),
    }
}

/// The cipher and the IV, if they are AES's in a usual mode.
pub(crate) fn aes(identifier: AlgorithmIdentifierRef<'_>) -> Option<(Cipher, Vec<u8>)> {
    Some(match EncryptionScheme::try_from(identifier).ok()? {
        EncryptionScheme::Aes128Cbc { iv } => (cipher::AES_128_CBC, iv.into()),
        EncryptionScheme::Aes192Cbc { iv } => (cipher::AES_192_CBC, iv.into()),
        EncryptionScheme::Aes256Cbc { iv } => (cipher::AES_256_CBC, iv.into()),
        EncryptionScheme::Aes128Gcm { nonce } => (cipher::AES_128_GCM, nonce.into()),
        EncryptionScheme::Aes256Gcm { nonce } => (cipher::AES_256_GCM, nonce.into()),
        _ => return None,
    })
}

/// A key derivation that is within the limits, and a cipher.
pub(crate) struct Pbes2<'a> {
    pub kdf: Kdf<'a>,
    cipher: Cipher,
    iv: Vec<u8>,
}

impl<'a> Pbes2<'a> {
    pub fn new(
        kdf: AlgorithmIdentifierRef<'a>,
        cipher: Cipher,
        iv: Vec<u8>,
    ) -> Result<Self, Error> {
        Ok(Self { kdf: Kdf::new(kdf, cipher.key_length)?, cipher, iv })
    }

    pub fn decrypt(
        &self,
        backend: Backend,
        passphrase: &[u8],
        text: &[u8],
    ) -> Result<SecretBytes, Error> {
        let key = self.kdf.derive(backend, passphrase)?;
        self.cipher.decrypt(backend, &key, &self.iv, text).ok_or_else(wrong_passphrase)
    }
}

/// The plaintext of an EncryptedPrivateKeyInfo under AES. One wrong passphrase in 256 gives garbage here
/// instead of an error.
pub fn decrypt(
    backend: Backend,
    info: AnyRef<'_>,
    passphrase: Option<&[u8]>,
) -> Result<SecretBytes, Error> {
    let [scheme, ciphertext] = fields(info).map_err(malformed)?[..] else {
        return Err(error!(Malformed, "the key does not have the fields of encrypted PKCS#8"));
    };
    let scheme: AlgorithmIdentifierRef<'_> = scheme.decode_as().map_err(malformed)?;
    if scheme.oid != PBES2_OID {
        return Err(ciphers::unknown_oid(scheme.oid));
    }
    let [kdf, cipher] =
        identifiers(scheme.parameters.unwrap_or(AnyRef::NULL)).map_err(malformed)?;
    let (cipher, iv) = aes(cipher).ok_or_else(|| ciphers::unknown_oid(cipher.oid))?;
    let pbes2 = Pbes2::new(kdf, cipher, iv)?;
    let ciphertext: &OctetStringRef = ciphertext.decode_as().map_err(malformed)?;
    if ciphertext.as_bytes().len() < 16 {
        return Err(error!(Malformed, "the key is truncated"));
    }
    let passphrase = passphrase.ok_or_else(|| {
        error!(PassphraseNeeded, "the key is encrypted, and needs its passphrase")
    })?;
    pbes2.decrypt(backend, passphrase, ciphertext.as_bytes())
}
