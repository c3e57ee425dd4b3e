//! The algorithms that pqz lacks, by OID and by name.

use alloc::string::String;

use const_oid::ObjectIdentifier;
use const_oid::db::DB;

use super::facts::Role::{Both, KeyEstablishment, Signing, Unstated};
use super::facts::{Facts, Family, Role, Standing};
use super::oid;
use pqz_core::{Error, error};

/// A name, a role, a family and a category, and then an OID as [`oid::find`] takes it.
type Row = ((&'static str, Role, Family, Option<u8>), &'static str);

const fn family(name: &'static str, role: Role, family: Family, oid: &'static str) -> Row {
    ((name, role, family, None), oid)
}

const fn set(name: &'static str, role: Role, category: u8, oid: &'static str) -> Row {
    ((name, role, Family::Other, Some(category)), oid)
}

/// An algorithm of no one category.
const fn any(name: &'static str, role: Role, oid: &'static str) -> Row {
    family(name, role, Family::Other, oid)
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

const BROKEN: &[Row] = &[
    family("Bouncy Castle's SIKE", KeyEstablishment, Family::Sike, "1.3.6.1.4.1.22554.5.4."),
    family("SIKE", KeyEstablishment, Family::Sike, ""),
    any("Rainbow", Signing, "1.3.6.1.4.1.22554.2.9."),
];

const QUANTUM_VULNERABLE: &[Row] = &[
    family("RSA", Both, Family::Rsa, "1.2.840.113549.1.1.1"),
    family("RSA-OAEP", KeyEstablishment, Family::Rsa, "1.2.840.113549.1.1.7"),
    family("RSA-PSS", Signing, Family::RsaPss, "1.2.840.113549.1.1.10"),
    family("DSA", Signing, Family::Dsa, "1.2.840.10040.4.1"),
    family("Diffie-Hellman", KeyEstablishment, Family::DiffieHellman, "1.2.840.113549.1.3.1"),
    family("Diffie-Hellman", KeyEstablishment, Family::DiffieHellman, "1.2.840.10046.2.1"),
    family("elliptic-curve", Unstated, Family::Curve, "1.2.840.10045.2.1"),
    family("X25519", KeyEstablishment, Family::X25519, "1.3.101.110"),
    any("X448", KeyEstablishment, "1.3.101.111"),
    family("Ed25519", Signing, Family::Ed25519, "1.3.101.112"),
    any("Ed448", Signing, "1.3.101.113"),
    family("SM2", Unstated, Family::Sm2, "1.2.156.10197.1.301"),
    any("GOST", Unstated, "1.2.643.2.2.19"),
    any("GOST", Unstated, "1.2.643.7.1.1.1."),
];

const QUANTUM_SAFE: &[Row] = &[
    set("HashML-DSA-44", Signing, 2, "2.16.840.1.101.3.4.3.32"),
    set("HashML-DSA-65", Signing, 3, "2.16.840.1.101.3.4.3.33"),
    set("HashML-DSA-87", Signing, 5, "2.16.840.1.101.3.4.3.34"),
    set("HashSLH-DSA-SHA2-128s", Signing, 1, "2.16.840.1.101.3.4.3.35"),
    set("HashSLH-DSA-SHA2-128f", Signing, 1, "2.16.840.1.101.3.4.3.36"),
    set("HashSLH-DSA-SHA2-192s", Signing, 3, "2.16.840.1.101.3.4.3.37"),
    set("HashSLH-DSA-SHA2-192f", Signing, 3, "2.16.840.1.101.3.4.3.38"),
    set("HashSLH-DSA-SHA2-256s", Signing, 5, "2.16.840.1.101.3.4.3.39"),
    set("HashSLH-DSA-SHA2-256f", Signing, 5, "2.16.840.1.101.3.4.3.40"),
    set("HashSLH-DSA-SHAKE-128s", Signing, 1, "2.16.840.1.101.3.4.3.41"),
    set("HashSLH-DSA-SHAKE-128f", Signing, 1, "2.16.840.1.101.3.4.3.42"),
    set("HashSLH-DSA-SHAKE-192s", Signing, 3, "2.16.840.1.101.3.4.3.43"),
    set("HashSLH-DSA-SHAKE-192f", Signing, 3, "2.16.840.1.101.3.4.3.44"),
    set("HashSLH-DSA-SHAKE-256s", Signing, 5, "2.16.840.1.101.3.4.3.45"),
    set("HashSLH-DSA-SHAKE-256f", Signing, 5, "2.16.840.1.101.3.4.3.46"),
    any("XMSS", Signing, "1.3.6.1.5.5.7.6.34"),
    any("XMSS^MT", Signing, "1.3.6.1.5.5.7.6.35"),
    any("XMSS", Signing, "0.4.0.127.0.15.1.1.13.0"),
    any("XMSS^MT", Signing, "0.4.0.127.0.15.1.1.14.0"),
    any("XMSS", Signing, "1.3.6.1.4.1.22554.2.2"),
    any("XMSS^MT", Signing, "1.3.6.1.4.1.22554.2.3"),
    any("HashSLH-DSA", Signing, ""),
];

const HYBRID: &[Row] = &[
    set("MLDSA44-RSA2048-PSS-SHA256", Signing, 2, "1.3.6.1.5.5.7.6.37"),
    set("MLDSA44-RSA2048-PKCS15-SHA256", Signing, 2, "1.3.6.1.5.5.7.6.38"),
    set("MLDSA65-RSA3072-PSS-SHA512", Signing, 3, "1.3.6.1.5.5.7.6.41"),
    set("MLDSA65-RSA3072-PKCS15-SHA512", Signing, 3, "1.3.6.1.5.5.7.6.42"),
    set("MLDSA65-RSA4096-PSS-SHA512", Signing, 3, "1.3.6.1.5.5.7.6.43"),
    set("MLDSA65-RSA4096-PKCS15-SHA512", Signing, 3, "1.3.6.1.5.5.7.6.44"),
    set("MLDSA65-ECDSA-brainpoolP256r1-SHA512", Signing, 3, "1.3.6.1.5.5.7.6.47"),
    set("MLDSA87-ECDSA-brainpoolP384r1-SHA512", Signing, 5, "1.3.6.1.5.5.7.6.50"),
    set("MLDSA87-Ed448-SHAKE256", Signing, 5, "1.3.6.1.5.5.7.6.51"),
    set("MLDSA87-RSA3072-PSS-SHA512", Signing, 5, "1.3.6.1.5.5.7.6.52"),
    set("MLDSA87-RSA4096-PSS-SHA512", Signing, 5, "1.3.6.1.5.5.7.6.53"),
    set("MLDSA87-ECDSA-P521-SHA512", Signing, 5, "1.3.6.1.5.5.7.6.54"),
    set("MLKEM768-RSA2048-SHA3-256", KeyEstablishment, 3, "1.3.6.1.5.5.7.6.55"),
    set("MLKEM768-RSA3072-SHA3-256", KeyEstablishment, 3, "1.3.6.1.5.5.7.6.56"),
    set("MLKEM768-RSA4096-SHA3-256", KeyEstablishment, 3, "1.3.6.1.5.5.7.6.57"),
    set("MLKEM768-ECDH-P384-SHA3-256", KeyEstablishment, 3, "1.3.6.1.5.5.7.6.60"),
    set("MLKEM768-ECDH-brainpoolP256r1-SHA3-256", KeyEstablishment, 3, "1.3.6.1.5.5.7.6.61"),
    set("MLKEM1024-RSA3072-SHA3-256", KeyEstablishment, 5, "1.3.6.1.5.5.7.6.62"),
    set("MLKEM1024-ECDH-brainpoolP384r1-SHA3-256", KeyEstablishment, 5, "1.3.6.1.5.5.7.6.64"),
    set("MLKEM1024-X448-SHA3-256", KeyEstablishment, 5, "1.3.6.1.5.5.7.6.65"),
    set("MLKEM1024-ECDH-P521-SHA3-256", KeyEstablishment, 5, "1.3.6.1.5.5.7.6.66"),
];

const KEY_EXCHANGE: &[Row] = &[
    set("X25519MLKEM768", KeyEstablishment, 3, ""),
    set("SecP256r1MLKEM768", KeyEstablishment, 3, ""),
    set("SecP384r1MLKEM1024", KeyEstablishment, 5, ""),
    any("X25519Kyber768Draft00", KeyEstablishment, ""),
    any("mlkem768x25519-sha256", KeyEstablishment, ""),
    any("sntrup761x25519-sha512", KeyEstablishment, ""),
];

const PRE_STANDARD_HYBRID: &[Row] = &[
    any("draft composite", Unstated, "2.16.840.1.114027.80."),
    any("draft composite", Unstated, "1.3.6.1.4.1.18227.2.1"),
    any("OQS hybrid Dilithium", Signing, "1.3.9999.2.7."),
    any("OQS hybrid ML-DSA", Signing, "1.3.9999.7."),
    any("OQS hybrid Falcon", Signing, "1.3.9999.3.12"),
    any("OQS hybrid Falcon", Signing, "1.3.9999.3.13"),
    any("OQS hybrid Falcon", Signing, "1.3.9999.3.15"),
    any("OQS hybrid Falcon", Signing, "1.3.9999.3.17"),
    any("OQS hybrid Falcon", Signing, "1.3.9999.3.18"),
    any("OQS hybrid Falcon", Signing, "1.3.9999.3.20"),
];

const PRE_STANDARD: &[Row] = &[
    any("round-2 Dilithium", Signing, "1.3.6.1.4.1.2.267.1."),
    any("round-2 Kyber", KeyEstablishment, "1.3.6.1.4.1.2.267.5."),
    any("round-3 Kyber", KeyEstablishment, "1.3.6.1.4.1.2.267.8."),
    any("draft ML-DSA", Signing, "1.3.6.1.4.1.2.267.12."),
    any("round-3 Kyber or draft ML-KEM", KeyEstablishment, "1.3.6.1.4.1.22554.5.6."),
    any("Falcon-512", Signing, "1.3.9999.3.6"),
    any("Falcon-512", Signing, "1.3.9999.3.11"),
    any("Falcon-1024", Signing, "1.3.9999.3.9"),
    any("Falcon-1024", Signing, "1.3.9999.3.14"),
    any("Falcon", Signing, "1.3.9999.3."),
    any("SPHINCS+", Signing, "1.3.6.1.4.1.22554.2.5."),
    any("Picnic", Signing, "1.3.6.1.4.1.22554.2.6."),
    any("MAYO", Signing, "1.3.6.1.4.1.22554.2.10."),
    any("Classic McEliece", KeyEstablishment, "1.3.6.1.4.1.22554.5.1."),
    any("FrodoKEM", KeyEstablishment, "1.3.6.1.4.1.22554.5.2."),
    any("Saber", KeyEstablishment, "1.3.6.1.4.1.22554.5.3."),
    any("NTRU", KeyEstablishment, "1.3.6.1.4.1.22554.5.5."),
    any("NTRU Prime", KeyEstablishment, "1.3.6.1.4.1.22554.5.7."),
    any("BIKE", KeyEstablishment, "1.3.6.1.4.1.22554.5.8."),
    any("HQC", KeyEstablishment, "1.3.6.1.4.1.22554.5.9."),
    any("OQS experimental", Unstated, "1.3.9999."),
    any("Kyber", KeyEstablishment, ""),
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
    ("Falcon", &["fndsa", "falconpadded"]),
    ("Kyber", &["crystalskyber"]),
    ("SPHINCS+", &["sphincsplus"]),
    ("Classic McEliece", &["mceliece"]),
    ("FrodoKEM", &["frodo"]),
];

fn facts(
    standing: Standing,
    (name, role, family, category): (&'static str, Role, Family, Option<u8>),
) -> Facts {
    Facts { name, standing, role, family, category }
}

pub fn by_oid(oid: ObjectIdentifier) -> Option<Facts> {
    TABLES.iter().find_map(|&(standing, rows)| Some(facts(standing, oid::find(rows, oid)?)))
}

/// A name's letters and digits, in lower case.
fn plain(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

#[inline(never)]
fn find(fits: &dyn Fn(&str) -> bool) -> Option<Facts> {
    TABLES.iter().find_map(|&(standing, rows)| {
        rows.iter().map(|&(columns, _)| facts(standing, columns)).find(|facts| fits(facts.name))
    })
}

pub fn by_name(typed: &str) -> Option<Facts> {
    let typed = plain(typed);
    let without_size = typed.trim_end_matches(|c: char| c.is_ascii_digit());
    let respelt = SPELLINGS.iter().find(|(_, spellings)| spellings.contains(&without_size));
    let lacks_only_hash =
        |name: &str| name.rsplit_once("-SHA").is_some_and(|(start, _)| plain(start) == typed);
    find(&|name| plain(name) == typed)
        .or_else(|| find(&|name| respelt.is_some_and(|&(usual, _)| usual == name)))
        .or_else(|| find(&|name| plain(name) == without_size))
        .or_else(|| find(&lacks_only_hash))
        // SIKE is broken under each of its many names.
        .or_else(|| find(&|name| name == "SIKE" && typed.starts_with("sike")))
}

/// The name of an algorithm for keys or for signatures, such as `sha256WithRSAEncryption`.
pub fn name(oid: ObjectIdentifier) -> Option<&'static str> {
    by_oid(oid).map(|facts| facts.name).or_else(|| DB.by_oid(&oid))
}

/// The error for an OID that is none of pqz's.
pub fn unknown_oid(oid: ObjectIdentifier) -> Error {
    match (by_oid(oid), DB.by_oid(&oid)) {
        (Some(Facts { name, standing, .. }), _) => {
            error!(Unsupported, "pqz does not take {name} keys (OID {oid}); {}", standing.advice())
        }
        (None, Some(name)) => error!(Unsupported, "pqz has no algorithm with OID {oid} ({name})"),
        (None, None) => error!(Unsupported, "pqz has no algorithm with OID {oid}"),
    }
}

/// The error for a name that is none of pqz's.
pub fn unknown_name(typed: &str) -> Error {
    match by_name(typed) {
        Some(Facts { family: Family::Sike, .. }) => {
            error!(
                Unsupported,
                "SIKE is broken, and its sets p434 to p751 need pqz's `sike` feature"
            )
        }
        Some(Facts { name, standing, .. }) => {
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
        for &((name, ..), oid) in TABLES.iter().flat_map(|(_, rows)| *rows) {
            assert_eq!(by_name(name).unwrap().name, name);
            if !oid.is_empty() {
                let oid = if oid.ends_with('.') { format!("{oid}99") } else { oid.into() };
                assert_eq!(by_oid(oid.parse().unwrap()).unwrap().name, name);
            }
        }
    }
}
