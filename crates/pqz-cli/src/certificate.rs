//! What the user is told of a certificate, which is never validated.

use std::time::{Duration, SystemTime};

use pqz::{CertificateInfo, KeyFile};
use pqz_inventory::{Finding, Scanner};
use serde_json::{Value, json};

use crate::terminal::{escaped, note};

/// The certificate that gave a key, as it stands now.
pub struct Certificate<'a> {
    info: &'a CertificateInfo,
    expiry: Duration,
    has_expired: bool,
    is_not_valid_yet: bool,
}

impl<'a> Certificate<'a> {
    pub fn of(file: &'a KeyFile) -> Option<Self> {
        let info = file.certificate()?;
        let expiry = file.certificate_expiry()?;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Some(Self {
            info,
            expiry,
            has_expired: now > expiry,
            is_not_valid_yet: now < info.valid_from(),
        })
    }

    /// What is wrong with its dates, to follow "it" or "that certificate".
    fn date_fault(&self) -> Option<&'static str> {
        if self.has_expired {
            Some("has expired")
        } else {
            self.is_not_valid_yet.then_some("is not valid yet")
        }
    }

    /// If the file called `name` has several certificates, says which one this is.
    pub fn note_choice(&self, name: &str) {
        let count = self.info.count();
        if count > 1 {
            note(format_args!(
                "note: {name} holds {count} certificates; certificate {} is used, whose subject is \"{}\"",
                self.info.index() + 1,
                self.info.subject()
            ));
        }
    }

    /// Says that a key is about to be used on the word of this certificate, in the file `name`.
    pub fn warn(&self, name: &str) {
        note(format_args!(
            "note: the key is from the certificate in {name}, which is not validated"
        ));
        self.note_choice(name);
        if let Some(fault) = self.date_fault() {
            note(format_args!("warning: that certificate {fault}"));
        }
    }

    /// What a scan says of it, which also counts how it was signed.
    pub fn finding(&self) -> Option<Finding> {
        let der = pqz::internals::certificate_der(self.info);
        Scanner::new().run_on_bytes("", der).findings().first().cloned()
    }

    /// The headings and lines for `inspect`.
    pub fn lines(&self) -> [(&'static str, String); 4] {
        let fault = self.date_fault().map(|fault| format!("; it {fault}")).unwrap_or_default();
        [
            ("Certificate", format!("not validated{fault}")),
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
            "expires": self.expiry.as_secs(),
            "expired": self.has_expired,
            "index": self.info.index(),
            "count": self.info.count(),
        })
    }
}
