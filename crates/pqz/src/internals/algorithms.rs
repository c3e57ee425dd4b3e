//! One view of the algorithms that pqz has and those that it lacks.

use const_oid::ObjectIdentifier;

use crate::catalogue::algorithms as lacking;
pub use crate::catalogue::algorithms::Standing;
use crate::{Algorithm, table};

/// An algorithm in the table or the catalogue.
#[derive(Clone, Copy)]
pub struct Known {
    pub name: &'static str,
    pub standing: Standing,
    /// The algorithm, if pqz can read its keys.
    pub own: Option<Algorithm>,
}

impl Known {
    pub fn own(algorithm: Algorithm) -> Self {
        let standing = match algorithm.row().standing {
            table::Standing::Standard => Standing::QuantumSafe,
            table::Standing::Draft => Standing::Hybrid,
            table::Standing::PreStandard => Standing::PreStandard,
            table::Standing::Broken => Standing::Broken,
        };
        Self { name: algorithm.name(), standing, own: Some(algorithm) }
    }

    fn lacking((name, standing): (&'static str, Standing)) -> Self {
        Self { name, standing, own: None }
    }

    pub fn by_oid(oid: ObjectIdentifier) -> Option<Self> {
        let own = Algorithm::with_oid(oid).map(Self::own);
        own.or_else(|| lacking::by_oid(oid).map(Self::lacking))
    }

    /// SIKE, which is broken, is known by name even without the feature that reads its keys.
    pub fn by_name(name: &str) -> Option<Self> {
        match name.parse() {
            Ok(algorithm) => Some(Self::own(algorithm)),
            Err(_) if name.starts_with("SIKE") => Some(Self::lacking(("SIKE", Standing::Broken))),
            Err(_) => lacking::by_name(name).map(Self::lacking),
        }
    }
}
