//! The .rsp files of NIST's post-quantum competition, and the generator behind them.

use std::convert::Infallible;

use aes::Aes256Enc;
use aes::cipher::{BlockCipherEncrypt, KeyInit};
use rand_core::{Rng, TryCryptoRng, TryRng};
use sha2::{Digest, Sha256};

/// AES-256 CTR_DRBG without a derivation function. Two calls are not one longer call.
pub struct Drbg {
    key: [u8; 32],
    counter: u128,
}

impl Drbg {
    /// `randombytes_init`.
    pub fn new(seed: &[u8; 48]) -> Self {
        let mut drbg = Self { key: [0; 32], counter: 0 };
        drbg.update(seed);
        drbg
    }

    fn key_stream(&mut self, bytes: &mut [u8]) {
        let cipher = Aes256Enc::new(&self.key.into());
        for chunk in bytes.chunks_mut(16) {
            self.counter = self.counter.wrapping_add(1);
            let mut block = self.counter.to_be_bytes().into();
            cipher.encrypt_block(&mut block);
            chunk.copy_from_slice(&block[..chunk.len()]);
        }
    }

    fn update(&mut self, data: &[u8; 48]) {
        let mut state = [0; 48];
        self.key_stream(&mut state);
        self.key = std::array::from_fn(|i| state[i] ^ data[i]);
        self.counter = u128::from_be_bytes(std::array::from_fn(|i| state[32 + i] ^ data[32 + i]));
    }

    /// `randombytes`.
    pub fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        self.fill_bytes(&mut bytes);
        bytes
    }
}

impl TryRng for Drbg {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(u32::from_le_bytes(self.bytes()))
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(u64::from_le_bytes(self.bytes()))
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.key_stream(bytes);
        self.update(&[0; 48]);
        Ok(())
    }
}

impl TryCryptoRng for Drbg {}

/// One record being written.
pub struct Record<'a> {
    /// Its index in the file.
    pub count: usize,
    /// The generator of the whole file, which makes the messages.
    pub outer: &'a mut Drbg,
    /// The generator that the scheme draws from.
    pub rng: Drbg,
    text: String,
}

impl Record<'_> {
    /// Adds a line with a number.
    pub fn number(&mut self, name: &str, value: usize) {
        self.text += &format!("{name} = {value}\n");
    }

    /// Adds a line with bytes.
    pub fn bytes(&mut self, name: &str, value: &[u8]) {
        self.text += &format!("{name} = {}\n", hex::encode_upper(value));
    }
}

/// The SHA-256 of a file of `records`. One record is hashed alone, with no header or empty line,
/// as liboqs and PQClean publish it.
pub fn digest(header: &str, records: usize, mut write: impl FnMut(&mut Record<'_>)) -> String {
    let mut outer = Drbg::new(&std::array::from_fn(|i| i as u8));
    let texts: Vec<_> = (0..records)
        .map(|count| {
            let seed = outer.bytes();
            let mut record =
                Record { count, outer: &mut outer, rng: Drbg::new(&seed), text: String::new() };
            record.number("count", count);
            record.bytes("seed", &seed);
            write(&mut record);
            record.text
        })
        .collect();
    let file =
        if records == 1 { texts.concat() } else { format!("# {header}\n\n{}\n", texts.join("\n")) };
    hex::encode(Sha256::digest(file))
}
