//! What each handshake of a probe offers.

use std::sync::LazyLock;

use rustls::crypto::{SupportedKxGroup, ring};
use rustls::version::{TLS12, TLS13};
use rustls::{
    CipherSuite, CipherSuiteCommon, SignatureScheme, SupportedCipherSuite,
    SupportedProtocolVersion, Tls12CipherSuite,
};

use super::groups::LISTED;
use super::quantum_safe::QUANTUM_SAFE;

/// Signature schemes by family, since a server may have a certificate for each.
const SCHEMES: [&[u16]; 4] = [
    // ML-DSA.
    &[0x0904, 0x0905, 0x0906],
    // ECDSA.
    &[0x0403, 0x0503, 0x0603, 0x081a, 0x081b, 0x081c, 0x0203],
    // RSA.
    &[0x0804, 0x0805, 0x0806, 0x0809, 0x080a, 0x080b, 0x0401, 0x0501, 0x0601, 0x0201],
    // EdDSA.
    &[0x0807, 0x0808],
];

/// The suites in which the client encrypts the secret to the server's RSA key.
static KEY_TRANSPORT: LazyLock<Vec<Tls12CipherSuite>> =
    LazyLock::new(|| listed(&[0x009d, 0x009c, 0x003d, 0x003c, 0x0035, 0x002f, 0x000a]));
/// The suites with ECDHE and AES-CBC, and then those with DHE.
static OLDER_EPHEMERAL: LazyLock<Vec<Tls12CipherSuite>> = LazyLock::new(|| {
    let ecdhe = [0xc024, 0xc023, 0xc00a, 0xc009, 0xc028, 0xc027, 0xc014, 0xc013];
    let dhe = [0x009f, 0x009e, 0xccaa, 0x006b, 0x0067, 0x0039, 0x0033];
    listed(&[&ecdhe[..], &dhe].concat())
});

/// Suites that rustls lacks. They are only listed, to see whether the server picks one, so each
/// borrows the workings of another and its handshake is never finished.
fn listed(codes: &[u16]) -> Vec<Tls12CipherSuite> {
    let SupportedCipherSuite::Tls12(model) =
        ring::cipher_suite::TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
    else {
        unreachable!("that is a suite of TLS 1.2");
    };
    let with_code = |&code: &u16| {
        let common = CipherSuiteCommon { suite: CipherSuite::from(code), ..model.common };
        Tls12CipherSuite { common, ..*model }
    };
    codes.iter().map(with_code).collect()
}

#[derive(Clone)]
pub struct Offer {
    pub versions: Vec<&'static SupportedProtocolVersion>,
    pub groups: Vec<&'static dyn SupportedKxGroup>,
    pub suites: Vec<SupportedCipherSuite>,
    pub schemes: Vec<SignatureScheme>,
    /// A handshake with suites that are only listed cannot be finished.
    pub can_finish: bool,
}

fn schemes(codes: &[u16]) -> Vec<SignatureScheme> {
    codes.iter().copied().map(SignatureScheme::from).collect()
}

impl Offer {
    /// All that the probe can do.
    pub fn everything() -> Self {
        let quantum_safe = QUANTUM_SAFE.iter().map(|group| group as &dyn SupportedKxGroup);
        Self {
            versions: vec![&TLS13, &TLS12],
            groups: quantum_safe.chain(ring::ALL_KX_GROUPS.iter().copied()).collect(),
            suites: ring::ALL_CIPHER_SUITES.into(),
            schemes: schemes(&SCHEMES.concat()),
            can_finish: true,
        }
    }

    fn of(
        version: &'static SupportedProtocolVersion,
        groups: &[&'static dyn SupportedKxGroup],
    ) -> Self {
        Self { versions: vec![version], groups: groups.into(), ..Self::everything() }
    }

    /// One offer for each quantum-safe group.
    pub fn quantum_safe() -> impl Iterator<Item = Self> {
        QUANTUM_SAFE.iter().map(|group| Self::of(&TLS13, &[group]))
    }

    /// The offers that a safe server refuses.
    pub fn classical() -> [Self; 5] {
        let listed = Vec::from_iter(LISTED.iter().map(|group| group as &dyn SupportedKxGroup));
        let older = |suites: &'static [Tls12CipherSuite]| Self {
            suites: suites.iter().map(SupportedCipherSuite::Tls12).collect(),
            can_finish: false,
            ..Self::of(&TLS12, ring::ALL_KX_GROUPS)
        };
        [
            Self::of(&TLS13, ring::ALL_KX_GROUPS),
            Self::of(&TLS13, &listed),
            Self::of(&TLS12, ring::ALL_KX_GROUPS),
            older(&KEY_TRANSPORT),
            older(&OLDER_EPHEMERAL),
        ]
    }

    /// One offer for each family of certificates.
    pub fn for_each_certificate() -> [Self; 4] {
        SCHEMES.map(|family| Self { schemes: schemes(family), ..Self::everything() })
    }
}
