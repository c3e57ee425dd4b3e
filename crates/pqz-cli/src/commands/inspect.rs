//! Describing a key file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow};
use pqz::{Algorithm, ErrorKind};
use pqz_inventory::{Finding, Scanner, Verdict};
use serde_json::json;

use super::info::purpose;
use crate::certificate::Certificate;
use crate::key::{Either, Found, Reading, warn_if_broken};
use crate::place::is_standard;
use crate::terminal::print;

/// Show a key file's algorithm, form and fingerprint, and who signed a certificate
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  pqz-cli inspect partner.pub\n  pqz-cli inspect --json release.key"
)]
pub struct Inspect {
    /// The key or certificate
    #[arg(required_unless_present = "key", conflicts_with = "key")]
    file: Option<PathBuf>,
    /// The same, as the other commands take it
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    key: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    either: Either,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Inspect {
    pub fn run(self) -> Result<()> {
        let path = self.file.or(self.key).context("no file")?;
        self.reading.uses([path.as_path()], [])?;
        let found = self
            .reading
            .read_either(&path, &self.either)
            .map_err(|error| pointing_to_scan(error, &path))?;
        let description = Description::of(&found);
        warn_if_broken(description.algorithm);
        print(if self.json { description.json() } else { description.lines() })
    }
}

/// Adds to a refusal that `scan` can judge what is at `path`, if it can.
fn pointing_to_scan(error: Error, path: &Path) -> Error {
    if path.is_dir() {
        return anyhow!("{error:#}; `pqz-cli scan` searches a folder");
    }
    let is_format_refused = match error.downcast_ref().map(pqz::Error::kind) {
        Some(ErrorKind::Unsupported | ErrorKind::Malformed) => true,
        Some(_) => return error,
        None => false,
    };
    // A stream has been read by now, so only the error can show that it held a key of another kind.
    if !path.is_file() || is_standard(path) {
        let is_foreign = error.downcast_ref().map(pqz::Error::kind) == Some(ErrorKind::Unsupported);
        return if is_foreign {
            anyhow!("{error:#}; `pqz-cli scan` gives a verdict on it")
        } else {
            error
        };
    }
    // A locked store is unknown to this scan, but the user can give `scan` its passphrase.
    let can_judge = |finding: &Finding| is_format_refused || finding.verdict() != Verdict::Unknown;
    if Scanner::new().path(path).run().findings().iter().any(can_judge) {
        anyhow!("{error:#}; `pqz-cli scan` gives a verdict on this file")
    } else {
        error
    }
}

/// What is shown of one key.
struct Description<'a> {
    algorithm: Algorithm,
    kind: &'static str,
    form: Option<String>,
    encoding: String,
    is_encrypted: bool,
    fingerprint: String,
    certificate: Option<Certificate<'a>>,
    /// What a scan says of the certificate.
    finding: Option<Finding>,
}

impl<'a> Description<'a> {
    fn of(Found { file, wrapping, passphrase, .. }: &'a Found) -> Self {
        let certificate = Certificate::of(file);
        let kind = match (&certificate, file.form()) {
            (Some(_), _) => "certificate",
            (None, Some(_)) => "private",
            (None, None) => "public",
        };
        Self {
            algorithm: file.public_key().algorithm(),
            kind,
            form: file.form().map(|form| form.to_string()),
            encoding: wrapping.map_or_else(|| file.encoding().to_string(), String::from),
            is_encrypted: passphrase.is_some(),
            fingerprint: format!("SHA256:{}", hex::encode(file.public_key().fingerprint())),
            finding: certificate.as_ref().and_then(Certificate::finding),
            certificate,
        }
    }

    fn json(self) -> String {
        let object = json!({
            "algorithm": self.algorithm.name(),
            "oid": self.algorithm.oid(),
            "purpose": purpose(self.algorithm),
            "broken": self.algorithm.is_broken(),
            "kind": self.kind,
            "form": self.form,
            "encoding": self.encoding,
            "encrypted": self.is_encrypted,
            "fingerprint": self.fingerprint,
            "certificate": self.certificate.as_ref().map(Certificate::json),
            "certificate_verdict": self.finding.map(|finding| finding.verdict().name()),
        });
        format!("{object:#}\n")
    }

    fn lines(self) -> String {
        let encrypted = if self.is_encrypted { ", encrypted" } else { "" };
        let verdict = self.finding.map(|found| format!("{}: {}", found.verdict(), found.reason()));
        let of_key = [
            ("Algorithm", Some(format!("{} ({})", self.algorithm, purpose(self.algorithm)))),
            ("OID", self.algorithm.oid()),
            ("Kind", Some(self.kind.to_owned())),
            ("Form", self.form),
            ("Encoding", Some(format!("{}{encrypted}", self.encoding))),
            ("Fingerprint", Some(self.fingerprint)),
            ("Verdict", verdict),
        ];
        let of_key = of_key.into_iter().filter_map(|(name, value)| Some((name, value?)));
        let of_certificate = self.certificate.iter().flat_map(Certificate::lines);
        of_key.chain(of_certificate).map(|(name, value)| format!("{name:13}{value}\n")).collect()
    }
}
