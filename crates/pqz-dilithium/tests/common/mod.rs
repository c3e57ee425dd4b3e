//! Keys for the tests of every set and backend.

use pqz_dilithium::{ParameterSet, SigningKey};
use pqz_testing::{BACKENDS, Unit, expected};

/// Makes a test of each function for all nine sets.
macro_rules! for_every_set {
    ($($test:ident),* $(,)?) => {
        pqz_testing::for_every_set! {
            [MlDsa44, MlDsa65, MlDsa87, Dilithium2, Dilithium3, Dilithium5, Dilithium2Aes, Dilithium3Aes, Dilithium5Aes]:
            $($test),*
        }
    };
}

/// The same key on each backend, shown to run where it should.
pub fn keys<P: ParameterSet>() -> impl Iterator<Item = SigningKey<P>> {
    BACKENDS.iter().map(|&backend| {
        let key = SigningKey::from_seed_on(backend, &[7; 32]);
        assert_eq!(key.engines().arithmetic, expected(backend, Unit::Vector));
        assert_eq!(key.engines().hash, expected(backend, Unit::Sha3));
        assert_eq!(
            key.engines().aes,
            P::NAME.ends_with("AES").then(|| expected(backend, Unit::Aes))
        );
        key
    })
}
