//! Signing CRLs.

use std::collections::BTreeSet;
use std::str::FromStr;
use std::time::Duration;

use der::asn1::Uint;
use der::{Decode, Encode};
use pqz::{Error, Signature};
use pqz_core::error;
use x509_cert::builder::{Builder, CrlBuilder};
use x509_cert::crl::{CertificateList, RevokedCert};
use x509_cert::ext::ToExtension;
use x509_cert::ext::pkix::{CrlNumber, CrlReason};
use x509_cert::name::Name;
use x509_cert::serial_number::SerialNumber;

use super::applicant::cannot_build;
use super::issuer::{Issuer, SKEW, after, time, unusable};
use crate::algorithms::verify_signed;
use crate::certificate::{Certificate, SIGNS_CRLS};
use crate::crl::Crl;
use crate::files::damaged;

const USUAL_DAYS: u32 = 30;

/// Why a certificate is revoked (RFC 5280, section 5.3.1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Someone else may have its key.
    KeyCompromise,
    /// The same for an authority's.
    CaCompromise,
    /// Another has taken its place.
    Superseded,
    /// It is no longer needed.
    CessationOfOperation,
}

impl Reason {
    fn code(self) -> CrlReason {
        match self {
            Self::KeyCompromise => CrlReason::KeyCompromise,
            Self::CaCompromise => CrlReason::CaCompromise,
            Self::Superseded => CrlReason::Superseded,
            Self::CessationOfOperation => CrlReason::CessationOfOperation,
        }
    }
}

/// A serial number. It is parsed from hexadecimal, with or without colons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Serial(SerialNumber);

impl FromStr for Serial {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let digits = text.strip_prefix("0x").unwrap_or(text).replace(':', "");
        let padded = format!("{}{digits}", "0".repeat(digits.len() % 2));
        let bytes = hex::decode(padded).ok().filter(|bytes| !bytes.is_empty());
        let number = bytes.and_then(|bytes| SerialNumber::new(&bytes).ok());
        number
            .map(Self)
            .ok_or_else(|| error!(Malformed, "a serial number is up to 20 bytes in hexadecimal"))
    }
}

/// One more than a number in big-endian bytes.
fn successor(number: &[u8]) -> Vec<u8> {
    let mut next = [&[0], number].concat();
    let last_that_grows = next.iter().rposition(|&byte| byte < u8::MAX).expect("the first is zero");
    next[last_that_grows] += 1;
    next[last_that_grows + 1..].fill(0);
    next
}

impl Issuer {
    /// The serial number of a certificate, if this issuer signed it.
    pub fn serial_of(&self, certificate: &Certificate) -> Result<Serial, Error> {
        let own = &self.chain.leaf;
        let is_own = certificate.fields().issuer == own.fields().subject
            && verify_signed(own.fields().spki, certificate.as_der()).is_ok();
        if !is_own {
            return Err(error!(
                Malformed,
                "the certificate of {certificate} was not issued by {own}"
            ));
        }
        if certificate.is_self_issued() && certificate.fields().spki == own.fields().spki {
            return Err(error!(
                Unsupported,
                "{own} cannot revoke itself; remove it from the roots that are trusted"
            ));
        }
        certificate.fields().serial.decode_as().map(Serial).map_err(damaged("serial number"))
    }

    /// The entries of a CRL that this issuer made.
    fn entries_of(&self, previous: &Crl) -> Result<Vec<RevokedCert>, Error> {
        let own = self.chain.leaf.fields();
        let has_own_name = previous.for_webpki().issuer() == own.subject.value();
        if !has_own_name || verify_signed(own.spki, previous.as_der()).is_err() {
            return Err(error!(
                Malformed,
                "the CRL is damaged, or was not signed by {}", self.chain.leaf
            ));
        }
        let list: CertificateList =
            CertificateList::from_der(previous.as_der()).map_err(damaged("CRL"))?;
        Ok(list.tbs_cert_list.revoked_certificates.unwrap_or_default())
    }

    /// The CRL that follows `previous`: all its entries, and `serials` too. It is fresh for `days`, or
    /// else 30. With no serial numbers it only renews the list.
    pub fn revoke(
        &self,
        previous: Option<&Crl>,
        serials: &[Serial],
        reason: Option<Reason>,
        days: Option<u32>,
        now: Duration,
    ) -> Result<Crl, Error> {
        let own = &self.chain.leaf;
        own.check_key_usage(SIGNS_CRLS, "signing CRLs").map_err(unusable)?;
        let next_update = time(after(days.unwrap_or(USUAL_DAYS), now)?)?;
        let mut entries = previous.map(|crl| self.entries_of(crl)).transpose()?.unwrap_or_default();

        let mut new = BTreeSet::from_iter(serials.iter().map(|serial| serial.0.as_bytes()));
        let reason = reason.map(|reason| reason.code().to_extension(&Name::default(), &[]));
        let reason = reason.transpose().map_err(cannot_build)?;
        let hold =
            CrlReason::CertificateHold.to_extension(&Name::default(), &[]).map_err(cannot_build)?;
        // One that is listed already keeps its date. It takes any new reason, and a hold becomes final.
        for entry in entries.iter_mut().filter(|entry| new.remove(entry.serial_number.as_bytes())) {
            let mut kept = entry.crl_entry_extensions.take().unwrap_or_default();
            kept.retain(|old| old.extn_id != hold.extn_id || (reason.is_none() && *old != hold));
            kept.extend(reason.clone());
            entry.crl_entry_extensions = (!kept.is_empty()).then_some(kept);
        }
        for Serial(serial) in serials.iter().filter(|serial| new.remove(serial.0.as_bytes())) {
            entries.push(RevokedCert {
                serial_number: serial.clone(),
                revocation_date: time(now)?,
                crl_entry_extensions: reason.clone().map(|reason| vec![reason]),
            });
        }

        // Readers take the latest list that is not from the future.
        let last_update = previous.map(|crl| crl.this_update.min(now)).unwrap_or_default();
        let this_update = time(now.saturating_sub(SKEW).max(last_update))?;
        let number = successor(previous.map_or(&[][..], |crl| &crl.number));
        let build = || {
            let issuer = x509_cert::Certificate::from_der(own.as_der())?;
            let number = CrlNumber(Uint::new(&number)?);
            let mut builder: CrlBuilder =
                CrlBuilder::new_with_this_update(&issuer, number, this_update)?;
            // An empty list must be left out.
            if !entries.is_empty() {
                builder = builder.with_certificates(entries.into_iter());
            }
            let list =
                builder.with_next_update(Some(next_update)).build::<_, Signature>(&self.key)?;
            Ok::<_, x509_cert::builder::Error>(list.to_der()?)
        };
        let der = build().map_err(cannot_build)?;
        // PEM takes 65 characters for 48 bytes.
        if der.len() / 48 * 65 + 200 > Crl::LONGEST_FILE {
            return Err(error!(Unsupported, "the CRL would be over 128 MiB, the limit for CRLs"));
        }
        Crl::from_der(&der)
    }
}
