//! The payload: a nonce, and then chunks under ChaCha20-Poly1305. Each is worked on in place.

use std::io::{self, ErrorKind, Read};

use anyhow::{Result, ensure};

use super::cipher::{Cipher, Nonce, TAG_BYTES};
use super::failure::{cut_short, read_failure, refusal};
use super::secrets::{FileKey, fill_at_random};
use crate::buffer::Buffer;

const NONCE_BYTES: usize = 16;
/// The plaintext in each chunk but the last, which may have less.
const CHUNK: usize = 64 << 10;

/// Where a chunk stands in its payload.
#[derive(Clone, Copy)]
struct Place {
    index: u64,
    is_last: bool,
}

impl Place {
    fn nonce(self) -> Nonce {
        let mut nonce = Nonce::default();
        nonce[3..11].copy_from_slice(&self.index.to_be_bytes());
        nonce[11] = self.is_last.into();
        nonce
    }
}

/// Cuts an input into pieces of one size. It reads a byte ahead, to know which piece is the last.
struct Pieces<R> {
    source: R,
    size: usize,
    buffer: Buffer,
    /// The first byte of the next piece. There is none before the first piece, or after the last.
    ahead: Option<u8>,
    count: u64,
}

impl<R: Read> Pieces<R> {
    fn new(source: R, size: usize) -> Self {
        Self { source, size, buffer: Buffer::new(CHUNK + TAG_BYTES + 1), ahead: None, count: 0 }
    }

    /// Reads a piece into the buffer, and gives its length. An empty input has one empty piece.
    fn next(&mut self) -> io::Result<Option<(usize, Place)>> {
        let mut length = 0;
        if let Some(byte) = self.ahead {
            self.buffer[0] = byte;
            length = 1;
        } else if self.count > 0 {
            return Ok(None);
        }
        while length <= self.size {
            match self.source.read(&mut self.buffer[length..=self.size]) {
                Ok(0) => break,
                Ok(more) => length += more,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.ahead = (length > self.size).then(|| self.buffer[self.size]);
        let place = Place { index: self.count, is_last: self.ahead.is_none() };
        self.count += 1;
        Ok(Some((length.min(self.size), place)))
    }
}

pub struct Encryptor<R> {
    cipher: Cipher,
    plaintext: Pieces<R>,
}

impl<R: Read> Encryptor<R> {
    /// Gives the payload's nonce too, which goes before the chunks.
    pub fn new(file_key: &FileKey, plaintext: R) -> Result<([u8; NONCE_BYTES], Self)> {
        let mut nonce = [0; NONCE_BYTES];
        fill_at_random(&mut nonce)?;
        let cipher = file_key.payload_cipher(&nonce);
        Ok((nonce, Self { cipher, plaintext: Pieces::new(plaintext, CHUNK) }))
    }

    /// The next chunk, with its tag.
    pub fn next(&mut self) -> io::Result<Option<&[u8]>> {
        let Some((length, place)) = self.plaintext.next()? else { return Ok(None) };
        let chunk = &mut self.plaintext.buffer[..length + TAG_BYTES];
        let (text, room) = chunk.split_at_mut(length);
        let tag = self.cipher.seal(place.nonce(), text);
        room.copy_from_slice(&tag.expect("a chunk is far below the cipher's limit"));
        Ok(Some(chunk))
    }
}

pub struct Decryptor<R> {
    cipher: Cipher,
    chunks: Pieces<R>,
}

impl<R: Read> Decryptor<R> {
    pub fn new(file_key: &FileKey, mut payload: R) -> Result<Self> {
        let mut nonce = [0; NONCE_BYTES];
        payload.read_exact(&mut nonce).map_err(read_failure)?;
        let cipher = file_key.payload_cipher(&nonce);
        Ok(Self { cipher, chunks: Pieces::new(payload, CHUNK + TAG_BYTES) })
    }

    /// The plaintext of the next chunk, once it is checked.
    pub fn next(&mut self) -> Result<Option<&[u8]>> {
        let Some((length, place)) = self.chunks.next().map_err(read_failure)? else {
            return Ok(None);
        };
        let chunk = &mut self.chunks.buffer[..length];
        let (text, tag) = chunk.split_last_chunk_mut::<TAG_BYTES>().ok_or_else(cut_short)?;
        let changed = || refusal("it was changed, cut or reordered");
        // Only an empty file has an empty chunk.
        ensure!(!text.is_empty() || place.index == 0, changed());

        // The copy tells a file that was cut after a whole chunk from one that was changed.
        let copy = place.is_last.then(|| zeroize::Zeroizing::new(text.to_vec()));
        let not_last = Place { is_last: false, ..place };
        if self.cipher.open(place.nonce(), text, *tag) {
            Ok(Some(text))
        } else if copy.is_some_and(|mut copy| self.cipher.open(not_last.nonce(), &mut copy, *tag)) {
            Err(cut_short())
        } else {
            Err(changed())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lengths that come out of a payload with chunks of these lengths.
    fn decrypted(lengths: &[usize]) -> Result<Vec<usize>> {
        let file_key = FileKey::generate()?;
        let mut payload = vec![7; NONCE_BYTES];
        let cipher = file_key.payload_cipher(&payload);
        for (index, &length) in lengths.iter().enumerate() {
            let nonce = Place { index: index as u64, is_last: index + 1 == lengths.len() }.nonce();
            let mut text = vec![0; length];
            let tag = cipher.seal(nonce, &mut text);
            payload.extend(text.into_iter().chain(tag.unwrap()));
        }
        let mut chunks = Decryptor::new(&file_key, &payload[..])?;
        std::iter::from_fn(|| chunks.next().map(|chunk| chunk.map(<[u8]>::len)).transpose())
            .collect()
    }

    #[test]
    fn only_the_last_chunk_may_be_short_and_only_the_first_empty() {
        for lengths in [&[0][..], &[1], &[CHUNK], &[CHUNK, 1], &[CHUNK, CHUNK]] {
            assert_eq!(decrypted(lengths).unwrap(), lengths);
        }
        for lengths in [&[][..], &[CHUNK, 0], &[1, 1]] {
            assert!(decrypted(lengths).is_err(), "{lengths:?}");
        }
    }
}
