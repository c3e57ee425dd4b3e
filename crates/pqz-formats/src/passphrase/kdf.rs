//! PBKDF2 and scrypt as a key file asks for them, with limits on the work.
//!
//! The `pkcs5` crate is not used for this, since it takes no salt over 32 bytes.

use alloc::vec;

use const_oid::ObjectIdentifier;
use der::Reader;
use der::asn1::{AnyRef, OctetStringRef};
use pbkdf2::pbkdf2_hmac;
use pkcs8::AlgorithmIdentifierRef;
use pkcs8::pkcs5::pbes2::{PBKDF2_OID, SCRYPT_OID};
use pqz_symmetric::{Hmac, Sha2};

use super::scrypt::Scrypt;
use crate::SecretBytes;
use crate::asn1::malformed;
use crate::catalogue::ciphers;
use pqz_core::{Backend, Error, error};

const MOST_ROUNDS: u64 = 10_000_000;
/// The most of scrypt's `N * r * p`, which takes 256 MiB when `p` is 1.
const MOST_SCRYPT: u128 = 1 << 21;
/// The most of its `r * p`, which takes up to 4 MiB more.
const MOST_SCRYPT_BLOCKS: u64 = 1 << 14;
/// scrypt hashes its salt many times.
const LONGEST_SALT: usize = 1024;

/// PBKDF2 with one hash.
#[derive(Clone, Copy)]
enum Pbkdf2 {
    /// By CPACF where there is one.
    Common(Sha2),
    /// By the `pbkdf2` crate: a passphrase, a salt and the rounds give a key.
    Rare(fn(&[u8], &[u8], u32, &mut [u8])),
}

const fn hmac(arc: u32) -> ObjectIdentifier {
    match ObjectIdentifier::new_unwrap("1.2.840.113549.2").push_arc(arc) {
        Ok(oid) => oid,
        Err(_) => panic!("the OID is short"),
    }
}

/// The first is the default.
const HASHES: [(ObjectIdentifier, Pbkdf2); 7] = [
    (hmac(7), Pbkdf2::Rare(pbkdf2_hmac::<sha1::Sha1>)),
    (hmac(8), Pbkdf2::Rare(pbkdf2_hmac::<sha2::Sha224>)),
    (hmac(9), Pbkdf2::Common(Sha2::Sha256)),
    (hmac(10), Pbkdf2::Common(Sha2::Sha384)),
    (hmac(11), Pbkdf2::Common(Sha2::Sha512)),
    (hmac(12), Pbkdf2::Rare(pbkdf2_hmac::<sha2::Sha512_224>)),
    (hmac(13), Pbkdf2::Rare(pbkdf2_hmac::<sha2::Sha512_256>)),
];

/// RFC 8018, appendix A.2.
struct Pbkdf2Parameters<'a> {
    salt: &'a OctetStringRef,
    rounds: u64,
    key_length: Option<u16>,
    hash: Option<AlgorithmIdentifierRef<'a>>,
}

/// RFC 7914, section 7.1.
struct ScryptParameters<'a> {
    salt: &'a OctetStringRef,
    n: u64,
    r: u32,
    p: u32,
    key_length: Option<u16>,
}

enum Function {
    Pbkdf2 { derive: Pbkdf2, rounds: u32 },
    Scrypt(Scrypt),
}

/// A key derivation that is within the limits.
pub struct Kdf<'a> {
    function: Function,
    salt: &'a [u8],
    key_length: usize,
}

impl<'a> Pbkdf2Parameters<'a> {
    fn read(sequence: AnyRef<'a>) -> der::Result<Self> {
        sequence.sequence(|fields| {
            Ok(Self {
                salt: fields.decode()?,
                rounds: fields.decode()?,
                key_length: fields.decode()?,
                hash: fields.decode()?,
            })
        })
    }

    fn function(&self) -> Result<Function, Error> {
        let Self { rounds, hash, .. } = *self;
        if rounds == 0 {
            return Err(error!(Malformed, "the key is damaged: it asks for no rounds of PBKDF2"));
        }
        if rounds > MOST_ROUNDS {
            return Err(error!(
                Unsupported,
                "the key asks for {rounds} rounds of PBKDF2; the limit is {MOST_ROUNDS}"
            ));
        }
        let oid = hash.map_or(HASHES[0].0, |hash| hash.oid);
        let known = HASHES.iter().find(|(known, _)| *known == oid);
        let &(_, derive) = known.ok_or_else(|| ciphers::unknown_oid(oid))?;
        Ok(Function::Pbkdf2 { derive, rounds: rounds as u32 })
    }
}

impl<'a> ScryptParameters<'a> {
    fn read(sequence: AnyRef<'a>) -> der::Result<Self> {
        sequence.sequence(|fields| {
            Ok(Self {
                salt: fields.decode()?,
                n: fields.decode()?,
                r: fields.decode()?,
                p: fields.decode()?,
                key_length: fields.decode()?,
            })
        })
    }

    fn function(&self) -> Result<Function, Error> {
        let Self { n, r, p, .. } = *self;
        let refused = |why: &dyn core::fmt::Display| {
            error!(Unsupported, "the key asks for scrypt with N = {n}, r = {r}, p = {p}; {why}")
        };
        if u128::from(n) * u128::from(r) * u128::from(p) > MOST_SCRYPT {
            return Err(refused(&format_args!("the limit on their product is {MOST_SCRYPT}")));
        }
        if u64::from(r) * u64::from(p) > MOST_SCRYPT_BLOCKS {
            return Err(refused(&format_args!("the limit on r * p is {MOST_SCRYPT_BLOCKS}")));
        }
        if n < 2 || !n.is_power_of_two() || r == 0 || p == 0 {
            return Err(refused(&"N must be a power of two above 1, and r and p above 0"));
        }
        Ok(Function::Scrypt(Scrypt { n: n as usize, r: r as usize, p: p as usize }))
    }
}

impl<'a> Kdf<'a> {
    /// The derivation that `identifier` describes, for a cipher whose key has `key_length` bytes.
    pub fn new(identifier: AlgorithmIdentifierRef<'a>, key_length: usize) -> Result<Self, Error> {
        let parameters = identifier.parameters.unwrap_or(AnyRef::NULL);
        let (function, salt, stated_length) = match identifier.oid {
            PBKDF2_OID => {
                let pbkdf2 = Pbkdf2Parameters::read(parameters).map_err(malformed)?;
                (pbkdf2.function()?, pbkdf2.salt.as_bytes(), pbkdf2.key_length)
            }
            SCRYPT_OID => {
                let scrypt = ScryptParameters::read(parameters).map_err(malformed)?;
                (scrypt.function()?, scrypt.salt.as_bytes(), scrypt.key_length)
            }
            oid => return Err(ciphers::unknown_oid(oid)),
        };
        if salt.len() > LONGEST_SALT {
            return Err(error!(
                Unsupported,
                "the key's salt has {} bytes; the limit is {LONGEST_SALT}",
                salt.len()
            ));
        } else if stated_length.is_some_and(|stated| usize::from(stated) != key_length) {
            return Err(error!(
                Unsupported,
                "the key asks for a key length that its cipher does not take"
            ));
        }
        Ok(Self { function, salt, key_length })
    }

    /// PBKDF2's rounds, or scrypt's `N * r * p`.
    #[cfg(feature = "scan")]
    pub fn work(&self) -> u64 {
        match &self.function {
            Function::Pbkdf2 { rounds, .. } => u64::from(*rounds),
            Function::Scrypt(scrypt) => (scrypt.n * scrypt.r * scrypt.p) as u64,
        }
    }

    /// The key for a passphrase.
    pub fn derive(&self, backend: Backend, passphrase: &[u8]) -> Result<SecretBytes, Error> {
        let mut key = SecretBytes::new(vec![0; self.key_length]);
        match &self.function {
            Function::Pbkdf2 { derive: Pbkdf2::Common(function), rounds } => {
                Hmac::new(backend, *function, passphrase).pbkdf2(self.salt, *rounds, &mut key.0)
            }
            Function::Pbkdf2 { derive: Pbkdf2::Rare(derive), rounds } => {
                derive(passphrase, self.salt, *rounds, &mut key.0)
            }
            Function::Scrypt(scrypt) => {
                scrypt.derive(backend, passphrase, self.salt, &mut key.0)?
            }
        }
        Ok(key)
    }
}
