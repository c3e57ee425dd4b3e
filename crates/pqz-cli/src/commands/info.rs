//! What this machine and this build offer.

use anyhow::Result;
use pqz::{Algorithm, Backend, Engine, Purpose};

use crate::terminal::print;

/// The algorithm's name, with a mark if it is broken, padded for a table.
pub fn column(algorithm: Algorithm) -> String {
    format!("{:28}", format!("{algorithm}{}", if algorithm.is_broken() { " (BROKEN)" } else { "" }))
}

pub fn purpose(algorithm: Algorithm) -> &'static str {
    if algorithm.purpose() == Purpose::Signature { "signature" } else { "KEM" }
}

pub fn engines(algorithm: Algorithm, backend: Backend) -> String {
    let parts =
        algorithm.parts(backend).into_iter().map(|(part, engine)| format!("{part}: {engine}"));
    parts.collect::<Vec<_>>().join(", ")
}

/// The backends that differ on this machine.
pub fn backends(algorithm: Algorithm) -> &'static [Backend] {
    match algorithm.parts(Backend::Auto).iter().all(|(_, engine)| *engine == Engine::Portable) {
        true => &[Backend::Portable],
        false => &[Backend::Auto, Backend::Portable],
    }
}

pub fn info() -> Result<()> {
    let mut text = format!("pqz {} on {}\n", env!("CARGO_PKG_VERSION"), std::env::consts::ARCH);
    if pqz::facilities().next().is_some() {
        text += "\nProcessor features:\n";
    }
    for (name, found) in pqz::facilities() {
        text += &format!("  {name:28}{}\n", if found { "yes" } else { "no" });
    }
    text += "\nBackends:\n";
    for algorithm in Algorithm::every() {
        text += &format!("  {}{}\n", column(algorithm), engines(algorithm, Backend::Auto));
    }
    print(text)
}

pub fn algorithms() -> Result<()> {
    let mut text =
        format!("{:28}{:11}{:>10}{:>8}  OID\n", "Name", "Purpose", "Public key", "Output");
    for algorithm in Algorithm::every() {
        let key = algorithm.public_key_len();
        let longest_signature = algorithm.signature_len().map(|lengths| *lengths.end());
        let output = longest_signature.or(algorithm.ciphertext_len()).unwrap_or_default();
        let oid = algorithm.oid();
        text += &format!(
            "{}{:11}{key:10}{output:8}  {}\n",
            column(algorithm),
            purpose(algorithm),
            oid.as_deref().unwrap_or("-")
        );
    }
    print(format!(
        "{text}\nLengths are in bytes; the output is a signature or a ciphertext.\nLMS/HSS is only verified, and its lengths are the greatest.\n{}.\n",
        crate::key::BROKEN
    ))
}

pub fn selftest() -> Result<()> {
    let mut outcome = Ok(());
    for algorithm in Algorithm::every() {
        for &backend in backends(algorithm) {
            let result = algorithm.self_test(backend);
            let verdict = if result.is_ok() { "ok" } else { "FAILED" };
            print(format!("{}{verdict:8}{}\n", column(algorithm), engines(algorithm, backend)))?;
            outcome = outcome.and(result);
        }
    }
    Ok(outcome?)
}
