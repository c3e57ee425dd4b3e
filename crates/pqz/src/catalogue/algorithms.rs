//! The algorithms that pqz lacks, by OID and by name.

use alloc::string::String;

use const_oid::ObjectIdentifier;
use const_oid::db::DB;

use super::oid::{self, Row};
use crate::error::{Error, error};

/// Where an algorithm stands, which decides what its user should do.
#[derive(Clone, Copy)]
pub enum Standing {
    /// It protects nothing.
    Broken,
    /// It is classical.
    QuantumVulnerable,
    /// It is a quantum-safe standard.
    QuantumSafe,
    /// It joins a quantum-safe standard to a classical algorithm.
    Hybrid,
    /// It exists only within a handshake.
    KeyExchange,
    /// It is a hybrid that follows no final standard.
    PreStandardHybrid,
    /// It follows no final standard.
    PreStandard,
}

impl Standing {
    fn advice(self) -> &'static str {
        match self {
            Self::Broken => "the algorithm is broken, so replace them with ML-DSA or ML-KEM keys",
            Self::QuantumVulnerable => "they are not quantum-safe, so make an ML-DSA or ML-KEM key",
            Self::QuantumSafe => "use the tool that made them, or make an ML-DSA key",
            Self::Hybrid | Self::PreStandardHybrid => {
                "use the tool that made them, or make a key for one of pqz's own hybrids"
            }
            Self::KeyExchange => {
                "they exist only within a TLS or SSH handshake, and pqz's own hybrids differ from them"
            }
            Self::PreStandard => {
                "they follow no final standard, so use the tool that made them, or make an ML-DSA or ML-KEM key"
            }
        }
    }
}

/// An OID is looked up in this order, so a whole arc is listed after the OIDs within it. An
/// algorithm that has no OID has an empty one.
const TABLES: [(Standing, &[Row]); 7] = [
    (Standing::Broken, BROKEN),
    (Standing::QuantumVulnerable, QUANTUM_VULNERABLE),
    (Standing::QuantumSafe, QUANTUM_SAFE),
    (Standing::Hybrid, HYBRID),
    (Standing::KeyExchange, KEY_EXCHANGE),
    (Standing::PreStandardHybrid, PRE_STANDARD_HYBRID),
    (Standing::PreStandard, PRE_STANDARD),
];

const BROKEN: &[Row] =
    &[("Bouncy Castle's SIKE", "1.3.6.1.4.1.22554.5.4."), ("Rainbow", "1.3.6.1.4.1.22554.2.9.")];

const QUANTUM_VULNERABLE: &[Row] = &[
    ("RSA", "1.2.840.113549.1.1.1"),
    ("RSA-OAEP", "1.2.840.113549.1.1.7"),
    ("RSA-PSS", "1.2.840.113549.1.1.10"),
    ("DSA", "1.2.840.10040.4.1"),
    ("Diffie-Hellman", "1.2.840.113549.1.3.1"),
    ("Diffie-Hellman", "1.2.840.10046.2.1"),
    ("elliptic-curve", "1.2.840.10045.2.1"),
    ("X25519", "1.3.101.110"),
    ("X448", "1.3.101.111"),
    ("Ed25519", "1.3.101.112"),
    ("Ed448", "1.3.101.113"),
    ("SM2", "1.2.156.10197.1.301"),
    ("GOST", "1.2.643.2.2.19"),
    ("GOST", "1.2.643.7.1.1.1."),
];

const QUANTUM_SAFE: &[Row] = &[
    ("HashML-DSA-44", "2.16.840.1.101.3.4.3.32"),
    ("HashML-DSA-65", "2.16.840.1.101.3.4.3.33"),
    ("HashML-DSA-87", "2.16.840.1.101.3.4.3.34"),
    ("HashSLH-DSA-SHA2-128s", "2.16.840.1.101.3.4.3.35"),
    ("HashSLH-DSA-SHA2-128f", "2.16.840.1.101.3.4.3.36"),
    ("HashSLH-DSA-SHA2-192s", "2.16.840.1.101.3.4.3.37"),
    ("HashSLH-DSA-SHA2-192f", "2.16.840.1.101.3.4.3.38"),
    ("HashSLH-DSA-SHA2-256s", "2.16.840.1.101.3.4.3.39"),
    ("HashSLH-DSA-SHA2-256f", "2.16.840.1.101.3.4.3.40"),
    ("HashSLH-DSA-SHAKE-128s", "2.16.840.1.101.3.4.3.41"),
    ("HashSLH-DSA-SHAKE-128f", "2.16.840.1.101.3.4.3.42"),
    ("HashSLH-DSA-SHAKE-192s", "2.16.840.1.101.3.4.3.43"),
    ("HashSLH-DSA-SHAKE-192f", "2.16.840.1.101.3.4.3.44"),
    ("HashSLH-DSA-SHAKE-256s", "2.16.840.1.101.3.4.3.45"),
    ("HashSLH-DSA-SHAKE-256f", "2.16.840.1.101.3.4.3.46"),
    ("LMS/HSS", "1.2.840.113549.1.9.16.3.17"),
    ("XMSS", "1.3.6.1.5.5.7.6.34"),
    ("XMSS^MT", "1.3.6.1.5.5.7.6.35"),
    ("XMSS", "0.4.0.127.0.15.1.1.13.0"),
    ("XMSS^MT", "0.4.0.127.0.15.1.1.14.0"),
    ("XMSS", "1.3.6.1.4.1.22554.2.2"),
    ("XMSS^MT", "1.3.6.1.4.1.22554.2.3"),
    ("HashSLH-DSA", ""),
];

const HYBRID: &[Row] = &[
    ("MLDSA44-RSA2048-PSS-SHA256", "1.3.6.1.5.5.7.6.37"),
    ("MLDSA44-RSA2048-PKCS15-SHA256", "1.3.6.1.5.5.7.6.38"),
    ("MLDSA65-RSA3072-PSS-SHA512", "1.3.6.1.5.5.7.6.41"),
    ("MLDSA65-RSA3072-PKCS15-SHA512", "1.3.6.1.5.5.7.6.42"),
    ("MLDSA65-RSA4096-PSS-SHA512", "1.3.6.1.5.5.7.6.43"),
    ("MLDSA65-RSA4096-PKCS15-SHA512", "1.3.6.1.5.5.7.6.44"),
    ("MLDSA65-ECDSA-brainpoolP256r1-SHA512", "1.3.6.1.5.5.7.6.47"),
    ("MLDSA87-ECDSA-brainpoolP384r1-SHA512", "1.3.6.1.5.5.7.6.50"),
    ("MLDSA87-Ed448-SHAKE256", "1.3.6.1.5.5.7.6.51"),
    ("MLDSA87-RSA3072-PSS-SHA512", "1.3.6.1.5.5.7.6.52"),
    ("MLDSA87-RSA4096-PSS-SHA512", "1.3.6.1.5.5.7.6.53"),
    ("MLDSA87-ECDSA-P521-SHA512", "1.3.6.1.5.5.7.6.54"),
    ("MLKEM768-RSA2048-SHA3-256", "1.3.6.1.5.5.7.6.55"),
    ("MLKEM768-RSA3072-SHA3-256", "1.3.6.1.5.5.7.6.56"),
    ("MLKEM768-RSA4096-SHA3-256", "1.3.6.1.5.5.7.6.57"),
    ("MLKEM768-ECDH-P384-SHA3-256", "1.3.6.1.5.5.7.6.60"),
    ("MLKEM768-ECDH-brainpoolP256r1-SHA3-256", "1.3.6.1.5.5.7.6.61"),
    ("MLKEM1024-RSA3072-SHA3-256", "1.3.6.1.5.5.7.6.62"),
    ("MLKEM1024-ECDH-brainpoolP384r1-SHA3-256", "1.3.6.1.5.5.7.6.64"),
    ("MLKEM1024-X448-SHA3-256", "1.3.6.1.5.5.7.6.65"),
    ("MLKEM1024-ECDH-P521-SHA3-256", "1.3.6.1.5.5.7.6.66"),
];

const KEY_EXCHANGE: &[Row] = &[
    ("X25519MLKEM768", ""),
    ("SecP256r1MLKEM768", ""),
    ("SecP384r1MLKEM1024", ""),
    ("X25519Kyber768Draft00", ""),
    ("mlkem768x25519-sha256", ""),
    ("sntrup761x25519-sha512", ""),
];

const PRE_STANDARD_HYBRID: &[Row] = &[
    ("draft composite", "2.16.840.1.114027.80."),
    ("draft composite", "1.3.6.1.4.1.18227.2.1"),
    ("OQS hybrid Dilithium", "1.3.9999.2.7."),
    ("OQS hybrid ML-DSA", "1.3.9999.7."),
    ("OQS hybrid Falcon", "1.3.9999.3.12"),
    ("OQS hybrid Falcon", "1.3.9999.3.13"),
    ("OQS hybrid Falcon", "1.3.9999.3.15"),
    ("OQS hybrid Falcon", "1.3.9999.3.17"),
    ("OQS hybrid Falcon", "1.3.9999.3.18"),
    ("OQS hybrid Falcon", "1.3.9999.3.20"),
];

const PRE_STANDARD: &[Row] = &[
    ("round-2 Dilithium", "1.3.6.1.4.1.2.267.1."),
    ("round-2 Kyber", "1.3.6.1.4.1.2.267.5."),
    ("draft ML-DSA", "1.3.6.1.4.1.2.267.12."),
    ("round-3 Kyber or draft ML-KEM", "1.3.6.1.4.1.22554.5.6."),
    ("Falcon-512", "1.3.9999.3.6"),
    ("Falcon-512", "1.3.9999.3.11"),
    ("Falcon-1024", "1.3.9999.3.9"),
    ("Falcon-1024", "1.3.9999.3.14"),
    ("Falcon", "1.3.9999.3."),
    ("SPHINCS+", "1.3.6.1.4.1.22554.2.5."),
    ("Picnic", "1.3.6.1.4.1.22554.2.6."),
    ("MAYO", "1.3.6.1.4.1.22554.2.10."),
    ("Classic McEliece", "1.3.6.1.4.1.22554.5.1."),
    ("FrodoKEM", "1.3.6.1.4.1.22554.5.2."),
    ("Saber", "1.3.6.1.4.1.22554.5.3."),
    ("NTRU", "1.3.6.1.4.1.22554.5.5."),
    ("NTRU Prime", "1.3.6.1.4.1.22554.5.7."),
    ("BIKE", "1.3.6.1.4.1.22554.5.8."),
    ("HQC", "1.3.6.1.4.1.22554.5.9."),
    ("OQS experimental", "1.3.9999."),
    ("Kyber", ""),
];

/// Other spellings of the names above, without the size that may follow them.
const SPELLINGS: &[(&str, &[&str])] = &[
    (
        "elliptic-curve",
        &[
            "ec",
            "ecc",
            "ecdh",
            "ecdsa",
            "ecdsap",
            "p",
            "nistp",
            "secp256r",
            "secp384r",
            "secp521r",
            "prime256v",
        ],
    ),
    ("Diffie-Hellman", &["dh"]),
    ("Ed25519", &["eddsa"]),
    ("LMS/HSS", &["lms", "hss", "hsslms"]),
    ("Falcon", &["fndsa", "falconpadded"]),
    ("Kyber", &["crystalskyber"]),
    ("SPHINCS+", &["sphincsplus"]),
    ("Classic McEliece", &["mceliece"]),
    ("FrodoKEM", &["frodo"]),
];

pub fn by_oid(oid: ObjectIdentifier) -> Option<(&'static str, Standing)> {
    TABLES.iter().find_map(|&(standing, rows)| Some((oid::find(rows, oid)?, standing)))
}

/// A name's letters and digits, in lower case.
fn plain(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

#[inline(never)]
fn find(fits: &dyn Fn(&str) -> bool) -> Option<(&'static str, Standing)> {
    TABLES.iter().find_map(|&(standing, rows)| {
        rows.iter().find(|(name, _)| fits(name)).map(|&(name, _)| (name, standing))
    })
}

pub fn by_name(typed: &str) -> Option<(&'static str, Standing)> {
    let typed = plain(typed);
    let without_size = typed.trim_end_matches(|c: char| c.is_ascii_digit());
    let respelt = SPELLINGS.iter().find(|(_, spellings)| spellings.contains(&without_size));
    let lacks_only_hash =
        |name: &str| name.rsplit_once("-SHA").is_some_and(|(start, _)| plain(start) == typed);
    find(&|name| plain(name) == typed)
        .or_else(|| find(&|name| respelt.is_some_and(|&(usual, _)| usual == name)))
        .or_else(|| find(&|name| plain(name) == without_size))
        .or_else(|| find(&lacks_only_hash))
}

/// The name of an algorithm for keys or for signatures, such as `sha256WithRSAEncryption`.
pub fn name(oid: ObjectIdentifier) -> Option<&'static str> {
    by_oid(oid).map(|(name, _)| name).or_else(|| DB.by_oid(&oid))
}

/// The error for an OID that is none of pqz's.
pub fn unknown_oid(oid: ObjectIdentifier) -> Error {
    match (by_oid(oid), DB.by_oid(&oid)) {
        (Some((name, standing)), _) => {
            error!(Unsupported, "pqz does not take {name} keys (OID {oid}); {}", standing.advice())
        }
        (None, Some(name)) => error!(Unsupported, "pqz has no algorithm with OID {oid} ({name})"),
        (None, None) => error!(Unsupported, "pqz has no algorithm with OID {oid}"),
    }
}

/// The error for a name that is none of pqz's.
pub fn unknown_name(typed: &str) -> Error {
    match by_name(typed) {
        Some((name, standing)) => {
            error!(Unsupported, "pqz does not take {name} keys; {}", standing.advice())
        }
        None => error!(Unsupported, "unknown algorithm {typed:?}"),
    }
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::{TABLES, by_name, by_oid};

    #[test]
    fn every_row_is_found_and_none_is_hidden_by_an_earlier_one() {
        for &(name, oid) in TABLES.iter().flat_map(|(_, rows)| *rows) {
            assert_eq!(by_name(name).unwrap().0, name);
            if !oid.is_empty() {
                let oid = if oid.ends_with('.') { format!("{oid}99") } else { oid.into() };
                assert_eq!(by_oid(oid.parse().unwrap()).unwrap().0, name);
            }
        }
    }
}
