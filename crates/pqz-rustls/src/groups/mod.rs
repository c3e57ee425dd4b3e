//! Key exchange.

mod curve;
mod failure;
mod hybrid;
mod kem;

use std::sync::LazyLock;

use pqz::Algorithm;
use pqz::internals::curves::{Group, P256, P384, X25519};
use rustls::NamedGroup;
use rustls::crypto::SupportedKxGroup;
use rustls::crypto::ring::kx_group as ring;

use crate::engines::has_curve;
use curve::Curve;
use hybrid::{First, Hybrid};
use kem::Kem;

static ML_KEM_768: Kem = Kem { name: NamedGroup::MLKEM768, algorithm: Algorithm::MlKem768 };
static ML_KEM_1024: Kem = Kem { name: NamedGroup::MLKEM1024, algorithm: Algorithm::MlKem1024 };

static ON_X25519: Curve<X25519> = Curve::new(NamedGroup::X25519);
static ON_P256: Curve<P256> = Curve::new(NamedGroup::secp256r1);
static ON_P384: Curve<P384> = Curve::new(NamedGroup::secp384r1);

fn faster<G: Group>(
    own: &'static Curve<G>,
    ring: &'static dyn SupportedKxGroup,
) -> &'static dyn SupportedKxGroup {
    if has_curve::<G>() { own } else { ring }
}

static HYBRIDS: LazyLock<[Hybrid; 3]> = LazyLock::new(|| {
    [
        Hybrid {
            name: NamedGroup::X25519MLKEM768,
            kem: &ML_KEM_768,
            curve: faster(&ON_X25519, ring::X25519),
            point_len: X25519::POINT_LEN,
            first: First::Kem,
        },
        Hybrid {
            name: NamedGroup::secp256r1MLKEM768,
            kem: &ML_KEM_768,
            curve: faster(&ON_P256, ring::SECP256R1),
            point_len: P256::POINT_LEN,
            first: First::Curve,
        },
        Hybrid {
            name: NamedGroup::secp384r1MLKEM1024,
            kem: &ML_KEM_1024,
            curve: faster(&ON_P384, ring::SECP384R1),
            point_len: P384::POINT_LEN,
            first: First::Curve,
        },
    ]
});

/// The groups in order of preference.
///
/// A client sends shares for the first group that rustls counts as quantum-safe, and the first that
/// it does not. It wrongly counts SecP384r1MLKEM1024 among the latter. So X25519, whose share costs
/// nothing more and suits old servers, must come before that group.
pub fn all() -> Vec<&'static dyn SupportedKxGroup> {
    let [with_x25519, with_p256, with_p384] = &*HYBRIDS;
    vec![
        with_x25519,
        with_p256,
        &ML_KEM_768,
        &ML_KEM_1024,
        with_x25519.curve,
        with_p384,
        with_p256.curve,
        with_p384.curve,
    ]
}
