//! Making requests and certificates.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use der::DateTime;
use pqz_pki::{Applicant, Certificate, Subject};

use super::names::Names;
use super::signing_key::SigningKey;
use crate::certificate::now;
use crate::input;
use crate::key::{Half, Key, Reading};
use crate::output::{Content, Output};
use crate::terminal::note;

fn subject(names: &Names) -> Result<Subject> {
    names.subject().context("give the certificate a --name")
}

/// Ask an authority for a certificate
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  pqz-cli cert request --key server.key --name bank.example --out server.csr"
)]
pub struct Request {
    #[command(flatten)]
    key: Key,
    #[command(flatten)]
    names: Names,
    /// Where the request goes
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
}

impl Request {
    pub fn run(self) -> Result<()> {
        let subject = subject(&self.names)?;
        let output = Output::new(&self.out, Content::Public, self.force, &mut self.key.uses([])?)?;
        let key = self.key.private()?;
        output.write(pqz_pki::request(&key, &subject)?.as_bytes())?;
        output.report(format_args!("request for an {} key", key.algorithm()));
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Profile {
    /// An authority that signs itself; 20 years
    Root,
    /// An authority beneath another; 10 years
    Intermediate,
    /// A TLS server; 1 year
    Server,
    /// A TLS client; 1 year
    Client,
    /// A signer of code and other files; 3 years
    CodeSigning,
    /// A KEM's key, to encrypt to; 1 year
    Kem,
}

/// Issue a certificate
#[derive(clap::Args)]
#[command(after_help = "The file also gets the issuers' certificates, short of the root.

Examples:
  pqz-cli cert issue --profile root --key root.key --name 'Example Root' --out root.crt
  pqz-cli cert issue --profile server --key server.pub --name bank.example --issuer root.crt --issuer-key root.key --out server.crt
  pqz-cli cert issue --profile client --request alice.csr --issuer root.crt --issuer-key root.key --out alice.crt")]
pub struct Issue {
    /// What the certificate is for
    #[arg(long, value_enum, ignore_case = true)]
    profile: Profile,
    /// The key to certify. Only a root's must be private
    #[arg(
        long,
        value_name = "FILE",
        allow_hyphen_values = true,
        required_unless_present = "request"
    )]
    key: Option<PathBuf>,
    /// A request in its place. Its subject and hosts are taken unless there is a --name, and nothing else
    #[arg(long, value_name = "FILE", conflicts_with = "key")]
    request: Option<PathBuf>,
    #[command(flatten)]
    names: Names,
    #[command(flatten)]
    issuer: SigningKey,
    #[command(flatten)]
    reading: Reading,
    /// How long it lasts, though never longer than its issuer [default: by its profile]
    #[arg(long)]
    days: Option<u32>,
    /// How many more authorities may stand beneath an intermediate [default: 0]
    #[arg(long, value_name = "COUNT")]
    path_length: Option<u8>,
    /// Where the certificate goes
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
}

impl Issue {
    pub fn run(self) -> Result<()> {
        let is_intermediate = self.profile == Profile::Intermediate;
        ensure!(
            is_intermediate || self.path_length.is_none(),
            "--path-length is for an intermediate"
        );
        let takes_hosts = matches!(self.profile, Profile::Server | Profile::Client | Profile::Kem);
        ensure!(takes_hosts || self.names.host.is_empty(), "this profile takes no --host");
        let inputs = self.issuer.files().chain(self.request.as_deref());
        let mut uses = self.reading.uses(self.key.as_deref(), inputs)?;
        let output = Output::new(&self.out, Content::Public, self.force, &mut uses)?;

        let now = now();
        let profile = match self.profile {
            Profile::Root => {
                let root = self.root(now)?;
                return self.write(&output, &root.to_pem(), &root, now);
            }
            Profile::Intermediate => {
                pqz_pki::Profile::Intermediate { path_length: self.path_length.unwrap_or(0) }
            }
            Profile::Server => pqz_pki::Profile::Server,
            Profile::Client => pqz_pki::Profile::Client,
            Profile::CodeSigning => pqz_pki::Profile::CodeSigning,
            Profile::Kem => pqz_pki::Profile::Kem,
        };
        let applicant = self.applicant()?;
        let chain = self.issuer.read(&self.reading)?.issue(&applicant, profile, self.days, now)?;
        self.write(&output, &chain.to_pem(), chain.leaf(), now)?;
        let left_out = applicant.left_out(profile);
        if !left_out.is_empty() {
            note(format_args!("note: not copied from the request: {}", left_out.join(", ")));
        }
        Ok(())
    }

    fn root(&self, now: Duration) -> Result<Certificate> {
        let own_key = self.key.as_deref().filter(|_| self.issuer.files().next().is_none());
        let path = own_key
            .context("a root signs itself: it takes its private --key, and no request or issuer")?;
        let subject = subject(&self.names)?;
        Ok(pqz_pki::root(&self.reading.private(path)?.0, &subject, self.days, now)?)
    }

    fn applicant(&self) -> Result<Applicant> {
        if let Some(path) = &self.key {
            let subject = subject(&self.names)?;
            return Ok(Applicant::new(
                self.reading.read(path, Half::Public)?.file.public_key(),
                &subject,
            )?);
        }
        let path = self.request.as_deref().context("give --key or --request")?;
        let applicant =
            Applicant::from_request(&input::small(path)?).with_context(|| input::name(path))?;
        Ok(self
            .names
            .subject()
            .map_or(Ok(applicant.clone()), |subject| applicant.renamed(&subject))?)
    }

    fn write(
        &self,
        output: &Output,
        pem: &str,
        certificate: &Certificate,
        now: Duration,
    ) -> Result<()> {
        output.write(pem.as_bytes())?;
        let end = DateTime::from_unix_duration(certificate.valid_until())?;
        let hosts = match &certificate.hosts()[..] {
            [] => String::new(),
            hosts => format!(", for {}", hosts.join(", ")),
        };
        output.report(format_args!("certificate of {certificate}{hosts}, until {end}"));
        let lasts = certificate.valid_until().saturating_sub(now).as_secs() / 86_400;
        if self.days.is_some_and(|days| lasts < days.into()) {
            note("note: it ends sooner than was asked, since it cannot outlive its issuer");
        }
        Ok(())
    }
}
