//! An algorithm as one key, signature or key exchange uses it.

use std::fmt;

use der::oid::ObjectIdentifier;
use pqz::Purpose;
use pqz::internals::Known;

use crate::grade::Grade;

/// What a key can be used for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Signing,
    /// Decrypting, or agreeing on a secret.
    KeyEstablishment,
    Both,
    /// It may sign or establish keys, and nothing says which.
    Unstated,
}

/// The catalogue's algorithms that only establish keys have one of these in their names. That says
/// nothing of their strength: SIKE is broken.
const ESTABLISHING: &[&str] = &[
    "KEM", "Kyber", "SIKE", "X25519", "X448", "Diffie", "OAEP", "McEliece", "Saber", "NTRU",
    "BIKE", "HQC",
];
/// The catalogue's algorithms whose keys may sign or establish keys, but nearly always sign.
const VERSATILE: &[&str] =
    &["elliptic-curve", "SM2", "GOST", "draft composite", "OQS experimental"];

impl Role {
    fn of(known: Known) -> Self {
        match known.own.map(pqz::Algorithm::purpose) {
            Some(Purpose::Signature) => Self::Signing,
            Some(_) => Self::KeyEstablishment,
            None if known.name == "RSA" => Self::Both,
            None if VERSATILE.contains(&known.name) => Self::Unstated,
            None if ESTABLISHING.iter().any(|word| known.name.contains(word)) => {
                Self::KeyEstablishment
            }
            None => Self::Signing,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Primitive {
    /// The algorithm's name, or its OID if it has none.
    pub name: String,
    /// In dotted form.
    pub oid: Option<String>,
    pub bits: Option<usize>,
    pub curve: Option<String>,
    /// The hash, for a classical signature.
    pub hash: Option<&'static str>,
    pub role: Role,
    pub grade: Grade,
}

impl Primitive {
    pub fn new(name: impl Into<String>, role: Role, grade: Grade) -> Self {
        Self { name: name.into(), oid: None, bits: None, curve: None, hash: None, role, grade }
    }

    pub fn known(known: Known) -> Self {
        let name = if known.name == "elliptic-curve" { "EC" } else { known.name };
        Self::new(name, Role::of(known), Grade::of_standing(known.standing))
    }

    /// What the catalogue says of a name. If it says nothing, the algorithm is unknown.
    pub fn by_name(name: &str) -> Self {
        let unknown = || Self::new(name, Role::Unstated, Grade::Unknown);
        Known::by_name(name).map_or_else(unknown, Self::known)
    }

    /// What the catalogue says of an OID. If it says nothing, the algorithm is unknown.
    pub fn by_oid(oid: ObjectIdentifier) -> Self {
        match Known::by_oid(oid) {
            Some(known) => Self { oid: Some(oid.to_string()), ..Self::known(known) },
            None => Self::unknown(oid.to_string()),
        }
    }

    pub fn unknown(oid: String) -> Self {
        Self { oid: Some(oid.clone()), ..Self::new(oid, Role::Unstated, Grade::Unknown) }
    }

    pub fn with_modulus(self, bits: usize) -> Self {
        Self { bits: Some(bits), ..self.at_best(Grade::of_modulus(bits)) }
    }

    pub fn with_curve(self, name: &str, bits: usize) -> Self {
        Self { bits: Some(bits), curve: Some(name.into()), ..self.at_best(Grade::of_group(bits)) }
    }

    pub fn with_hash(self, hash: &'static str) -> Self {
        Self { hash: Some(hash), ..self.at_best(Grade::of_hash(hash)) }
    }

    pub fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// Lowers the grade to `grade`, unless it is lower already.
    pub fn at_best(self, grade: Grade) -> Self {
        Self { grade: self.grade.min(grade), ..self }
    }
}

/// For example `RSA-2048`, `EC P-256` or `ECDSA with SHA-384`.
impl fmt::Display for Primitive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        match (&self.curve, self.bits) {
            (Some(curve), _) => write!(f, " {curve}")?,
            (None, Some(bits)) => write!(f, "-{bits}")?,
            (None, None) => {}
        }
        if self.name.contains("SIKE") {
            f.write_str(" (broken)")?;
        }
        self.hash.map_or(Ok(()), |hash| write!(f, " with {hash}"))
    }
}

/// The bits in a big-endian number.
pub fn bit_length(number: &[u8]) -> usize {
    let zeros = number.iter().take_while(|&&byte| byte == 0).count();
    let unused = number.get(zeros).map_or(0, |byte| byte.leading_zeros() as usize);
    8 * (number.len() - zeros) - unused
}
