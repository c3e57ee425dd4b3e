//! Whether a certificate's key may be used: the options `--ca`, `--crl` and `--at`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use der::DateTime;
use pqz::{KeyFile, PublicKey};
use pqz_inventory::Verdict;
use pqz_pki::{Crl, Trust, Usage};
use zeroize::Zeroizing;

use crate::certificate::{Certificate, finding, note_origin, now};
use crate::input;
use crate::key::{self, Either, Found, Half, Key, Reading};
use crate::terminal::note;

fn parse_time(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse::<DateTime>().or_else(|_| format!("{text}T00:00:00Z").parse());
    time.map(|time| time.unix_duration())
        .map_err(|_| "write a time in UTC from 1970 on, as 2026-01-31 or 2026-01-31T14:30:00Z")
}

pub fn read_certificates(path: &Path) -> Result<Vec<pqz_pki::Certificate>> {
    key::check_name(path)?;
    let bytes =
        input::whole(path, pqz_pki::Certificate::LONGEST_FILE, "which no file of certificates is")?;
    pqz_pki::Certificate::decode_all(&bytes).with_context(|| input::name(path))
}

pub fn crl_file(path: &Path) -> Result<Zeroizing<Vec<u8>>> {
    key::check_name(path)?;
    input::whole(path, Crl::LONGEST_FILE, "the limit for CRLs")
}

/// The options of the commands that rely on a certificate's key.
#[derive(clap::Args)]
pub struct Trusting {
    /// Check certificates against the roots in this file; it can be repeated
    #[arg(long, value_name = "FILE")]
    ca: Vec<PathBuf>,
    /// Also check them against the CRLs in this file; then every issuer needs a fresh one
    #[arg(long, value_name = "FILE", requires = "ca")]
    crl: Vec<PathBuf>,
    /// Judge a certificate's dates as of this time in UTC: 2026-01-31 or 2026-01-31T14:30:00Z
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    at: Option<Duration>,
}

impl Trusting {
    pub fn has_roots(&self) -> bool {
        !self.ca.is_empty()
    }

    /// The inputs that these options name.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.ca.iter().chain(&self.crl).map(PathBuf::as_path)
    }

    pub fn load(&self) -> Result<Judge> {
        let time = self.at.unwrap_or_else(now);
        let roots =
            self.ca.iter().map(|path| read_certificates(path)).collect::<Result<Vec<_>>>()?;
        let mut trust = Trust::new(roots.concat(), time);
        for path in &self.crl {
            trust = trust
                .with_crls(Crl::decode_all(&crl_file(path)?).with_context(|| input::name(path))?);
        }
        Ok(Judge { time, trust: self.has_roots().then_some(trust) })
    }

    /// For the commands that take any certificate's key unless there is a root: the key that `read`
    /// gives, or with a root that of a validated chain.
    fn unless_given(
        &self,
        key: &Key,
        usage: Usage,
        read: impl FnOnce() -> Result<Found>,
    ) -> Result<Found> {
        let Some(trust) = self.load()?.trust else {
            ensure!(self.at.is_none(), "this command judges dates only with --ca");
            return read();
        };
        let (found, origin) = validated(&trust, &key.reading, &key.key, usage)?;
        note(format_args!("note: the key is {origin}"));
        Ok(found)
    }

    /// Either half of a key, to be written out again.
    pub fn either(&self, key: &Key, either: &Either) -> Result<Found> {
        self.unless_given(key, Usage::Any, || key.either(either))
    }

    /// Says which certificate gave a key, unless [`either`](Self::either) has.
    pub fn note_origin(&self, file: &KeyFile) {
        if !self.has_roots() {
            note_origin(file);
        }
    }

    /// A public key, for which something is about to be signed.
    pub fn signer(&self, key: &Key) -> Result<PublicKey> {
        let found =
            self.unless_given(key, Usage::Signing, || key.reading.read(&key.key, Half::Public))?;
        Ok(found.file.public_key().clone())
    }
}

/// The verdict of each certificate of a path, as a scan gives it, and the reason.
pub fn verdicts(path: &[pqz_pki::Certificate]) -> Vec<(Verdict, String)> {
    let judge = |certificate: &pqz_pki::Certificate| match finding(certificate.as_der()) {
        Some(finding) => (finding.verdict(), finding.reason()),
        None => (Verdict::Unknown, "a scan cannot read it".into()),
    };
    path.iter().map(judge).collect()
}

/// What a validated path says of its leaf's key.
pub fn origin(trust: &Trust, path: &[pqz_pki::Certificate]) -> String {
    let [leaf, root] = [&path[0], &path[path.len() - 1]];
    let weakest = verdicts(path).into_iter().map(|(verdict, _)| verdict).min().expect("a leaf");
    let revocation = if trust.checks_revocation() { "" } else { "; revocation was not checked" };
    format!(
        "from the certificate of {leaf}, under the root {root}; the weakest link is {weakest}{revocation}"
    )
}

fn validated(
    trust: &Trust,
    reading: &Reading,
    path: &Path,
    usage: Usage,
) -> Result<(Found, String)> {
    let chain = reading.chain(path)?;
    let certificates = trust.verify(&chain, usage).with_context(|| key::name(path))?;
    Ok((reading.decode(path, chain.leaf().as_der(), Half::Public)?, origin(trust, &certificates)))
}

/// A public key that may be used.
pub struct Vouched {
    pub key: PublicKey,
    /// Where it is from, if that is a certificate.
    pub origin: Option<String>,
}

impl Vouched {
    /// The key, after a note on whose word it is taken.
    pub fn noted(self) -> PublicKey {
        if let Some(origin) = self.origin {
            note(format_args!("note: the key is {origin}"));
        }
        self.key
    }
}

/// The options, with their files read.
pub struct Judge {
    time: Duration,
    pub trust: Option<Trust>,
}

impl Judge {
    /// The keys in a file, unless a certificate forbids `usage`. Only one of age's can hold several.
    pub fn keys(&self, reading: &Reading, path: &Path, usage: Usage) -> Result<Vec<Vouched>> {
        if let Some(trust) = &self.trust {
            let (found, origin) = validated(trust, reading, path, usage)?;
            return Ok(vec![Vouched {
                key: found.file.public_key().clone(),
                origin: Some(origin),
            }]);
        }
        let vouch = |Found { file, .. }| {
            let key = file
                .public_key_at(self.time)
                .map_err(|error| anyhow!("{}: {error}", key::name(path)))?;
            Ok(Vouched {
                key: key.clone(),
                origin: Certificate::of(&file).map(|each| each.origin()),
            })
        };
        reading.read_all(path, Half::Public)?.into_iter().map(vouch).collect()
    }

    /// The same for a file of one key.
    pub fn key(&self, reading: &Reading, path: &Path, usage: Usage) -> Result<Vouched> {
        key::only(path, self.keys(reading, path, usage)?)
    }
}
