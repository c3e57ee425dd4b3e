//! Making, loading and saving keys.

use std::ffi::{c_char, c_int};
use std::time::{Duration, UNIX_EPOCH};

use pqz::{Decoder, Encoding, KeyForm, PrivateKey, PublicKey};

use crate::algorithms::{named, offered};
use crate::pointers::{Output, bytes, free_handle, handle, make_handle};
use crate::status::{Failure, Outcome, PQZ_ERROR_ARGUMENT, PQZ_ERROR_UNSUPPORTED, Status, run};

/// Text, with no NUL after it.
pub const PQZ_ENCODING_PEM: c_int = 1;
/// SubjectPublicKeyInfo or PKCS#8.
pub const PQZ_ENCODING_DER: c_int = 2;
/// The algorithm's own bytes, which do not say what they are.
pub const PQZ_ENCODING_RAW: c_int = 3;
/// IBM's form of a Dilithium 3.1 key, as PEM.
pub const PQZ_ENCODING_IBM_PEM: c_int = 4;
/// IBM's form of a Dilithium 3.1 key, as DER.
pub const PQZ_ENCODING_IBM_DER: c_int = 5;
/// A hybrid KEM's key as a LAMPS composite, in PEM.
pub const PQZ_ENCODING_LAMPS_PEM: c_int = 6;
/// A hybrid KEM's key as a LAMPS composite, in DER.
pub const PQZ_ENCODING_LAMPS_DER: c_int = 7;

/// The seed if the key has one, and otherwise the expanded key.
pub const PQZ_FORM_DEFAULT: c_int = 0;
/// The seed that the key is made from.
pub const PQZ_FORM_SEED: c_int = 1;
/// The standard's private key. JDK 25 takes only this. SLH-DSA has no other form, and neither do the
/// IBM and LAMPS encodings.
pub const PQZ_FORM_EXPANDED: c_int = 2;
/// The two together, as OpenSSL writes by default.
pub const PQZ_FORM_BOTH: c_int = 3;

fn unknown(name: &str, value: c_int) -> Failure {
    Failure::new(PQZ_ERROR_ARGUMENT, format_args!("no {name} has the number {value}"))
}

fn encoding_of(number: c_int) -> Outcome<Encoding> {
    match number {
        PQZ_ENCODING_PEM => Ok(Encoding::Pem),
        PQZ_ENCODING_DER => Ok(Encoding::Der),
        PQZ_ENCODING_RAW => Ok(Encoding::Raw),
        PQZ_ENCODING_IBM_PEM => Ok(Encoding::Ibm),
        PQZ_ENCODING_IBM_DER => Ok(Encoding::IbmDer),
        PQZ_ENCODING_LAMPS_PEM => Ok(Encoding::Lamps),
        PQZ_ENCODING_LAMPS_DER => Ok(Encoding::LampsDer),
        _ => Err(unknown("encoding", number)),
    }
}

fn form_of(number: c_int, key: &PrivateKey) -> Outcome<KeyForm> {
    match number {
        PQZ_FORM_DEFAULT => Ok(key.default_form()),
        PQZ_FORM_SEED => Ok(KeyForm::Seed),
        PQZ_FORM_EXPANDED => Ok(KeyForm::Expanded),
        PQZ_FORM_BOTH => Ok(KeyForm::Both),
        _ => Err(unknown("form", number)),
    }
}

/// A public key, or a private key with its public key. It never changes.
#[derive(Clone)]
pub enum Key {
    Public(PublicKey),
    Private(PrivateKey),
}

impl Key {
    pub fn public(&self) -> &PublicKey {
        match self {
            Self::Public(key) => key,
            Self::Private(key) => key.public_key(),
        }
    }

    pub fn private(&self) -> Outcome<&PrivateKey> {
        match self {
            Self::Private(key) => Ok(key),
            Self::Public(_) => Err(Failure::new(
                PQZ_ERROR_UNSUPPORTED,
                "the key is a public key, but the private key is needed",
            )),
        }
    }
}

/// Makes a new private key. `algorithm` is a name such as "ML-DSA-65", in any letter case, or an OID.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pqz_key_generate(algorithm: *const c_char, key: *mut *mut Key) -> Status {
    run(|| make_handle("key", key, || Ok(Key::Private(PrivateKey::generate(named(algorithm)?)?))))
}

/// # Safety
/// As for [`named`].
unsafe fn decoder_for<'a>(algorithm: *const c_char) -> Outcome<Decoder<'a>> {
    match algorithm.is_null() {
        true => Ok(Decoder::new()),
        false => Ok(Decoder::new().algorithm(named(algorithm)?)),
    }
}

/// Reads a public key from the content of a file of up to 1 MiB: PEM, DER or raw. The file may also
/// be a private key's in PEM or DER. Raw bytes are read only as a public key.
///
/// It may be a certificate too, whose issuer is NOT checked. One that has expired, is not valid yet,
/// or whose key usage forbids the key's use gives PQZ_ERROR_UNUSABLE_CERTIFICATE.
///
/// `algorithm` may be NULL unless the key is raw. If it is given, a key of any other is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pqz_key_load_public(
    data: *const u8,
    data_len: usize,
    algorithm: *const c_char,
    key: *mut *mut Key,
) -> Status {
    let now = UNIX_EPOCH.elapsed().unwrap_or_default();
    pqz_key_load_public_at(data, data_len, algorithm, now.as_secs(), key)
}

/// The same, with a certificate judged as of `time`, in seconds since 1970.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pqz_key_load_public_at(
    data: *const u8,
    data_len: usize,
    algorithm: *const c_char,
    time: u64,
    key: *mut *mut Key,
) -> Status {
    let load = || {
        let file = decoder_for(algorithm)?.decode_public(bytes("data", data, data_len)?)?;
        offered(file.public_key().algorithm())?;
        Ok(Key::Public(file.public_key_at(Duration::from_secs(time))?.clone()))
    };
    run(|| make_handle("key", key, load))
}

/// Reads a private key, as pqz_key_load_public() reads a public one. Raw bytes are read only as a
/// private key. `passphrase` may be NULL unless the key is encrypted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pqz_key_load_private(
    data: *const u8,
    data_len: usize,
    algorithm: *const c_char,
    passphrase: *const u8,
    passphrase_len: usize,
    key: *mut *mut Key,
) -> Status {
    let load = || {
        let mut decoder = decoder_for(algorithm)?;
        let passphrase_bytes = bytes("passphrase", passphrase, passphrase_len)?;
        if !passphrase.is_null() {
            decoder = decoder.passphrase(passphrase_bytes);
        }
        let file = decoder.decode(bytes("data", data, data_len)?)?;
        offered(file.public_key().algorithm())?;
        Ok(Key::Private(file.private_key()?.clone()))
    };
    run(|| make_handle("key", key, load))
}

/// Writes the public key, in a PQZ_ENCODING_.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pqz_key_save_public(
    key: *const Key,
    encoding: c_int,
    data: *mut u8,
    data_len: *mut usize,
) -> Status {
    run(|| {
        let key = handle("key", key)?.public();
        let output = Output::new("data", data, data_len)?;
        output.write(&key.encode(encoding_of(encoding)?)?)
    })
}

/// Writes the private key, NOT encrypted, in a PQZ_ENCODING_ and a PQZ_FORM_.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pqz_key_save_private(
    key: *const Key,
    encoding: c_int,
    form: c_int,
    data: *mut u8,
    data_len: *mut usize,
) -> Status {
    run(|| {
        let key = handle("key", key)?.private()?;
        let output = Output::new("data", data, data_len)?;
        output.write(&key.encode(encoding_of(encoding)?, form_of(form, key)?)?)
    })
}

/// pqz_key_save_private(), encrypted under a passphrase that is not empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pqz_key_save_encrypted(
    key: *const Key,
    encoding: c_int,
    form: c_int,
    passphrase: *const u8,
    passphrase_len: usize,
    data: *mut u8,
    data_len: *mut usize,
) -> Status {
    run(|| {
        let key = handle("key", key)?.private()?;
        let passphrase = bytes("passphrase", passphrase, passphrase_len)?;
        let output = Output::new("data", data, data_len)?;
        output.write(&key.encode_encrypted(
            encoding_of(encoding)?,
            form_of(form, key)?,
            passphrase,
        )?)
    })
}

/// Makes a second handle for the key, which is quicker for many uses and gives the same results.
/// It takes up to 140 KiB, and may outlive the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pqz_key_prepare(key: *const Key, prepared: *mut *mut Key) -> Status {
    let prepare = || {
        Ok(match handle("key", key)? {
            Key::Public(key) => Key::Public(key.prepare()),
            Key::Private(key) => Key::Private(key.prepare()),
        })
    };
    run(|| make_handle("prepared", prepared, prepare))
}

/// Writes the name of the key's algorithm, and then a NUL, which the length counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pqz_key_algorithm(
    key: *const Key,
    text: *mut c_char,
    text_len: *mut usize,
) -> Status {
    run(|| {
        let algorithm = handle("key", key)?.public().algorithm();
        Output::new("text", text.cast(), text_len)?.write_text(algorithm.name())
    })
}

/// Frees a key. Its secrets are wiped once no handle needs them. NULL is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pqz_key_free(key: *mut Key) {
    free_handle(key);
}
