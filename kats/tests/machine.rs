//! A brief run of every scheme, repeated on each emulated machine, in strict mode and with each unit
//! made faulty. It asserts both the answers and the backend that gave them.

use pqz_dilithium::*;
use pqz_kats::dilithium::{check_accumulated, check_rsp};

#[test]
fn dilithium() {
    let checks = [
        check_rsp::<Dilithium2>,
        check_rsp::<Dilithium3>,
        check_rsp::<Dilithium5>,
        check_rsp::<Dilithium2Aes>,
        check_rsp::<Dilithium3Aes>,
        check_rsp::<Dilithium5Aes>,
    ];
    assert_eq!(checks.map(|check| check(Backend::Auto, 1)), [2; 6]);
}

#[test]
fn ml_dsa() {
    check_accumulated::<MlDsa44>(Backend::Auto, 100);
}

#[test]
fn sike() {
    use pqz_kats::sike::check_rsp;
    use pqz_sike::*;

    check_rsp::<SikeP434>(Backend::Auto, 1);
    check_rsp::<SikeP503>(Backend::Auto, 1);
    check_rsp::<SikeP610>(Backend::Auto, 1);
    check_rsp::<SikeP751>(Backend::Auto, 1);
}

#[test]
fn ml_kem() {
    use pqz_kats::ml_kem::check_accumulated;
    use pqz_mlkem::*;

    check_accumulated::<MlKem512>(Backend::Auto, 100, true);
    check_accumulated::<MlKem768>(Backend::Auto, 100, true);
    check_accumulated::<MlKem1024>(Backend::Auto, 100, true);
}

/// The key and the signature on "sample" of RFC 6979, A.2.5.
#[test]
fn p256() {
    use pqz_p256::SecretKey;
    use pqz_testing::{Work, expected};

    let d =
        hex::decode("c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721").unwrap();
    let r = "efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716";
    let s = "f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8";
    let key = SecretKey::from_bytes(&d.try_into().unwrap()).unwrap();
    let peer = SecretKey::from_bytes(&[1; 32]).unwrap();
    let engines = key.public_key().engines();
    let signature = key.sign_deterministic(b"sample");
    assert_eq!(
        (engines.generator, engines.points),
        (expected(Backend::Auto, Work::Fields), expected(Backend::Auto, Work::Points))
    );
    assert_eq!(hex::encode(&signature), format!("3046022100{r}022100{s}"));
    assert_eq!(key.public_key().verify_message(b"sample", signature.as_der()), Ok(()));
    assert_eq!(key.diffie_hellman(peer.public_key()), peer.diffie_hellman(key.public_key()));
}

/// On miniature trees, against portable code. A real signature would take too long on each machine.
#[test]
fn slh_dsa() {
    use pqz_slhdsa::*;
    use pqz_testing::{Work, expected};

    fn check<P: ParameterSet>(hash: Work, lanes: Option<Work>) {
        let results = |backend| {
            let mut all = Vec::new();
            let room = &mut vec![0; P::SIGNATURE_LEN];
            let record = &mut |bytes: &[u8]| all.extend_from_slice(bytes);
            assert_eq!(internals::trial(internals::params::<P>(), backend, room, record), Ok(true));
            all
        };
        let engines = Engines::of::<P>(Backend::Auto);
        assert_eq!(engines.hash, expected(Backend::Auto, hash));
        assert_eq!(engines.sha2_lanes, lanes.map(|lanes| expected(Backend::Auto, lanes)));
        assert!(results(Backend::Auto) == results(Backend::Portable), "{}", P::NAME);
    }
    check::<SlhDsaSha2_192s>(Work::Sha2, Some(Work::Sha2Lanes));
    check::<SlhDsaShake128s>(Work::Sha3, None);
}
