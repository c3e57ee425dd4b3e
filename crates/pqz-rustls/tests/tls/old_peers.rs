//! Peers that have no ML-KEM.

use pqz_rustls::provider;
use rustls::client::{KeyShareSelection, KeyShareSelector};
use rustls::crypto::SupportedKxGroup;
use rustls::{ClientConfig, HandshakeKind, NamedGroup, ProtocolVersion};

use crate::case::{CLASSICAL, CURVE_GROUPS, HYBRID_GROUPS, every_suite};
use crate::identity::P256;
use crate::memory::{Pair, deliver, outgoing};
use crate::peers::Provider;

/// Checks that a server with only `curve` needs no second try, and that the client's hello had
/// that curve's share twice: alone, and within the hybrid's.
fn check_served_at_once(client: ClientConfig, curve: NamedGroup, share_len: usize) {
    let mut pair = Pair::new(client, P256.server(CLASSICAL.narrow(Provider::ring().0, &[curve])));
    let hello = outgoing(&mut pair.client);
    let entry = [u16::from(curve).to_be_bytes(), (share_len as u16).to_be_bytes()].concat();
    let start = hello.windows(entry.len()).rposition(|bytes| bytes == entry).unwrap();
    let share = &hello[start + entry.len()..][..share_len];
    assert_eq!(hello.windows(share_len).filter(|&bytes| bytes == share).count(), 2);

    deliver(&hello, &mut pair.server).unwrap();
    assert_eq!(pair.errors(), [None, None]);
    assert_eq!(pair.client.handshake_kind(), Some(HandshakeKind::Full));
    assert_eq!(pair.client.negotiated_key_exchange_group().unwrap().name(), curve);
}

#[test]
fn with_no_setting_changed_a_client_offers_x25519_from_its_hybrid_share() {
    check_served_at_once(P256.client(provider()), NamedGroup::X25519, 32);
}

#[test]
fn it_agrees_with_an_unchanged_ring_provider_on_the_curve_that_rustls_ranks_first() {
    let ring = || Provider::ring().0;
    for (client, server) in [(provider(), ring()), (ring(), provider())] {
        let pair = Pair::connected(P256.client(client), P256.server(server));
        assert_eq!(
            pair.client.negotiated_key_exchange_group().unwrap().name(),
            NamedGroup::secp384r1
        );
    }
}

#[derive(Debug)]
struct FirstTwo;

impl KeyShareSelector for FirstTwo {
    fn select_key_shares(
        &self,
        _: Option<usize>,
        _: &[&dyn SupportedKxGroup],
    ) -> KeyShareSelection {
        KeyShareSelection::new().with(0).with(1)
    }
}

#[test]
fn each_hybrid_share_serves_as_its_curves() {
    let pairs = HYBRID_GROUPS.into_iter().zip(CURVE_GROUPS);
    for ((hybrid, curve), share_len) in pairs.zip([32, 65, 97]) {
        let mut client = P256.client(CLASSICAL.narrow(provider(), &[hybrid, curve]));
        client.kx_selector = &FirstTwo;
        check_served_at_once(client, curve, share_len);
    }
}

#[test]
fn tls_1_2_never_takes_a_quantum_safe_group() {
    let case = every_suite()[3];
    let groups = [NamedGroup::X25519MLKEM768, NamedGroup::MLKEM768, NamedGroup::secp256r1];
    let end = || case.narrow(provider(), &groups);
    let pair = Pair::connected(case.identity.client(end()), case.identity.server(end()));
    assert_eq!(pair.client.protocol_version(), Some(ProtocolVersion::TLSv1_2));
    assert_eq!(pair.client.negotiated_key_exchange_group().unwrap().name(), NamedGroup::secp256r1);
}
