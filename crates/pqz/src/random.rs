//! The source of random bytes for one operation.

use rand_core::{TryCryptoRng, TryRng};

use crate::{Error, SecretBytes, error};

/// Any generator, behind a type that trait objects can take.
pub struct Random<'a>(pub &'a mut dyn FnMut(&mut [u8]) -> Result<(), Error>);

impl Random<'_> {
    /// Lends `work` the operating system's generator.
    #[inline]
    pub(crate) fn with_system<R>(work: impl FnOnce(&mut Random<'_>) -> R) -> R {
        work(&mut Random(&mut |bytes| getrandom::fill(bytes).map_err(no_numbers)))
    }

    /// Lends `work` a caller's generator.
    #[cfg(feature = "rand-core-010")]
    pub(crate) fn with<G: TryCryptoRng + ?Sized, R>(
        rng: &mut G,
        work: impl FnOnce(&mut Random<'_>) -> R,
    ) -> R {
        work(&mut Random(&mut |bytes| rng.try_fill_bytes(bytes).map_err(no_numbers)))
    }

    pub(crate) fn bytes(&mut self, length: usize) -> Result<SecretBytes, Error> {
        let mut bytes = SecretBytes::zeroed(length);
        self.fill(&mut bytes.0)?;
        Ok(bytes)
    }

    #[inline]
    pub(crate) fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        (self.0)(bytes)
    }
}

fn no_numbers(why: impl core::fmt::Display) -> Error {
    error!(Random, "no random numbers: {why}")
}

impl TryRng for Random<'_> {
    type Error = Error;

    fn try_next_u32(&mut self) -> Result<u32, Error> {
        rand_core::utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Error> {
        rand_core::utils::next_word_via_fill(self)
    }

    #[inline]
    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        self.fill(bytes)
    }
}

impl TryCryptoRng for Random<'_> {}
