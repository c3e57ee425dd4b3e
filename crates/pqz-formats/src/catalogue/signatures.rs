//! The classical signature algorithms whose OID names a hash too, and those hashes.

use const_oid::ObjectIdentifier;

use super::facts::Family;
use super::oid;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hash {
    pub name: &'static str,
    /// Its bits of strength against collisions, or 0 if those can be found.
    pub strength: u16,
}

const MD2: Hash = Hash { name: "MD2", strength: 0 };
const MD4: Hash = Hash { name: "MD4", strength: 0 };
const MD5: Hash = Hash { name: "MD5", strength: 0 };
const SHA_0: Hash = Hash { name: "SHA-0", strength: 0 };
pub const SHA_1: Hash = Hash { name: "SHA-1", strength: 0 };
const RIPEMD_160: Hash = Hash { name: "RIPEMD-160", strength: 80 };
const SHA_224: Hash = Hash { name: "SHA-224", strength: 112 };
const SHA_512_224: Hash = Hash { name: "SHA-512/224", strength: 112 };
const SHA3_224: Hash = Hash { name: "SHA3-224", strength: 112 };
pub const SHA_256: Hash = Hash { name: "SHA-256", strength: 128 };
const SHA_512_256: Hash = Hash { name: "SHA-512/256", strength: 128 };
const SHA3_256: Hash = Hash { name: "SHA3-256", strength: 128 };
const SM3: Hash = Hash { name: "SM3", strength: 128 };
const GOST_94: Hash = Hash { name: "GOST R 34.11-94", strength: 128 };
const GOST_2012: Hash = Hash { name: "GOST R 34.11-2012", strength: 128 };
const SHA_384: Hash = Hash { name: "SHA-384", strength: 192 };
const SHA3_384: Hash = Hash { name: "SHA3-384", strength: 192 };
pub const SHA_512: Hash = Hash { name: "SHA-512", strength: 256 };
const SHA3_512: Hash = Hash { name: "SHA3-512", strength: 256 };

/// A scheme's name and family.
pub type Scheme = (&'static str, Family);

const RSA: Scheme = ("RSA", Family::Rsa);
const ECDSA: Scheme = ("ECDSA", Family::Curve);
const DSA: Scheme = ("DSA", Family::Dsa);
const SM2: Scheme = ("SM2", Family::Sm2);
const GOST: Scheme = ("GOST", Family::Other);

const SIGNATURES: &[((Scheme, Hash), &str)] = &[
    ((RSA, SHA_256), "1.2.840.113549.1.1.11"),
    ((RSA, SHA_384), "1.2.840.113549.1.1.12"),
    ((RSA, SHA_512), "1.2.840.113549.1.1.13"),
    ((RSA, SHA_224), "1.2.840.113549.1.1.14"),
    ((RSA, SHA_512_224), "1.2.840.113549.1.1.15"),
    ((RSA, SHA_512_256), "1.2.840.113549.1.1.16"),
    ((RSA, SHA3_224), "2.16.840.1.101.3.4.3.13"),
    ((RSA, SHA3_256), "2.16.840.1.101.3.4.3.14"),
    ((RSA, SHA3_384), "2.16.840.1.101.3.4.3.15"),
    ((RSA, SHA3_512), "2.16.840.1.101.3.4.3.16"),
    ((RSA, SM3), "1.2.156.10197.1.504"),
    ((RSA, MD2), "1.2.840.113549.1.1.2"),
    ((RSA, MD4), "1.2.840.113549.1.1.3"),
    ((RSA, MD5), "1.2.840.113549.1.1.4"),
    ((RSA, MD5), "1.3.14.3.2.3"),
    ((RSA, SHA_0), "1.3.14.3.2.15"),
    ((RSA, SHA_1), "1.2.840.113549.1.1.5"),
    ((RSA, SHA_1), "1.3.14.3.2.29"),
    ((RSA, RIPEMD_160), "1.3.36.3.3.1.2"),
    ((ECDSA, SHA_1), "1.2.840.10045.4.1"),
    ((ECDSA, SHA_224), "1.2.840.10045.4.3.1"),
    ((ECDSA, SHA_256), "1.2.840.10045.4.3.2"),
    ((ECDSA, SHA_384), "1.2.840.10045.4.3.3"),
    ((ECDSA, SHA_512), "1.2.840.10045.4.3.4"),
    ((ECDSA, SHA3_224), "2.16.840.1.101.3.4.3.9"),
    ((ECDSA, SHA3_256), "2.16.840.1.101.3.4.3.10"),
    ((ECDSA, SHA3_384), "2.16.840.1.101.3.4.3.11"),
    ((ECDSA, SHA3_512), "2.16.840.1.101.3.4.3.12"),
    ((DSA, SHA_0), "1.3.14.3.2.13"),
    ((DSA, SHA_1), "1.2.840.10040.4.3"),
    ((DSA, SHA_1), "1.3.14.3.2.27"),
    ((DSA, SHA_224), "2.16.840.1.101.3.4.3.1"),
    ((DSA, SHA_256), "2.16.840.1.101.3.4.3.2"),
    ((DSA, SHA_384), "2.16.840.1.101.3.4.3.3"),
    ((DSA, SHA_512), "2.16.840.1.101.3.4.3.4"),
    ((DSA, SHA3_224), "2.16.840.1.101.3.4.3.5"),
    ((DSA, SHA3_256), "2.16.840.1.101.3.4.3.6"),
    ((DSA, SHA3_384), "2.16.840.1.101.3.4.3.7"),
    ((DSA, SHA3_512), "2.16.840.1.101.3.4.3.8"),
    ((SM2, SM3), "1.2.156.10197.1.501"),
    ((GOST, GOST_94), "1.2.643.2.2.3"),
    ((GOST, GOST_2012), "1.2.643.7.1.1.3."),
];

/// The hashes that RSA-PSS's parameters can name.
const HASHES: &[(Hash, &str)] = &[
    (MD5, "1.2.840.113549.2.5"),
    (SHA_1, "1.3.14.3.2.26"),
    (SHA_256, "2.16.840.1.101.3.4.2.1"),
    (SHA_384, "2.16.840.1.101.3.4.2.2"),
    (SHA_512, "2.16.840.1.101.3.4.2.3"),
    (SHA_224, "2.16.840.1.101.3.4.2.4"),
    (SHA_512_224, "2.16.840.1.101.3.4.2.5"),
    (SHA_512_256, "2.16.840.1.101.3.4.2.6"),
    (SHA3_224, "2.16.840.1.101.3.4.2.7"),
    (SHA3_256, "2.16.840.1.101.3.4.2.8"),
    (SHA3_384, "2.16.840.1.101.3.4.2.9"),
    (SHA3_512, "2.16.840.1.101.3.4.2.10"),
];

/// The scheme and the hash that an OID names.
pub fn signature(oid: ObjectIdentifier) -> Option<(Scheme, Hash)> {
    oid::find(SIGNATURES, oid)
}

/// The hash that an OID names.
pub fn hash(oid: ObjectIdentifier) -> Option<Hash> {
    oid::find(HASHES, oid)
}

/// The hash that has this name.
pub fn hash_named(name: &str) -> Option<Hash> {
    let hashes =
        SIGNATURES.iter().map(|((_, hash), _)| hash).chain(HASHES.iter().map(|(hash, _)| hash));
    hashes.copied().find(|hash| hash.name == name)
}
