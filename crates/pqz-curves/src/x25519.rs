//! X25519 (RFC 7748). From z15 on, PCC multiplies; elsewhere `curve25519-dalek` does.

use curve25519_dalek::MontgomeryPoint;
use curve25519_dalek::constants::X25519_BASEPOINT;
use curve25519_dalek::scalar::clamp_integer;
use pqz_core::memory::{Wiper, declassified};
use pqz_core::{Backend, Engine, Family, Fingerprint, Gate};
use pqz_zarch::cpacf::PccX25519;

/// Stack that is scrubbed after each operation on a secret. All working values live there.
const SCRUB_DEPTH: usize = 12 << 10;
/// The fingerprint of the self-test's product.
const KNOWN_ANSWER: u64 = 0x13a4_3295_8c9a_347e;

static BACKENDS: Family<Multiplier, 1> = Family::new(
    [Gate::new(Engine::Cpacf, || PccX25519::detect().map(Multiplier::Cpacf), self_test)],
    Multiplier::Portable,
);

#[derive(Clone, Copy)]
enum Multiplier {
    Cpacf(PccX25519),
    Portable,
}

impl Multiplier {
    /// The function X25519, unless the hardware refuses, as it may for a point of small order.
    fn try_multiply(self, wiper: Wiper, k: &[u8; 32], u: &[u8; 32]) -> Option<[u8; 32]> {
        match self {
            Self::Cpacf(pcc) => {
                let [product] =
                    pcc.multiply(wiper, &reversed(clamp_integer(*k)), &[reversed(canonical(*u))])?;
                Some(reversed(product))
            }
            Self::Portable => Some(portable(k, u)),
        }
    }
}

fn portable(k: &[u8; 32], u: &[u8; 32]) -> [u8; 32] {
    match *u == X25519_BASEPOINT.0 {
        true => MontgomeryPoint::mul_base_clamped(*k).0,
        false => MontgomeryPoint(*u).mul_clamped(*k).0,
    }
}

fn reversed(mut bytes: [u8; 32]) -> [u8; 32] {
    bytes.reverse();
    bytes
}

/// A public coordinate without its top bit, and below `p = 2^255 - 19`.
fn canonical(mut u: [u8; 32]) -> [u8; 32] {
    u[31] &= 0x7f;
    if let [low @ 0xed..=0xff, middle @ .., 0x7f] = u
        && middle == [0xff; 30]
    {
        u = [0; 32];
        u[0] = low - 0xed;
    }
    u
}

fn fingerprint(multiplier: Multiplier) -> Option<u64> {
    let mut fingerprint = Fingerprint::default();
    let mut k = [0; 32];
    fingerprint.fill(&mut k);
    fingerprint.add_bytes(&multiplier.try_multiply(Wiper::PORTABLE, &k, &X25519_BASEPOINT.0)?);
    Some(fingerprint.value())
}

fn self_test(multiplier: Multiplier) -> bool {
    fingerprint(multiplier) == Some(KNOWN_ANSWER)
}

/// What multiplies on `backend`.
pub fn engine(backend: Backend) -> Engine {
    BACKENDS.engine(backend)
}

/// Lends `work` the product, and leaves no trace of it.
fn with_product<R>(
    backend: Backend,
    k: &[u8; 32],
    u: &[u8; 32],
    work: impl FnOnce(&[u8; 32]) -> R,
) -> R {
    let multiplier = BACKENDS.choose(backend);
    let wiper = pqz_xof::wiper(backend);
    wiper.with_scrubbed_stack::<SCRUB_DEPTH, R>(|| {
        work(&multiplier.try_multiply(wiper, k, u).unwrap_or_else(|| portable(k, u)))
    })
}

/// The public key of `k`.
pub fn public_key(backend: Backend, k: &[u8; 32]) -> [u8; 32] {
    // This is the public key.
    with_product(backend, k, &X25519_BASEPOINT.0, |product| declassified(*product))
}

/// Sets `secret` to `k` times `peer`. Gives false if that is all zeros.
#[must_use]
pub fn diffie_hellman(backend: Backend, k: &[u8; 32], peer: &[u8; 32], secret: &mut [u8]) -> bool {
    with_product(backend, k, peer, |product| {
        secret.copy_from_slice(product);
        let any = u32::from(product.iter().fold(0, |any, byte| any | byte));
        // The product is zero exactly if the peer's point has small order, whatever `k` is.
        declassified((core::hint::black_box(any) + 0xff) >> 8) == 1
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_known_answer_is_the_portable_one() {
        assert_eq!(fingerprint(Multiplier::Portable), Some(KNOWN_ANSWER));
    }
}
