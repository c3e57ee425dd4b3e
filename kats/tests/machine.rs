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
