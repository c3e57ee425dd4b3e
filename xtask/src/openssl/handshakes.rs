//! `s_client` and `s_server` with the provider, against an OpenSSL 4 that has its own algorithms.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::install::{HYBRIDS, MODULE, Piece};
use super::site::{BARE, OpenSsl, Printed, Site, expect, identity};
use crate::server::Server;

/// A group and an identity, with what the trace calls each if pqz serves it.
struct Case {
    group: &'static str,
    kem: &'static str,
    identity: &'static str,
    signature: Option<&'static str>,
}

fn cases(openssl: &OpenSsl) -> Vec<Case> {
    let hybrid = |group| Case { group, kem: group, identity: "p256", signature: None };
    let mut cases = Vec::from(HYBRIDS.map(hybrid));
    let lattices = [
        ("MLKEM512", "ML-KEM-512", "mldsa44", "ML-DSA-44"),
        ("MLKEM768", "ML-KEM-768", "mldsa65", "ML-DSA-65"),
        ("MLKEM1024", "ML-KEM-1024", "mldsa87", "ML-DSA-87"),
    ];
    for (group, kem, identity, signature) in lattices.into_iter().filter(|_| openssl.is_new()) {
        cases.push(Case { group, kem, identity, signature: Some(signature) });
    }
    cases
}

/// A server that asks for the client's certificate, and answers with a page about the connection.
pub fn serve(site: &Site, identity_name: &str, options: &str) -> Result<Server> {
    let [own, root] = identity(identity_name);
    Server::start(|port| {
        let mut server = site.tool(&format!("s_server -www -accept 127.0.0.1:{port} {options}"))?;
        server.args(["-verify_return_error", "-verify", "1", "-cert"]).arg(own);
        server.arg("-verifyCAfile").arg(root);
        Ok(server)
    })
}

/// What a client prints of its handshake.
pub fn visit(site: &Site, port: u16, identity_name: &str, options: &str) -> Result<Printed> {
    let [own, root] = identity(identity_name);
    let mut client = site.tool(&format!("s_client -connect 127.0.0.1:{port} {options}"))?;
    client.args(["-verify_return_error", "-verify_hostname", "localhost", "-cert"]).arg(own);
    Printed::by_success(client.arg("-verifyCAfile").arg(root))
}

/// What a client from 3.5 on prints of a group that is a KEM.
pub fn negotiated(group: &str) -> String {
    format!("Negotiated TLS1.3 group: {group}\n")
}

/// Both roles. The peer takes no other group. Gives the provider's trace.
fn both_roles(own: &Site, peer: &Site, case: &Case, options: &str) -> Result<String> {
    let Case { group, kem, identity, signature } = *case;
    let only_group = format!("-groups {group}");
    // Where the configuration lists the groups, that must be enough.
    let is_listed = matches!(own.openssl.piece, Piece::Groups | Piece::OptionalGroups);
    let own_options = if is_listed { options.into() } else { format!("{options} {only_group}") };
    let signing = |act| signature.map(|name| format!("pqz: {name} {act}:")).unwrap_or_default();

    let mut server = serve(own, identity, &own_options)?;
    expect(&visit(peer, server.port, identity, &only_group)?.output, &[negotiated(group)])?;
    server.wait_for("verify its client", |log| log.contains(&signing("verify")))?;
    expect(&server.log()?, &[format!("pqz: {kem} encapsulate:"), signing("sign")])?;

    let peers_server = serve(peer, identity, &only_group)?;
    let trace = visit(own, peers_server.port, identity, &own_options)?.errors;
    expect(&trace, &[format!("pqz: {kem} decapsulate:"), signing("sign"), signing("verify")])?;
    ensure!(!peers_server.log()?.contains("pqz:"), "the peer has the provider");
    Ok(server.log()? + &trace)
}

/// Every group and signature scheme, with each of `options`. Gives the provider's trace.
pub fn all(own: &Site, peer: &Site, options: &[&str]) -> Result<String> {
    let mut trace = String::new();
    for case in cases(&own.openssl) {
        for options in options {
            trace += &both_roles(own, peer, &case, options)?;
        }
        println!("{}: {} with {}, in both roles", own.openssl.name, case.group, case.identity);
    }
    Ok(trace)
}

/// The sections of Ubuntu's `openssl.cnf` and of RHEL's, each with a policy.
const POLICIES: [&str; 2] = [
    "providers = provider_sect\nssl_conf = ssl_sect\n[provider_sect]\ndefault = default_sect\n\
     [default_sect]\n[ssl_sect]\nsystem_default = system_default_sect\n[system_default_sect]\n",
    "providers = provider_sect\nssl_conf = ssl_module\nalg_section = evp_properties\n\
     [evp_properties]\n[provider_sect]\ndefault = default_sect\n[default_sect]\nactivate = 1\n\
     [ssl_module]\nsystem_default = crypto_policy\n[crypto_policy]\n",
];

/// The system's cipher suite and groups still hold, and without the module too.
fn keeps_policy(openssl: &OpenSsl, prefix: &Path, peer: &Site, system: &str) -> Result<()> {
    let suite = "TLS_AES_128_GCM_SHA256";
    let system = format!("{system}Ciphersuites = {suite}\n");
    let site = openssl.configured(&system, prefix)?;
    let server = serve(&site, "p256", "")?;
    expect(&visit(peer, server.port, "p256", "")?.output, &[&negotiated(HYBRIDS[0]), suite])?;
    expect(&server.log()?, &["pqz: X25519MLKEM768 encapsulate:"])?;
    let mut servers = vec![server];
    if !openssl.is_new() {
        let module = prefix.join("lib").join(MODULE);
        let away = module.with_extension("away");
        fs::rename(&module, &away)?;
        let without_module = serve(&site, "p256", "");
        fs::rename(&away, &module)?;
        servers.push(without_module?);
    }
    for server in servers {
        expect(&visit(peer, server.port, "p256", "-groups P-256")?.output, &[suite])?;
        let is_refused = visit(peer, server.port, "p256", "-groups X25519").is_err();
        ensure!(is_refused, "the system's list of groups is lost");
    }
    Ok(())
}

/// With nothing but the manual's line, old peers and old servers work as before, and the hybrid is
/// used under the system's policy.
pub fn by_configuration_alone(openssl: &OpenSsl, prefix: &Path, peer: &Site) -> Result<()> {
    let own = openssl.with_provider(prefix)?;
    let server = serve(&own, "p256", "")?;
    for old in ["-groups X25519", "-groups P-521", "-tls1_2"] {
        visit(peer, server.port, "p256", old)?;
        visit(&own, serve(peer, "p256", old)?.port, "p256", "")?;
    }
    visit(peer, serve(&own, "p256", "-tls1_2")?.port, "p256", "")?;
    if openssl.piece == Piece::Module {
        return Ok(());
    }

    expect(&visit(peer, server.port, "p256", "")?.output, &[negotiated(HYBRIDS[0])])?;
    let groups = if openssl.is_new() { "X25519MLKEM768:P-256" } else { "P-256" };
    for sections in POLICIES {
        for key in ["Groups", "Curves"] {
            keeps_policy(openssl, prefix, peer, &format!("{BARE}{sections}{key} = {groups}\n"))?;
        }
    }
    Ok(())
}
