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
