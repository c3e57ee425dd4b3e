//! What the user is told of a certificate.

use std::time::{Duration, SystemTime};

use pqz::{CertificateInfo, KeyFile};
use pqz_inventory::{Finding, Scanner};
use serde_json::{Value, json};

use crate::terminal::{escaped, note};

/// The whole seconds since 1970.
pub fn now() -> Duration {
    Duration::from_secs(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs())
}

/// What a scan says of a certificate, which also counts how it was signed.
pub fn finding(der: &[u8]) -> Option<Finding> {
    Scanner::new().run_on_bytes("", der).findings().first().cloned()
}

/// Says which certificate gave the key in `file`, if one did, and what is wrong with its dates.
pub fn note_origin(file: &KeyFile) {
    if let Some(certificate) = Certificate::of(file) {
        note(format_args!("note: the key is {}{}", certificate.origin(), certificate.date_fault()));
    }
}

/// The certificate that gave a key, as it stands now.
pub struct Certificate<'a> {
    info: &'a CertificateInfo,
    has_expired: bool,
    is_not_valid_yet: bool,
}

impl<'a> Certificate<'a> {
    pub fn of(file: &'a KeyFile) -> Option<Self> {
        let info = file.certificate()?;
        let now = now();
        Some(Self {
            info,
            has_expired: now > info.valid_until(),
            is_not_valid_yet: now < info.valid_from(),
        })
    }

    /// Where the key is from, and how far that is known.
    pub fn origin(&self) -> String {
        format!("from the certificate of \"{}\", whose issuer was not checked", self.info.subject())
    }

    /// A clause on what is wrong with its dates, or nothing.
    fn date_fault(&self) -> &'static str {
        match (self.has_expired, self.is_not_valid_yet) {
            (true, _) => "; it has expired",
            (false, true) => "; it is not valid yet",
            (false, false) => "",
        }
    }

    pub fn finding(&self) -> Option<Finding> {
        finding(pqz::internals::certificate_der(self.info))
    }

    /// The headings and lines for `inspect`.
    pub fn lines(&self) -> [(&'static str, String); 4] {
        [
            ("Certificate", format!("not validated{}", self.date_fault())),
            ("Subject", escaped(self.info.subject())),
            ("Issuer", escaped(self.info.issuer())),
            ("Signed with", self.info.signature_algorithm().to_owned()),
        ]
    }

    /// The object for `inspect --json`. JSON's own escapes leave some terminal controls as they are.
    pub fn json(&self) -> Value {
        json!({
            "validated": false,
            "subject": escaped(self.info.subject()),
            "issuer": escaped(self.info.issuer()),
            "signature_algorithm": self.info.signature_algorithm(),
            "valid_from": self.info.valid_from().as_secs(),
            "not_yet_valid": self.is_not_valid_yet,
            "expires": self.info.valid_until().as_secs(),
            "expired": self.has_expired,
            "index": self.info.index(),
            "count": self.info.count(),
        })
    }
}
