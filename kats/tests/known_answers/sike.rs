//! The .rsp files of the four sets of SIKE, which is broken.

use pqz_kats::sike::check_rsp;
use pqz_sike::*;
use pqz_testing::{Work, backends_for, emulated};

fn check<P: ParameterSet>() {
    backends_for(Work::Fields)
        .into_iter()
        .for_each(|backend| check_rsp::<P>(backend, if emulated() { 1 } else { 100 }));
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
