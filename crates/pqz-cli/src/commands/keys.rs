//! Making keys.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use pqz::{Algorithm, PrivateKey};

use crate::input::is_standard;
use crate::output::{Content, Output, note, with_suffix, write_all};

#[derive(clap::Args)]
pub struct Keygen {
    /// The algorithm, for example ML-DSA-65
    #[arg(long)]
    alg: Algorithm,
    /// Write NAME.key and NAME.pub
    #[arg(long, value_name = "NAME")]
    out: PathBuf,
    /// Replace existing files
    #[arg(long)]
    force: bool,
}

impl Keygen {
    pub fn run(self) -> Result<()> {
        ensure!(!is_standard(&self.out), "--out names two files, so it cannot be -");
        let [private_path, public_path] =
            ["key", "pub"].map(|suffix| with_suffix(&self.out, suffix));
        let private = Output::new(&private_path, Content::Secret, self.force, &[])?;
        let public = Output::new(&public_path, Content::Kept, self.force, &[&private_path])?;
        let key = PrivateKey::generate(self.alg)?;
        write_all(&[(&public, key.public_key().to_pem().as_bytes()), (&private, &key.to_pem()?)])?;
        note(format_args!(
            "{}: wrote {} and {}",
            self.alg,
            private_path.display(),
            public_path.display()
        ));
        Ok(())
    }
}
