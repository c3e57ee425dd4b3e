//! What is too slow about certificates for each change.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::builds;
use super::cost::Cost;
use crate::openssl::site::OpenSsl;
use crate::shell::{Run, cargo};
use crate::test::runner::Runner;

const ISSUER: &str = "--issuer root.crt --issuer-key root.key";
const SETTINGS: &str = "[ca]\ndefault_ca=this\n[this]\ndatabase=index\ncrlnumber=number\ndefault_md=default\ndefault_crl_days=9";

/// The processor's seconds to check a certificate against a CRL of `count` entries, and to extend that.
fn seconds_with(cli: &Path, count: u128) -> Result<[f64; 2]> {
    let folder = tempfile::tempdir()?;
    let run = |program: &Path, arguments: &str| {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).current_dir(&folder);
        command
    };
    run(cli, "keygen --alg ML-DSA-65 --out root").run()?;
    run(cli, "cert issue --profile root --key root.key --name Root --out root.crt").run()?;
    run(cli, &format!("cert issue --profile client --key root.pub --name a {ISSUER} --out a.crt"))
        .run()?;

    let entry = |n| {
        format!(
            "R\t400101000000Z\t260101000000Z,superseded\t{:X}\tunknown\t/CN=a\n",
            (1 << 126) + n
        )
    };
    fs::write(folder.path().join("index"), String::from_iter((0..count).map(entry)))?;
    fs::write(folder.path().join("number"), "01")?;
    fs::write(folder.path().join("ca.cnf"), SETTINGS)?;
    let openssl = OpenSsl::conda()?.prefix.join("bin/openssl");
    run(&openssl, "ca -config ca.cnf -cert root.crt -keyfile root.key -gencrl -out root.crl")
        .run()?;

    let verify = || run(cli, "cert verify --ca root.crt --crl root.crl a.crt");
    let checking = Cost::of(&verify())?;
    let extending = Cost::of(&run(cli, &format!("cert revoke {ISSUER} --crl root.crl a.crt")))?;
    ensure!(verify().status()?.code() == Some(1), "the new entry was not found");
    for (work, cost) in [("checked", &checking), ("extended", &extending)] {
        println!(
            "{count} entries are {work} in {:.2} s and {:.0} MiB",
            cost.processor_seconds, cost.mib
        );
    }
    Ok([checking, extending].map(|cost| cost.processor_seconds))
}

pub fn run() -> Result<()> {
    let cli = builds::installed_cli()?;
    let quarter = seconds_with(&cli, 250_000)?;
    for (quarter, whole) in quarter.into_iter().zip(seconds_with(&cli, 1_000_000)?) {
        ensure!(
            whole < 10.0 && whole < 8.0 * quarter,
            "a million entries take {whole} s, and a quarter {quarter}"
        );
    }
    let runner = Runner::default();
    let mut test = cargo("test --package pqz-pki --test pki -- --ignored");
    runner.run_command("host: certificates with SLH-DSA", &mut test, false)?;
    runner.finish()
}
