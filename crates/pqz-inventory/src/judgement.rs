//! Judging an asset by its weakest part.

use pqz_formats::catalogue::{Family, Role};
use pqz_formats::scan::Lock;

use crate::asset::{Asset, Kind};
use crate::grade::Grade;
use crate::primitive::Primitive;

/// One algorithm of an asset, and what the asset uses it as.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub used_as: &'static str,
    pub primitive: &'a Primitive,
}

impl Part<'_> {
    fn reason(self) -> String {
        let Self { used_as, primitive } = self;
        let fault = match primitive.grade {
            Grade::BrokenAlgorithm if primitive.family == Family::Sike => {
                return format!("its {used_as}, {}, was broken in 2022", primitive.name);
            }
            Grade::BrokenAlgorithm => "is broken",
            Grade::BrokenHash => "relies on a broken hash",
            Grade::TooShort => "has less than 112 bits of strength even without a quantum computer",
            Grade::Withdrawn => {
                "falls to a quantum computer, and FIPS 186-5 has ended signing with it"
            }
            Grade::ShortHash => "falls to a quantum computer, and has a hash of only 224 bits",
            Grade::Classical112 => "falls to a quantum computer, and has only 112 bits of strength",
            Grade::Classical => "falls to a quantum computer",
            Grade::Unknown => "is of an algorithm that pqz does not know",
            Grade::PreStandard => "follows no final standard",
            Grade::Hybrid => "joins a quantum-safe algorithm to a classical one",
            Grade::QuantumSafe => "is a quantum-safe standard",
        };
        format!("its {used_as}, {primitive}, {fault}")
    }
}

impl Asset {
    /// The parts that count. Whoever trusts a root does not rely on its signature on itself.
    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        let part = |used_as| move |primitive| Part { used_as, primitive };
        let key = if self.kind == Kind::DhParameters { "group" } else { "key" };
        let signature = self.signature.as_deref().filter(|_| !self.is_self_signed);
        let groups = self.groups().iter().map(part("key exchange"));
        let protocol = self.protocol.iter();
        let weaknesses = protocol.clone().flat_map(|protocol| &protocol.weaknesses);
        let host_keys = protocol.flat_map(|protocol| &protocol.host_keys);
        let of_server = weaknesses.map(part("setting")).chain(groups);
        let keys =
            host_keys.map(part("host key algorithm")).chain(self.key.as_deref().map(part(key)));
        of_server.chain(keys).chain(signature.map(part("signature")))
    }

    /// What shows no algorithm, as a locked store, is unknown.
    pub fn grade(&self) -> Grade {
        self.parts().map(|part| part.primitive.grade).min().unwrap_or(Grade::Unknown)
    }

    pub fn reason(&self) -> String {
        if let Some(reason) = &self.saved_reason {
            return reason.to_string();
        }
        let weakest = self.parts().min_by_key(|part| part.primitive.grade);
        let mut reasons = Vec::from_iter(weakest.map(Part::reason));
        reasons.extend(self.lock.as_deref().map(Lock::reason));
        if self.protocol.is_some() {
            let safe = self.quantum_safe_groups();
            let safe =
                if safe.is_empty() { "no quantum-safe group".into() } else { safe.join(", ") };
            reasons.push(format!("it accepts {safe}"));
        }
        reasons.join("; ")
    }

    pub fn quantum_safe_groups(&self) -> Vec<&str> {
        let safe = self.groups().iter().filter(|group| group.grade.verdict().is_safe());
        safe.map(|group| group.name.as_str()).collect()
    }

    /// Whether breaking it later would open what is recorded today.
    pub fn exposes_recorded_traffic(&self) -> bool {
        let exposes = |primitive: &Primitive| {
            let establishes_keys = matches!(primitive.role, Role::KeyEstablishment | Role::Both);
            establishes_keys && primitive.grade <= Grade::Unknown
        };
        let is_weak =
            self.protocol.as_ref().is_some_and(|protocol| !protocol.weaknesses.is_empty());
        is_weak || self.groups().iter().chain(self.key.as_deref()).any(exposes)
    }
}
