//! Key encapsulation, and sealing by HPKE.

use pqz::{PublicKey, SealOptions};

use crate::keys::Key;
use crate::pointers::{Output, bytes, handle};
use crate::status::{Status, run};

/// Makes a new secret, and a ciphertext that carries it to the key's owner.
///
/// If either buffer is too short, neither is written, and the length of each short one is set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pqz_encapsulate(
    key: *const Key,
    ciphertext: *mut u8,
    ciphertext_len: *mut usize,
    secret: *mut u8,
    secret_len: *mut usize,
) -> Status {
    run(|| {
        let key = handle("key", key)?.public();
        let for_ciphertext = Output::new("ciphertext", ciphertext, ciphertext_len)?;
        let for_secret = Output::new("secret", secret, secret_len)?;
        let (ciphertext, secret) = key.encapsulate()?;
        let ciphertext_fits = for_ciphertext.require(ciphertext.len());
        let secret_fits = for_secret.require(secret.len());
        ciphertext_fits.and(secret_fits)?;
        for_ciphertext.write(&ciphertext)?;
        for_secret.write(&secret)
    })
}

/// Gives the secret in a ciphertext. A wrong length, or a hybrid's bad point, gives
/// PQZ_ERROR_MALFORMED. Any other forgery, or another key's ciphertext, gives PQZ_OK and an
/// unrelated secret.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pqz_decapsulate(
    key: *const Key,
    ciphertext: *const u8,
    ciphertext_len: usize,
    secret: *mut u8,
    secret_len: *mut usize,
) -> Status {
    run(|| {
        let key = handle("key", key)?.private()?;
        let ciphertext = bytes("ciphertext", ciphertext, ciphertext_len)?;
        let output = Output::new("secret", secret, secret_len)?;
        output.write(&key.decapsulate(ciphertext)?)
    })
}

/// What sealing adds to a plaintext, if the key is a KEM's.
fn overhead(key: &PublicKey) -> Option<usize> {
    const TAG_LEN: usize = 16;
    Some(key.algorithm().ciphertext_len()? + TAG_LEN)
}

/// Encrypts up to 64 MiB to the owner of a KEM key, by HPKE with HKDF-SHA256 and AES-256-GCM.
///
/// Opening needs the same `info` and associated data. The result is longer than the plaintext by
/// the KEM's ciphertext and 16 bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pqz_seal(
    key: *const Key,
    plaintext: *const u8,
    plaintext_len: usize,
    info: *const u8,
    info_len: usize,
    aad: *const u8,
    aad_len: usize,
    sealed: *mut u8,
    sealed_len: *mut usize,
) -> Status {
    run(|| {
        let key = handle("key", key)?.public();
        let plaintext = bytes("plaintext", plaintext, plaintext_len)?;
        let info = bytes("info", info, info_len)?;
        let aad = bytes("aad", aad, aad_len)?;
        let output = Output::new("sealed", sealed, sealed_len)?;
        output.require(overhead(key).map_or(0, |extra| plaintext.len() + extra))?;
        output.write(&key.seal_with(plaintext, &SealOptions::new().info(info).aad(aad))?)
    })
}

/// Decrypts what pqz_seal() made. Nothing is written unless all of it is genuine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pqz_open(
    key: *const Key,
    sealed: *const u8,
    sealed_len: usize,
    info: *const u8,
    info_len: usize,
    aad: *const u8,
    aad_len: usize,
    plaintext: *mut u8,
    plaintext_len: *mut usize,
) -> Status {
    run(|| {
        let key = handle("key", key)?.private()?;
        let sealed = bytes("sealed", sealed, sealed_len)?;
        let info = bytes("info", info, info_len)?;
        let aad = bytes("aad", aad, aad_len)?;
        let output = Output::new("plaintext", plaintext, plaintext_len)?;
        let extra = overhead(key.public_key());
        output.require(extra.map_or(0, |extra| sealed.len().saturating_sub(extra)))?;
        output.write(&key.open_with(sealed, &SealOptions::new().info(info).aad(aad))?)
    })
}
