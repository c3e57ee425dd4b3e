//! The algorithms of a saved finding, from their names. Its saved grade overrules what those suggest.

use pqz_formats::catalogue::Role;
use pqz_formats::catalogue::signatures::hash_named;
use pqz_formats::escaped;

use super::fields;
use crate::asset::Protocol;
use crate::grade::Grade;
use crate::known::Known;
use crate::primitive::{Primitive, ROLES};
use crate::server;

fn named(name: &str, oid: Option<&str>) -> Primitive {
    let by_oid = oid.and_then(|oid| Known::by_oid(oid.parse().ok()?));
    let known =
        by_oid.or_else(|| Known::by_name(if name == "EC" { "elliptic-curve" } else { name }));
    let base =
        known.map_or_else(|| Primitive::new("", Role::Unstated, Grade::Unknown), Primitive::known);
    Primitive {
        name: escaped(name.as_bytes()),
        oid: oid.map(|oid| escaped(oid.as_bytes())),
        ..base
    }
}

fn key(saved: &fields::Finding) -> Option<Primitive> {
    let key = named(saved.key_algorithm.as_deref()?, saved.key_oid.as_deref());
    let key = match (saved.curve.as_deref().map(|curve| escaped(curve.as_bytes())), saved.key_size)
    {
        (Some(curve), Some(bits)) => key.with_curve(&curve, bits),
        (None, Some(bits)) => key.with_modulus(bits),
        (curve, None) => Primitive { curve, ..key },
    };
    let stated = ROLES.into_iter().find(|(name, _)| saved.key_use.as_deref() == Some(name));
    let role = match (stated, key.role) {
        (Some((_, role)), _) => role,
        (None, Role::Signing | Role::Unstated)
            if saved.exposes_recorded_traffic && saved.tls.is_none() =>
        {
            Role::Both
        }
        (None, Role::Both) if !saved.exposes_recorded_traffic => Role::Signing,
        (None, role) => role,
    };
    Some(key.with_role(role))
}

/// It is saved as one text, such as `RSA-2048 with SHA-256`.
fn signature(saved: &fields::Finding) -> Option<Primitive> {
    let text = saved.signature_algorithm.as_deref()?;
    let hashed =
        text.rsplit_once(" with ").and_then(|(scheme, hash)| Some((scheme, hash_named(hash)?)));
    let scheme = hashed.map_or(text, |(scheme, _)| scheme);
    let sized = scheme.rsplit_once('-').and_then(|(name, bits)| Some((name, bits.parse().ok()?)));
    let oid = saved.signature_oid.as_deref();
    let mut signature = match (sized, scheme.strip_prefix("EC ")) {
        (Some((name @ ("RSA" | "RSA-PSS" | "DSA"), bits)), _) => {
            named(name, oid).with_modulus(bits)
        }
        (_, Some(curve)) => {
            Primitive { curve: Some(escaped(curve.as_bytes())), ..named("EC", oid) }
        }
        _ => named(scheme, oid),
    };
    if let Some((_, hash)) = hashed {
        signature = signature.with_hash(hash);
    }
    Some(signature.with_role(Role::Signing))
}

fn protocol(saved: &fields::Finding) -> Option<Protocol> {
    let protocol = saved.tls.as_ref().or(saved.ssh.as_ref())?;
    let plain = |name: &String, role, grade| Primitive::new(escaped(name.as_bytes()), role, grade);
    let group = |name: &String| {
        let grade = match protocol.quantum_safe_groups.contains(name) {
            true if name.strip_prefix("MLKEM").is_some_and(|size| size.parse::<u16>().is_ok()) => {
                Grade::QuantumSafe
            }
            true => Grade::Hybrid,
            false if saved.ssh.is_some() => server::ssh::key_exchange(name).grade,
            false if protocol.broken_groups.contains(name) => Grade::TooShort,
            false => Grade::Classical,
        };
        plain(name, Role::KeyEstablishment, grade)
    };
    let old_ssh = protocol.versions.iter().filter(|version| saved.ssh.is_some() && *version == "1");
    let weaknesses = protocol.weaknesses.iter().cloned().chain(old_ssh.map(|_| "SSH 1".into()));
    Some(Protocol {
        versions: protocol.versions.iter().map(|version| escaped(version.as_bytes())).collect(),
        groups: protocol.groups.iter().map(group).collect(),
        host_keys: protocol
            .host_key_algorithms
            .iter()
            .map(|name| server::ssh::host_key(name))
            .collect(),
        weaknesses: weaknesses
            .map(|name| plain(&name, Role::Unstated, Grade::BrokenAlgorithm))
            .collect(),
    })
}

pub struct Algorithms {
    pub key: Option<Primitive>,
    pub signature: Option<Primitive>,
    pub protocol: Option<Protocol>,
}

impl Algorithms {
    /// No part that counts is weaker than `grade`, and the one that the reason names has it.
    pub fn of(saved: &fields::Finding, grade: Grade) -> Self {
        let mut all =
            Self { key: key(saved), signature: signature(saved), protocol: protocol(saved) };
        let of_protocol = all.protocol.iter_mut().flat_map(|protocol| {
            protocol
                .weaknesses
                .iter_mut()
                .chain(&mut protocol.groups)
                .chain(&mut protocol.host_keys)
        });
        let signature = all.signature.as_mut().filter(|_| !saved.self_signed);
        let mut parts = Vec::from_iter(of_protocol.chain(&mut all.key).chain(signature));
        parts.iter_mut().for_each(|part| part.grade = part.grade.max(grade));
        if parts.iter().all(|part| part.grade != grade) {
            let is_named = |part: &Primitive| saved.reason.contains(&format!(", {part}, "));
            let decisive = parts.into_iter().min_by_key(|part| (!is_named(part), part.grade));
            decisive.into_iter().for_each(|part| part.grade = grade);
        }
        all
    }
}
