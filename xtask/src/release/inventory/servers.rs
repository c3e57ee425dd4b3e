//! Debian's nginx, PostgreSQL and sshd, each started on the loopback interface for one scan.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::scan::{self, fixtures, list};
use crate::server::{self, NOT_AS_ROOT, Server};
use crate::shell::{Run, command};

const PACKAGES: [(&str, &str); 3] = [
    ("/usr/sbin/nginx", "nginx-light"),
    ("/usr/sbin/sshd", "openssh-server"),
    ("/usr/bin/pg_ctlcluster", "postgresql"),
];

/// A server's script, which finds its files in the current folder and its port in `PORT`.
struct Case {
    script: &'static [&'static str],
    option: &'static str,
    scheme: &'static str,
    verdict: &'static str,
    /// What its finding must have.
    words: &'static [&'static str],
}

const NGINX: &str = r#"cat >nginx.conf <<END
daemon off; master_process off; pid $PWD/pid; events {}
http { access_log off; server {
  listen 127.0.0.1:$PORT ssl;
  ssl_certificate server.crt; ssl_certificate_key rsa2048.key;
  ssl_certificate p256.crt; ssl_certificate_key p256.key;
  ssl_protocols TLSv1 TLSv1.2 TLSv1.3; ssl_ciphers HIGH:!aNULL:@SECLEVEL=0;
  ssl_ecdh_curve X25519:prime256v1:prime192v1;
} }
END
exec /usr/sbin/nginx -e stderr -p "$PWD" -c nginx.conf"#;

const POSTGRES: &str = r#"bin=$(ls -d /usr/lib/postgresql/*/bin | tail -n 1)
$as "$bin/initdb" --no-sync -A reject data &&
exec $as "$bin/postgres" -D data -h 127.0.0.1 -p "$PORT" -k "$PWD" -l \
  -c ssl_cert_file=../server.crt -c ssl_key_file=../rsa2048.key"#;

const SSHD: &str = r#"[ "$(id -u)" != 0 ] || mkdir -p /run/sshd
exec /usr/sbin/sshd -D -e -f /dev/null -h "$PWD/ssh-ed25519" -o "ListenAddress 127.0.0.1:$PORT" -o "PidFile none""#;

const CASES: [Case; 3] = [
    Case {
        script: &[NGINX],
        option: "--tls",
        scheme: "",
        verdict: "broken",
        words: &[r#"["1.3","1.2","1.0"]"#, "RSA key transport", "ECDHE secp192r1"],
    },
    Case {
        script: &[NOT_AS_ROOT, POSTGRES],
        option: "--tls",
        scheme: "postgres://",
        verdict: "quantum-vulnerable",
        words: &[r#"["1.3","1.2"]"#, "ECDHE secp256r1"],
    },
    Case {
        script: &[SSHD],
        option: "--ssh",
        scheme: "",
        verdict: "quantum-vulnerable",
        words: &["curve25519-sha256", "sntrup761x25519", r#"["ssh-ed25519"]"#],
    },
];

fn start(script: &str, folder: &Path) -> Result<Server> {
    let files = ["server.crt", "rsa2048.key", "p256.crt", "p256.key", "ssh-ed25519"];
    command("install -m 600 -t").arg(folder).args(files).current_dir(fixtures()).run()?;
    Server::start(|port| {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).env("PORT", port.to_string()).current_dir(folder);
        Ok(shell)
    })
}

fn check(program: &Path, case: &Case) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let server = start(&case.script.concat(), folder.path())?;
    let port = server.port;
    let report = scan::json(program, &[case.option, &format!("{}127.0.0.1:{port}", case.scheme)])?;
    let is_server = |finding: &&serde_json::Value| finding["kind"].to_string().contains("endpoint");
    let finding = list(&report, "findings").iter().find(is_server).context("no endpoint")?;
    let text = finding.to_string();
    let is_right = finding["verdict"] == case.verdict
        && case.words.iter().all(|words| text.contains(words))
        && list(&report, "skipped").is_empty();
    ensure!(is_right, "this is not as expected: {report:#}");
    println!("{}: {}", case.verdict, finding["reason"]);
    Ok(())
}

pub fn run(program: &Path) -> Result<()> {
    server::install(&PACKAGES)?;
    CASES.iter().try_for_each(|case| check(program, case))
}
