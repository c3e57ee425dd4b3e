//! What to do about a finding.

use pqz_formats::catalogue::Role;

use crate::asset::Kind;
use crate::finding::{Due, Finding};
use crate::grade::Grade;
use crate::policy::Policy;
use crate::primitive::Primitive;

/// What a policy has for each use.
struct Choices {
    signing: &'static str,
    establishing: &'static str,
    tls: &'static str,
    ssh: &'static str,
    ssh_key: &'static str,
}

const NIST: Choices = Choices {
    signing: "ML-DSA-65",
    establishing: "ML-KEM-768",
    tls: "X25519MLKEM768",
    ssh: "mlkem768x25519-sha256",
    ssh_key: "mldsa44-ed25519",
};
const CNSA2: Choices = Choices {
    signing: "ML-DSA-87",
    establishing: "ML-KEM-1024",
    tls: "MLKEM1024",
    ssh: "ML-KEM-1024",
    ssh_key: "ML-DSA-87",
};

impl Finding {
    fn choices(&self) -> &'static Choices {
        if self.policy == Policy::Cnsa2 { &CNSA2 } else { &NIST }
    }

    fn is_weak(&self, primitive: &Primitive) -> bool {
        !self.policy.verdict(primitive).is_safe()
    }

    fn on_protocol(&self) -> Vec<String> {
        let Some(protocol) = &self.asset.protocol else { return Vec::new() };
        let mut steps = Vec::new();
        let all = protocol.weaknesses.iter().chain(&protocol.groups).chain(&protocol.host_keys);
        let broken =
            Vec::from_iter(all.filter(|each| each.grade.is_overdue()).map(Primitive::to_string));
        if !broken.is_empty() {
            steps.push(format!("Turn off {} now.", broken.join(", ")));
        }
        let Choices { tls, ssh, .. } = self.choices();
        if protocol.groups.iter().all(|group| self.is_weak(group)) {
            steps.push(match self.kind() {
                Kind::SshEndpoint => format!("Add the key exchange {ssh}."),
                _ => format!("Add TLS 1.3 with {tls}."),
            });
        }
        if protocol.groups.iter().any(|group| self.is_weak(group)) {
            steps.push(
                "Once all clients have a quantum-safe key exchange, turn off the weaker ones."
                    .into(),
            );
        }
        steps
    }

    fn on_key(&self) -> Option<String> {
        let host_keys = self.asset.protocol.iter().flat_map(|protocol| &protocol.host_keys);
        let keys = self
            .asset
            .key
            .as_deref()
            .into_iter()
            .chain(host_keys.filter(|key| !key.grade.is_overdue()));
        let key = keys.filter(|key| self.is_weak(key)).min_by_key(|key| key.grade)?;
        let Choices { signing, establishing, tls, ssh_key, .. } = self.choices();
        let is_ssh = self.kind().is_ssh_file() || self.kind() == Kind::SshEndpoint;
        Some(match key.role {
            _ if key.grade == Grade::Unknown => {
                "Find out its algorithm, and replace it unless that is quantum-safe.".into()
            }
            _ if self.kind() == Kind::DhParameters => format!("Use TLS 1.3 with {tls} instead."),
            _ if is_ssh && key.grade < Grade::Classical => {
                format!(
                    "Replace the key with {ssh_key} if your SSH software has that, and otherwise with Ed25519."
                )
            }
            _ if is_ssh => format!("Move to a key of {ssh_key} when your SSH software has that."),
            Role::Signing => format!("Replace the key with {signing}."),
            Role::KeyEstablishment => format!("Replace the key with {establishing}."),
            Role::Both | Role::Unstated => {
                format!(
                    "Replace the key with {signing} to sign, and {establishing} to establish keys."
                )
            }
        })
    }

    fn on_signature(&self) -> Option<String> {
        let signature = self.asset.signature.as_deref().filter(|_| !self.asset.is_self_signed);
        let signature = signature.filter(|signature| self.is_weak(signature))?;
        let Choices { signing, ssh_key, .. } = self.choices();
        let algorithm = if self.kind().is_ssh_file() { ssh_key } else { signing };
        Some(match self.kind() {
            Kind::CertificateRequest if signature.grade.is_overdue() => {
                format!("Make the request again now, without {signature}.")
            }
            Kind::CertificateRequest => return None,
            _ if signature.grade.is_overdue() => {
                format!("Have it signed again now, by an issuer that does not use {signature}.")
            }
            _ => format!("Have it signed by an issuer with a key of {algorithm}."),
        })
    }

    /// Sentences, with the most urgent first, unless it is safe.
    pub(crate) fn advice(&self) -> Option<String> {
        let mut steps = match self.due() {
            Due::Never => return None,
            Due::Expired => {
                return Some(
                    "It has expired. Remove it, or replace it now if it is still in use.".into(),
                );
            }
            _ if self.asset.parts().next().is_none() => {
                return Some("Scan again with its passphrase.".into());
            }
            _ => self.on_protocol(),
        };
        let mut of_parts = [self.on_key(), self.on_signature()];
        let grades = self.asset.key.as_ref().zip(self.asset.signature.as_ref());
        if grades
            .is_some_and(|(key, signature)| signature.grade.is_overdue() && !key.grade.is_overdue())
        {
            of_parts.reverse();
        }
        steps.extend(of_parts.into_iter().flatten());
        if steps.is_empty() {
            steps.push(format!("Make it again, signed with {}.", self.choices().signing));
        }
        Some(steps.join(" "))
    }
}
