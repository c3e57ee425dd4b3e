//! An SSH server, which lists its algorithms in its first packet (RFC 4253, section 7.1).

use std::io::{self, Read, Write};

use pqz_formats::catalogue::Role;
use pqz_formats::escaped;
use pqz_formats::scan::Fault;

use super::endpoint::Endpoint;
use super::socket::Socket;
use crate::asset::Protocol;
use crate::collector::Collector;
use crate::grade::Grade;
use crate::primitive::Primitive;
use crate::read::ssh::signature_algorithm;
use crate::wire::Wire;

const GREETING: &[u8] = b"SSH-2.0-pqz\r\n";
/// The lines that a server may send before its version.
const MOST_LINES: usize = 100;
const LONGEST_PACKET: usize = 35_000;
const KEXINIT: usize = 20;

/// A part of a key exchange's name, and what it shows. The first that fits is taken.
const EXCHANGES: [(&str, Grade); 14] = [
    ("-sha1", Grade::BrokenHash),
    ("mlkem768x25519-", Grade::Hybrid),
    ("mlkem768nistp256-", Grade::Hybrid),
    ("mlkem1024nistp384-", Grade::Hybrid),
    ("sntrup", Grade::PreStandard),
    ("kyber", Grade::PreStandard),
    ("group1-", Grade::TooShort),
    ("group14-", Grade::Classical112),
    ("rsa2048-", Grade::Classical112),
    ("diffie-hellman-", Grade::Classical),
    ("curve25519-", Grade::Classical),
    ("curve448-", Grade::Classical),
    ("ecdh-sha2-", Grade::Classical),
    ("gss-", Grade::Classical),
];

fn not_ssh() -> io::Error {
    io::Error::other("its answer is not sound SSH")
}

pub fn key_exchange(name: &str) -> Primitive {
    let row = EXCHANGES.into_iter().find(|(part, _)| name.contains(part));
    let grade = row.map_or(Grade::Unknown, |(_, grade)| grade);
    Primitive::new(escaped(name.as_bytes()), Role::KeyEstablishment, grade)
}

pub fn host_key(name: &str) -> Primitive {
    let Primitive { family, category, grade, .. } = signature_algorithm(name);
    Primitive { family, category, ..Primitive::new(escaped(name.as_bytes()), Role::Signing, grade) }
}

fn versions(socket: &mut Socket) -> io::Result<Vec<&'static str>> {
    for _ in 0..MOST_LINES {
        match socket.line()?.strip_prefix(b"SSH-") {
            Some([b'2', ..]) => return Ok(vec!["2"]),
            Some([b'1', b'.', b'9', b'9', ..]) => return Ok(vec!["2", "1"]),
            Some([b'1', ..]) => return Ok(vec!["1"]),
            _ => {}
        }
    }
    Err(not_ssh())
}

/// The names of the key exchanges, and of the host key algorithms.
fn lists(packet: &[u8]) -> Result<[&str; 2], Fault> {
    let mut wire = Wire(packet);
    let _padding = wire.number(1)?;
    if wire.number(1)? != KEXINIT {
        return Err(Fault::Damaged);
    }
    let _cookie = wire.take(16)?;
    let mut list = || str::from_utf8(wire.string()?).map_err(|_| Fault::Damaged);
    Ok([list()?, list()?])
}

fn read_algorithms(socket: &mut Socket, protocol: &mut Protocol) -> io::Result<()> {
    let length = u32::from_be_bytes(socket.bytes()?) as usize;
    if length > LONGEST_PACKET {
        return Err(not_ssh());
    }
    let mut packet = vec![0; length];
    socket.read_exact(&mut packet)?;
    let [exchanges, host_keys] = lists(&packet).map_err(|_| not_ssh())?;
    // These announce extensions, and are no key exchanges.
    let is_real = |name: &&str| !name.starts_with("ext-info-") && !name.starts_with("kex-strict-");
    protocol.groups = exchanges.split(',').filter(is_real).map(key_exchange).collect();
    protocol.host_keys = host_keys.split(',').map(host_key).collect();
    if protocol.groups.is_empty() { Err(not_ssh()) } else { Ok(()) }
}

pub fn survey(endpoint: &Endpoint) -> io::Result<Collector> {
    let (_, mut socket) = endpoint.reach()?;
    socket.write_all(GREETING)?;
    let versions = versions(&mut socket)?;
    let mut protocol = Protocol {
        versions: versions.iter().map(|&version| version.into()).collect(),
        ..Protocol::default()
    };
    if versions.contains(&"1") {
        protocol.weaknesses.push(Primitive::new("SSH 1", Role::Unstated, Grade::BrokenAlgorithm));
    }
    if versions.contains(&"2") {
        read_algorithms(&mut socket, &mut protocol)?;
    }
    let mut found = Collector::default();
    found.add(endpoint.asset(protocol), endpoint.location());
    Ok(found)
}
