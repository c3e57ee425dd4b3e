//! One certificate, and what it says of itself.

use std::fmt;
use std::net::IpAddr;
use std::time::Duration;

use const_oid::AssociatedOid;
use der::asn1::AnyRef;
use der::{DateTime, DecodeOwned, Encode, Tagged};
use pqz::{Error, PublicKey};
use pqz_core::error;
use pqz_formats::asn1::{first_fields, split_first, tagged};
use pqz_formats::kind::{Foreign, Kind, der_kind, foreign_der_kind};
use pqz_formats::scan::values::split_encoding;
use pqz_formats::x509::{CertificateFields, name_as_text, since_1970};
use rustls_pki_types::{CertificateDer, ServerName};
use x509_cert::ext::pkix::name::GeneralName;
use x509_cert::ext::pkix::{BasicConstraints, SubjectAltName};
use x509_cert::name::Name;

use crate::files::{self, damaged};

/// Bits of the key usage (RFC 5280, section 4.2.1.3).
pub const SIGNS_CERTIFICATES: u8 = 0x04;
pub const SIGNS_CRLS: u8 = 0x02;

pub fn date(time: Duration) -> DateTime {
    DateTime::from_unix_duration(time).unwrap_or(DateTime::INFINITY)
}

/// A host or an IP address as text.
pub fn host_as_text(name: &GeneralName) -> Option<String> {
    match name {
        GeneralName::DnsName(name) => Some(name.to_string()),
        GeneralName::IpAddress(bytes) => {
            let short = <[u8; 4]>::try_from(bytes.as_bytes()).map(IpAddr::from);
            let address = short.or(<[u8; 16]>::try_from(bytes.as_bytes()).map(IpAddr::from));
            Some(address.ok()?.to_string())
        }
        _ => None,
    }
}

/// A certificate. Only [`Trust::verify`](crate::Trust::verify) validates one. It displays as its
/// subject, in quotes.
#[derive(Clone, PartialEq, Eq)]
pub struct Certificate {
    der: Vec<u8>,
    subject: String,
    issuer: String,
    valid_from: Duration,
    valid_until: Duration,
}

impl Certificate {
    /// The most bytes in a file of certificates.
    pub const LONGEST_FILE: usize = 4 << 20;

    pub(crate) fn from_der(der: &[u8]) -> Result<Self, Error> {
        let read = || {
            let fields = CertificateFields::of(split_first(der)?.0)?;
            fields.extensions()?;
            Ok(Self {
                der: der.into(),
                subject: name_as_text(fields.subject)?,
                issuer: name_as_text(fields.issuer)?,
                valid_from: since_1970(fields.not_before)?,
                valid_until: since_1970(fields.not_after)?,
            })
        };
        read().map_err(damaged("certificate"))
    }

    /// Those among the fields of a SignedData. Attribute certificates are passed over.
    pub(crate) fn of_signed_data(fields: &[AnyRef<'_>]) -> Result<Vec<Self>, Error> {
        let mut rest = tagged(fields, 0).map(AnyRef::value).unwrap_or_default();
        let mut all = Vec::new();
        while !rest.is_empty() {
            let der;
            (der, rest) = split_encoding(rest)
                .map_err(|why| error!(Malformed, "{}", why.of("certificate")))?;
            if der.starts_with(&[0x30]) {
                all.push(Self::from_der(der)?);
            }
        }
        Ok(all)
    }

    /// All in a file of up to 4 MiB: PEM, DER, base64 or a PKCS#7 bundle. There is at least one.
    /// Keys beside them are passed over.
    pub fn decode_all(bytes: &[u8]) -> Result<Vec<Self>, Error> {
        if bytes.len() > Self::LONGEST_FILE {
            return Err(error!(Malformed, "it is over 4 MiB, which no file of certificates is"));
        }
        let values = files::values(bytes, "certificate")?;
        let mut all = Vec::new();
        for value in &values {
            if der_kind(value) == Some(Kind::Certificate) {
                all.push(Self::from_der(value)?);
            } else if foreign_der_kind(value) == Some(Foreign::Cms) {
                let content = first_fields(value).and_then(|outer| first_fields(outer[1].value()));
                all.extend(Self::of_signed_data(&content.map_err(damaged("bundle"))?)?);
            }
        }
        if all.is_empty() { Err(files::lacks("certificate", bytes, &values)) } else { Ok(all) }
    }

    /// The certificate itself.
    pub fn as_der(&self) -> &[u8] {
        &self.der
    }

    /// The same as PEM.
    pub fn to_pem(&self) -> String {
        files::to_pem("CERTIFICATE", &self.der)
    }

    /// Whose key it is, written as in RFC 4514.
    pub fn subject(&self) -> &str {
        &self.subject
    }

    /// The last second in which it is valid.
    pub fn valid_until(&self) -> Duration {
        self.valid_until
    }

    /// Its key, if that is of one of pqz's algorithms.
    pub fn public_key(&self) -> Result<PublicKey, Error> {
        PublicKey::decode(&self.fields().spki.to_der().map_err(damaged("certificate"))?)
    }

    /// The hosts and IP addresses that it is for.
    pub fn hosts(&self) -> Vec<String> {
        let names = self.extension::<SubjectAltName>().ok().flatten();
        names.iter().flat_map(|names| &names.0).filter_map(host_as_text).collect()
    }

    /// Checks that it is for `host`, a name in the DNS or an IP address.
    pub fn check_host(&self, host: &str) -> Result<(), Error> {
        let no_host = |_| error!(Malformed, "{host:?} is no host name or IP address");
        let name = ServerName::try_from(host).map_err(no_host)?;
        let der = CertificateDer::from(self.as_der());
        let parsed = webpki::EndEntityCert::try_from(&der);
        if parsed.and_then(|parsed| parsed.verify_is_valid_for_subject_name(&name)).is_ok() {
            return Ok(());
        }
        Err(match self.host_in_common_name()? {
            Some(name) if name.eq_ignore_ascii_case(host) || name.starts_with("*.") => {
                self.doubt("its host is only in its common name")
            }
            _ => self.fault(format_args!("is not for the host {host}")),
        })
    }

    /// Its common name, if OpenSSL would take that for its host, as it does when there is no other.
    pub(crate) fn host_in_common_name(&self) -> Result<Option<String>, Error> {
        let names = self.extension::<SubjectAltName>()?.map(|names| names.0).unwrap_or_default();
        let has_host = names.iter().any(|name| matches!(name, GeneralName::DnsName(_)));
        let subject = self.fields().subject.decode_as::<Name>().ok();
        let common_name =
            subject.and_then(|name| Some(name.common_name().ok()??.value().into_owned()));
        Ok(common_name.filter(|name| !has_host && !name.contains(' ')))
    }

    pub(crate) fn fields(&self) -> CertificateFields<'_> {
        let fields = split_first(&self.der).and_then(|(value, _)| CertificateFields::of(value));
        fields.expect("it has been read before")
    }

    pub(crate) fn issuer(&self) -> &str {
        &self.issuer
    }

    /// One extension, or an error if it cannot be read.
    pub(crate) fn extension<T>(&self) -> Result<Option<T>, Error>
    where
        T: AssociatedOid + DecodeOwned<Error = der::Error>,
    {
        let read = || {
            self.fields().extension(T::OID)?.map(|value| T::from_der(&value.to_der()?)).transpose()
        };
        read().map_err(|why| {
            self.doubt(format_args!("its extension {} cannot be read: {why}", T::OID))
        })
    }

    /// An error that says why it is not valid. `cause` follows its name.
    pub(crate) fn fault(&self, cause: impl fmt::Display) -> Error {
        error!(Untrusted, "the certificate of {self} {cause}")
    }

    /// An error that says why it cannot be judged.
    pub(crate) fn doubt(&self, cause: impl fmt::Display) -> Error {
        error!(Unsupported, "the certificate of {self} is unsupported: {cause}")
    }

    pub(crate) fn check_dates(&self, time: Duration) -> Result<(), Error> {
        if time < self.valid_from {
            Err(self
                .fault(format_args!("is not valid yet: it starts at {}", date(self.valid_from))))
        } else if time.as_secs() > self.valid_until.as_secs() {
            Err(self.fault(format_args!("has expired: it ended at {}", date(self.valid_until))))
        } else {
            Ok(())
        }
    }

    /// Checks that its key usage, if it has one, has one of `bits`, which allow `act`.
    pub(crate) fn check_key_usage(&self, bits: u8, act: &str) -> Result<(), Error> {
        match self.fields().key_usage() {
            Some(usage) if usage & bits == 0 => {
                Err(self.fault(format_args!("has a key usage that does not allow {act}")))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn is_self_issued(&self) -> bool {
        let fields = self.fields();
        fields.subject == fields.issuer
    }

    /// Whether it says that the subject of `other` signed it.
    pub(crate) fn names_as_issuer(&self, other: &Self) -> bool {
        // This is quick, and a bundle of roots may have thousands.
        if self.issuer != other.subject {
            return false;
        }
        let [own, other] = [self.fields(), other.fields()];
        let keys = own.authority_key_identifier().zip(other.subject_key_identifier());
        own.issuer == other.subject && keys.is_none_or(|(named, found)| named == found)
    }

    /// Whether it may issue certificates. A root from before basic constraints may, as in OpenSSL.
    pub(crate) fn is_authority(&self) -> bool {
        let fields = self.fields();
        let is_old_root = || {
            let has_extensions =
                fields.optional.iter().any(|field| field.tag().number().value() == 3);
            let may_sign = fields.key_usage().map(|usage| usage & SIGNS_CERTIFICATES != 0);
            self.is_self_issued() && may_sign.unwrap_or(!has_extensions)
        };
        match self.extension::<BasicConstraints>() {
            Ok(Some(constraints)) => constraints.ca,
            Ok(None) => is_old_root(),
            Err(_) => false,
        }
    }

    /// Checks that it may issue, with `below` more authorities between it and a leaf.
    pub(crate) fn check_may_issue(&self, below: usize) -> Result<(), Error> {
        let constraints = self.extension::<BasicConstraints>()?;
        if !self.is_authority() {
            return Err(self.fault("is no authority's, and so cannot issue certificates"));
        }
        self.check_key_usage(SIGNS_CERTIFICATES, "signing certificates")?;
        match constraints.and_then(|constraints| constraints.path_len_constraint) {
            Some(most) if below > most.into() => Err(self.fault(format_args!(
                "has a path length that allows {most} authorities beneath it, not {below}"
            ))),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.subject)
    }
}

impl fmt::Debug for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Certificate({:?})", self.subject)
    }
}
