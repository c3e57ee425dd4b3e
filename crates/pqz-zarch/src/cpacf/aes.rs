//! An AES-256-CTR key stream by KMA, the GCM instruction, which is also the fastest at CTR.

use crate::detect::{Facility, Proof};

/// KMA's parameter block. The counter block is the nonce, then a 32-bit big-endian counter.
#[repr(C, align(8))]
pub struct CounterBlock {
    reserved: [u8; 12],
    /// One less than the next counter: KMA increments first.
    counter: u32,
    /// The tag, the hash key and two lengths, all of no interest here.
    gcm: [u8; 48],
    j0: [u8; 16],
    key: [u8; 32],
}

impl CounterBlock {
    /// The start of the stream with a zero nonce.
    #[inline]
    pub fn new(key: &[u8; 32]) -> Self {
        Self { reserved: [0; 12], counter: u32::MAX, gcm: [0; 48], j0: [0; 16], key: *key }
    }

    /// Goes to counter 0 of another nonce.
    #[inline]
    pub fn restart(&mut self, nonce: &[u8; 12]) {
        self.j0[..12].copy_from_slice(nonce);
        self.counter = u32::MAX;
    }
}

/// Evidence that KMA offers AES-256.
#[derive(Clone, Copy, Debug)]
pub struct AesCtr(Proof);

impl AesCtr {
    /// The token, from z14 on, unless the machine was ordered without ciphers.
    #[inline]
    pub fn detect() -> Option<Self> {
        Facility::Kma.proof().map(Self)
    }

    /// The next blocks of key stream. The counter wraps at 2^32.
    #[inline]
    pub fn key_stream(self, parameters: &mut CounterBlock, output: &mut [[u8; 16]]) {
        static ZEROS: [[u8; 16]; 64] = [[0; 16]; 64];
        for output in output.chunks_mut(ZEROS.len()) {
            self.kma(parameters, &ZEROS[..output.len()], output);
        }
    }

    #[inline]
    #[cfg_attr(not(target_arch = "s390x"), allow(unused_variables))]
    fn kma(self, parameters: &mut CounterBlock, input: &[[u8; 16]], output: &mut [[u8; 16]]) {
        assert_eq!(input.len(), output.len());
        #[cfg(not(target_arch = "s390x"))]
        match self.0 {}
        // SAFETY: the token shows that the function exists. KMA reads `input`, writes as much to
        // `output`, updates the 112 bytes at r1, and finds no associated data in the pair r6, r7.
        #[cfg(target_arch = "s390x")]
        unsafe {
            /// No more associated data; use the hash key given, and so spend no time on one.
            const FLAGS: u64 = 0x200 | 0x400;
            // `kma %r2, %r6, %r4`, which the assembler refuses in a build for older machines.
            core::arch::asm!("2: .long 0xb9296024", "brc 1, 2b",
                inout("r0") crate::codes::AES256 | FLAGS => _, in("r1") parameters,
                inout("r2") output.as_mut_ptr() => _, out("r3") _,
                inout("r4") input.as_ptr() => _, inout("r5") size_of_val(input) => _,
                inout("r6") 0_u64 => _, inout("r7") 0_u64 => _, options(nostack));
        }
    }
}
