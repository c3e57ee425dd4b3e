//! The key exchanges of TLS 1.3, for any TLS library: ML-KEM, a curve, or both.
//!
//! The client sends an encapsulation key and a point, and the server a ciphertext and a point. The
//! two halves of a share are joined, and the two secrets in the same order.

pub mod lasting;

use alloc::boxed::Box;
use alloc::vec::Vec;

use pqz_curves::{Group, SecretKey};

use crate::random::Random;
use crate::schemes::curves::keys;
use crate::schemes::{AnyScheme, Private};
use crate::{Algorithm, Backend, Error, PrivateKey, PublicKey, SecretBytes, error};

/// Diffie-Hellman on one curve. A TLS library may bring its own, if that is faster.
pub trait Curve: Sync {
    /// A new key.
    fn start(&self) -> Result<Box<dyn Ephemeral>, Error>;
}

/// A key for one agreement.
pub trait Ephemeral: Send + Sync {
    /// Its point.
    fn share(&self) -> &[u8];
    /// The secret that it has in common with the peer's point.
    fn agree(self: Box<Self>, peer: &[u8]) -> Result<SecretBytes, Error>;
}

impl Curve for &'static Group {
    fn start(&self) -> Result<Box<dyn Ephemeral>, Error> {
        Ok(Box::new(Random::with_system(|random| keys::generate(self, Backend::Auto, random))?))
    }
}

impl Ephemeral for SecretKey {
    fn share(&self) -> &[u8] {
        self.public_key().as_bytes()
    }

    fn agree(self: Box<Self>, peer: &[u8]) -> Result<SecretBytes, Error> {
        agree(&self, peer)
    }
}

fn agree(key: &SecretKey, peer: &[u8]) -> Result<SecretBytes, Error> {
    keys::agree(key, &keys::point(key.public_key().group, Backend::Auto, peer)?)
}

/// The classical half of an exchange.
#[derive(Clone, Copy)]
pub struct Half {
    /// IANA's code for the curve alone.
    pub code: u16,
    /// The curve.
    pub group: &'static Group,
    /// Whether it comes before ML-KEM's half.
    is_first: bool,
}

/// One of TLS's named groups.
#[derive(Clone, Copy)]
pub struct Exchange {
    /// IANA's name.
    pub name: &'static str,
    /// IANA's code.
    pub code: u16,
    /// Without it, the exchange is not quantum-safe.
    pub kem: Option<Algorithm>,
    /// The curve, unless it is ML-KEM alone.
    pub half: Option<Half>,
    /// What computes on the curve in place of pqz.
    pub other_curve: Option<&'static dyn Curve>,
}

const fn exchange(
    name: &'static str,
    code: u16,
    kem: Option<Algorithm>,
    half: Option<Half>,
) -> Exchange {
    Exchange { name, code, kem, half, other_curve: None }
}

const ON_X25519: Option<Half> =
    Some(Half { code: 29, group: &pqz_curves::X25519, is_first: false });
const ON_P256: Option<Half> = Some(Half { code: 23, group: &pqz_curves::P256, is_first: true });
const ON_P384: Option<Half> = Some(Half { code: 24, group: &pqz_curves::P384, is_first: true });

/// Every exchange.
pub static ALL: [Exchange; 9] = [
    exchange("X25519MLKEM768", 0x11ec, Some(Algorithm::MlKem768), ON_X25519),
    exchange("SecP256r1MLKEM768", 0x11eb, Some(Algorithm::MlKem768), ON_P256),
    exchange("SecP384r1MLKEM1024", 0x11ed, Some(Algorithm::MlKem1024), ON_P384),
    exchange("MLKEM512", 0x0200, Some(Algorithm::MlKem512), None),
    exchange("MLKEM768", 0x0201, Some(Algorithm::MlKem768), None),
    exchange("MLKEM1024", 0x0202, Some(Algorithm::MlKem1024), None),
    exchange("X25519", 29, None, ON_X25519),
    exchange("secp256r1", 23, None, ON_P256),
    exchange("secp384r1", 24, None, ON_P384),
];

/// A new key of ML-KEM that keeps its matrix for the decapsulation that follows.
fn ephemeral_key(algorithm: Algorithm) -> Result<PrivateKey, Error> {
    let AnyScheme::Kem(scheme) = algorithm.scheme() else { unreachable!("it is a KEM") };
    let seed = Random::with_system(|random| scheme.new_seed(random))?;
    let key = scheme.read_seed_for_use(Backend::Auto, &seed)?;
    Ok(PrivateKey::new(Backend::Auto, algorithm, Private::Kem(key)))
}

impl Exchange {
    /// The exchange with this code.
    pub fn find(code: u16) -> Option<Self> {
        ALL.iter().copied().find(|exchange| exchange.code == code)
    }

    fn is_curve_first(&self) -> bool {
        self.half.is_some_and(|half| half.is_first)
    }

    fn join(&self, of_kem: &[u8], of_curve: &[u8]) -> Vec<u8> {
        if self.is_curve_first() { [of_curve, of_kem] } else { [of_kem, of_curve] }.concat()
    }

    fn join_secrets(&self, secrets: [Option<SecretBytes>; 2]) -> SecretBytes {
        let [of_kem, of_curve] = secrets.each_ref().map(|half| half.as_deref().unwrap_or_default());
        SecretBytes::new(self.join(of_kem, of_curve))
    }

    /// The KEM's half of `bytes` and the curve's, which have these lengths.
    fn split_as<'a>(
        &self,
        what: &str,
        bytes: &'a [u8],
        [kem_len, curve_len]: [usize; 2],
    ) -> Result<[&'a [u8]; 2], Error> {
        let wanted = kem_len + curve_len;
        if bytes.len() != wanted {
            let Self { name, .. } = self;
            return Err(error!(
                Malformed,
                "the {name} {what} has {} bytes instead of {wanted}",
                bytes.len()
            ));
        }
        Ok(match self.is_curve_first() {
            true => [&bytes[curve_len..], &bytes[..curve_len]],
            false => [&bytes[..kem_len], &bytes[kem_len..]],
        })
    }

    /// The KEM's half of a share, which has `kem_len` bytes, and the curve's.
    fn split<'a>(&self, share: &'a [u8], kem_len: Option<usize>) -> Result<[&'a [u8]; 2], Error> {
        let point_len = self.half.map_or(0, |half| half.group.point_len);
        self.split_as("share", share, [kem_len.unwrap_or(0), point_len])
    }

    fn start_curve(&self) -> Result<Option<Box<dyn Ephemeral>>, Error> {
        self.half.map(|half| self.other_curve.unwrap_or(&half.group).start()).transpose()
    }

    /// The client's first step.
    pub fn start(&self) -> Result<Client, Error> {
        let kem = self.kem.map(ephemeral_key).transpose()?;
        let curve = self.start_curve()?;
        let key = kem.as_ref().map(|kem| kem.public_key().as_raw());
        let point = curve.as_ref().map(|curve| curve.share());
        let share = self.join(key.unwrap_or_default(), point.unwrap_or_default());
        Ok(Client { exchange: *self, kem, curve, share })
    }

    /// The server's share and the secret. Reading the key makes the check of FIPS 203, section 7.2.
    pub fn respond(&self, client_share: &[u8]) -> Result<(Vec<u8>, SecretBytes), Error> {
        let [key, point] = self.split(client_share, self.kem.map(Algorithm::public_key_len))?;
        let sent = self.kem.map(|kem| PublicKey::from_raw(kem, key)?.encapsulate()).transpose()?;
        let (ciphertext, of_kem) = sent.unzip();
        let curve = self.start_curve()?;
        let own_point = curve.as_ref().map(|curve| curve.share());
        let share = self.join(&ciphertext.unwrap_or_default(), own_point.unwrap_or_default());
        let of_curve = curve.map(|curve| curve.agree(point)).transpose()?;
        Ok((share, self.join_secrets([of_kem, of_curve])))
    }
}

/// A client that waits for the server's share.
pub struct Client {
    /// What it has started.
    pub exchange: Exchange,
    kem: Option<PrivateKey>,
    /// The curve's key, which can also serve a server that takes the curve alone.
    pub curve: Option<Box<dyn Ephemeral>>,
    /// What it sends.
    pub share: Vec<u8>,
}

impl Client {
    /// The secret.
    pub fn finish(self, server_share: &[u8]) -> Result<SecretBytes, Error> {
        let kem_len = self.exchange.kem.and_then(Algorithm::ciphertext_len);
        let [ciphertext, point] = self.exchange.split(server_share, kem_len)?;
        let of_kem = self.kem.map(|kem| kem.decapsulate(ciphertext)).transpose()?;
        let of_curve = self.curve.map(|curve| curve.agree(point)).transpose()?;
        Ok(self.exchange.join_secrets([of_kem, of_curve]))
    }
}
