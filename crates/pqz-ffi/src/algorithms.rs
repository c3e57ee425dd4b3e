//! The algorithms, and the code that runs them on this machine.

use std::ffi::c_char;

use pqz::{Algorithm, Backend};

use crate::pointers::{self, Output};
use crate::status::{Failure, Outcome, PQZ_ERROR_UNSUPPORTED, Status, run};

/// Refuses SIKE, which is broken. `pqz` has it if another crate of the same build asks for it.
pub fn offered(algorithm: Algorithm) -> Outcome<Algorithm> {
    match algorithm.is_broken() {
        true => {
            Err(Failure::new(PQZ_ERROR_UNSUPPORTED, "SIKE is broken, and libpqz does not offer it"))
        }
        false => Ok(algorithm),
    }
}

/// # Safety
/// As for [`pointers::text`].
pub unsafe fn named(name: *const c_char) -> Outcome<Algorithm> {
    offered(pointers::text("algorithm", name)?.parse()?)
}

/// Writes the name of every algorithm, one to a line, and then a NUL, which the length counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pqz_algorithms(text: *mut c_char, text_len: *mut usize) -> Status {
    run(|| {
        let output = Output::new("text", text.cast(), text_len)?;
        let algorithms = Algorithm::ALL.iter().filter(|algorithm| !algorithm.is_broken());
        output.write_text(&String::from_iter(algorithms.map(|algorithm| format!("{algorithm}\n"))))
    })
}

/// Writes which code does each part of an algorithm's work on this machine, and then a NUL, which
/// the length counts. On a z15 the lines for ML-DSA-65 are "arithmetic: vector" and "hash: CPACF".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pqz_backend_report(
    algorithm: *const c_char,
    text: *mut c_char,
    text_len: *mut usize,
) -> Status {
    run(|| {
        let parts = named(algorithm)?.parts(Backend::Auto);
        let output = Output::new("text", text.cast(), text_len)?;
        let lines = parts.iter().map(|(part, engine)| format!("{part}: {engine}\n"));
        output.write_text(&String::from_iter(lines))
    })
}
