//! A known answer and a round trip for each algorithm, on request.

use sha2::{Digest, Sha256};

use crate::error::error;
use crate::{Algorithm, Backend, Engine, Error, PrivateKey, Purpose};

/// The first bytes of [`answer`], from code that gives the published known answers.
const KNOWN: &[(&str, u64)] = &[
    ("ML-DSA-44", 0x987a_3f12_05b4_00cf),
    ("ML-DSA-65", 0xe6f5_94a5_dcfe_c7e4),
    ("ML-DSA-87", 0xcb77_63bd_d5e0_414c),
    ("ML-KEM-512", 0x78c7_63ec_c2f5_9940),
    ("ML-KEM-768", 0x348d_ebd0_eae1_5577),
    ("ML-KEM-1024", 0xce18_78bc_214f_9b98),
    ("MLKEM768-P256", 0x5474_c9a5_e71c_b75c),
    ("MLDSA44-ECDSA-P256-SHA256", 0xeec3_9a7e_ad43_c994),
    ("MLDSA65-ECDSA-P256-SHA512", 0xcad4_bb2d_eb69_cffd),
    ("Dilithium2", 0x1fdb_4510_443b_ca3d),
    ("Dilithium3", 0x724c_e871_e82d_e873),
    ("Dilithium5", 0xd46b_3728_da5b_3fe2),
    ("Dilithium2-AES", 0xe2a5_1ece_699e_a6b3),
    ("Dilithium3-AES", 0x1246_c7a1_0abc_5fc5),
    ("Dilithium5-AES", 0xce13_cb27_c016_e958),
    ("SIKEp434", 0x0984_83a5_109a_c224),
    ("SIKEp503", 0xff01_6b82_c856_caac),
    ("SIKEp610", 0x0ad0_3766_135d_0fca),
    ("SIKEp751", 0xdab9_6ebb_29d1_b4d3),
];

/// A hash of what a fixed seed gives, or nothing if a round trip fails.
fn answer(algorithm: Algorithm, backend: Backend) -> Result<Option<u64>, Error> {
    let mut seed = alloc::vec![1; algorithm.scheme().sizes().seed];
    algorithm.scheme().shape_seed(&mut seed);
    let key = PrivateKey::from_seed_on(backend, algorithm, &seed)?;
    let public = key.public_key();
    let mut hash = Sha256::new();
    hash.update(public.as_raw());
    let round_trip = match algorithm.purpose() {
        Purpose::Signature => {
            let signature = key.sign_digest_deterministic(&public.hasher(b"")?.finish())?;
            hash.update(&signature);
            public.verify(b"", b"", &signature).is_ok()
                && public.verify(b"other", b"", &signature).is_err()
        }
        Purpose::Kem => {
            hash.update(key.decapsulate(&algorithm.scheme().test_ciphertext(public.as_raw()))?);
            let (ciphertext, secret) = public.encapsulate()?;
            key.decapsulate(&ciphertext)? == secret
        }
    };
    Ok(round_trip.then(|| u64::from_be_bytes(*hash.finalize().first_chunk().expect("32 bytes"))))
}

impl Algorithm {
    /// Makes a key from a fixed seed, uses it both ways, and compares the results with known ones.
    ///
    /// # Errors
    /// [`ErrorKind::SelfTest`](crate::ErrorKind::SelfTest) for a wrong answer, and also if hardware
    /// that `backend` would use has been set aside after its own first-use test.
    pub fn self_test(self, backend: Backend) -> Result<(), Error> {
        let known = KNOWN.iter().find(|known| known.0 == self.name()).map(|known| known.1);
        if answer(self, backend)?.is_none_or(|answer| Some(answer) != known) {
            return Err(error!(SelfTest, "{self} gave a wrong answer"));
        }
        match self.engines(backend).into_iter().find(|(_, engine)| *engine == Engine::Fallback) {
            Some((part, _)) => Err(error!(
                SelfTest,
                "the hardware for {self}'s {part} is faulty; portable code stands in"
            )),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_algorithm_has_its_known_answer() {
        let found = Algorithm::ALL.iter().map(|&algorithm| {
            (algorithm.name(), answer(algorithm, Backend::Auto).unwrap().unwrap())
        });
        let unknown: alloc::vec::Vec<_> = found.filter(|found| !KNOWN.contains(found)).collect();
        assert!(unknown.is_empty(), "{unknown:#x?}");
    }
}
