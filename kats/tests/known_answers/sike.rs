//! The .rsp files of the four sets of SIKE, which is broken.

use pqz_kats::sike::check_rsp;
use pqz_sike::*;
use pqz_testing::{Work, backends_for, is_long_run};

fn check<P: ParameterSet>() {
    let records = if is_long_run() { 100 } else { 1 };
    for backend in backends_for(Work::Fields) {
        check_rsp::<P>(backend, records);
    }
}

#[test]
fn p434_p503_and_p610() {
    check::<SikeP434>();
    check::<SikeP503>();
    check::<SikeP610>();
}

#[test]
fn p751() {
    check::<SikeP751>();
}
