//! Runs the commands of docs/certificates.md.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::manual;
use crate::server::Server;
use crate::setup::install;
use crate::shell::{Run, cargo, command, target_dir};
use crate::workspace::PRODUCT;

const SERVE: &str = "cargo run --release --package pqz-rustls --example https -- ";
const PORT: &str = "8443";

pub fn run() -> Result<()> {
    let curl = target_dir().join("curl");
    if !curl.join("bin/curl").exists() {
        install::conda_package(&curl, "curl openssl>=3.5")?;
    }
    cargo(&format!("build --bins --examples --profile test {PRODUCT}")).run()?;
    let built = target_dir().join("debug");
    let system = std::env::var("PATH")?;
    let path = format!("{}:{}/bin:{system}", built.display(), curl.display());

    let folder = tempfile::tempdir()?;
    let mut server = None;
    let mut printed = String::new();
    for line in manual::examples("certificates.md", "sh")?.concat().lines() {
        println!("$ {line}");
        if let Some(arguments) = line.strip_prefix(SERVE) {
            server = Some(Server::start(|port| {
                let mut https = Command::new(built.join("examples/https"));
                https
                    .args(arguments.replace(PORT, &port.to_string()).split(' '))
                    .current_dir(&folder);
                Ok(https)
            })?);
            continue;
        }
        let line = match line.contains(PORT) {
            true => line.replace(PORT, &server.as_ref().context("no server")?.port.to_string()),
            false => line.into(),
        };
        printed += &command("sh -c")
            .arg(line)
            .env("PATH", &path)
            .env("no_proxy", "*")
            .current_dir(&folder)
            .read()?;
    }
    ensure!(printed.contains("Group: X25519MLKEM768"), "curl did not get the page:\n{printed}");
    Ok(())
}
