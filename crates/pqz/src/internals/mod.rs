//! What the other crates of pqz need beyond its public interface. None of it is promised.

#[cfg(feature = "std")]
mod qemu;
#[cfg(feature = "std")]
mod reused;
pub mod tls;

use pqz_formats::catalogue::{Cost, Facts, Family, Role};
use pqz_formats::kind::Kind;
use pqz_formats::with_scrubbed_stack;

#[cfg(feature = "std")]
pub use self::{qemu::is_under_qemu, reused::Reused};
use crate::keyfile::body::Reader;
pub use crate::random::Random;
use crate::row::Row;
use crate::{Algorithm, Backend, CertificateInfo, Error, PublicKey};

/// The algorithm that has this OID, or whose LAMPS composite has.
pub fn with_oid(oid: pkcs8::ObjectIdentifier) -> Option<Algorithm> {
    Algorithm::with_oid(oid)
}

/// The columns that the catalogue has for the algorithms that pqz lacks.
pub fn facts(algorithm: Algorithm) -> Facts {
    let &Row { standing, category, .. } = algorithm.row();
    let signs = algorithm.purpose() == crate::Purpose::Signature;
    Facts {
        name: algorithm.name(),
        standing,
        role: if signs { Role::Signing } else { Role::KeyEstablishment },
        // SIKE is the one broken algorithm that pqz has.
        family: if algorithm.is_broken() { Family::Sike } else { Family::Other },
        category,
    }
}

/// How long it takes to make a key or to sign.
pub fn cost(algorithm: Algorithm) -> Cost {
    algorithm.row().cost
}

/// The public key of one key that is not encrypted. It may be raw if it is `named`.
pub fn public_key(kind: Kind, named: Option<Algorithm>, bytes: &[u8]) -> Result<PublicKey, Error> {
    let read = || Ok(Reader::default().read(kind, named, bytes)?.public_key().clone());
    with_scrubbed_stack(Backend::Auto, read)
}

/// The certificate itself.
pub fn certificate_der(info: &CertificateInfo) -> &[u8] {
    &info.der
}

/// The name and the OID of a hybrid KEM's LAMPS composite.
pub fn lamps(algorithm: Algorithm) -> Option<(&'static str, pkcs8::ObjectIdentifier)> {
    Some((algorithm.row().other_names.last()?, algorithm.lamps_oid()?))
}

/// Refuses a signature of a wrong length, or one of ML-DSA whose hints are not encoded as they must be.
pub fn check_is_well_formed(key: &PublicKey, signature: &[u8]) -> Result<(), Error> {
    use pqz_dilithium::{MlDsa44, MlDsa65, MlDsa87, Signature};
    key.check_signature_length(signature)?;
    let has_sound_hints = match key.algorithm() {
        Algorithm::MlDsa44 => Signature::<MlDsa44>::has_sound_hints(signature),
        Algorithm::MlDsa65 => Signature::<MlDsa65>::has_sound_hints(signature),
        Algorithm::MlDsa87 => Signature::<MlDsa87>::has_sound_hints(signature),
        _ => true,
    };
    has_sound_hints
        .then_some(())
        .ok_or_else(|| crate::error!(InvalidSignature, "the signature's hints are malformed"))
}
