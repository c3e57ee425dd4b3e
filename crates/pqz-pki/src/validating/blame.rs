//! Says which certificate or CRL one of webpki's errors is about. Nothing here can accept a chain.

use std::time::Duration;

use pqz::{Error, ErrorKind};
use pqz_core::error;
use rustls_pki_types::CertificateDer;
use webpki::Error::*;

use super::omitted;
use crate::algorithms::verify_signed;
use crate::certificate::{Certificate, SIGNS_CRLS, date};
use crate::chain::Chain;
use crate::crl::Crl;

/// What webpki was given.
pub struct Case<'a> {
    pub chain: &'a Chain,
    pub roots: &'a [Certificate],
    pub crls: &'a [&'a Crl],
    pub time: Duration,
}

fn check_signature(certificate: &Certificate, issuer: &Certificate) -> Result<(), Error> {
    verify_signed(issuer.fields().spki, certificate.as_der()).map_err(|error| match error.kind() {
        ErrorKind::InvalidSignature => {
            certificate.fault(format_args!("has a signature that is not by {issuer}"))
        }
        _ => certificate.doubt(error),
    })
}

fn check_is_readable(certificate: &Certificate) -> Result<(), Error> {
    let der = CertificateDer::from(certificate.as_der());
    Err(match webpki::EndEntityCert::try_from(&der) {
        Ok(_) => return Ok(()),
        Err(SignatureAlgorithmMismatch) => {
            certificate.fault("names two different signature algorithms")
        }
        Err(UnsupportedCriticalExtension) => certificate
            .doubt("it has a critical extension that pqz does not apply, such as a policy"),
        Err(UnsupportedCertVersion) => certificate.doubt("it is not of version 3"),
        Err(_) if der.len() > usize::from(u16::MAX) => certificate.doubt("it has over 64 KiB"),
        Err(other) => certificate.doubt(format_args!("webpki cannot read it: {other}")),
    })
}

/// Whether two names differ at most in their encoding, letter case and spaces, which OpenSSL ignores.
fn are_alike(first: &str, second: &str) -> bool {
    let folded = |name: &str| name.to_lowercase().replace([' ', '\\'], "");
    folded(first) == folded(second)
}

impl Case<'_> {
    fn check_revocation(
        &self,
        certificate: &Certificate,
        issuer: &Certificate,
    ) -> Result<(), Error> {
        let mut named = self.crls.iter().filter(|crl| crl.is_about(certificate));
        let Some(crl) = named.next() else {
            if self.crls.iter().any(|crl| are_alike(&crl.issuer, certificate.issuer())) {
                return Err(certificate.doubt("a CRL writes its issuer's name in another way"));
            }
            return Err(certificate.fault(format_args!(
                "may be revoked: no CRL from {issuer} is given that was made by {}",
                date(self.time)
            )));
        };
        let check_signer = |crl: &Crl| verify_signed(issuer.fields().spki, crl.as_der());
        check_signer(crl).map_err(|error| match error.kind() {
            ErrorKind::InvalidSignature if named.any(|other| check_signer(other).is_ok()) => {
                certificate.doubt("two keys have its issuer's name, and each has a CRL")
            }
            ErrorKind::InvalidSignature => {
                error!(Untrusted, "the CRL of {crl} has a signature that is not that issuer's")
            }
            _ => error!(Unsupported, "the CRL of {crl} is unsupported: {error}"),
        })?;
        if self.time >= crl.next_update {
            return Err(error!(
                Untrusted,
                "the CRL of {crl} is stale: a new one was due at {}",
                date(crl.next_update)
            ));
        }
        issuer.check_key_usage(SIGNS_CRLS, "signing CRLs")?;
        match crl.for_webpki().find_serial(certificate.fields().serial.value()) {
            Ok(None) => Ok(()),
            Ok(Some(entry)) => {
                let since = date(Duration::from_secs(entry.revocation_date.as_secs()));
                Err(certificate.fault(format_args!("was revoked at {since}")))
            }
            Err(why) => Err(error!(
                Unsupported,
                "the CRL of {crl} is unsupported: in an entry, webpki gives {why}"
            )),
        }
    }

    fn without_root(&self, last: &Certificate) -> Error {
        let issuer = last.issuer();
        let mut others = self.roots.iter().chain(&self.chain.others);
        let is_respelt = |other: &Certificate| {
            are_alike(other.subject(), issuer) && other.fields().subject != last.fields().issuer
        };
        if others.any(is_respelt) {
            last.doubt("it writes its issuer's name in another way")
        } else if last.names_as_issuer(last) {
            last.fault("is issued by itself, and is not a trusted root")
        } else {
            last.fault(format_args!(
                "is issued by \"{issuer}\", whose key is in no trusted root and not in the chain"
            ))
        }
    }

    /// Looks for the cause of `error` along `path`, which ends with a root.
    fn find(&self, error: &webpki::Error, path: &[&Certificate]) -> Result<(), Error> {
        let (leaf, issuers) = path.split_first().expect("there is a leaf");
        let mut beneath_root = path[..issuers.len()].iter();
        let mut links = beneath_root.clone().zip(issuers);
        match error {
            CertExpired { .. } | CertNotValidYet { .. } | InvalidCertValidity => {
                beneath_root.try_for_each(|certificate| certificate.check_dates(self.time))
            }
            CaUsedAsEndEntity => {
                Err(leaf.doubt("it is an authority's, and only a leaf can be checked"))
            }
            EndEntityUsedAsCa | PathLenConstraintViolated => omitted::check_issuers(path),
            MaximumPathDepthExceeded => Err(leaf.doubt("it has over six intermediates")),
            NameConstraintViolation => {
                issuers.iter().try_for_each(|issuer| {
                    omitted::check_constraints_are_supported(issuer, leaf)
                })?;
                Err(leaf.fault("has a name that a name constraint above it does not allow"))
            }
            _ => {
                beneath_root.try_for_each(|certificate| check_is_readable(certificate))?;
                links
                    .clone()
                    .try_for_each(|(certificate, issuer)| check_signature(certificate, issuer))?;
                if self.crls.is_empty() && *error != UnknownRevocationStatus {
                    return Ok(());
                }
                links.try_for_each(|(certificate, issuer)| {
                    self.check_revocation(certificate, issuer)
                })
            }
        }
    }
}

pub fn explain(case: &Case<'_>, error: &webpki::Error) -> Error {
    let (path, has_root) = case.chain.way_up(case.roots);
    if !has_root {
        return case.without_root(path[path.len() - 1]);
    }
    // The error may be about another path than the one that the names suggest.
    case.find(error, &path).err().unwrap_or_else(|| match error {
        CertExpired { .. }
        | CertNotValidYet { .. }
        | CertRevoked
        | CertDistrusted
        | CrlExpired { .. }
        | UnknownRevocationStatus
        | EndEntityUsedAsCa => {
            case.chain.leaf.fault(format_args!("has no valid path: webpki gives {error}"))
        }
        _ => case.chain.leaf.doubt(format_args!("webpki gives {error}")),
    })
}
