//! The options that name an issuer.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use pqz_pki::Issuer;

use crate::key::{self, Reading};
use crate::trust::read_certificates;

#[derive(clap::Args)]
pub struct SigningKey {
    /// The issuer's private key, or its PKCS#12 store
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    issuer_key: Option<PathBuf>,
    /// The issuer's certificate, with any above it [default: those in its key's file]
    #[arg(long, value_name = "FILE", requires = "issuer_key")]
    issuer: Option<PathBuf>,
}

impl SigningKey {
    /// The inputs that these options name.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.issuer_key.iter().chain(&self.issuer).map(PathBuf::as_path)
    }

    pub fn read(&self, reading: &Reading) -> Result<Issuer> {
        let path = self
            .issuer_key
            .as_deref()
            .context("name the issuer, with --issuer and --issuer-key")?;
        let named = self.issuer.as_deref().map(read_certificates).transpose()?;
        let (key, with_key) = reading.private(path)?;
        let certificates = named.unwrap_or(with_key);
        ensure!(
            !certificates.is_empty(),
            "--issuer is needed, since {} has no certificate",
            key::name(path)
        );
        Issuer::new(key, certificates).with_context(|| key::name(path))
    }
}
