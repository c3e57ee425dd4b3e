//! AES-GCM by KMA, a whole message in one instruction.

use pqz_core::memory::Wiper;

use crate::codes::{AES128, AES256};
use crate::detect::{Facility, Proof};

/// KMA's flags: decrypt; this is the last text; this is the last associated data.
const DECRYPT: u64 = 0x80;
const LPC: u64 = 0x100;
const LAAD: u64 = 0x200;

pqz_core::plain! {
    /// KMA's parameter block. Its numbers are big-endian.
    #[repr(C, align(8))]
    struct Parameters {
        reserved: [u8; 12],
        /// One less than the next counter: KMA increments first.
        counter: [u8; 4],
        tag: [u8; 16],
        /// The machine derives it from the key.
        hash_key: [u8; 16],
        aad_bits: [u8; 8],
        text_bits: [u8; 8],
        j0: [u8; 16],
        /// AES-128 reads only the first half.
        key: [u8; 32],
    }
}

/// Which way the text goes.
#[derive(Clone, Copy, Debug)]
pub enum Direction {
    /// From plaintext to ciphertext.
    Encrypt,
    /// From ciphertext to plaintext.
    Decrypt,
}

/// Evidence that KMA offers AES-128 and AES-256.
#[derive(Clone, Copy, Debug)]
pub struct AesGcm(Proof);

impl AesGcm {
    /// The token, from z14 on, unless the machine was ordered without ciphers.
    #[inline]
    pub fn detect() -> Option<Self> {
        Facility::Kma.proof().map(Self)
    }

    /// Encrypts or decrypts `text` in place, and gives the tag of `aad` and the ciphertext.
    ///
    /// The machine checks nothing. The caller must keep to GCM's limits on the lengths, and after
    /// decrypting must compare the tag before it uses the text.
    ///
    /// # Panics
    /// Unless the key has 16 or 32 bytes.
    #[must_use]
    pub fn apply(
        self,
        direction: Direction,
        key: &[u8],
        nonce: &[u8; 12],
        aad: &[u8],
        text: &mut [u8],
    ) -> [u8; 16] {
        let code = match key.len() {
            16 => AES128,
            32 => AES256,
            _ => panic!("an AES-GCM key has 16 or 32 bytes"),
        };
        let flags = match direction {
            Direction::Encrypt => LAAD | LPC,
            Direction::Decrypt => LAAD | LPC | DECRYPT,
        };
        // The block is too short for any wiper to beat the portable one.
        Wiper::PORTABLE.with_secret(|parameters: &mut Parameters| {
            parameters.counter = 1_u32.to_be_bytes();
            parameters.aad_bits = (8 * aad.len() as u64).to_be_bytes();
            parameters.text_bits = (8 * text.len() as u64).to_be_bytes();
            parameters.j0[..12].copy_from_slice(nonce);
            parameters.j0[12..].copy_from_slice(&parameters.counter);
            parameters.key[..key.len()].copy_from_slice(key);
            self.kma(code | flags, parameters, aad, text);
            parameters.tag
        })
    }

    #[inline]
    #[cfg_attr(not(target_arch = "s390x"), allow(unused_variables))]
    fn kma(self, function: u64, parameters: &mut Parameters, aad: &[u8], text: &mut [u8]) {
        #[cfg(not(target_arch = "s390x"))]
        match self.0 {}
        // SAFETY: the function must exist, and the token shows that both of `apply`'s do. KMA
        // updates at most 112 bytes at r1, which is the size of `Parameters`. It reads the ranges
        // in the pairs r4, r5 and r6, r7, which are `text` and `aad`. It writes as many bytes at r2
        // as it reads at r4, and `text` is borrowed exclusively; the two may coincide exactly.
        #[cfg(target_arch = "s390x")]
        unsafe {
            let start = text.as_mut_ptr();
            // `kma %r2, %r6, %r4`, which the assembler refuses in a build for older machines.
            core::arch::asm!("2: .long 0xb9296024", "brc 1, 2b",
                inout("r0") function => _, in("r1") parameters,
                inout("r2") start => _, out("r3") _,
                inout("r4") start => _, inout("r5") text.len() => _,
                inout("r6") aad.as_ptr() => _, inout("r7") aad.len() => _, options(nostack));
        }
    }
}
