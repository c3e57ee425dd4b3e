//! A TLS server, and the certificates that it shows.

mod answer;
mod connection;
mod groups;
mod handshake;
mod hello;
mod quantum_safe;
mod suites;
mod survey;
mod upgrade;

use std::io;

use pqz_formats::catalogue::Role;

use super::endpoint::Endpoint;
use crate::asset::Asset;
use crate::budget::Budget;
use crate::collector::Collector;
use crate::grade::Grade;
use crate::location::Location;
use crate::primitive::Primitive;
use crate::read::x509;
use connection::Server;
use survey::Survey;

fn unread_key() -> Primitive {
    Primitive::new("unread", Role::Signing, Grade::Unknown)
}

/// Adds each certificate, and gives the keys with which the server proves who it is.
fn read_chains(
    chains: &[Vec<Vec<u8>>],
    location: &Location,
    found: &mut Collector,
) -> Vec<Primitive> {
    let budget = Budget::new();
    let mut keys = Vec::new();
    for (index, bytes) in chains.iter().flat_map(|chain| chain.iter().enumerate()) {
        let within = Some(format!("certificate {} of a chain", index + 1).into());
        let location = Location { within, ..location.clone() };
        let certificate = x509::certificate(&budget, bytes);
        if index == 0 {
            let key = certificate.as_ref().ok().and_then(|leaf| leaf.key.as_deref().cloned());
            keys.push(key.unwrap_or_else(unread_key));
        }
        match certificate {
            Ok(certificate) => _ = found.add(certificate, location),
            Err(fault) => found.skip(location, fault.of("certificate")),
        }
    }
    keys
}

pub fn survey(endpoint: &Endpoint) -> io::Result<Collector> {
    let mut survey = Survey::new(Server::reach(endpoint)?);
    let ending = survey.run();
    let Survey { mut protocol, chains, hides_a_chain, .. } = survey;
    if protocol.versions.is_empty() {
        ending?;
        return Err(io::Error::other("it refused every handshake from SSL 3 to TLS 1.3"));
    }

    let location = endpoint.location();
    let mut found = Collector::default();
    let mut keys = read_chains(&chains, &location, &mut found);
    if let Err(cause) = ending {
        found.skip(location.clone(), format!("not every offer could be made: {cause}"));
        protocol.groups.push(groups::key_exchange("whatever was not tried", Grade::Unknown));
    } else if hides_a_chain {
        let cause =
            "its chain in TLS 1.3 was not read, since the probe can finish no such handshake";
        found.skip(location.clone(), cause);
        keys.push(unread_key());
    }
    let key =
        keys.into_iter().min_by_key(|key| key.grade).map(|key| key.with_role(Role::Signing).into());
    found.add(Asset { key, ..endpoint.asset(protocol) }, location);
    Ok(found)
}
