//! Describing a key file.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::json;

use crate::certificate::Certificate;
use crate::input;
use crate::key::{Found, Reading, warn_if_broken};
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
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Inspect {
    pub fn run(self) -> Result<()> {
        let path = self.file.or(self.key).context("no file")?;
        self.reading.uses([path.as_path()], [])?;
        let Found { file, is_age, .. } = self.reading.read(&path, true)?;
        let encoding = if is_age { "age".to_owned() } else { file.encoding().to_string() };
        let algorithm = file.public_key().algorithm();
        let certificate = Certificate::of(&file);
        let finding = certificate.as_ref().and_then(Certificate::finding);
        let kind = if certificate.is_some() {
            "certificate"
        } else if file.form().is_some() {
            "private"
        } else {
            "public"
        };
        let fingerprint = format!("SHA256:{}", hex::encode(file.public_key().fingerprint()));
        warn_if_broken(algorithm);
        if let Some(certificate) = &certificate {
            certificate.note_choice(&input::name(&path));
        }
        if self.json {
            let object = json!({
                "algorithm": algorithm.name(),
                "oid": algorithm.oid(),
                "purpose": super::info::purpose(algorithm),
                "broken": algorithm.is_broken(),
                "kind": kind,
                "form": file.form().map(|form| form.to_string()),
                "encoding": encoding,
                "encrypted": file.was_encrypted(),
                "fingerprint": fingerprint,
                "certificate": certificate.as_ref().map(Certificate::json),
                "certificate_verdict": finding.map(|finding| finding.verdict().name()),
            });
            return print(format!("{object:#}\n"));
        }
        let lines = [
            ("Algorithm", Some(format!("{algorithm} ({})", super::info::purpose(algorithm)))),
            ("OID", algorithm.oid()),
            ("Kind", Some(kind.to_owned())),
            ("Form", file.form().map(|form| form.to_string())),
            (
                "Encoding",
                Some(format!(
                    "{encoding}{}",
                    if file.was_encrypted() { ", encrypted" } else { "" }
                )),
            ),
            ("Fingerprint", Some(fingerprint)),
            ("Verdict", finding.map(|found| format!("{}: {}", found.verdict(), found.reason()))),
        ];
        let lines = lines.into_iter().filter_map(|(name, value)| Some((name, value?)));
        let lines = lines.chain(certificate.iter().flat_map(Certificate::lines));
        print(lines.map(|(name, value)| format!("{name:13}{value}\n")).collect::<String>())
    }
}
