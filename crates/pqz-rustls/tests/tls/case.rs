//! What two ends are to agree on.

use rustls::crypto::CryptoProvider;
use rustls::{CipherSuite, NamedGroup};

use crate::identity::{Identity, ML_DSA_65, P256, RSA};

pub const HYBRID_GROUPS: [NamedGroup; 3] =
    [NamedGroup::X25519MLKEM768, NamedGroup::secp256r1MLKEM768, NamedGroup::secp384r1MLKEM1024];
pub const KEM_GROUPS: [NamedGroup; 2] = [NamedGroup::MLKEM768, NamedGroup::MLKEM1024];
pub const CURVE_GROUPS: [NamedGroup; 3] =
    [NamedGroup::X25519, NamedGroup::secp256r1, NamedGroup::secp384r1];

pub fn all_groups() -> Vec<NamedGroup> {
    [&HYBRID_GROUPS[..], &KEM_GROUPS, &CURVE_GROUPS].concat()
}

#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub group: NamedGroup,
    /// Both ends have it.
    pub identity: Identity,
    pub suite: CipherSuite,
    /// Whether the client's first share is of a group that the server lacks.
    pub needs_retry: bool,
}

pub const QUANTUM_SAFE: Case = Case {
    group: NamedGroup::X25519MLKEM768,
    identity: ML_DSA_65,
    suite: CipherSuite::TLS13_AES_256_GCM_SHA384,
    needs_retry: false,
};

/// What a peer from before ML-KEM can do.
pub const CLASSICAL: Case = Case { group: NamedGroup::secp256r1, identity: P256, ..QUANTUM_SAFE };

/// A classical case for each suite of the provider.
pub fn every_suite() -> Vec<Case> {
    let case = |suite: CipherSuite| {
        let identity = if format!("{suite:?}").contains("RSA") { RSA } else { P256 };
        Case { suite, identity, ..CLASSICAL }
    };
    Vec::from_iter(pqz_rustls::provider().cipher_suites.iter().map(|suite| case(suite.suite())))
}

impl Case {
    pub fn client_groups(&self) -> Vec<NamedGroup> {
        match self.needs_retry {
            true => vec![NamedGroup::X25519MLKEM768, self.group],
            false => vec![self.group],
        }
    }

    /// `provider`, with only this case's suite and these groups.
    pub fn narrow(&self, mut provider: CryptoProvider, groups: &[NamedGroup]) -> CryptoProvider {
        provider.kx_groups.retain(|group| groups.contains(&group.name()));
        provider.cipher_suites.retain(|suite| suite.suite() == self.suite);
        provider
    }
}
