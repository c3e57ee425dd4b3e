//! Reading one key, once its kind is known.

use super::encryption;
use super::file::KeyFile;
use super::kind::Kind;
use super::private::{bare_private, pkcs8};
use super::public::{certificate, spki};
use crate::{Algorithm, Error, ErrorKind, PublicKey};

/// Reads `bytes` as a raw key if its algorithm is `named`, and otherwise as DER.
pub fn read(
    kind: Kind,
    named: Option<Algorithm>,
    bytes: &[u8],
    passphrase: Option<&[u8]>,
) -> Result<KeyFile, Error> {
    match (kind, named) {
        (Kind::Certificate, _) => certificate(bytes),
        (Kind::Public, None) => spki(bytes),
        (Kind::Public, Some(algorithm)) => {
            PublicKey::from_raw(algorithm, bytes).map(KeyFile::public)
        }
        (Kind::Private, None) => pkcs8(bytes),
        (Kind::Private, Some(algorithm)) => bare_private(algorithm, bytes),
        (Kind::Encrypted, _) => {
            let plaintext = encryption::decrypt(bytes, passphrase)?;
            match read(Kind::Private, named, &plaintext, None) {
                Ok(file) => Ok(KeyFile { encrypted: true, ..file }),
                Err(error) if error.kind() == ErrorKind::Malformed => {
                    Err(encryption::wrong_passphrase())
                }
                Err(error) => Err(error),
            }
        }
    }
}
