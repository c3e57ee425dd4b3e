//! Checking a chain.

use std::path::PathBuf;

use anyhow::{Context, Result};
use pqz_pki::Usage;

use crate::key::{self, Reading};
use crate::terminal::{escaped, print};
use crate::trust::{Trusting, verdicts};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Purpose {
    Server,
    Client,
    CodeSigning,
    Kem,
}

/// Check a chain of certificates against a root
#[derive(clap::Args)]
#[command(after_help = "Exit status: 0 valid, 1 not valid, 2 unsupported or any other failure.

Examples:
  pqz-cli cert verify --ca root.crt partner.crt
  pqz-cli cert verify --ca root.crt --crl root.crl --host bank.example server.crt")]
pub struct Verify {
    /// A certificate, with any intermediates, in any order
    chain: PathBuf,
    #[command(flatten)]
    trusting: Trusting,
    /// What the certificate must allow [default: with --host, server; otherwise anything]
    #[arg(long = "for", value_enum, ignore_case = true)]
    purpose: Option<Purpose>,
    /// A host or IP address that it must be for
    #[arg(long)]
    host: Option<String>,
    #[command(flatten)]
    reading: Reading,
}

impl Verify {
    fn usage(&self) -> Usage {
        match self.purpose {
            None if self.host.is_none() => Usage::Any,
            None | Some(Purpose::Server) => Usage::Server,
            Some(Purpose::Client) => Usage::Client,
            Some(Purpose::CodeSigning) => Usage::CodeSigning,
            Some(Purpose::Kem) => Usage::Encryption,
        }
    }

    pub fn run(self) -> Result<()> {
        self.reading.uses([self.chain.as_path()], self.trusting.files())?;
        let trust = self.trusting.load()?.trust.context("name a root, with --ca")?;
        let chain = self.reading.chain(&self.chain)?;
        let name = || key::name(&self.chain);
        let path = trust.verify(&chain, self.usage()).with_context(name)?;
        if let Some(host) = &self.host {
            chain.leaf().check_host(host).with_context(name)?;
        }

        let revocation = if trust.checks_revocation() {
            "none is revoked"
        } else {
            "revocation was not checked"
        };
        let mut lines = vec![format!("Valid chain; {revocation}")];
        let links = Vec::from_iter(path.iter().zip(verdicts(&path)));
        lines.extend(
            links.iter().map(|(certificate, (verdict, _))| {
                format!("  {verdict:20}{}", certificate.subject())
            }),
        );
        // Of equals it names the highest, since that must be replaced first.
        let weakest = links.iter().rev().min_by_key(|(_, (verdict, _))| *verdict);
        let (certificate, (verdict, reason)) = weakest.expect("there is a leaf");
        lines.push(format!("The weakest link is {verdict}: {certificate}: {reason}"));
        print(String::from_iter(lines.iter().map(|line| escaped(line) + "\n")))
    }
}
