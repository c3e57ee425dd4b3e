//! Both ends of TLS 1.3 in memory, on pqz and on rustls's default provider.
//!
//! A handshake has X25519MLKEM768, AES-256-GCM, a leaf under a root, and no resumption.

use std::cell::RefCell;
use std::io::{Read, Write};
use std::sync::Arc;

use pqz_peers::measure::{self, Cases, Work, work};
use rustls::client::Resumption;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{CipherSuite, ClientConfig, ClientConnection, Connection, HandshakeKind, NamedGroup};
use rustls::{RootCertStore, ServerConfig, ServerConnection};

const RECORD: usize = 16 << 10;

/// A key with its certificate, and the root.
type Identity = [&'static [u8]; 2];

const ML_DSA_65: Identity = [
    include_bytes!("../../../../crates/pqz-rustls/tests/identities/mldsa65.pem"),
    include_bytes!("../../../../crates/pqz-rustls/tests/identities/mldsa65-root.pem"),
];
const P256: Identity = [
    include_bytes!("../../../../crates/pqz-rustls/tests/identities/p256.pem"),
    include_bytes!("../../../../crates/pqz-rustls/tests/identities/p256-root.pem"),
];

struct Configs {
    client: Arc<ClientConfig>,
    server: Arc<ServerConfig>,
}

impl Configs {
    fn new(provider: &Arc<CryptoProvider>, [leaf, root]: Identity) -> Self {
        let mut roots = RootCertStore::empty();
        roots.add(CertificateDer::from_pem_slice(root).expect("PEM")).expect("a root");
        let mut client = ClientConfig::builder_with_provider(provider.clone())
            .with_safe_default_protocol_versions()
            .expect("TLS 1.3")
            .with_root_certificates(roots)
            .with_no_client_auth();
        client.resumption = Resumption::disabled();

        let chain = vec![CertificateDer::from_pem_slice(leaf).expect("PEM")];
        let mut server = ServerConfig::builder_with_provider(provider.clone())
            .with_safe_default_protocol_versions()
            .expect("TLS 1.3")
            .with_no_client_auth()
            .with_single_cert(chain, PrivateKeyDer::from_pem_slice(leaf).expect("PEM"))
            .expect("the certificate's key");
        server.send_tls13_tickets = 0;
        Self { client: client.into(), server: server.into() }
    }

    /// A client and a server that have shaken hands.
    fn connect(&self) -> [Connection; 2] {
        let name = "localhost".try_into().expect("a name");
        let mut client = ClientConnection::new(self.client.clone(), name).expect("a client").into();
        let mut server = ServerConnection::new(self.server.clone()).expect("a server").into();
        let wire = &mut Vec::new();
        transfer(&mut client, wire, &mut server);
        transfer(&mut server, wire, &mut client);
        transfer(&mut client, wire, &mut server);

        assert!(!client.is_handshaking() && !server.is_handshaking());
        assert_eq!(client.handshake_kind(), Some(HandshakeKind::Full));
        let group = client.negotiated_key_exchange_group().map(|group| group.name());
        assert_eq!(group, Some(NamedGroup::X25519MLKEM768));
        let suite = client.negotiated_cipher_suite().map(|suite| suite.suite());
        assert_eq!(suite, Some(CipherSuite::TLS13_AES_256_GCM_SHA384));
        [client, server]
    }
}

fn transfer(sender: &mut Connection, wire: &mut Vec<u8>, receiver: &mut Connection) {
    wire.clear();
    while sender.wants_write() {
        sender.write_tls(wire).expect("memory takes all");
    }
    let mut rest = &wire[..];
    while !rest.is_empty() {
        receiver.read_tls(&mut rest).expect("room for a record");
        receiver.process_new_packets().expect("a sound peer");
    }
}

fn handshake(configs: Configs) -> Work {
    work(move |_| configs.connect())
}

/// From the sender's buffer to the receiver's, with rustls's copies and one over the wire.
fn record(configs: Configs) -> Work {
    let state = RefCell::new((configs.connect(), Vec::new(), vec![0; RECORD]));
    work(move |n| {
        let ([client, server], wire, text) = &mut *state.borrow_mut();
        text[RECORD - 1] = n as u8;
        client.writer().write_all(text).expect("room for a record");
        text[RECORD - 1] = !(n as u8);
        transfer(client, wire, server);
        server.reader().read_exact(text).expect("a whole record");
        assert_eq!(text[RECORD - 1], n as u8);
    })
}

fn cases(name: &str, provider: CryptoProvider) -> Cases {
    let provider = Arc::new(provider);
    let configs = |identity| Configs::new(&provider, identity);
    vec![
        (format!("TLS/handshake-ML-DSA-65@{name}"), handshake(configs(ML_DSA_65))),
        (format!("TLS/handshake-ECDSA-P256@{name}"), handshake(configs(P256))),
        (format!("TLS/record-16k@{name}"), record(configs(P256))),
    ]
}

fn main() -> Result<(), &'static str> {
    measure::main(|_| {
        let mut all = cases("pqz", pqz_rustls::provider());
        all.extend(cases("aws-lc-rs", rustls::crypto::aws_lc_rs::default_provider()));
        all
    })
}
