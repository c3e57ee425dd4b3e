//! The example's server, with real clients.

use std::io::Write;
use std::process::Command;

use crate::conversation::{accept, listen};
use crate::identity::{Identity, ML_DSA_65, P256};
use crate::peers::Process;

#[allow(dead_code, reason = "its `main` serves for ever")]
#[path = "../../examples/https.rs"]
mod example;

/// What `client` prints, once it has the server's port and is given `input`.
fn page(identity: Identity, client: impl FnOnce(u16) -> Command, input: &str) -> String {
    let file = identity.file().display().to_string();
    let config = example::configure(&file, &file).unwrap();
    let (listener, port) = listen();
    let mut client = Process::start(&mut client(port));
    client.input.write_all(input.as_bytes()).unwrap();
    example::answer(accept(&listener), config).unwrap();
    let page = std::io::read_to_string(&mut client.output).unwrap();
    client.finish();
    page
}

#[test]
fn curl_gets_the_page() {
    if Command::new("curl").arg("--version").output().is_err() {
        pqz_testing::skip::<()>("no curl");
        return;
    }
    let curl = |port| {
        let mut curl = Command::new("curl");
        curl.args(["--disable", "--silent", "--show-error", "--fail", "--noproxy", "*"]);
        curl.arg("--cacert").arg(P256.root_file());
        curl.args(["--resolve", &format!("localhost:{port}:127.0.0.1")]);
        curl.arg(format!("https://localhost:{port}/"));
        curl
    };
    let page = page(P256, curl, "");
    assert!(page.starts_with("Group: ") && page.ends_with(&pqz_rustls::report()), "{page}");
}

#[test]
fn openssl_gets_it_with_ml_kem_and_ml_dsa() {
    let Some(program) = pqz_testing::openssl() else { return };
    let s_client = |port| {
        let mut client = Command::new(program);
        client.args(["s_client", "-quiet", "-verify_return_error", "-verifyCAfile"]);
        client.arg(ML_DSA_65.root_file()).args(["-connect", &format!("127.0.0.1:{port}")]);
        client
    };
    let page = page(ML_DSA_65, s_client, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
    assert!(page.starts_with("HTTP/1.1 200 OK\r\n"), "{page}");
    assert!(page.contains("\r\n\r\nGroup: X25519MLKEM768\n"), "{page}");
}
