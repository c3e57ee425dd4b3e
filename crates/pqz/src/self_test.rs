//! A known answer and a round trip for each algorithm, on request.

use pqz_core::FORCED;
use sha2::{Digest, Sha256};

use crate::random::Random;
use crate::schemes::AnyScheme;
use crate::{Algorithm, Backend, Engine, Error, PrivateKey, Purpose, error};

/// Uses a key from fixed random numbers both ways. It gives the results to `record`, and tells
/// whether the round trip held.
fn round_trip(
    algorithm: Algorithm,
    backend: Backend,
    record: &mut dyn FnMut(&[u8]),
) -> Result<bool, Error> {
    if let AnyScheme::VerifyOnly(scheme) = algorithm.scheme() {
        return Ok(scheme.trial(backend, record));
    }
    if let AnyScheme::Signature(scheme) = algorithm.scheme()
        && let Some(outcome) = scheme.trial(backend, record)
    {
        return outcome;
    }
    let ones = &mut Random(&mut |bytes| {
        bytes.fill(1);
        Ok(())
    });
    let key = PrivateKey::generate_from(backend, algorithm, ones)?;
    let public = key.public_key();
    record(public.as_raw());
    match algorithm.purpose() {
        Purpose::Signature => {
            let signature = key.sign_deterministic(b"", b"")?;
            record(&signature);
            Ok(public.verify(b"", b"", &signature).is_ok()
                && public.verify(b"other", b"", &signature).is_err())
        }
        Purpose::Kem => {
            let (mut ciphertext, secret) = public.encapsulator()?.encapsulate(ones)?;
            record(&ciphertext);
            record(&secret);
            let agreed = key.decapsulate(&ciphertext)? == secret;
            ciphertext[0] ^= 1;
            record(&key.decapsulate(&ciphertext)?);
            Ok(agreed)
        }
    }
}

/// A hash of the results of a round trip, or nothing if it fails.
fn answer(algorithm: Algorithm, backend: Backend) -> Result<Option<u64>, Error> {
    let mut hash = Sha256::new();
    let has_held = round_trip(algorithm, backend, &mut |bytes| hash.update(bytes))?;
    Ok(has_held.then(|| u64::from_be_bytes(*hash.finalize().first_chunk().expect("32 bytes"))))
}

impl Algorithm {
    /// Makes a key from a fixed seed, uses it both ways, and compares the results with known ones.
    /// SLH-DSA signs with smaller trees here, so that every set's test is quick.
    ///
    /// # Errors
    /// [`ErrorKind::SelfTest`](crate::ErrorKind::SelfTest) for a wrong answer, and also if hardware
    /// that `backend` would use has been set aside after its own first-use test.
    pub fn self_test(self, backend: Backend) -> Result<(), Error> {
        if answer(self, backend)? != Some(self.row().known_answer) {
            return Err(error!(SelfTest, "{self} gave a wrong answer"));
        }
        // Other hardware may stand in for a faulty unit, so each is also asked alone.
        let forced = FORCED.into_iter().filter(|_| backend == Backend::Auto);
        let mut engines = forced.chain([backend]).flat_map(|backend| self.parts(backend));
        match engines.find(|(_, engine)| *engine == Engine::Fallback) {
            Some((part, _)) => Err(error!(
                SelfTest,
                "the hardware for {self}'s {part} is faulty; other code stands in"
            )),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn every_algorithm_has_its_known_answer_on_every_backend() {
        for backend in pqz_testing::backends() {
            let answers = Algorithm::every()
                .map(|algorithm| (algorithm, answer(algorithm, backend).unwrap()));
            let wrong: Vec<_> = answers
                .filter(|(algorithm, found)| *found != Some(algorithm.row().known_answer))
                .collect();
            assert!(wrong.is_empty(), "{backend:?}: {wrong:x?}");
        }
    }
}
