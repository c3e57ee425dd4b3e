//! Records of TLS 1.2 under AES-GCM (RFC 5288). A nonce is a salt that both ends derive, and then
//! an explicit part that each record carries.

use rustls::crypto::cipher::{
    AeadKey, InboundOpaqueMessage, InboundPlainMessage, Iv, KeyBlockShape, MessageDecrypter,
    MessageEncrypter, Nonce, OutboundOpaqueMessage, OutboundPlainMessage, PrefixedPayload,
    Tls12AeadAlgorithm, UnsupportedOperationError, make_tls12_aad,
};
use rustls::{ConnectionTrafficSecrets, Error};

use super::gcm::{Key, TAG_LEN};

const SALT_LEN: usize = 4;
const EXPLICIT_LEN: usize = 8;
const LONGEST_PLAINTEXT: usize = 1 << 14;

fn joined(salt: &[u8], explicit: &[u8]) -> [u8; SALT_LEN + EXPLICIT_LEN] {
    let mut nonce = [0; _];
    nonce[..SALT_LEN].copy_from_slice(salt);
    nonce[SALT_LEN..].copy_from_slice(explicit);
    nonce
}

pub struct Records {
    /// The same algorithm on `ring`, which describes the keys.
    pub ring: &'static dyn Tls12AeadAlgorithm,
}

impl Tls12AeadAlgorithm for Records {
    fn encrypter(&self, key: AeadKey, salt: &[u8], explicit: &[u8]) -> Box<dyn MessageEncrypter> {
        Box::new(Sending { key: Key::new(&key), iv: joined(salt, explicit).into() })
    }

    fn decrypter(&self, key: AeadKey, salt: &[u8]) -> Box<dyn MessageDecrypter> {
        let salt = salt.try_into().expect("the length that `key_block_shape` gives");
        Box::new(Receiving { key: Key::new(&key), salt })
    }

    fn key_block_shape(&self) -> KeyBlockShape {
        self.ring.key_block_shape()
    }

    fn extract_keys(
        &self,
        key: AeadKey,
        salt: &[u8],
        explicit: &[u8],
    ) -> Result<ConnectionTrafficSecrets, UnsupportedOperationError> {
        self.ring.extract_keys(key, salt, explicit)
    }
}

struct Sending {
    key: Key,
    /// The first record's nonce. The sequence number makes each later one differ.
    iv: Iv,
}

impl MessageEncrypter for Sending {
    fn encrypt(
        &mut self,
        message: OutboundPlainMessage<'_>,
        sequence: u64,
    ) -> Result<OutboundOpaqueMessage, Error> {
        let length = message.payload.len();
        let nonce = Nonce::new(&self.iv, sequence);
        let mut record = PrefixedPayload::with_capacity(self.encrypted_payload_len(length));
        record.extend_from_slice(&nonce.0[SALT_LEN..]);
        record.extend_from_chunks(&message.payload);

        let aad = make_tls12_aad(sequence, message.typ, message.version, length);
        let tag = self.key.seal(&nonce, &aad, &mut record.as_mut()[EXPLICIT_LEN..]);
        record.extend_from_slice(&tag);
        Ok(OutboundOpaqueMessage::new(message.typ, message.version, record))
    }

    fn encrypted_payload_len(&self, plaintext_len: usize) -> usize {
        EXPLICIT_LEN + plaintext_len + TAG_LEN
    }
}

struct Receiving {
    key: Key,
    salt: [u8; SALT_LEN],
}

impl MessageDecrypter for Receiving {
    fn decrypt<'a>(
        &mut self,
        mut record: InboundOpaqueMessage<'a>,
        sequence: u64,
    ) -> Result<InboundPlainMessage<'a>, Error> {
        let length = record.payload.len().checked_sub(EXPLICIT_LEN + TAG_LEN);
        let length = length.ok_or(Error::DecryptError)?;
        let aad = make_tls12_aad(sequence, record.typ, record.version, length);
        let (explicit, sealed) = record.payload.split_at_mut(EXPLICIT_LEN);
        self.key.open(&Nonce(joined(&self.salt, explicit)), &aad, sealed)?;
        if length > LONGEST_PLAINTEXT {
            return Err(Error::PeerSentOversizedRecord);
        }
        Ok(record.into_plain_message_range(EXPLICIT_LEN..EXPLICIT_LEN + length))
    }
}
