//! The ways in which a key can be written.

use core::fmt;

/// How a key is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Encoding {
    /// Text. It holds DER where a standard defines that, and otherwise its label names the algorithm.
    Pem,
    /// SubjectPublicKeyInfo or PKCS#8.
    Der,
    /// The algorithm's own bytes, which do not say what they are.
    Raw,
    /// IBM's form of a Dilithium 3.1 key, as PEM with openCryptoki's labels. A private key has
    /// only the [expanded](KeyForm::Expanded) form.
    Ibm,
    /// IBM's form as DER: SubjectPublicKeyInfo or PKCS#8, around a SEQUENCE of the key's parts.
    IbmDer,
    /// A hybrid KEM's key as PEM, under the OID of its LAMPS composite. A private key has only the
    /// [expanded](KeyForm::Expanded) form.
    Lamps,
    /// The LAMPS form as DER: SubjectPublicKeyInfo or PKCS#8.
    LampsDer,
}

impl Encoding {
    /// The encoding of this one's DER once it is in a PEM block.
    pub(super) fn in_pem(self) -> Self {
        match self {
            Self::IbmDer => Self::Ibm,
            Self::LampsDer => Self::Lamps,
            _ => Self::Pem,
        }
    }
}

/// What a private-key file holds. No one form loads everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KeyForm {
    /// The seed that the key is made from. RustCrypto and pyca/cryptography take only this.
    Seed,
    /// The standard's private key, from which the seed cannot be recovered. JDK 25 takes only this.
    Expanded,
    /// The two together, as OpenSSL writes by default.
    Both,
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Pem => "PEM",
            Self::Der => "DER",
            Self::Raw => "raw",
            Self::Ibm => "IBM PEM",
            Self::IbmDer => "IBM DER",
            Self::Lamps => "LAMPS PEM",
            Self::LampsDer => "LAMPS DER",
        })
    }
}

impl fmt::Display for KeyForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Seed => "seed",
            Self::Expanded => "expanded",
            Self::Both => "both",
        })
    }
}
