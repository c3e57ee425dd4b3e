//! Writing a detached SignedData.

use std::time::Duration;

use cms::cert::IssuerAndSerialNumber;
use cms::content_info::{CmsVersion, ContentInfo};
use cms::signed_data::{EncapsulatedContentInfo, SignedData, SignerIdentifier, SignerInfo};
use const_oid::ObjectIdentifier;
use const_oid::db::rfc5911::{
    ID_CONTENT_TYPE, ID_DATA, ID_MESSAGE_DIGEST, ID_SIGNED_DATA, ID_SIGNING_TIME,
};
use der::asn1::{Any, OctetString};
use der::{Decode, Encode, Tag, TagNumber};
use pqz::{Error, ErrorKind, PrivateKey};
use pqz_core::error;
use pqz_formats::asn1::EXPLICIT_0;
use x509_cert::attr::{Attribute, Attributes};
use x509_cert::spki::AlgorithmIdentifierOwned;
use x509_cert::time::Time;

use super::digest::Digest;
use super::signer::ALGORITHM_PROTECTION;
use crate::algorithms::oid_of;
use crate::certificate::{Certificate, date};
use crate::chain::Chain;
use crate::files::{self, damaged};
use crate::usage::Usage;

fn identifier(oid: ObjectIdentifier) -> AlgorithmIdentifierOwned {
    AlgorithmIdentifierOwned { oid, parameters: None }
}

fn attribute(oid: ObjectIdentifier, value: &impl Encode) -> der::Result<Attribute> {
    Ok(Attribute { oid, values: vec![Any::from_der(&value.to_der()?)?].try_into()? })
}

/// The two algorithms, and all else that a signer says.
struct Signing<'a> {
    chain: &'a Chain,
    digest: ObjectIdentifier,
    signature: ObjectIdentifier,
}

impl Signing<'_> {
    fn attributes(&self, content_digest: &[u8], now: Duration) -> der::Result<Attributes> {
        let implicit_1 = Tag::ContextSpecific { constructed: true, number: TagNumber(1) };
        let algorithms = [
            Any::encode_from(&identifier(self.digest))?,
            Any::new(implicit_1, self.signature.to_der()?)?,
        ];
        let all = vec![
            attribute(ID_CONTENT_TYPE, &ID_DATA)?,
            attribute(ID_MESSAGE_DIGEST, &OctetString::new(content_digest)?)?,
            attribute(ID_SIGNING_TIME, &Time::from(date(now)))?,
            attribute(ALGORITHM_PROTECTION, &algorithms)?,
        ];
        all.try_into()
    }

    fn message(&self, attributes: Attributes, signature: &[u8]) -> der::Result<Vec<u8>> {
        let own = self.chain.leaf().fields();
        let signer = SignerInfo {
            version: CmsVersion::V1,
            sid: SignerIdentifier::IssuerAndSerialNumber(IssuerAndSerialNumber {
                issuer: own.issuer.decode_as()?,
                serial_number: own.serial.decode_as()?,
            }),
            digest_alg: identifier(self.digest),
            signed_attrs: Some(attributes),
            signature_algorithm: identifier(self.signature),
            signature: OctetString::new(signature)?,
            unsigned_attrs: None,
        };
        let data = SignedData {
            version: CmsVersion::V1,
            digest_algorithms: vec![identifier(self.digest)].try_into()?,
            encap_content_info: EncapsulatedContentInfo { econtent_type: ID_DATA, econtent: None },
            certificates: None,
            crls: None,
            signer_infos: vec![signer].try_into()?,
        };
        // Encoded anew, a certificate that is not quite DER would lose its signature.
        let mut certificates = Vec::from_iter(self.chain.certificates().map(Certificate::as_der));
        certificates.sort();
        let mut fields = Vec::<Any>::from_der(&data.to_der()?)?;
        fields.insert(fields.len() - 1, Any::new(EXPLICIT_0, certificates.concat())?);
        ContentInfo { content_type: ID_SIGNED_DATA, content: Any::encode_from(&fields)? }.to_der()
    }
}

/// Signs the content that `read` gives. The result is DER, with signed attributes and all of `chain`.
///
/// # Errors
/// Those of `read`. Before that is called: if the chain's leaf is not for `key`, or does not allow
/// signing at `now`.
pub fn sign<E: From<Error>>(
    key: &PrivateKey,
    chain: &Chain,
    now: Duration,
    read: impl FnOnce(&mut dyn FnMut(&[u8])) -> Result<(), E>,
) -> Result<Vec<u8>, E> {
    let leaf = chain.leaf();
    // A key that cannot sign is named before its certificate is blamed.
    key.public_key().hasher(b"")?;
    if !leaf.public_key().is_ok_and(|own| own == *key.public_key()) {
        return Err(error!(InconsistentKey, "the certificate of {leaf} is for another key").into());
    }
    leaf.check_dates(now)
        .and_then(|()| Usage::Signing.check_key_usage(leaf))
        .and_then(|()| Usage::Signing.check_purposes(leaf))
        .map_err(|error| Error::new(ErrorKind::UnusableCertificate, error))?;

    let digest = Digest::for_signing_with(key.algorithm());
    let mut hashing = digest.start();
    read(&mut |piece| hashing.update(piece))?;

    let signature = oid_of(key.algorithm()).expect("a certificate names it");
    let signing = Signing { chain, digest: digest.oid, signature };
    let attributes = signing.attributes(&hashing.finish(), now).map_err(damaged("time"))?;
    let signature = key.sign(&attributes.to_der().map_err(damaged("time"))?, b"")?;
    Ok(signing.message(attributes, &signature).map_err(damaged("certificate"))?)
}

/// What [`sign`] gives, as PEM.
pub fn to_pem(der: &[u8]) -> String {
    files::to_pem("CMS", der)
}
