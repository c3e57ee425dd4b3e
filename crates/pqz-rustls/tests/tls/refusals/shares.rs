//! Key shares that are no key, ciphertext or point.

use std::ops::Range;

use pqz_rustls::provider;
use rustls::crypto::{ActiveKeyExchange, CompletedKeyExchange, CryptoProvider};
use rustls::crypto::{SharedSecret, SupportedKxGroup};
use rustls::{AlertDescription, Error, NamedGroup, PeerMisbehaved};

use crate::identity::P256;
use crate::memory::Pair;

#[derive(Clone, Copy, Debug)]
enum Fault {
    OneByte,
    Short,
    Long,
    /// A coefficient of the encapsulation key is not below q.
    Unreduced,
    /// For X25519 this has small order. On the other curves it is no point.
    ZeroPoint,
    /// Another X25519 point of small order.
    OnePoint,
    OffTheCurve,
    Compressed,
}

/// Where the curve's part is in a share of `length` bytes.
fn point(group: NamedGroup, length: usize) -> Range<usize> {
    match group {
        NamedGroup::X25519 | NamedGroup::X25519MLKEM768 => length - 32..length,
        NamedGroup::secp256r1 | NamedGroup::secp256r1MLKEM768 => 0..65,
        NamedGroup::secp384r1 | NamedGroup::secp384r1MLKEM1024 => 0..97,
        _ => 0..0,
    }
}

impl Fault {
    fn all_for(group: NamedGroup, is_clients: bool) -> Vec<Self> {
        let mut faults = vec![Self::OneByte, Self::Short, Self::Long];
        if is_clients && format!("{group:?}").contains("MLKEM") {
            faults.push(Self::Unreduced);
        }
        match point(group, 2000).len() {
            0 => {}
            32 => faults.extend([Self::ZeroPoint, Self::OnePoint]),
            _ => faults.extend([Self::ZeroPoint, Self::OffTheCurve, Self::Compressed]),
        }
        faults
    }

    fn apply(self, group: NamedGroup, share: &mut Vec<u8>) {
        let point = point(group, share.len());
        match self {
            Self::OneByte => share.truncate(1),
            Self::Short => share.truncate(share.len() - 1),
            Self::Long => share.push(0),
            Self::Unreduced => share[200..203].fill(0xff),
            Self::ZeroPoint => share[point].fill(0),
            Self::OnePoint => {
                share[point.clone()].fill(0);
                share[point.start] = 1;
            }
            Self::OffTheCurve => share[point.end - 1] ^= 1,
            Self::Compressed => {
                share[0] = 2 + (share[point.end - 1] & 1);
                share.drain(1 + point.len() / 2..point.end);
            }
        }
    }
}

/// A group that spoils each share that it sends.
#[derive(Debug)]
struct Spoiling(&'static dyn SupportedKxGroup, Fault);

impl SupportedKxGroup for Spoiling {
    fn start(&self) -> Result<Box<dyn ActiveKeyExchange>, Error> {
        let mut share = self.0.start()?.pub_key().to_vec();
        self.1.apply(self.name(), &mut share);
        Ok(Box::new(Spoilt(self.name(), share)))
    }

    fn start_and_complete(&self, client_share: &[u8]) -> Result<CompletedKeyExchange, Error> {
        let mut exchange = self.0.start_and_complete(client_share)?;
        self.1.apply(self.name(), &mut exchange.pub_key);
        Ok(exchange)
    }

    fn name(&self) -> NamedGroup {
        self.0.name()
    }
}

struct Spoilt(NamedGroup, Vec<u8>);

impl ActiveKeyExchange for Spoilt {
    fn complete(self: Box<Self>, _: &[u8]) -> Result<SharedSecret, Error> {
        panic!("the server took the share")
    }

    fn pub_key(&self) -> &[u8] {
        &self.1
    }

    fn group(&self) -> NamedGroup {
        self.0
    }
}

fn with_only(group: &'static dyn SupportedKxGroup) -> CryptoProvider {
    CryptoProvider { kx_groups: vec![group], ..provider() }
}

/// Gives how many faults were refused.
fn check(is_clients: bool) -> usize {
    let mut refused = 0;
    for group in provider().kx_groups {
        for fault in Fault::all_for(group.name(), is_clients) {
            let mut ends = [with_only(group), with_only(Box::leak(Spoiling(group, fault).into()))];
            let mut wanted = [
                Some(PeerMisbehaved::InvalidKeyShare.into()),
                Some(Error::AlertReceived(AlertDescription::IllegalParameter)),
            ];
            if is_clients {
                ends.reverse();
                wanted.reverse();
            }
            let [client, server] = ends;
            let errors = Pair::new(P256.client(client), P256.server(server)).errors();
            assert_eq!(errors, wanted, "{fault:?} in {group:?}");
            refused += 1;
        }
    }
    refused
}

#[test]
fn a_server_refuses_a_bad_share_as_an_illegal_parameter() {
    assert_eq!(check(true), 45);
}

#[test]
fn a_client_refuses_a_bad_share_as_an_illegal_parameter() {
    assert_eq!(check(false), 40);
}

#[test]
fn no_length_of_share_causes_a_panic() {
    let lengths = [0, 31, 32, 33, 64, 65, 66, 96, 97, 98, 1088, 1120, 1153, 1184, 1216, 1568, 1665];
    for group in provider().kx_groups {
        let exchange = group.start().unwrap();
        let right = exchange.pub_key().len();
        for length in lengths.into_iter().filter(|&length| length != right) {
            assert!(group.start_and_complete(&vec![4; length]).is_err(), "{length}, {group:?}");
        }
        assert!(exchange.complete(&[]).is_err());
    }
}
