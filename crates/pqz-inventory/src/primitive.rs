//! An algorithm as one key, signature or key exchange uses it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;

use der::oid::ObjectIdentifier;
use pqz_formats::catalogue::signatures::Hash;
use pqz_formats::catalogue::{Facts, Family, Role};

use crate::grade::Grade;
use crate::known::Known;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Primitive {
    /// The algorithm's name, or its OID if it has none.
    pub name: String,
    /// In dotted form.
    pub oid: Option<String>,
    pub bits: Option<usize>,
    pub curve: Option<String>,
    /// The hash, for a classical signature.
    pub hash: Option<&'static str>,
    pub family: Family,
    /// NIST's security category.
    pub category: Option<u8>,
    pub role: Role,
    pub grade: Grade,
}

impl Primitive {
    pub fn new(name: impl Into<String>, role: Role, grade: Grade) -> Self {
        Self {
            name: name.into(),
            oid: None,
            bits: None,
            curve: None,
            hash: None,
            family: Family::Other,
            category: None,
            role,
            grade,
        }
    }

    pub fn known(known: Known) -> Self {
        let Facts { name, standing, role, family, category } = known.facts;
        let name = if family == Family::Curve { "EC" } else { name };
        let grade = Grade::of_standing(standing).min(Grade::of_family(family));
        Self { family, category, ..Self::new(name, role, grade) }
    }

    /// What the catalogue says of a name. If it says nothing, the algorithm is unknown.
    pub fn by_name(name: &'static str) -> Self {
        thread_local! {
            /// The catalogue tries many spellings, which takes longer than reading an SSH key.
            static FOUND: RefCell<BTreeMap<&'static str, Option<Known>>> = RefCell::default();
        }
        let known = FOUND
            .with_borrow_mut(|found| *found.entry(name).or_insert_with(|| Known::by_name(name)));
        known.map_or_else(|| Self::new(name, Role::Unstated, Grade::Unknown), Self::known)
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

    pub fn with_hash(self, hash: Hash) -> Self {
        Self { hash: Some(hash.name), ..self.at_best(Grade::of_hash(hash)) }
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
        if self.family == Family::Sike {
            f.write_str(" (broken)")?;
        }
        self.hash.map_or(Ok(()), |hash| write!(f, " with {hash}"))
    }
}

/// Each role, by its name in reports.
pub const ROLES: [(&str, Role); 4] = [
    ("signing", Role::Signing),
    ("key-establishment", Role::KeyEstablishment),
    ("both", Role::Both),
    ("unstated", Role::Unstated),
];
