//! Records of TLS 1.3 under AES-GCM (RFC 8446, sections 5.2 and 5.3).

use rustls::crypto::cipher::{
    AeadKey, InboundOpaqueMessage, InboundPlainMessage, Iv, MessageDecrypter, MessageEncrypter,
    Nonce, OutboundOpaqueMessage, OutboundPlainMessage, PrefixedPayload, Tls13AeadAlgorithm,
    UnsupportedOperationError, make_tls13_aad,
};
use rustls::{ConnectionTrafficSecrets, ContentType, Error, ProtocolVersion};

use super::gcm::{Key, TAG_LEN};

pub struct Records {
    /// The same algorithm on `ring`, which describes the keys.
    pub ring: &'static dyn Tls13AeadAlgorithm,
}

impl Tls13AeadAlgorithm for Records {
    fn encrypter(&self, key: AeadKey, iv: Iv) -> Box<dyn MessageEncrypter> {
        Box::new(Direction { key: Key::new(&key), iv })
    }

    fn decrypter(&self, key: AeadKey, iv: Iv) -> Box<dyn MessageDecrypter> {
        Box::new(Direction { key: Key::new(&key), iv })
    }

    fn key_len(&self) -> usize {
        self.ring.key_len()
    }

    fn extract_keys(
        &self,
        key: AeadKey,
        iv: Iv,
    ) -> Result<ConnectionTrafficSecrets, UnsupportedOperationError> {
        self.ring.extract_keys(key, iv)
    }
}

/// One direction of a connection.
struct Direction {
    key: Key,
    iv: Iv,
}

impl MessageEncrypter for Direction {
    fn encrypt(
        &mut self,
        message: OutboundPlainMessage<'_>,
        sequence: u64,
    ) -> Result<OutboundOpaqueMessage, Error> {
        let length = self.encrypted_payload_len(message.payload.len());
        let mut record = PrefixedPayload::with_capacity(length);
        record.extend_from_chunks(&message.payload);
        record.extend_from_slice(&[message.typ.into()]);

        let nonce = Nonce::new(&self.iv, sequence);
        let tag = self.key.seal(&nonce, &make_tls13_aad(length), record.as_mut());
        record.extend_from_slice(&tag);

        // Outwardly, every record is application data of TLS 1.2.
        Ok(OutboundOpaqueMessage::new(
            ContentType::ApplicationData,
            ProtocolVersion::TLSv1_2,
            record,
        ))
    }

    fn encrypted_payload_len(&self, plaintext_len: usize) -> usize {
        plaintext_len + size_of::<u8>() + TAG_LEN
    }
}

impl MessageDecrypter for Direction {
    fn decrypt<'a>(
        &mut self,
        mut record: InboundOpaqueMessage<'a>,
        sequence: u64,
    ) -> Result<InboundPlainMessage<'a>, Error> {
        let nonce = Nonce::new(&self.iv, sequence);
        let aad = make_tls13_aad(record.payload.len());
        let length = self.key.open(&nonce, &aad, &mut record.payload)?;
        record.payload.truncate(length);
        record.into_tls13_unpadded_message()
    }
}
