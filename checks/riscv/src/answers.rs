//! C2SP/CCTV's accumulated tests, with a SHAKE that is not pqz's.
//!
//! A long run must end in the published digest. It also prints the digest that it had after its
//! first few iterations, which a short run on a slower machine must then match.

use core::fmt;

use pqz_dilithium::{MlDsa44, MlDsa65, MlDsa87, SigningKey};
use pqz_mlkem::{DecapsulationKey, MlKem512, MlKem768, MlKem1024};
use shake::{ExtendableOutput, Shake128, Update, XofReader};

use crate::digests;

pub const SHORT: usize = 1;
pub const LONG: usize = 100;

struct Digest([u8; 32]);

impl Digest {
    fn of(outputs: &Shake128) -> Self {
        let mut digest = [0; 32];
        outputs.clone().finalize_xof_into(&mut digest);
        Self(digest)
    }

    fn is(&self, hex: &str) -> bool {
        (0..32).all(|i| u8::from_str_radix(&hex[2 * i..][..2], 16) == Ok(self.0[i]))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

fn accumulate(
    set: &str,
    iterations: usize,
    published: &str,
    step: fn(&mut dyn XofReader, &mut Shake128),
) {
    let mut inputs = Shake128::default().finalize_xof();
    let mut outputs = Shake128::default();
    for done in 1..=iterations {
        step(&mut inputs, &mut outputs);
        if done == SHORT {
            say!("short {set} {}", Digest::of(&outputs));
        }
    }
    if iterations == LONG {
        assert!(Digest::of(&outputs).is(published), "{set} does not give the published digest");
        say!("published {set}");
    }
}

fn ml_kem<P: pqz_mlkem::ParameterSet>(iterations: usize) {
    accumulate(P::NAME, iterations, digests::ml_kem(P::NAME, LONG, true), |inputs, outputs| {
        let mut seed = [0; 64];
        let mut m = [0; 32];
        let forged = &mut [0; 1568][..P::CIPHERTEXT_LEN];
        inputs.read(&mut seed);
        inputs.read(&mut m);
        inputs.read(forged);
        let key = DecapsulationKey::<P>::from_seed(&seed);
        let (ciphertext, secret) = key.encapsulation_key().encaps_with_randomness(&m);
        assert_eq!(key.decaps(ciphertext.as_bytes()).as_ref(), Ok(&secret));
        outputs.update(key.encapsulation_key().as_bytes());
        outputs.update(key.expanded());
        outputs.update(ciphertext.as_bytes());
        outputs.update(secret.as_bytes());
        outputs.update(key.decaps(forged).expect("the right length").as_bytes());
    });
}

fn ml_dsa<P: pqz_dilithium::ParameterSet>(iterations: usize) {
    accumulate(P::NAME, iterations, digests::ml_dsa(P::NAME, LONG), |inputs, outputs| {
        let mut seed = [0; 32];
        inputs.read(&mut seed);
        let key = SigningKey::<P>::from_seed(&seed);
        let signature = key.sign_deterministic(b"", b"").expect("no context");
        assert_eq!(key.verifying_key().verify_message(b"", b"", signature.as_bytes()), Ok(()));
        outputs.update(key.verifying_key().as_bytes());
        outputs.update(signature.as_bytes());
    });
}

pub fn check(iterations: usize) {
    ml_kem::<MlKem512>(iterations);
    ml_kem::<MlKem768>(iterations);
    ml_kem::<MlKem1024>(iterations);
    ml_dsa::<MlDsa44>(iterations);
    ml_dsa::<MlDsa65>(iterations);
    ml_dsa::<MlDsa87>(iterations);
}
