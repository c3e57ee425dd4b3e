//! A key and the names that it is to be certified under: given directly, or in a request.

use const_oid::AssociatedOid;
use const_oid::db::DB;
use der::{Decode, Encode};
use pqz::{Algorithm, Encoding, Error, ErrorKind, PrivateKey, PublicKey, Purpose, Signature};
use pqz_core::error;
use pqz_formats::asn1::{fields, first_fields};
use pqz_formats::kind::{Foreign, foreign_der_kind};
use x509_cert::SubjectPublicKeyInfo;
use x509_cert::builder::Builder;
use x509_cert::ext::Extension;
use x509_cert::ext::pkix::SubjectAltName;
use x509_cert::ext::pkix::name::GeneralName;
use x509_cert::name::Name;
use x509_cert::request::{CertReq, ExtensionReq, RequestBuilder};

use super::profile::{Hosts, Profile, Terms};
use super::subject::{Subject, host};
use crate::algorithms::verify_signed;
use crate::certificate::host_as_text;
use crate::files::{self, damaged};

const LONGEST_FILE: usize = 1 << 20;
/// Each is compared with every other.
const MOST_HOSTS: usize = 1000;

pub fn cannot_build(why: impl std::fmt::Display) -> Error {
    error!(Malformed, "it cannot be encoded or signed: {why}")
}

/// Refuses a key that cannot sign a request, a certificate or a CRL.
pub fn check_signs(algorithm: Algorithm) -> Result<(), Error> {
    match algorithm.purpose() {
        Purpose::Signature => Ok(()),
        _ => Err(error!(
            Unsupported,
            "{algorithm} is a KEM key: it cannot sign, so certify its public key"
        )),
    }
}

/// Who is to get a certificate.
#[derive(Clone, Debug)]
pub struct Applicant {
    pub(super) spki: SubjectPublicKeyInfo,
    pub(super) purpose: Purpose,
    pub(super) name: Name,
    /// They are checked only when they are used, since others may replace them.
    pub(super) hosts: Vec<String>,
    left_out: Vec<String>,
}

impl Applicant {
    /// The holder of `key`, whom the caller vouches for. A hybrid KEM's key takes its LAMPS form,
    /// unless it has an OID of its own.
    pub fn new(key: &PublicKey, subject: &Subject) -> Result<Self, Error> {
        let algorithm = key.algorithm();
        let der = key.encode(Encoding::Der).or_else(|_| key.encode(Encoding::LampsDer));
        let broken = if algorithm.is_broken() { ", and it is broken" } else { "" };
        let der =
            der.or(Err(error!(Unsupported, "{algorithm} has no form for certificates{broken}")))?;
        Ok(Self {
            spki: SubjectPublicKeyInfo::from_der(&der).map_err(cannot_build)?,
            purpose: algorithm.purpose(),
            name: subject.name()?,
            hosts: subject.hosts.clone(),
            left_out: Vec::new(),
        })
    }

    /// Reads a request in PKCS#10, and checks its signature. Its key may be classical. Only its
    /// subject, hosts and IP addresses are taken: the caller must judge those.
    pub fn from_request(bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > LONGEST_FILE {
            return Err(error!(Malformed, "it is over 1 MiB, which no request is"));
        }
        let values = files::values(bytes, "request")?;
        let requests =
            values.iter().filter(|value| foreign_der_kind(value) == Some(Foreign::Request));
        let der = match Vec::from_iter(requests)[..] {
            [] => return Err(files::lacks("request", bytes, &values)),
            [der] => der,
            _ => {
                return Err(error!(Malformed, "it holds several requests; give each its own file"));
            }
        };
        let content =
            first_fields(der).and_then(|parts| fields(parts[0])).map_err(damaged("request"))?;
        verify_signed(content[2], der).map_err(|error| match error.kind() {
            ErrorKind::InvalidSignature => {
                error!(InvalidSignature, "the request's signature is not its key's")
            }
            kind => Error::new(kind, format_args!("the request is unsupported: {error}")),
        })?;

        let info = CertReq::from_der(der).map_err(damaged("request"))?.info;
        let mut applicant = Self {
            spki: info.public_key,
            purpose: Purpose::Signature,
            name: info.subject,
            hosts: Vec::new(),
            left_out: Vec::new(),
        };
        let asked = info.attributes.iter().filter(|attribute| attribute.oid == ExtensionReq::OID);
        for list in asked.flat_map(|attribute| attribute.values.iter()) {
            for extension in list.decode_as::<Vec<Extension>>().map_err(damaged("request"))? {
                applicant.consider(&extension)?;
            }
        }
        Ok(applicant)
    }

    fn consider(&mut self, extension: &Extension) -> Result<(), Error> {
        let id = extension.extn_id;
        if id != SubjectAltName::OID {
            let name = DB.by_oid(&id).map(|name| name.trim_start_matches("id-ce-").to_owned());
            self.left_out.push(name.unwrap_or_else(|| id.to_string()));
            return Ok(());
        }
        for name in
            SubjectAltName::from_der(extension.extn_value.as_bytes()).map_err(damaged("request"))?.0
        {
            match host_as_text(&name) {
                Some(text) => self.hosts.push(text),
                None => self.left_out.push("an alternative name that is no host".into()),
            }
        }
        Ok(())
    }

    /// The same key under other names than it asked for.
    pub fn renamed(self, subject: &Subject) -> Result<Self, Error> {
        Ok(Self { name: subject.name()?, hosts: subject.hosts.clone(), ..self })
    }

    /// What it asked for, and a certificate of `profile` will not have.
    pub fn left_out(&self, profile: Profile) -> Vec<&str> {
        let takes_no_hosts = matches!(Terms::of(profile).hosts, Hosts::Never);
        let hosts = (takes_no_hosts && !self.hosts.is_empty()).then_some("its hosts");
        self.left_out.iter().map(String::as_str).chain(hosts).collect()
    }

    /// Its hosts, with its common name before them if that is one. A name without a dot counts only
    /// if `must_have_one`.
    pub(super) fn all_hosts(&self, must_have_one: bool) -> Result<Vec<GeneralName>, Error> {
        if self.hosts.len() > MOST_HOSTS {
            return Err(error!(Malformed, "a certificate can have at most 1,000 hosts"));
        }
        let common_name =
            self.name.common_name().ok().flatten().map(|name| name.value().into_owned());
        let common_name = common_name.unwrap_or_default();
        let is_dotted = common_name.contains(['.', ':']) && !common_name.contains(' ');
        let mut all = Vec::new();
        match host(&common_name) {
            Ok(name) if must_have_one || is_dotted => all.push(name),
            Err(error) if must_have_one && (is_dotted || self.hosts.is_empty()) => {
                return Err(error);
            }
            _ => {}
        }
        for text in &self.hosts {
            let name = host(text)?;
            if !all.contains(&name) {
                all.push(name);
            }
        }
        Ok(all)
    }
}

/// A request in PKCS#10, as PEM. A common name that is a host is also asked for as one.
pub fn request(key: &PrivateKey, subject: &Subject) -> Result<String, Error> {
    check_signs(key.algorithm())?;
    let applicant = Applicant::new(key.public_key(), subject)?;
    let hosts = applicant.all_hosts(false)?;
    let mut builder = RequestBuilder::new(applicant.name).map_err(cannot_build)?;
    if !hosts.is_empty() {
        builder.add_extension(&SubjectAltName(hosts)).map_err(cannot_build)?;
    }
    let request = builder.build::<_, Signature>(key).map_err(cannot_build)?;
    Ok(files::to_pem("CERTIFICATE REQUEST", &request.to_der().map_err(cannot_build)?))
}
