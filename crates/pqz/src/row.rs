//! The columns of the table of algorithms, and what the rows of each scheme have in common.

use pkcs8::ObjectIdentifier;
use pqz_formats::catalogue::{Cost, Standing};

use crate::schemes::AnyScheme::{self, Kem, Signature};
use crate::schemes::{Dilithium, MlKem, SlhDsa};

#[cfg_attr(not(feature = "unstable-internals"), allow(dead_code, reason = "other crates read it"))]
pub struct Row {
    pub name: &'static str,
    pub other_names: &'static [&'static str],
    pub scheme: AnyScheme,
    pub files: Files,
    /// The KEM's identifier in HPKE.
    pub hpke: Option<u16>,
    pub standing: Standing,
    /// NIST's security category, as it was claimed, unless that depends on the key.
    pub category: Option<u8>,
    pub cost: Cost,
    /// What the self-test must give. It comes from code that gives the published known answers.
    pub known_answer: u64,
}

/// How an algorithm's keys are stored.
#[derive(Clone, Copy)]
pub enum Files {
    /// SubjectPublicKeyInfo, and PKCS#8 holding a seed, an expanded key or both.
    Standard(ObjectIdentifier),
    /// SubjectPublicKeyInfo, and PKCS#8 holding the raw key.
    Bare(ObjectIdentifier),
    /// SubjectPublicKeyInfo. No standard covers the private key, so a PEM label names the set.
    PublicOnly(ObjectIdentifier),
    /// As `Bare` under its `own` OID, or as `Labelled` if it has none. Its public key and its expanded
    /// private key can also be stored under the OID of a LAMPS composite.
    Hybrid { own: Option<ObjectIdentifier>, lamps: ObjectIdentifier },
    /// There is no OID, so PEM labels name the set.
    Labelled,
}

pub const fn oid(dotted: &str) -> ObjectIdentifier {
    ObjectIdentifier::new_unwrap(dotted)
}

/// A quick standard that has one name and no OID.
pub const fn plain(name: &'static str, category: u8, known_answer: u64, scheme: AnyScheme) -> Row {
    Row {
        name,
        other_names: &[],
        scheme,
        files: Files::Labelled,
        hpke: None,
        standing: Standing::QuantumSafe,
        category: Some(category),
        cost: Cost::Low,
        known_answer,
    }
}

/// A hybrid or a composite. Its halves are standards, and the way that they are joined is a draft.
pub const fn draft(name: &'static str, category: u8, known_answer: u64, scheme: AnyScheme) -> Row {
    Row {
        standing: Standing::Hybrid,
        cost: Cost::Medium,
        ..plain(name, category, known_answer, scheme)
    }
}

pub const fn ml_dsa<P: pqz_dilithium::ParameterSet>(
    category: u8,
    dotted: &str,
    answer: u64,
) -> Row {
    let row = plain(P::NAME, category, answer, Signature(&Dilithium::<P>::SCHEME));
    Row { files: Files::Standard(oid(dotted)), ..row }
}

pub const fn dilithium<P: pqz_dilithium::ParameterSet>(
    category: u8,
    dotted: &str,
    answer: u64,
) -> Row {
    let row = ml_dsa::<P>(category, dotted, answer);
    Row { files: Files::PublicOnly(oid(dotted)), standing: Standing::PreStandard, ..row }
}

pub const fn ml_kem<P: pqz_mlkem::ParameterSet>(
    category: u8,
    dotted: &str,
    hpke: u16,
    answer: u64,
) -> Row {
    let row = plain(P::NAME, category, answer, Kem(&MlKem::<P>::SCHEME));
    Row { files: Files::Standard(oid(dotted)), hpke: Some(hpke), ..row }
}

pub const fn slh_dsa<P: pqz_slhdsa::ParameterSet>(
    category: u8,
    cost: Cost,
    dotted: &str,
    answer: u64,
) -> Row {
    let row = plain(P::NAME, category, answer, Signature(const { &SlhDsa::of::<P>() }));
    Row { files: Files::Bare(oid(dotted)), cost, ..row }
}

/// SIKE is broken.
#[cfg(feature = "sike")]
pub const fn sike<P: pqz_sike::ParameterSet>(category: u8, answer: u64) -> Row {
    let row = plain(P::NAME, category, answer, Kem(&crate::schemes::Sike::<P>::SCHEME));
    Row { standing: Standing::Broken, cost: Cost::High, ..row }
}
