//! QUIC's handshake, and its packets beside those of `ring`.

use pqz_rustls::provider;
use rustls::quic::{self, Connection, DirectionalKeys, KeyChange, Keys, Space, Version};
use rustls::{NamedGroup, Side, SupportedCipherSuite};

use crate::identity::ML_DSA_65;
use crate::peers::Provider;
use crate::work;

const HEADER: &[u8] = b"a header";
const TEXT: &[u8] = b"a packet that is longer than two blocks";

fn sealed(keys: &DirectionalKeys, path: u32) -> Vec<u8> {
    let mut packet = TEXT.to_vec();
    let tag = match path {
        0 => keys.packet.encrypt_in_place(77, HEADER, &mut packet),
        _ => keys.packet.encrypt_in_place_for_path(path, 77, HEADER, &mut packet),
    };
    [&packet, tag.unwrap().as_ref()].concat()
}

fn check_opens(sender: &DirectionalKeys, receiver: &DirectionalKeys) {
    let receiver = &receiver.packet;
    assert_eq!(receiver.decrypt_in_place(77, HEADER, &mut sealed(sender, 0)), Ok(TEXT));
    assert_eq!(receiver.decrypt_in_place_for_path(5, 77, HEADER, &mut sealed(sender, 5)), Ok(TEXT));
    assert!(receiver.decrypt_in_place(77, HEADER, &mut sealed(sender, 5)).is_err());
    assert!(receiver.decrypt_in_place(78, HEADER, &mut sealed(sender, 0)).is_err());
    assert!(receiver.decrypt_in_place(77, HEADER, &mut [0; 15]).is_err());
}

/// The first packets' keys, which depend on nothing secret.
fn initial_keys(suite: SupportedCipherSuite, side: Side) -> Option<Keys> {
    Some(suite.tls13()?.quic_suite()?.keys(b"connection", side, Version::V1))
}

fn masked(keys: &DirectionalKeys) -> (u8, [u8; 4]) {
    let mut first = 0xc3;
    let mut number = [0; 4];
    keys.header.encrypt_in_place(&[9; 16], &mut first, &mut number).unwrap();
    (first, number)
}

#[test]
fn packets_and_limits_are_those_of_ring() {
    let mut compared = 0;
    for (own, ring) in provider().cipher_suites.into_iter().zip(Provider::ring().0.cipher_suites) {
        let Some(ours) = initial_keys(own, Side::Client) else { continue };
        let rings = initial_keys(ring, Side::Server).unwrap();
        check_opens(&ours.local, &rings.remote);
        check_opens(&rings.local, &ours.remote);
        assert_eq!(masked(&ours.local), masked(&rings.remote));
        let limits = |Keys { local, .. }| {
            let key: Box<dyn quic::PacketKey> = local.packet;
            (key.tag_len(), key.confidentiality_limit(), key.integrity_limit())
        };
        assert_eq!(limits(ours), limits(rings));
        work::check_suite(own);
        compared += 1;
    }
    assert_eq!(compared, 3);
}

/// Passes on all that `sender` has to say. Gives its keys for data, once it has them.
fn pass(sender: &mut Connection, receiver: &mut Connection) -> Option<Keys> {
    let mut space = Space::Initial;
    loop {
        let mut bytes = Vec::new();
        let change = sender.write_hs(&mut bytes);
        receiver.read_hs_in_space(&bytes, space).unwrap();
        match change? {
            KeyChange::Handshake { .. } => space = Space::Handshake,
            KeyChange::OneRtt { keys, .. } => return Some(keys),
        }
    }
}

#[test]
fn a_quantum_safe_handshake_gives_both_ends_the_same_keys() {
    let client = ML_DSA_65.client(provider()).into();
    let server = ML_DSA_65.server(provider()).into();
    let name = "localhost".try_into().unwrap();
    let mut client = quic::ClientConnection::new(client, Version::V1, name, vec![]).unwrap().into();
    let mut server = quic::ServerConnection::new(server, Version::V1, vec![]).unwrap().into();

    pass(&mut client, &mut server);
    let of_server = pass(&mut server, &mut client).unwrap();
    let of_client = pass(&mut client, &mut server).unwrap();
    assert!(!client.is_handshaking() && !server.is_handshaking());
    assert_eq!(client.negotiated_key_exchange_group().unwrap().name(), NamedGroup::X25519MLKEM768);
    check_opens(&of_client.local, &of_server.remote);
    check_opens(&of_server.local, &of_client.remote);
}
