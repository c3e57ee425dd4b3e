//! The hybrids against Bouncy Castle: keys, signatures and ciphertexts go both ways, as files.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::builds;
use crate::java::Peer;
use crate::shell::Run;

/// Both sides know these by the same names.
const SIGNATURES: [&str; 6] = [
    "MLDSA44-ECDSA-P256-SHA256",
    "MLDSA65-ECDSA-P256-SHA512",
    "MLDSA44-Ed25519-SHA512",
    "MLDSA65-Ed25519-SHA512",
    "MLDSA65-ECDSA-P384-SHA512",
    "MLDSA87-ECDSA-P384-SHA512",
];
const KEMS: [Scheme; 4] = [
    Scheme { in_pqz: "MLKEM768-P256", in_java: "MLKEM768-ECDH-P256-SHA3-256", formats: LAMPS },
    Scheme { in_pqz: "MLKEM768-X25519", in_java: "MLKEM768-X25519-SHA3-256", formats: LAMPS },
    Scheme { in_pqz: "MLKEM1024-P384", in_java: "MLKEM1024-ECDH-P384-SHA3-256", formats: LAMPS },
    Scheme { in_pqz: "MLKEM768-X25519", in_java: "X-WING", formats: USUAL },
];
const USUAL: Formats = Formats { pem: "pem", der: "der" };
const LAMPS: Formats = Formats { pem: "lamps", der: "lamps-der" };

/// Each scheme has three key pairs (pqz's in PEM, pqz's in DER, Bouncy Castle's), used both ways.
const SIGNATURE_CASES: usize = 36;
const KEM_CASES: usize = 24;

const PRIVATE_KEY: &str = "private-key";
const PUBLIC_KEY: &str = "public-key";
const MESSAGE: &str = "message";
const SIGNATURE: &str = "signature";
const CIPHERTEXT: &str = "ciphertext";

#[derive(Clone, Copy)]
struct Scheme {
    in_pqz: &'static str,
    in_java: &'static str,
    formats: Formats,
}

/// The values of `pqz-cli convert --format` that give the files of a scheme.
#[derive(Clone, Copy)]
struct Formats {
    pem: &'static str,
    der: &'static str,
}

#[derive(Clone, Copy, Debug)]
enum Side {
    Pqz,
    BouncyCastle,
}

/// The two programs, and a folder for the files of one key pair.
struct Exchange<'a> {
    cli: &'a Path,
    peer: &'a Peer,
    scheme: Scheme,
    folder: TempDir,
}

impl Exchange<'_> {
    fn pqz(&self, arguments: &str) -> Command {
        let mut cli = Command::new(self.cli);
        cli.args(arguments.split(' ')).current_dir(&self.folder);
        cli
    }

    /// Runs pqz-cli, and shows what it printed only if it fails.
    fn run_pqz(&self, arguments: &str) -> Result<()> {
        let output = self.pqz(arguments).output().context("cannot start pqz-cli")?;
        let printed = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "`pqz-cli {arguments}` failed: {printed}");
        Ok(())
    }

    fn java(&self, action: &str, files: &[&str]) -> Command {
        let mut java = self.peer.class("Peer");
        java.args([action, self.scheme.in_java]).args(files).current_dir(&self.folder);
        java
    }

    fn read(&self, file: &str) -> Result<Vec<u8>> {
        fs::read(self.folder.path().join(file)).with_context(|| format!("cannot read {file}"))
    }

    fn write(&self, file: &str, bytes: &[u8]) -> Result<()> {
        Ok(fs::write(self.folder.path().join(file), bytes)?)
    }

    /// Removes a case's files, so that the next case cannot pass on them.
    fn remove(&self, files: &[&str]) -> Result<()> {
        Ok(files.iter().try_for_each(|file| fs::remove_file(self.folder.path().join(file)))?)
    }

    fn keygen(&self, side: Side, format: &str) -> Result<()> {
        match side {
            Side::Pqz => {
                self.run_pqz(&format!("keygen --alg {} --out new", self.scheme.in_pqz))?;
                self.convert("new.key", format, PRIVATE_KEY)?;
                self.convert("new.pub", format, PUBLIC_KEY)
            }
            Side::BouncyCastle => {
                self.java("keygen", &[PRIVATE_KEY, PUBLIC_KEY]).run()?;
                // Equal files show that both sides mean the same OID by this scheme.
                self.run_pqz(&format!("pubkey --key {PRIVATE_KEY} --out derived.pub"))?;
                self.convert("derived.pub", format, "derived.der")?;
                let is_same = self.read("derived.der")? == self.read(PUBLIC_KEY)?;
                ensure!(is_same, "pqz writes another public key file for this private key");
                Ok(())
            }
        }
    }

    fn convert(&self, key: &str, format: &str, out: &str) -> Result<()> {
        self.run_pqz(&format!("convert --key {key} --format {format} --out {out}"))
    }

    fn sign(&self, side: Side) -> Result<()> {
        match side {
            Side::Pqz => self
                .run_pqz(&format!("sign --key {PRIVATE_KEY} {MESSAGE} --out {SIGNATURE} --force")),
            Side::BouncyCastle => self.java("sign", &[PRIVATE_KEY, MESSAGE, SIGNATURE]).run(),
        }
    }

    /// A failure to reach a verdict is an error, not a refusal.
    fn verifies(&self, side: Side) -> Result<bool> {
        match side {
            Side::Pqz => {
                let arguments = format!("verify --key {PUBLIC_KEY} {MESSAGE} --sig {SIGNATURE}");
                let output = self.pqz(&arguments).output()?;
                match output.status.code() {
                    Some(0) => Ok(true),
                    Some(1) => Ok(false),
                    _ => bail!("pqz-cli failed: {}", String::from_utf8_lossy(&output.stderr)),
                }
            }
            Side::BouncyCastle => {
                let verdict = self.java("verify", &[PUBLIC_KEY, MESSAGE, SIGNATURE]).read()?;
                match verdict.trim() {
                    "valid" => Ok(true),
                    "invalid" => Ok(false),
                    other => bail!("Peer.java printed {other:?}"),
                }
            }
        }
    }

    /// Runs `encaps` or `decaps`, which take the same files.
    fn run_kem(&self, side: Side, action: &str, key: &str, secret: &str) -> Result<()> {
        match side {
            Side::Pqz => self.run_pqz(&format!(
                "{action} --key {key} --ciphertext {CIPHERTEXT} --secret {secret}"
            )),
            Side::BouncyCastle => self.java(action, &[key, CIPHERTEXT, secret]).run(),
        }
    }
}

/// One use of a key pair, from a sender to a receiver.
type Case = fn(&Exchange, Side, Side) -> Result<()>;

fn signature_case(exchange: &Exchange, signer: Side, verifier: Side) -> Result<()> {
    exchange.write(MESSAGE, b"Signed on one side and verified on the other.")?;
    exchange.sign(signer)?;
    ensure!(exchange.verifies(verifier)?, "a good signature was refused");
    let signature = exchange.read(SIGNATURE)?;
    for (half, index) in [("ML-DSA", 0), ("classical", signature.len() - 1)] {
        let mut changed = signature.clone();
        changed[index] ^= 1;
        exchange.write(SIGNATURE, &changed)?;
        ensure!(!exchange.verifies(verifier)?, "a change to the {half} half was accepted");
    }
    exchange.remove(&[SIGNATURE])
}

fn kem_case(exchange: &Exchange, sender: Side, receiver: Side) -> Result<()> {
    exchange.run_kem(sender, "encaps", PUBLIC_KEY, "sent")?;
    exchange.run_kem(receiver, "decaps", PRIVATE_KEY, "received")?;
    let sent = exchange.read("sent")?;
    ensure!(sent.len() == 32, "the secret has {} bytes", sent.len());
    ensure!(sent == exchange.read("received")?, "the secrets differ");
    exchange.remove(&[CIPHERTEXT, "sent", "received"])
}

/// Runs `case` both ways with each side's keys, and gives the number of runs.
fn both_ways(cli: &Path, peer: &Peer, scheme: Scheme, case: Case) -> Result<usize> {
    let Formats { pem, der } = scheme.formats;
    let mut cases = 0;
    for (maker, format) in [(Side::Pqz, pem), (Side::Pqz, der), (Side::BouncyCastle, der)] {
        let keys = format!("{} with keys from {maker:?} as {format}", scheme.in_java);
        let exchange = Exchange { cli, peer, scheme, folder: tempfile::tempdir()? };
        exchange.keygen(maker, format).context(keys.clone())?;
        for (from, to) in [(Side::Pqz, Side::BouncyCastle), (Side::BouncyCastle, Side::Pqz)] {
            case(&exchange, from, to).with_context(|| format!("{keys}, {from:?} to {to:?}"))?;
            cases += 1;
        }
    }
    println!("{}: {cases} cases agree", scheme.in_java);
    Ok(cases)
}

fn exchange(cli: &Path) -> Result<()> {
    let peer = Peer::build()?;
    let mut kem_cases = 0;
    for scheme in KEMS {
        kem_cases += both_ways(cli, &peer, scheme, kem_case)?;
    }
    ensure!(kem_cases == KEM_CASES, "{kem_cases} KEM cases ran, not {KEM_CASES}");

    let mut signature_cases = 0;
    for name in SIGNATURES {
        let scheme = Scheme { in_pqz: name, in_java: name, formats: USUAL };
        signature_cases += both_ways(cli, &peer, scheme, signature_case)?;
    }
    ensure!(
        signature_cases == SIGNATURE_CASES,
        "{signature_cases} signature cases ran, not {SIGNATURE_CASES}"
    );
    println!("Bouncy Castle agrees on {kem_cases} secrets and {signature_cases} signatures");
    Ok(())
}

pub fn agrees_with_the_cli() -> Result<()> {
    exchange(&builds::installed_cli()?)
}
