//! The signature algorithms that can be verified, and checking one signature.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use const_oid::ObjectIdentifier;
use const_oid::db::rfc5912::{ID_EC_PUBLIC_KEY, RSA_ENCRYPTION};
use der::Encode;
use der::asn1::AnyRef;
use pqz::{Algorithm, Error, ErrorKind, PublicKey, Purpose};
use pqz_core::error;
use pqz_formats::asn1::{fields, first_fields, string};
use pqz_formats::catalogue;
use pqz_formats::scan::values::{Identifier, bit_length};
use rustls_pki_types::{AlgorithmIdentifier, InvalidSignature, SignatureVerificationAlgorithm};

use crate::files::damaged;

/// The sizes of modulus that `ring` verifies with.
const RSA_BITS: RangeInclusive<usize> = 2048..=8192;

pub fn oid_of(algorithm: Algorithm) -> Option<ObjectIdentifier> {
    algorithm.oid().map(|dotted| ObjectIdentifier::new_unwrap(&dotted))
}

/// One of pqz's. Its OID names both the key and the signature, and has no parameters.
#[derive(Debug)]
struct Own {
    algorithm: Algorithm,
    id: Vec<u8>,
}

static OWN: LazyLock<Vec<Own>> = LazyLock::new(|| {
    let signing = Algorithm::every().filter(|algorithm| algorithm.purpose() == Purpose::Signature);
    let own = |algorithm| Some(Own { algorithm, id: oid_of(algorithm)?.to_der().ok()? });
    signing.filter_map(own).collect()
});

#[derive(Debug)]
struct Verifier(&'static Own);

impl SignatureVerificationAlgorithm for Verifier {
    fn verify_signature(
        &self,
        key: &[u8],
        message: &[u8],
        signature: &[u8],
    ) -> Result<(), InvalidSignature> {
        let key = PublicKey::from_raw(self.0.algorithm, key).or(Err(InvalidSignature))?;
        key.verify(message, b"", signature).or(Err(InvalidSignature))
    }

    fn public_key_alg_id(&self) -> AlgorithmIdentifier {
        AlgorithmIdentifier::from_slice(&self.0.id)
    }

    fn signature_alg_id(&self) -> AlgorithmIdentifier {
        self.public_key_alg_id()
    }
}

/// pqz's, and then the classical ones if they are built.
pub fn all() -> Vec<&'static dyn SignatureVerificationAlgorithm> {
    static VERIFIERS: LazyLock<Vec<Verifier>> =
        LazyLock::new(|| OWN.iter().map(Verifier).collect());
    let own = VERIFIERS.iter().map(|verifier| verifier as &dyn SignatureVerificationAlgorithm);
    own.chain(webpki::ALL_VERIFICATION_ALGS.iter().copied()).collect()
}

/// What to call an AlgorithmIdentifier, with its curve if it has one.
pub fn name(identifier: AnyRef<'_>) -> String {
    let Ok(Identifier { oid, parameters }) = Identifier::of(identifier) else {
        return "an unknown algorithm".into();
    };
    let curve = parameters.and_then(|curve| catalogue::curves::curve(curve.decode_as().ok()?));
    let own = pqz::internals::with_oid(oid).map(Algorithm::name);
    let name = own.or(curve.map(|(name, _)| name)).or_else(|| catalogue::algorithms::name(oid));
    name.map_or_else(|| oid.to_string(), String::from)
}

/// Refuses a key under which a verifier would call every signature wrong.
fn check_is_usable(identifier: AnyRef<'_>, key: &[u8]) -> Result<(), Error> {
    let Ok(Identifier { oid, .. }) = Identifier::of(identifier) else { return Ok(()) };
    if oid == RSA_ENCRYPTION {
        let numbers = first_fields(key).unwrap_or_default();
        let bits = Vec::from_iter(numbers.iter().map(|number| bit_length(number.value())));
        if !matches!(bits[..], [modulus, 2..=33] if RSA_BITS.contains(&modulus)) {
            return Err(error!(
                Unsupported,
                "an RSA key needs 2,048 to 8,192 bits and an exponent of up to 33"
            ));
        }
    } else if oid == ID_EC_PUBLIC_KEY && key.first() != Some(&4) {
        return Err(error!(Unsupported, "a curve's point must not be compressed"));
    } else if let Some(algorithm) = pqz::internals::with_oid(oid)
        && let Err(error) = PublicKey::from_raw(algorithm, key)
    {
        return Err(Error::new(ErrorKind::Unsupported, error));
    }
    Ok(())
}

/// Checks a signature by the key in `spki`. An error is `InvalidSignature` only if it is surely
/// not that key's.
pub fn verify(
    spki: AnyRef<'_>,
    algorithm: AnyRef<'_>,
    message: &[u8],
    signature: &[u8],
) -> Result<(), Error> {
    let no_key = || error!(Malformed, "the public key is damaged");
    let [key_algorithm, key] = fields(spki).map_err(damaged("public key"))?[..] else {
        return Err(no_key());
    };
    let key = string(key).ok_or_else(no_key)?;
    let mut verifiers = all();
    let is_for_key = |verifier: &&dyn SignatureVerificationAlgorithm| {
        *verifier.public_key_alg_id() == *key_algorithm.value()
    };
    let is_key_known = verifiers.iter().any(is_for_key);
    verifiers.retain(|verifier| *verifier.signature_alg_id() == *algorithm.value());
    if verifiers.is_empty() || !is_key_known {
        let what = if verifiers.is_empty() { algorithm } else { key_algorithm };
        let build = if cfg!(feature = "classical") { "pqz" } else { "this build of pqz" };
        return Err(error!(Unsupported, "{build} does not verify {} in that form", name(what)));
    }
    check_is_usable(key_algorithm, key)?;
    let verifier = verifiers.into_iter().find(is_for_key);
    match verifier.map(|verifier| verifier.verify_signature(key, message, signature)) {
        Some(Ok(())) => Ok(()),
        _ => Err(error!(InvalidSignature, "the signature is not valid")),
    }
}

/// The same for a certificate, a CRL or a request: some content, an algorithm and a signature.
pub fn verify_signed(spki: AnyRef<'_>, der: &[u8]) -> Result<(), Error> {
    let no_signature = || error!(Malformed, "its signature is damaged");
    let [content, algorithm, signature] = first_fields(der).or(Err(no_signature()))?[..] else {
        return Err(no_signature());
    };
    let content = content.to_der().or(Err(no_signature()))?;
    verify(spki, algorithm, &content, string(signature).ok_or_else(no_signature)?)
}
