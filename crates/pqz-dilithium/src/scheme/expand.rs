//! From seeds to polynomials (Algorithms 29 to 34).

use pqz_xof::{AesStream, Function, Keccak, Reader};

use super::{Rho, Scheme};
use crate::arithmetic::{Arithmetic, ETA_BYTES, NttPoly, Poly, Q, SmallPoly, UNIFORM_BYTES};
use crate::params::{Eta, ParameterSet};

/// Bytes in a refill: whole AES blocks and whole candidates.
const REFILL: usize = 48;

/// The streams of one seed, told apart by a 16-bit nonce.
#[allow(clippy::large_enum_variant, reason = "there may be no heap")]
pub enum Expander {
    /// SHAKE of the seed and then the nonce, which are the first `length` bytes of `input`.
    Shake { keccak: Keccak, function: Function, input: [u8; 66], length: usize },
    /// AES-CTR under the seed's first 32 bytes, with the nonce at the start of the counter block.
    Aes(AesStream),
}

impl Expander {
    /// Fills `bytes` from the start of a stream, and gives `consume` them and a way to read on.
    #[inline(always)]
    fn stream<const N: usize>(
        &mut self,
        nonce: u16,
        bytes: &mut [u8; N],
        length: usize,
        consume: impl FnOnce(&mut [u8; N], &mut dyn FnMut(&mut [u8; REFILL])),
    ) {
        match self {
            Self::Shake { keccak, function, input, length: end } => {
                input[*end - 2..*end].copy_from_slice(&nonce.to_le_bytes());
                let mut reader =
                    Reader::start(*keccak, *function, &input[..*end], &mut bytes[..length]);
                consume(bytes, &mut |more| reader.read(more));
            }
            Self::Aes(stream) => {
                let [low, high] = nonce.to_le_bytes();
                stream.restart(&[low, high, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
                stream.read(&mut bytes[..length]);
                consume(bytes, &mut |more| stream.read(more));
            }
        }
    }
}

/// RejNTTPoly. When `bytes` falls short, its good candidates are moved together and topped up.
#[inline(always)]
fn sample_uniform(
    arithmetic: impl Arithmetic,
    a: &mut NttPoly,
    bytes: &mut [u8; UNIFORM_BYTES],
    read: &mut dyn FnMut(&mut [u8; REFILL]),
) {
    #[cold]
    fn top_up(bytes: &mut [u8; UNIFORM_BYTES], read: &mut dyn FnMut(&mut [u8; REFILL])) {
        let (candidates, mut kept) = (bytes.as_chunks_mut::<3>().0, 0);
        for i in 0..candidates.len() {
            let [b0, b1, b2] = candidates[i];
            candidates[kept] = candidates[i];
            kept += usize::from(i32::from_le_bytes([b0, b1, b2 & 0x7f, 0]) < Q);
        }
        // Fewer than 256 were kept, so a refill fits. Ones after it are refused.
        bytes[3 * kept..].fill(0xff);
        read(bytes[3 * kept..].first_chunk_mut().expect("room for a refill"));
    }
    while !arithmetic.sample_uniform(a, bytes) {
        top_up(bytes, read);
    }
}

/// RejBoundedPoly, in the same way. About one polynomial in 100,000 needs it for eta = 4.
#[inline(always)]
fn sample_eta(
    arithmetic: impl Arithmetic,
    eta: Eta,
    s: &mut SmallPoly,
    bytes: &mut [u8; ETA_BYTES],
    read: &mut dyn FnMut(&mut [u8; REFILL]),
) {
    #[cold]
    fn top_up(eta: Eta, bytes: &mut [u8; ETA_BYTES], read: &mut dyn FnMut(&mut [u8; REFILL])) {
        let limit = if eta == Eta::Two { 15 } else { 9 };
        let (mut good, mut kept) = ([0xff_u8; ETA_BYTES], 0);
        // The standard allows this branch: a refused half-byte has no part in the key.
        for half in
            bytes.iter().flat_map(|byte| [byte & 15, byte >> 4]).filter(|&half| half < limit)
        {
            good[kept >> 1] ^= (half ^ 15) << (4 * (kept & 1));
            kept += 1;
        }
        read(good.last_chunk_mut().expect("room for a refill"));
        *bytes = good;
    }
    while !arithmetic.sample_eta(eta, s, bytes) {
        top_up(eta, bytes, read);
    }
}

impl<P: ParameterSet, A: Arithmetic> Scheme<P, A> {
    #[inline(always)]
    fn expander(self, function: Function, seed: &[u8]) -> Expander {
        if let Some(aes) = self.aes {
            return Expander::Aes(aes.stream(seed.first_chunk().expect("32 bytes or more")));
        }
        let mut input = [0; 66];
        input[..seed.len()].copy_from_slice(seed);
        Expander::Shake { keccak: self.keccak, function, input, length: seed.len() + 2 }
    }

    /// The streams for [`expand_row`](Self::expand_row).
    #[inline(always)]
    pub fn matrix_expander(self, rho: &Rho) -> Expander {
        self.expander(Function::Shake128, rho)
    }

    /// The streams for [`expand_s`](Self::expand_s) or [`expand_mask`](Self::expand_mask).
    #[inline(always)]
    pub(super) fn secret_expander(self, seed: &[u8; 64]) -> Expander {
        self.expander(Function::Shake256, seed)
    }

    /// Row `r` of ExpandA (Algorithm 32), into the first `l` places of `row`.
    pub fn expand_row(self, row: &mut [NttPoly], expander: &mut Expander, r: usize) {
        let mut bytes = [0; UNIFORM_BYTES];
        for (s, a) in row[..P::PARAMS.l].iter_mut().enumerate() {
            expander.stream((r << 8 | s) as u16, &mut bytes, UNIFORM_BYTES, |bytes, read| {
                sample_uniform(self.arithmetic, a, bytes, read);
            });
        }
    }

    /// ExpandS (Algorithm 33), for the part of s1 and s2 that starts at polynomial `first`.
    pub(super) fn expand_s(self, s: &mut [SmallPoly], expander: &mut Expander, first: usize) {
        let mut bytes = [0; ETA_BYTES];
        for (r, s) in s.iter_mut().enumerate() {
            expander.stream((first + r) as u16, &mut bytes, ETA_BYTES, |bytes, read| {
                sample_eta(self.arithmetic, P::PARAMS.eta, s, bytes, read);
            });
        }
    }

    /// ExpandMask (Algorithm 34).
    pub(super) fn expand_mask(self, y: &mut [Poly], expander: &mut Expander, kappa: u16) {
        let (mut bytes, gamma1) = ([0; 640], P::PARAMS.gamma1);
        for (r, y) in y.iter_mut().enumerate() {
            expander.stream(
                kappa.wrapping_add(r as u16),
                &mut bytes,
                gamma1.bytes(),
                |bytes, _| {
                    self.arithmetic.unpack_z(gamma1, y, &bytes[..gamma1.bytes()]);
                },
            );
        }
    }

    /// SampleInBall (Algorithm 29). Each step depends on the last, so there is no kernel for it.
    ///
    /// Branches and addresses depend on `c_tilde`, as in the standard. It is a hash of the message
    /// and the commitment, and is published with the signature.
    pub(super) fn sample_in_ball(self, c: &mut Poly, c_tilde: &[u8]) {
        let mut block = [0; Function::Shake256.rate()];
        let mut reader = Reader::start(self.keccak, Function::Shake256, c_tilde, &mut block);
        self.wiper.wipe(c);
        place_signs(c, P::PARAMS.tau, &mut block, &mut |block| reader.read(block));
    }
}

/// The loop of SampleInBall, on a zero polynomial.
fn place_signs(
    c: &mut Poly,
    tau: usize,
    block: &mut [u8; 136],
    read: &mut dyn FnMut(&mut [u8; 136]),
) {
    let mut signs = u64::from_le_bytes(*block.first_chunk().expect("it is longer"));
    let (mut i, mut start) = (256 - tau, 8);
    loop {
        for j in block[start..].iter().map(|&j| usize::from(j)) {
            if j <= i {
                c.0[i] = c.0[j];
                c.0[j] = 1 - 2 * (signs & 1) as i32;
                (signs, i) = (signs >> 1, i + 1);
                if i >= 256 {
                    return;
                }
            }
        }
        read(block);
        start = 0;
    }
}

#[cfg(test)]
mod tests;
