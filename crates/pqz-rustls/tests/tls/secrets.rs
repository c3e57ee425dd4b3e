//! Secret extraction, by which a program hands a connection to the kernel.

use pqz_rustls::provider;
use rustls::ConnectionTrafficSecrets;

use crate::case::every_suite;
use crate::memory::Pair;
use crate::peers::Provider;

/// One direction's sequence number, cipher, key and IV.
fn described((sequence, secrets): (u64, ConnectionTrafficSecrets)) -> String {
    let (cipher, key, iv) = match secrets {
        ConnectionTrafficSecrets::Aes128Gcm { key, iv } => ("AES_128_GCM", key, iv),
        ConnectionTrafficSecrets::Aes256Gcm { key, iv } => ("AES_256_GCM", key, iv),
        ConnectionTrafficSecrets::Chacha20Poly1305 { key, iv } => ("CHACHA20_POLY1305", key, iv),
        _ => panic!("an unknown cipher"),
    };
    format!("{cipher} {sequence} {:?} {:?}", key.as_ref(), iv.as_ref())
}

#[test]
fn each_suite_gives_the_secrets_that_ring_gives_at_the_other_end() {
    let cases = every_suite();
    assert_eq!(cases.len(), 9);
    for case in cases {
        let mut client = case.identity.client(case.narrow(provider(), &[case.group]));
        let mut server = case.identity.server(Provider::ring().0);
        client.enable_secret_extraction = true;
        server.enable_secret_extraction = true;
        let pair = Pair::connected(client, server);

        let ours = pair.client.dangerous_extract_secrets().unwrap();
        let rings = pair.server.dangerous_extract_secrets().unwrap();
        assert_eq!(described(ours.rx), described(rings.tx));
        let sent = described(ours.tx);
        assert_eq!(sent, described(rings.rx));
        assert!(format!("{:?}", case.suite).contains(sent.split(' ').next().unwrap()));
    }
}
