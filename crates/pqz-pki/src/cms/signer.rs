//! One signer of a message, and what its signature covers.

use cms::signed_data::{SignerIdentifier, SignerInfo};
use const_oid::ObjectIdentifier;
use const_oid::db::rfc5911::{ID_CONTENT_TYPE, ID_DATA, ID_MESSAGE_DIGEST};
use const_oid::db::rfc5912::{
    RSA_ENCRYPTION, SHA_256_WITH_RSA_ENCRYPTION, SHA_384_WITH_RSA_ENCRYPTION,
    SHA_512_WITH_RSA_ENCRYPTION,
};
use der::asn1::{Any, AnyRef};
use der::{Decode, Encode, Tag, Tagged};
use pqz::{Error, ErrorKind};
use pqz_core::error;
use pqz_formats::asn1::{EXPLICIT_0, fields, members};

use super::digest::{Digest, SHA_256, SHA_384, SHA_512};
use crate::algorithms;
use crate::certificate::Certificate;
use crate::files::damaged;

/// RFC 6211.
pub const ALGORITHM_PROTECTION: ObjectIdentifier =
    ObjectIdentifier::new_unwrap("1.2.840.113549.1.9.52");

/// CMS may name RSA's signature by the key's algorithm, and leave the hash to the digest.
const RSA_WITH: [(Digest, ObjectIdentifier); 3] = [
    (SHA_256, SHA_256_WITH_RSA_ENCRYPTION),
    (SHA_384, SHA_384_WITH_RSA_ENCRYPTION),
    (SHA_512, SHA_512_WITH_RSA_ENCRYPTION),
];

fn unsupported(cause: impl std::fmt::Display) -> Error {
    error!(Unsupported, "the CMS signature is unsupported: {cause}")
}

pub fn not_valid(cause: &str) -> Error {
    error!(InvalidSignature, "the CMS signature is not valid: {cause}")
}

/// The digest that a signer has vouched for.
pub struct Claim {
    pub digest: Digest,
    pub value: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Signer {
    info: SignerInfo,
    /// The signed attributes as they came, under the tag of a SET.
    signed: Option<Vec<u8>>,
}

impl Signer {
    pub fn read(value: AnyRef<'_>) -> der::Result<Self> {
        // A key's identifier has the same number, but comes earlier and is not constructed.
        let attributes = fields(value)?.into_iter().skip(3).find(|field| field.tag() == EXPLICIT_0);
        let signed =
            attributes.map(|set| AnyRef::new(Tag::Set, set.value())?.to_der()).transpose()?;
        Ok(Self { info: SignerInfo::from_ber(&value.to_der()?)?, signed })
    }

    /// Whether it names `certificate` as its own.
    pub fn names(&self, certificate: &Certificate) -> bool {
        let fields = certificate.fields();
        match &self.info.sid {
            SignerIdentifier::SubjectKeyIdentifier(id) => {
                fields.subject_key_identifier() == Some(id.0.as_bytes())
            }
            SignerIdentifier::IssuerAndSerialNumber(id) => {
                id.serial_number.as_bytes() == fields.serial.value()
                    && fields
                        .issuer
                        .decode_as()
                        .is_ok_and(|issuer: x509_cert::name::Name| issuer == id.issuer)
            }
        }
    }

    /// The value of a signed attribute, which must not have several.
    fn attribute(&self, oid: ObjectIdentifier) -> Result<Option<&Any>, Error> {
        let all = self.info.signed_attrs.iter().flat_map(|attributes| attributes.iter());
        let mut values = all
            .filter(|attribute| attribute.oid == oid)
            .flat_map(|attribute| attribute.values.iter());
        match (values.next(), values.next()) {
            (value, None) => Ok(value),
            _ => Err(not_valid("a signed attribute has several values")),
        }
    }

    fn check_algorithms_are_as_signed(&self) -> Result<(), Error> {
        let Some(protected) = self.attribute(ALGORITHM_PROTECTION)? else { return Ok(()) };
        let oid_in = |identifier| members(identifier).ok()?.first()?.decode_as().ok();
        let signed = fields(protected.into()).unwrap_or_default().into_iter().map(oid_in);
        match signed.eq([Some(self.info.digest_alg.oid), Some(self.info.signature_algorithm.oid)]) {
            true => Ok(()),
            false => Err(not_valid("its algorithms are not those that were signed")),
        }
    }

    fn digest(&self) -> Result<Digest, Error> {
        let oid = self.info.digest_alg.oid;
        let name = const_oid::db::DB.by_oid(&oid).map_or_else(|| oid.to_string(), String::from);
        let digest = Digest::with_oid(oid)
            .ok_or_else(|| unsupported(format_args!("its digest is {name}")))?;
        match pqz::internals::with_oid(self.info.signature_algorithm.oid) {
            Some(algorithm) if !digest.suits(algorithm) => {
                Err(unsupported(format_args!("its digest, {name}, is weaker than {algorithm}")))
            }
            _ => Ok(digest),
        }
    }

    /// Checks its signature by the key in `spki`. The content is still to be compared with the result.
    pub fn verify(&self, spki: AnyRef<'_>) -> Result<Claim, Error> {
        // Otherwise a signature on attributes could pass for one on content that looks like them.
        let signed =
            self.signed.as_ref().ok_or_else(|| unsupported("it has no signed attributes"))?;
        let digest = self.digest()?;
        let mut algorithm = self.info.signature_algorithm.clone();
        if algorithm.oid == RSA_ENCRYPTION {
            let with_hash = RSA_WITH.into_iter().find(|(hash, _)| *hash == digest);
            algorithm.oid = with_hash.map_or(algorithm.oid, |(_, oid)| oid);
        }
        let algorithm = Any::encode_from(&algorithm).map_err(damaged("CMS signature"))?;
        let verdict =
            algorithms::verify(spki, (&algorithm).into(), signed, self.info.signature.as_bytes());
        verdict.map_err(|error| match error.kind() {
            ErrorKind::InvalidSignature => not_valid("it is not by that key, or was changed"),
            _ => unsupported(error),
        })?;

        self.check_algorithms_are_as_signed()?;
        let content_type =
            self.attribute(ID_CONTENT_TYPE)?.and_then(|value| value.decode_as().ok());
        if content_type != Some(ID_DATA) {
            return Err(not_valid("it was not made for plain data"));
        }
        let value =
            self.attribute(ID_MESSAGE_DIGEST)?.filter(|value| value.tag() == Tag::OctetString);
        Ok(Claim {
            digest,
            value: value.ok_or_else(|| not_valid("it has no digest"))?.value().into(),
        })
    }
}
