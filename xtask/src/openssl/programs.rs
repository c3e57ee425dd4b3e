//! nginx, curl, Python and PostgreSQL with the provider, each against an OpenSSL that lacks it.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::handshakes::{self, negotiated};
use super::install::source;
use super::site::{OpenSsl, Printed, Site, expect, identity, manual};
use crate::server::{self, NOT_AS_ROOT, Server};
use crate::setup::install;
use crate::shell::{Run, command, target_dir};

const GROUP: &str = "X25519MLKEM768";
const SERVED: &str = "pqz: X25519MLKEM768 encapsulate:";
const VISITED: &str = "pqz: X25519MLKEM768 decapsulate:";

fn is_served_by_pqz(server: &Server, peer: &Site, name: &str, options: &str) -> Result<()> {
    let before = server.log()?.matches(SERVED).count();
    expect(&handshakes::visit(peer, server.port, name, options)?.output, &[negotiated(GROUP)])?;
    ensure!(
        server.log()?.matches(SERVED).count() > before,
        "pqz did not serve:\n{}",
        server.log()?
    );
    Ok(())
}

/// Debian's nginx with the manual's server, and workers in processes of their own.
fn start_nginx(site: &Site, folder: &Path) -> Result<Server> {
    let block = manual("nginx")?.pop().context("the manual has no server for nginx")?;
    let [own, _] = identity("p256").map(|file| file.display().to_string());
    Server::start(|port| {
        let block = block.replace("listen 443", &format!("listen 127.0.0.1:{port}"));
        let block = block.replace("/etc/nginx/bank.crt", &own).replace("/etc/nginx/bank.key", &own);
        let start = "daemon off; worker_processes 2; pid pid; error_log stderr notice; events {}";
        fs::write(
            folder.join("nginx.conf"),
            format!("{start} http {{ access_log off; {block} }}"),
        )?;
        let mut nginx = site.command("/usr/sbin/nginx")?;
        nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder);
        Ok(nginx)
    })
}

/// Whether the manual's check passes.
fn passes_the_scan(cli: &Path, server: &Server) -> Result<bool> {
    let blocks = manual("sh")?.concat();
    let line = blocks.lines().find_map(|line| line.strip_prefix("pqz-cli "));
    let line = line.context("the manual has no check")?;
    let line = line.replace("bank.example:443", &format!("127.0.0.1:{}", server.port));
    let report = Printed::by_success(Command::new(cli).args(line.split(' ')))?.output;
    Ok(report.contains(GROUP))
}

fn nginx(own: &Site, peer: &Site, cli: &Path) -> Result<()> {
    server::install(&[("/usr/sbin/nginx", "nginx-light")])?;
    let folder = tempfile::tempdir()?;
    let mut server = start_nginx(own, folder.path())?;
    is_served_by_pqz(&server, peer, "p256", "")?;
    server.signal("HUP")?;
    server.wait_for("end its old workers", |log| log.matches("exited with code 0").count() == 2)?;
    is_served_by_pqz(&server, peer, "p256", "")?;
    ensure!(passes_the_scan(cli, &server)?, "a scan does not find the hybrid");
    drop(server);

    let classical = start_nginx(&own.openssl.alone()?, folder.path())?;
    ensure!(!passes_the_scan(cli, &classical)?, "a scan finds the hybrid without the provider");
    Ok(())
}

fn curl(own: &Site, peer: &Site) -> Result<()> {
    install::debian_packages(&[("/usr/bin/curl", "curl")])?;
    let server = handshakes::serve(peer, "p256", "")?;
    let [_, root] = identity("p256");
    let mut curl = own.command("/usr/bin/curl")?;
    curl.args(["-q", "--silent", "--show-error", "--ipv4", "--noproxy", "*", "--cacert"]).arg(root);
    let printed = Printed::by_success(curl.arg(format!("https://localhost:{}/", server.port)))?;
    expect(&printed.output, &[format!("Shared groups: {GROUP}")])?;
    expect(&printed.errors, &[VISITED])
}

fn python(own: &Site, peer: &Site) -> Result<()> {
    install::debian_packages(&[("/usr/bin/python3", "python3")])?;
    let script = |role: &str, port: u16| {
        let mut python = own.command("/usr/bin/python3")?;
        python.arg(source("tests/peer.py")).args([role, &port.to_string()]).args(identity("p256"));
        Ok(python)
    };
    is_served_by_pqz(&Server::start(|port| script("server", port))?, peer, "p256", "")?;
    let server = handshakes::serve(peer, "p256", &format!("-groups {GROUP}"))?;
    expect(&Printed::by_success(&mut script("client", server.port)?)?.errors, &[VISITED])
}

/// The server is copied, since its user may not be able to reach the folder that it is installed in.
const POSTGRES: &str = r#"$as installation/bin/initdb --no-sync -U tester -A trust data &&
echo "$SETTING" >>data/postgresql.conf &&
exec $as installation/bin/postgres -D data -h 127.0.0.1 -p "$PORT" -k "$PWD" -l \
  -c ssl_cert_file=../own.pem -c ssl_key_file=../own.pem"#;

/// PostgreSQL 18 on conda-forge's OpenSSL, with an ML-DSA certificate, and its client.
fn postgres(prefix: &Path, peer: &Site) -> Result<()> {
    let installation = target_dir().join("postgresql");
    if !installation.join("bin/postgres").exists() {
        install::conda_package(&installation, "postgresql=18")?;
    }
    let openssl = OpenSsl { prefix: installation.clone(), ..OpenSsl::conda()? };
    let own = openssl.with_provider(prefix)?;
    let folder = tempfile::tempdir()?;
    let [key, root] = identity("mldsa65");
    command("install -m 600").args([key, folder.path().join("own.pem")]).run()?;
    command("cp -a").args([&installation, &folder.path().join("installation")]).run()?;
    command("chmod a+rX").args([prefix, own.configuration()]).run()?;
    let setting = manual("conf")?.pop().context("the manual has no setting for PostgreSQL")?;
    let mut server = Server::start(|port| {
        let mut shell = own.command("sh")?;
        shell.args(["-c", &[NOT_AS_ROOT, POSTGRES].concat()]).current_dir(&folder);
        shell.env("PORT", port.to_string()).env("SETTING", setting);
        Ok(shell)
    })?;
    server.wait_for("get ready", |log| log.contains("ready to accept connections"))?;
    is_served_by_pqz(&server, peer, "mldsa65", "-starttls postgres")?;
    expect(&server.log()?, &["pqz: ML-DSA-65 sign:"])?;

    let mut client = own.command(installation.join("bin/psql"))?;
    client.args(["-X", "-At", "-c", "select ssl from pg_stat_ssl where pid = pg_backend_pid()"]);
    client.arg(format!(
        "host=localhost hostaddr=127.0.0.1 port={} user=tester dbname=postgres",
        server.port
    ));
    let printed =
        Printed::by_success(client.env("PGSSLMODE", "verify-full").env("PGSSLROOTCERT", root))?;
    ensure!(printed.output == "t\n", "psql printed {}", printed.output);
    expect(&printed.errors, &[VISITED, "pqz: ML-DSA-65 verify:"])
}

pub fn run(prefix: &Path, cli: &Path) -> Result<()> {
    let peer = OpenSsl::conda()?.alone()?;
    let own = OpenSsl::debian()?.with_provider(prefix)?;
    nginx(&own, &peer, cli).context("nginx")?;
    curl(&own, &peer).context("curl")?;
    python(&own, &peer).context("Python")?;
    postgres(prefix, &peer).context("PostgreSQL")?;
    println!("nginx, curl, Python and PostgreSQL use {GROUP} through the provider");
    Ok(())
}
