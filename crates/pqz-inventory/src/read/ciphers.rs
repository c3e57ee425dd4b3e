//! The old key derivations and ciphers that stores and keys are still locked with.
//!
//! They are here only to read what exists. The key reader has PBES2 with AES.

use cbc::cipher::block_padding::Pkcs7;
use cbc::cipher::{BlockCipherDecrypt, BlockModeDecrypt, KeyInit, KeyIvInit};
use md5::Md5;
use pqz::SecretBytes;
use pqz::internals::secret;
use sha1::{Digest, Sha1};
use zeroize::Zeroizing;

pub type Key = Zeroizing<Vec<u8>>;

/// Takes the key, the IV and the ciphertext. Gives nothing if the padding is wrong.
type Decrypt = fn(&[u8], &[u8], &[u8]) -> Option<SecretBytes>;

/// A block cipher in CBC mode.
#[derive(Clone, Copy)]
pub struct Cipher {
    pub name: &'static str,
    pub key_length: usize,
    pub decrypt: Decrypt,
}

fn cbc<C: BlockCipherDecrypt + KeyInit>(key: &[u8], iv: &[u8], text: &[u8]) -> Option<SecretBytes> {
    let mut buffer = Zeroizing::new(text.to_vec());
    let cipher = cbc::Decryptor::<C>::new_from_slices(key, iv).ok()?;
    Some(secret(cipher.decrypt_padded::<Pkcs7>(&mut buffer).ok()?.into()))
}

const fn cipher<C: BlockCipherDecrypt + KeyInit>(name: &'static str, key_length: usize) -> Cipher {
    Cipher { name, key_length, decrypt: cbc::<C> }
}

pub const TRIPLE_DES: Cipher = cipher::<des::TdesEde3>("DES-EDE3-CBC", 24);
pub const TWO_KEY_DES: Cipher = cipher::<des::TdesEde2>("DES-EDE-CBC", 16);
pub const RC2_128: Cipher = cipher::<rc2::Rc2>("RC2-128-CBC", 16);
pub const RC2_40: Cipher = cipher::<rc2::Rc2>("RC2-40-CBC", 5);

/// What a `DEK-Info` header can name.
pub const PEM_CIPHERS: [Cipher; 5] = [
    TRIPLE_DES,
    cipher::<des::Des>("DES-CBC", 8),
    cipher::<aes::Aes128>("AES-128-CBC", 16),
    cipher::<aes::Aes192>("AES-192-CBC", 24),
    cipher::<aes::Aes256>("AES-256-CBC", 32),
];

/// A passphrase in big-endian UTF-16. Bytes that are not UTF-8 count as Latin-1.
pub fn utf16(passphrase: &[u8]) -> Key {
    // There is room for a terminator, so that the buffer never moves.
    let mut units = Zeroizing::new(Vec::with_capacity(2 * passphrase.len() + 2));
    match str::from_utf8(passphrase) {
        Ok(text) => units.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
        Err(_) => units.extend(passphrase.iter().flat_map(|&byte| [0, byte])),
    }
    units
}

/// The key derivation of PKCS#12 with SHA-1 (RFC 7292, appendix B.2). `id` is 1 for a key and 2
/// for an IV.
pub fn pkcs12_kdf(password: &[u8], salt: &[u8], rounds: u64, id: u8, length: usize) -> Key {
    const V: usize = 64;
    fn repeated(bytes: &[u8]) -> impl Iterator<Item = u8> {
        bytes.iter().copied().cycle().take(bytes.len().next_multiple_of(V))
    }
    let mut i = Zeroizing::new(Vec::with_capacity(salt.len() + password.len() + 2 * V));
    i.extend(repeated(salt).chain(repeated(password)));
    let mut key = Zeroizing::new(Vec::with_capacity(length + V));
    while key.len() < length {
        let mut a = Sha1::new().chain_update([id; V]).chain_update(&*i).finalize();
        for _ in 1..rounds {
            a = Sha1::digest(a);
        }
        key.extend_from_slice(&a);
        // Each block of I becomes I + B + 1, where B is A repeated.
        for block in i.chunks_mut(V) {
            let mut carry = 1;
            for (at, byte) in block.iter_mut().enumerate().rev() {
                carry += u16::from(*byte) + u16::from(a[at % a.len()]);
                *byte = carry as u8;
                carry >>= 8;
            }
        }
    }
    key.truncate(length);
    key
}

/// The 32 bytes from which OpenSSL takes the key of a block with a `DEK-Info` header.
pub fn pem_kdf(passphrase: &[u8], salt: &[u8]) -> Key {
    let block = |before: &[u8]| {
        Md5::new().chain_update(before).chain_update(passphrase).chain_update(salt).finalize()
    };
    let first = block(&[]);
    Zeroizing::new([first, block(&first)].concat())
}

/// A key in a JCEKS store. Each half of the salt gives 16 bytes of the key and the IV.
pub fn jceks_decrypt(
    passphrase: &[u8],
    salt: &[u8],
    rounds: u64,
    text: &[u8],
) -> Option<SecretBytes> {
    let mut derived = Zeroizing::new(Vec::with_capacity(32));
    for half in <&[u8; 8]>::try_from(salt).ok()?.chunks(4) {
        let step =
            |state: &[u8]| Md5::new().chain_update(state).chain_update(passphrase).finalize();
        derived.extend((1..rounds).fold(step(half), |state, _| step(&state)));
    }
    let (key, iv) = derived.split_at(TRIPLE_DES.key_length);
    (TRIPLE_DES.decrypt)(key, iv, text)
}

/// A key in a JKS store: a salt, the key under a stream of SHA-1 hashes, and a hash to check it by.
pub fn jks_decrypt(passphrase: &[u8], text: &[u8]) -> Option<SecretBytes> {
    let password = utf16(passphrase);
    let hash = |bytes: &[u8]| Sha1::new().chain_update(&*password).chain_update(bytes).finalize();
    let (salt, rest) = text.split_first_chunk::<20>()?;
    let (encrypted, check) = rest.split_last_chunk::<20>()?;
    let stream = std::iter::successors(Some(hash(salt)), |block| Some(hash(block))).flatten();
    let mut key = Vec::with_capacity(encrypted.len());
    key.extend(encrypted.iter().zip(stream).map(|(byte, mask)| byte ^ mask));
    Some(secret(key)).filter(|key| hash(key) == *check)
}
