//! What the verdicts mean, and what was and was not looked at.

use std::io::{self, Write};

use super::markup::{badge, path, text};
use crate::output::words;
use crate::policy::Policy;
use crate::report::Report;
use crate::verdict::Verdict;

const NOT_LOOKED_AT: &str = "A scan reads only the files and servers below. It does not look at keys in RACF, ICSF, \
a Crypto Express card or another HSM, a database or a process; at raw or symmetric keys; or at the algorithms that programs \
use or that their settings allow. It validates no certificate, and cannot tell whether a key is in use.";

fn meaning(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Broken => {
            "It is unsafe even without a quantum computer: SHA-1, a short key, an old protocol, or SIKE."
        }
        Verdict::QuantumVulnerable => {
            "A quantum computer would break it: RSA, Diffie-Hellman, DSA or an elliptic curve."
        }
        Verdict::Unknown => {
            "Its algorithm is not known, or a passphrase hides it. That is never safe."
        }
        Verdict::NotApproved => {
            "It is not classical, but is not ML-DSA-87, ML-KEM-1024, LMS or XMSS alone."
        }
        Verdict::PreStandard => "It is meant to be quantum-safe, but follows no final standard.",
        Verdict::Hybrid => {
            "It joins a quantum-safe standard to a classical algorithm, and needs no action."
        }
        Verdict::QuantumSafe => "It is a quantum-safe standard, and needs no action.",
    }
}

fn years(policy: Policy) -> &'static str {
    match policy {
        Policy::Nist => {
            "The years are from the November 2024 draft of NIST IR 8547, which deprecates classical algorithms of 112-bit \
             strength after 2030 and disallows all after 2035."
        }
        Policy::Cnsa2 => {
            "The years are CNSA 2.0's: other algorithms are phased out by the end of 2030, and disallowed after 2031."
        }
    }
}

pub fn write(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, r#"<section><h2>What the verdicts mean</h2><dl>"#)?;
    for verdict in report.policy.verdicts() {
        writeln!(output, "<dt>{}</dt><dd>{}</dd>", badge(verdict), meaning(verdict))?;
    }
    writeln!(
        output,
        "</dl><p>A finding has the verdict of its weakest part. A root's signature on itself does not count."
    )?;
    writeln!(
        output,
        "{} Hashes of 224 bits end in 2030, and signing with DSA has ended.",
        years(report.policy)
    )?;
    writeln!(
        output,
        "What can expose recorded traffic would let someone open later what they record today.</p></section>"
    )?;

    writeln!(output, "<section><h2>What was looked at</h2><p>{NOT_LOOKED_AT}</p>")?;
    for decision in words::decisions(report) {
        writeln!(output, "<p>As asked: {}.</p>", text(decision))?;
    }
    let open = if report.scans.len() <= 5 { " open" } else { "" };
    let count = words::counted(report.scans.len() as u64, "scan");
    writeln!(output, r#"<details id="scans"{open}><summary>{count}</summary><ul>"#)?;
    report
        .scans
        .iter()
        .try_for_each(|scan| writeln!(output, "<li>{}</li>", path(words::scan(scan))))?;
    writeln!(output, "</ul></details></section>")
}
