//! age's post-quantum stanzas, each of which holds the file key sealed to one recipient by HPKE.

use std::collections::HashSet;
use std::io;

use age::secrecy::ExposeSecret;
use age::{DecryptError, EncryptError};
use age_core::format::{FILE_KEY_BYTES, FileKey, Stanza};
use base64ct::{Base64Unpadded, Encoding};
use hkdf::Hkdf;
use pqz::{Aead, Algorithm, ErrorKind, Kdf, PrivateKey, PublicKey, SealOptions};
use sha2::{Digest, Sha256};

/// The type of stanza for MLKEM768-X25519. Its one argument is the KEM's ciphertext, `enc`.
const HYBRID: &str = "mlkem768x25519";
/// The type for MLKEM768-P256. A tag comes before `enc`.
const TAGGED: &str = "mlkem768p256tag";
/// What the `age` crate writes for MLKEM768-P256, with another tag. Go's age 1.3 does not know it.
const TAGGED_V2: &str = "mlkem768p256tagv2";

/// A stanza's body is the encrypted file key and the AEAD's tag.
const BODY_BYTES: usize = FILE_KEY_BYTES + 16;
/// An MLKEM768-P256 public key ends in an uncompressed point.
const POINT_BYTES: usize = 65;

/// HPKE's `info` for a type of stanza.
fn info(stanza_type: &str) -> Vec<u8> {
    format!("age-encryption.org/{stanza_type}").into_bytes()
}

fn suite(info: &[u8]) -> SealOptions<'_> {
    SealOptions::new().info(info).kdf(Kdf::HkdfSha256).aead(Aead::ChaCha20Poly1305)
}

/// The four bytes by which a hardware key knows its stanza without decrypting it.
fn tag(key: &PublicKey, enc: &[u8]) -> Vec<u8> {
    let raw = key.as_raw();
    let point_hash = Sha256::digest(&raw[raw.len() - POINT_BYTES..]);
    let input = [enc, &point_hash[..4]].concat();
    let (extracted, _) = Hkdf::<Sha256>::extract(Some(&info(TAGGED)), &input);
    extracted[..4].to_vec()
}

/// An MLKEM768-X25519 or MLKEM768-P256 key to encrypt to.
pub struct Recipient(pub PublicKey);

impl age::Recipient for Recipient {
    fn wrap_file_key(
        &self,
        file_key: &FileKey,
    ) -> Result<(Vec<Stanza>, HashSet<String>), EncryptError> {
        let Self(key) = self;
        let is_tagged = key.algorithm() == Algorithm::MlKem768P256;
        let stanza_type = if is_tagged { TAGGED } else { HYBRID };
        let sealed = key
            .seal_with(file_key.expose_secret(), &suite(&info(stanza_type)))
            .map_err(io::Error::other)?;
        let (enc, body) = sealed.split_at(sealed.len() - BODY_BYTES);

        let mut args = Vec::new();
        if is_tagged {
            args.push(Base64Unpadded::encode_string(&tag(key, enc)));
        }
        args.push(Base64Unpadded::encode_string(enc));
        let stanza = Stanza { tag: stanza_type.to_owned(), args, body: body.to_vec() };
        Ok((vec![stanza], HashSet::from(["postquantum".to_owned()])))
    }
}

/// An MLKEM768-X25519 or MLKEM768-P256 key to decrypt with.
pub struct Identity(pub PrivateKey);

impl age::Identity for Identity {
    fn unwrap_stanza(&self, stanza: &Stanza) -> Option<Result<FileKey, DecryptError>> {
        let Self(key) = self;
        // A tag is not compared: trying the key tells as much, and the header's MAC covers the tag.
        let enc_position = match (key.algorithm(), stanza.tag.as_str()) {
            (Algorithm::MlKem768X25519, HYBRID) => 0,
            (Algorithm::MlKem768P256, TAGGED | TAGGED_V2) => 1,
            _ => return None,
        };
        let enc = match stanza.args.get(enc_position..) {
            Some([enc]) => Base64Unpadded::decode_vec(enc).unwrap_or_default(),
            _ => Vec::new(),
        };
        if enc.len() != key.algorithm().output_len() || stanza.body.len() != BODY_BYTES {
            return Some(Err(DecryptError::InvalidHeader));
        }

        let sealed = [&enc[..], &stanza.body].concat();
        match key.open_with(&sealed, &suite(&info(&stanza.tag))) {
            Ok(opened) => Some(Ok(FileKey::init_with_mut(|bytes| bytes.copy_from_slice(&opened)))),
            // The stanza is for another recipient.
            Err(error) if error.kind() == ErrorKind::InvalidCiphertext => None,
            Err(error) => Some(Err(io::Error::other(error).into())),
        }
    }
}
