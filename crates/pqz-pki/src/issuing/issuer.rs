//! Signing certificates.

use std::time::Duration;

use der::asn1::OctetString;
use der::{DateTime, Decode, Encode};
use pqz::{Error, ErrorKind, PrivateKey, Purpose, Signature};
use pqz_core::error;
use x509_cert::builder::profile::BuilderProfile;
use x509_cert::builder::{self, Builder, CertificateBuilder};
use x509_cert::certificate::TbsCertificate;
use x509_cert::ext::pkix::name::GeneralName;
use x509_cert::ext::pkix::{
    AuthorityKeyIdentifier, ExtendedKeyUsage, KeyUsage, SubjectAltName, SubjectKeyIdentifier,
};
use x509_cert::ext::{Extension, ToExtension};
use x509_cert::name::Name;
use x509_cert::serial_number::SerialNumber;
use x509_cert::spki::SubjectPublicKeyInfoRef;
use x509_cert::time::{Time, Validity};

use super::applicant::{Applicant, cannot_build, check_signs};
use super::profile::{Hosts, Profile, Terms};
use super::subject::Subject;
use crate::certificate::Certificate;
use crate::chain::Chain;

/// What is new starts so much earlier, for those whose clocks are behind.
pub const SKEW: Duration = Duration::from_secs(300);
/// A hundred years.
const MOST_DAYS: u32 = 36_525;

pub fn time(since_1970: Duration) -> Result<Time, Error> {
    Ok(DateTime::from_unix_duration(since_1970).map_err(cannot_build)?.into())
}

pub fn after(days: u32, now: Duration) -> Result<Duration, Error> {
    match days {
        1..=MOST_DAYS => Ok(now.saturating_add(Duration::from_secs(86_400 * u64::from(days)))),
        _ => Err(error!(Malformed, "it must last 1 to 36,525 days, not {days}")),
    }
}

/// 126 random bits, in a positive number of 16 bytes.
fn random_serial() -> Result<SerialNumber, Error> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|why| error!(Random, "no random numbers: {why}"))?;
    bytes[0] = bytes[0] & 0x3f | 0x40;
    SerialNumber::new(&bytes).map_err(cannot_build)
}

/// All but the key, the dates and the serial number of a new certificate.
struct Draft {
    terms: Terms,
    subject: Name,
    hosts: Vec<GeneralName>,
    issuer: Name,
    issuer_key: Option<OctetString>,
}

impl BuilderProfile for Draft {
    fn get_issuer(&self, _: &Name) -> Name {
        self.issuer.clone()
    }

    fn get_subject(&self) -> Name {
        self.subject.clone()
    }

    fn build_extensions(
        &self,
        key: SubjectPublicKeyInfoRef<'_>,
        issuer_key: SubjectPublicKeyInfoRef<'_>,
        _: &TbsCertificate,
    ) -> builder::Result<Vec<Extension>> {
        let Self { terms, subject, .. } = self;
        let authority = match self.issuer_key.clone() {
            None => AuthorityKeyIdentifier::try_from(issuer_key)?,
            key_identifier => AuthorityKeyIdentifier { key_identifier, ..Default::default() },
        };
        let mut all = vec![
            (true, &terms.constraints).to_extension(subject, &[])?,
            (true, &KeyUsage(terms.key_usage)).to_extension(subject, &[])?,
            SubjectKeyIdentifier::try_from(key)?.to_extension(subject, &[])?,
            authority.to_extension(subject, &[])?,
        ];
        if let Some(purpose) = terms.purpose {
            all.push(ExtendedKeyUsage(vec![purpose]).to_extension(subject, &[])?);
        }
        if !self.hosts.is_empty() {
            all.push(SubjectAltName(self.hosts.clone()).to_extension(subject, &[])?);
        }
        Ok(all)
    }
}

impl Draft {
    /// For a certificate that issues itself.
    fn new(applicant: &Applicant, terms: Terms) -> Result<Self, Error> {
        match (terms.key, applicant.purpose) {
            (Purpose::Signature, Purpose::Kem) => {
                return Err(error!(
                    Unsupported,
                    "a KEM's key cannot sign, so it needs the KEM profile"
                ));
            }
            (Purpose::Kem, Purpose::Signature) => {
                return Err(error!(Unsupported, "the KEM profile is not for a key that signs"));
            }
            _ => {}
        }
        let hosts = match terms.hosts {
            Hosts::Needed => applicant.all_hosts(true)?,
            Hosts::Optional if !applicant.hosts.is_empty() => applicant.all_hosts(false)?,
            Hosts::Optional | Hosts::Never => Vec::new(),
        };
        if applicant.name.is_empty() && hosts.is_empty() {
            return Err(error!(Malformed, "the certificate would have no name"));
        }
        let subject = applicant.name.clone();
        Ok(Self { terms, issuer: subject.clone(), subject, hosts, issuer_key: None })
    }

    fn sign(
        self,
        applicant: &Applicant,
        [now, end]: [Duration; 2],
        key: &PrivateKey,
    ) -> Result<Certificate, Error> {
        let validity = Validity::new(time(now.saturating_sub(SKEW))?, time(end)?);
        let builder =
            CertificateBuilder::new(self, random_serial()?, validity, applicant.spki.clone());
        let certificate =
            builder.and_then(|builder| builder.build::<_, Signature>(key)).map_err(cannot_build)?;
        Certificate::from_der(&certificate.to_der().map_err(cannot_build)?)
    }
}

/// A root's certificate, which `key` signs itself. It lasts for `days`, or else twenty years.
pub fn root(
    key: &PrivateKey,
    subject: &Subject,
    days: Option<u32>,
    now: Duration,
) -> Result<Certificate, Error> {
    check_signs(key.algorithm())?;
    let applicant = Applicant::new(key.public_key(), subject)?;
    let terms = Terms::of_root();
    let end = after(days.unwrap_or(terms.usual_days), now)?;
    Draft::new(&applicant, terms)?.sign(&applicant, [now, end], key)
}

/// An authority's key, with its certificate.
#[derive(Clone, Debug)]
pub struct Issuer {
    pub(super) key: PrivateKey,
    pub(super) chain: Chain,
}

/// A fault of the issuer's own is the caller's mistake, and no verdict on a chain.
pub fn unusable(error: Error) -> Error {
    Error::new(ErrorKind::UnusableCertificate, error)
}

impl Issuer {
    /// One of `certificates` must be for `key`; of several, it takes the one that lasts longest.
    /// Those above it are passed on with each new certificate.
    pub fn new(key: PrivateKey, certificates: Vec<Certificate>) -> Result<Self, Error> {
        check_signs(key.algorithm())?;
        let chain =
            Chain::of_key(key.public_key(), &certificates).map_err(|error| match error.kind() {
                ErrorKind::InconsistentKey => {
                    error!(InconsistentKey, "the key is not the issuer's: {error}")
                }
                _ => error,
            })?;
        chain.leaf.check_may_issue(0).map_err(unusable)?;
        Ok(Self { chain, key })
    }

    /// A new certificate, with the issuer's own and those above it, short of a root.
    ///
    /// It lasts for `days`, or else for its profile's usual time, but never longer than any of those.
    pub fn issue(
        &self,
        applicant: &Applicant,
        profile: Profile,
        days: Option<u32>,
        now: Duration,
    ) -> Result<Chain, Error> {
        let terms = Terms::of(profile);
        let mut end = after(days.unwrap_or(terms.usual_days), now)?;
        let first_below =
            terms.constraints.path_len_constraint.map_or(0, |more| 1 + usize::from(more));
        let (mut above, _) = self.chain.way_up(&[]);
        for (below, authority) in (first_below..).zip(&above) {
            authority
                .check_dates(now)
                .and_then(|()| authority.check_may_issue(below))
                .map_err(unusable)?;
            end = end.min(authority.valid_until());
        }

        let own = self.chain.leaf.fields();
        let issuer =
            own.subject.to_der().and_then(|der| Name::from_der(&der)).map_err(cannot_build)?;
        if issuer == applicant.name {
            return Err(error!(
                Malformed,
                "the new certificate needs another name than its issuer's"
            ));
        }
        let issuer_key =
            own.subject_key_identifier().map(OctetString::new).transpose().map_err(cannot_build)?;
        let draft = Draft { issuer, issuer_key, ..Draft::new(applicant, terms)? };
        let leaf = draft.sign(applicant, [now, end], &self.key)?;
        above.retain(|authority| !authority.is_self_issued());
        Ok(Chain { leaf, others: above.into_iter().cloned().collect() })
    }
}
