//! Inputs and digests for self-tests.

/// A cheap, non-cryptographic digest of a self-test's outputs, and the source of its inputs.
#[derive(Default)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Takes in one value. Each step is a bijection, so one wrong value always shows.
    #[inline]
    pub fn add(&mut self, value: u64) {
        self.0 =
            (self.0.rotate_left(23) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(1);
    }

    /// Takes in bytes.
    pub fn add_bytes(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|word| self.add(u64::from_be_bytes(*word)));
        rest.iter().for_each(|&byte| self.add(byte.into()));
    }

    /// Fills `bytes` with a pattern that follows from all that was taken in.
    pub fn fill(&mut self, bytes: &mut [u8]) {
        for chunk in bytes.chunks_mut(8) {
            self.add(0);
            chunk.iter_mut().zip(self.0.to_be_bytes()).for_each(|(to, from)| *to = from);
        }
    }

    /// The digest so far.
    pub fn value(&self) -> u64 {
        self.0
    }
}
