//! The groups that a probe offers beyond those of `ring`.

use pqz::{Algorithm, PrivateKey};
use rustls::crypto::ring::kx_group::{SECP256R1, SECP384R1, X25519};
use rustls::crypto::{ActiveKeyExchange, SharedSecret, SupportedKxGroup};
use rustls::{Error, NamedGroup, ProtocolVersion};

use crate::grade::Grade;
use crate::primitive::{Primitive, Role};

/// ML-KEM, alone or with a curve. The shares and the secrets of the two are simply joined.
#[derive(Debug)]
pub struct QuantumSafe {
    name: &'static str,
    code: u16,
    kem: Algorithm,
    curve: Option<&'static dyn SupportedKxGroup>,
}

const fn group(
    name: &'static str,
    code: u16,
    kem: Algorithm,
    curve: Option<&'static dyn SupportedKxGroup>,
) -> QuantumSafe {
    QuantumSafe { name, code, kem, curve }
}

pub static QUANTUM_SAFE: [QuantumSafe; 6] = [
    group("X25519MLKEM768", 0x11ec, Algorithm::MlKem768, Some(X25519)),
    group("SecP256r1MLKEM768", 0x11eb, Algorithm::MlKem768, Some(SECP256R1)),
    group("SecP384r1MLKEM1024", 0x11ed, Algorithm::MlKem1024, Some(SECP384R1)),
    group("MLKEM512", 0x0200, Algorithm::MlKem512, None),
    group("MLKEM768", 0x0201, Algorithm::MlKem768, None),
    group("MLKEM1024", 0x0202, Algorithm::MlKem1024, None),
];

impl QuantumSafe {
    /// Only X25519 comes after ML-KEM.
    fn has_curve_first(&self) -> bool {
        self.curve.is_some_and(|curve| curve.name() != NamedGroup::X25519)
    }

    fn join(&self, of_kem: &[u8], of_curve: &[u8]) -> Vec<u8> {
        if self.has_curve_first() {
            [of_curve, of_kem].concat()
        } else {
            [of_kem, of_curve].concat()
        }
    }
}

struct Exchange {
    group: &'static QuantumSafe,
    key: PrivateKey,
    curve: Option<Box<dyn ActiveKeyExchange>>,
    share: Vec<u8>,
}

fn general(error: impl ToString) -> Error {
    Error::General(error.to_string())
}

fn find(name: NamedGroup) -> Option<&'static QuantumSafe> {
    QUANTUM_SAFE.iter().find(|group| group.code == u16::from(name))
}

impl SupportedKxGroup for QuantumSafe {
    fn start(&self) -> Result<Box<dyn ActiveKeyExchange>, Error> {
        let group = find(self.name()).expect("every group is in the list");
        let key = PrivateKey::generate(self.kem).map_err(general)?;
        let curve = self.curve.map(|curve| curve.start()).transpose()?;
        let point = curve.as_ref().map_or(&[][..], |curve| curve.pub_key());
        let share = self.join(key.public_key().as_raw(), point);
        Ok(Box::new(Exchange { group, key, curve, share }))
    }

    fn name(&self) -> NamedGroup {
        self.code.into()
    }

    fn usable_for_version(&self, version: ProtocolVersion) -> bool {
        version == ProtocolVersion::TLSv1_3
    }
}

impl ActiveKeyExchange for Exchange {
    fn complete(self: Box<Self>, share: &[u8]) -> Result<SharedSecret, Error> {
        let length = self.group.kem.output_len();
        let parts = match self.group.has_curve_first() {
            true => share.len().checked_sub(length).map(|at| (&share[at..], &share[..at])),
            false => share.split_at_checked(length),
        };
        let (ciphertext, point) = parts.ok_or(rustls::PeerMisbehaved::InvalidKeyShare)?;
        let of_kem = self.key.decapsulate(ciphertext).map_err(general)?;
        let of_curve = self.curve.map(|curve| curve.complete(point)).transpose()?;
        let of_curve = of_curve.as_ref().map_or(&[][..], SharedSecret::secret_bytes);
        Ok(self.group.join(&of_kem, of_curve).into())
    }

    fn pub_key(&self) -> &[u8] {
        &self.share
    }

    fn group(&self) -> NamedGroup {
        self.group.name()
    }
}

/// A group that a probe lists and cannot compute. If the server asks for a share of it, the
/// handshake ends with the group as its error.
#[derive(Clone, Copy, Debug)]
pub struct Listed(pub NamedGroup);

const KYBER_DRAFT: NamedGroup = NamedGroup::Unknown(0x6399);
/// RFC 8701 reserves this code, so no server accepts it.
const NO_GROUP: NamedGroup = NamedGroup::Unknown(0x0a0a);

/// The first has a share, so that a server must ask for one of the others.
pub static LISTED: [Listed; 12] = [
    Listed(NO_GROUP),
    Listed(NamedGroup::secp521r1),
    Listed(NamedGroup::X448),
    // The three Brainpool curves of TLS 1.3.
    Listed(NamedGroup::Unknown(0x001f)),
    Listed(NamedGroup::Unknown(0x0020)),
    Listed(NamedGroup::Unknown(0x0021)),
    Listed(NamedGroup::FFDHE2048),
    Listed(NamedGroup::FFDHE3072),
    Listed(NamedGroup::FFDHE4096),
    Listed(NamedGroup::FFDHE6144),
    Listed(NamedGroup::FFDHE8192),
    Listed(KYBER_DRAFT),
];

impl std::fmt::Display for Listed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the server asks for the group {}", describe(self.0))
    }
}

impl std::error::Error for Listed {}

impl SupportedKxGroup for Listed {
    fn start(&self) -> Result<Box<dyn ActiveKeyExchange>, Error> {
        match self.0 {
            NO_GROUP => Ok(Box::new(*self)),
            _ => Err(Error::Other(rustls::OtherError(std::sync::Arc::new(*self)))),
        }
    }

    fn name(&self) -> NamedGroup {
        self.0
    }
}

impl ActiveKeyExchange for Listed {
    fn complete(self: Box<Self>, _share: &[u8]) -> Result<SharedSecret, Error> {
        Err(rustls::PeerMisbehaved::SelectedUnofferedKxGroup.into())
    }

    fn pub_key(&self) -> &[u8] {
        &[0]
    }

    fn group(&self) -> NamedGroup {
        self.0
    }
}

/// The name and grade of a group that a probe offers.
pub fn describe(group: NamedGroup) -> Primitive {
    let (name, grade) = match (find(group), group) {
        (Some(QuantumSafe { name, curve: Some(_), .. }), _) => (*name, Grade::Hybrid),
        (Some(QuantumSafe { name, curve: None, .. }), _) => (*name, Grade::QuantumSafe),
        (None, KYBER_DRAFT) => ("X25519Kyber768Draft00", Grade::PreStandard),
        (None, NamedGroup::FFDHE2048) => ("FFDHE2048", Grade::Classical112),
        (None, _) => (group.as_str().unwrap_or("a Brainpool curve"), Grade::Classical),
    };
    Primitive::new(name, Role::KeyEstablishment, grade)
}
