//! PBES2 (RFC 8018), with a limit on the work that a file can ask for.

use alloc::vec::Vec;

use pkcs8::EncryptedPrivateKeyInfoRef;
use pkcs8::der::asn1::OctetStringRef;
use pkcs8::der::{Decode, Encode};
use pkcs8::pkcs5::{self, pbes2};

use super::asn1::{FITS, damaged};
use crate::error::error;
use crate::{Error, SecretBytes};

const ROUNDS: u32 = 600_000;
const MOST_ROUNDS: u32 = 10_000_000;
/// The most of scrypt's `N * r * p`, which takes 256 MiB when `p` is 1.
const MOST_SCRYPT: u128 = 1 << 21;

/// An EncryptedPrivateKeyInfo, by PBKDF2-SHA256 and AES-256-CBC.
pub fn encrypt(plaintext: &[u8], passphrase: &[u8]) -> Result<Vec<u8>, Error> {
    if passphrase.is_empty() {
        return Err(error!(Malformed, "the passphrase is empty"));
    }
    let random = SecretBytes::random(32)?;
    let (iv, salt) = random.split_first_chunk().expect("32 bytes");
    let parameters = pbes2::Parameters::generate_pbkdf2_sha256_aes256cbc(ROUNDS, salt, *iv)
        .expect("valid parameters");
    let mut buffer = SecretBytes::new([plaintext, &[0; 16]].concat());
    let ciphertext = parameters
        .encrypt_in_place(passphrase, &mut buffer.0, plaintext.len())
        .expect("room for padding");
    let encrypted_data = OctetStringRef::new(ciphertext).expect(FITS);
    Ok(EncryptedPrivateKeyInfoRef { encryption_algorithm: parameters.into(), encrypted_data }
        .to_der()
        .expect(FITS))
}

pub fn wrong_passphrase() -> Error {
    error!(WrongPassphrase, "wrong passphrase")
}

/// The plaintext. One wrong passphrase in 256 gives garbage here instead of an error.
pub fn decrypt(der: &[u8], passphrase: Option<&[u8]>) -> Result<SecretBytes, Error> {
    let unsupported = || {
        error!(
            Unsupported,
            "the encrypted key is damaged, or uses other than PBKDF2 or scrypt with AES"
        )
    };
    let info =
        EncryptedPrivateKeyInfoRef::from_der(der).map_err(|why| damaged(why, unsupported))?;
    let parameters = info.encryption_algorithm.pbes2().ok_or_else(unsupported)?;
    match &parameters.kdf {
        pbes2::Kdf::Pbkdf2(kdf) if kdf.iteration_count > MOST_ROUNDS => {
            return Err(error!(
                Unsupported,
                "the key asks for {} rounds of PBKDF2; the limit is {MOST_ROUNDS}",
                kdf.iteration_count
            ));
        }
        pbes2::Kdf::Scrypt(kdf) => {
            let n = kdf.cost_parameter;
            let r = kdf.block_size;
            let p = kdf.parallelization;
            if u128::from(n) * u128::from(r) * u128::from(p) > MOST_SCRYPT {
                return Err(error!(
                    Unsupported,
                    "the key asks for scrypt with N = {n}, r = {r}, p = {p}; the limit on their product is {MOST_SCRYPT}"
                ));
            } else if n < 2 || !n.is_power_of_two() || r == 0 || p == 0 {
                return Err(unsupported());
            }
        }
        _ => {}
    }
    let passphrase = passphrase.ok_or_else(|| {
        error!(PassphraseNeeded, "the key is encrypted, and needs its passphrase")
    })?;
    let mut buffer = SecretBytes::new(info.encrypted_data.as_bytes());
    match parameters.decrypt_in_place(passphrase, &mut buffer.0) {
        Ok(plaintext) => Ok(SecretBytes::new(plaintext)),
        Err(pkcs5::Error::DecryptFailed | pkcs5::Error::EncryptFailed) => Err(wrong_passphrase()),
        Err(_) => Err(unsupported()),
    }
}
