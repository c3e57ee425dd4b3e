//! SLH-DSA's operations on secrets, on miniature trees. A real set runs the same code for longer.

use pqz_slhdsa::internals::{self, PrivateKey};
use pqz_slhdsa::{Engines, ParameterSet};
use pqz_testing::{Backend, Work, expected};

use crate::regions::compare;
use crate::secrets::secret;

pub fn trees<P: ParameterSet>(backend: Backend) {
    let engines = Engines::of::<P>(backend);
    match engines.sha2_lanes {
        Some(lanes) => assert_eq!(lanes, expected(backend, Work::Sha2Lanes)),
        None => assert_eq!(engines.hash, expected(backend, Work::Sha3)),
    }
    let params = internals::miniature(internals::params::<P>());
    let key = |n| {
        PrivateKey::from_seed(params, backend, &secret::<96>(n)[..P::SEED_LEN]).expect("a seed")
    };
    // Making a key is the same as signing with an XMSS tree, but keeps less.
    compare(format!("{}/sign", P::NAME), backend, key, |key| {
        internals::secret_steps(key, &mut [0; 8192]);
    });
}
