//! The names in a new certificate.

use std::net::IpAddr;

use const_oid::ObjectIdentifier;
use const_oid::db::rfc4519::{C, CN, O, OU};
use der::Tag;
use der::asn1::{Any, Ia5String};
use pqz::Error;
use pqz_core::error;
use rustls_pki_types::DnsName;
use x509_cert::attr::AttributeTypeAndValue;
use x509_cert::ext::pkix::name::GeneralName;
use x509_cert::name::{Name, RdnSequence};

/// The characters that RFC 5280 allows in each of these parts of a name.
const LONGEST: usize = 64;

/// Whose certificate it is to be. Each text stays one value, whatever characters it has.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Subject {
    /// A host's name, or anybody's.
    pub common_name: String,
    /// The organization.
    pub organization: Option<String>,
    /// The unit within it.
    pub unit: Option<String>,
    /// Two capital letters.
    pub country: Option<String>,
    /// More hosts: names in the DNS, which may start with `*.`, and IP addresses.
    pub hosts: Vec<String>,
}

/// A host as an alternative name.
pub fn host(text: &str) -> Result<GeneralName, Error> {
    if let Ok(address) = text.parse::<IpAddr>() {
        return Ok(address.into());
    }
    // A wildcard may not stand for a whole top-level domain's names.
    let rest = text.strip_prefix("*.").filter(|rest| rest.contains('.')).unwrap_or(text);
    match Ia5String::new(&text.to_ascii_lowercase()) {
        Ok(name) if DnsName::try_from(rest).is_ok() && !text.ends_with('.') => {
            Ok(GeneralName::DnsName(name))
        }
        Ok(_) => Err(error!(Malformed, "\"{text}\" is no host name or IP address")),
        Err(_) => {
            Err(error!(Malformed, "the host \"{text}\" is not ASCII; write it in its xn-- form"))
        }
    }
}

fn attribute(
    oid: ObjectIdentifier,
    what: &str,
    text: &str,
) -> Result<AttributeTypeAndValue, Error> {
    if oid == C && !(text.len() == 2 && text.bytes().all(|byte| byte.is_ascii_uppercase())) {
        return Err(error!(Malformed, "a country is two capital letters, such as DE"));
    } else if text.trim().is_empty() || text.contains('\0') {
        return Err(error!(Malformed, "the {what} is blank, or has a NUL"));
    } else if text.chars().count() > LONGEST {
        return Err(error!(Malformed, "the {what} has over {LONGEST} characters"));
    }
    let tag = if oid == C { Tag::PrintableString } else { Tag::Utf8String };
    Ok(AttributeTypeAndValue { oid, value: Any::new(tag, text.as_bytes()).expect("it is short") })
}

impl Subject {
    /// One with only a common name.
    pub fn new(common_name: &str) -> Self {
        Self { common_name: common_name.into(), ..Self::default() }
    }

    pub(super) fn name(&self) -> Result<Name, Error> {
        let parts = [
            (C, "country", self.country.as_ref()),
            (O, "organization", self.organization.as_ref()),
            (OU, "unit", self.unit.as_ref()),
            (CN, "name", Some(&self.common_name)),
        ];
        let mut sequence = RdnSequence::default();
        for (oid, what, text) in parts {
            if let Some(text) = text {
                sequence.push(vec![attribute(oid, what, text)?].try_into().expect("a set of one"));
            }
        }
        Ok(Name::hazmat_from_rdn_sequence(sequence))
    }
}
