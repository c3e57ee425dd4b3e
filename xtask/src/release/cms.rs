//! CMS both ways between the CLI and Bouncy Castle, and that library's LMS.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::builds;
use crate::java::Peer;
use crate::shell::Run;

/// Both sides know these by the same names.
const SIGNATURES: [&str; 13] = [
    "ML-DSA-44",
    "ML-DSA-65",
    "ML-DSA-87",
    "SLH-DSA-SHA2-128f",
    "SLH-DSA-SHA2-192f",
    "SLH-DSA-SHAKE-128f",
    "SLH-DSA-SHAKE-256f",
    "MLDSA44-ECDSA-P256-SHA256",
    "MLDSA65-ECDSA-P256-SHA512",
    "MLDSA44-Ed25519-SHA512",
    "MLDSA65-Ed25519-SHA512",
    "MLDSA65-ECDSA-P384-SHA512",
    "MLDSA87-ECDSA-P384-SHA512",
];

/// A folder with the files `message` and `other`.
struct Exchange {
    cli: PathBuf,
    peer: Peer,
    folder: TempDir,
}

impl Exchange {
    fn pqz(&self, arguments: &str, status: i32) -> Result<()> {
        let output = Command::new(&self.cli)
            .args(arguments.split(' '))
            .current_dir(&self.folder)
            .output()?;
        let printed = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.code() == Some(status),
            "`pqz-cli {arguments}`: {}: {printed}",
            output.status
        );
        Ok(())
    }

    fn java(&self, arguments: &str) -> Result<String> {
        self.peer.class("Certificates").args(arguments.split(' ')).current_dir(&self.folder).read()
    }

    fn verifies(&self, options: &str) -> Result<()> {
        self.pqz(&format!("verify {options} message"), 0)?;
        self.pqz(&format!("verify {options} other"), 1)
    }

    fn cms(&self, algorithm: &str) -> Result<()> {
        let issuer = "--issuer root.crt --issuer-key root.key";
        for command in [
            format!("keygen --alg {algorithm} --out root"),
            format!("keygen --alg {algorithm} --out signer"),
            "cert issue --profile root --key root.key --name Root --out root.crt".into(),
            format!(
                "cert issue --profile code-signing --key signer.pub --name Signer {issuer} --out signer.crt"
            ),
            "sign --cms --key signer.key --cert signer.crt message --out ours.p7s".into(),
        ] {
            self.pqz(&format!("{command} --force"), 0)?;
        }
        let verdicts = self.java("verify root.crt ours.p7s message other")?;
        ensure!(verdicts == "valid\ninvalid\n", "Bouncy Castle says {verdicts:?}");
        self.java(&format!("sign {algorithm} signer.key signer.crt message theirs.p7s"))?;
        self.verifies("--ca root.crt --sig theirs.p7s")
    }

    fn lms(&self) -> Result<()> {
        self.java("lms lms-root.crt lms.crt message lms.sig")?;
        self.verifies("--ca lms-root.crt --key lms.crt --sig lms.sig")
    }
}

pub fn run() -> Result<()> {
    let exchange = Exchange {
        cli: builds::installed_cli()?,
        peer: Peer::build()?,
        folder: tempfile::tempdir()?,
    };
    fs::write(exchange.folder.path().join("message"), "firmware")?;
    fs::write(exchange.folder.path().join("other"), "malware")?;
    for algorithm in SIGNATURES {
        exchange.cms(algorithm).context(algorithm)?;
        println!("{algorithm}: CMS goes both ways");
    }
    exchange.lms()?;
    println!("Bouncy Castle's LMS certificates and signature verify");
    Ok(())
}
