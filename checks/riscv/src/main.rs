//! The program that `cargo xtask riscv` runs on every machine. On RV32 and Thumb it has no standard
//! library and no allocator, as on a small core.
//!
//! It prints the engines in use, and then does what its arguments say:
//!
//! - `answers short`, `answers long`: the accumulated tests
//! - `count PREFIX`: the regions to be counted whose names start so
//! - `leaks`, `planted`: regions that must leave equal traces, and some that must not
//! - `stack`: how much stack each operation takes, and that it wipes it
#![cfg_attr(target_os = "none", no_std, no_main)]

#[macro_use]
mod system;

mod answers;
mod counts;
#[path = "../../../kats/src/digests.rs"]
mod digests;
#[path = "../../evidence/src/bin/leaks/lattices.rs"]
mod lattices;
mod regions;
#[cfg(target_arch = "riscv64")]
mod registers;
#[path = "../../evidence/src/bin/leaks/secrets.rs"]
mod secrets;
mod stack;

use core::hint::black_box;

use pqz_core::Backend::Auto;
use pqz_dilithium::{MlDsa44, MlDsa65};
use pqz_mlkem::{MlKem512, MlKem1024};

fn leaks() {
    lattices::dilithium::<MlDsa44>(Auto);
    lattices::dilithium::<MlDsa65>(Auto);
    lattices::ml_kem::<MlKem512>(Auto);
    lattices::ml_kem::<MlKem1024>(Auto);
}

fn planted_leaks() {
    static TABLE: [u8; 512] = [0; 512];
    let entries = |[byte]: &[u8; 1]| &black_box(&TABLE)[usize::from(*byte)..];
    regions::compare("scalar", Auto, secrets::secret, |byte| entries(byte)[0]);
    #[cfg(target_arch = "riscv64")]
    if let Some(&rvv) = pqz_riscv::Rvv::detect() {
        regions::compare("vector", Auto, secrets::secret, |byte| {
            let stream = entries(byte).first_chunk().expect("it is longer");
            pqz_riscv::vector::mlkem::sample_cbd2(rvv, &mut pqz_core::memory::zeroed(), stream);
        });
    }
}

fn run(command: &str, argument: &str) {
    let kem = pqz_mlkem::Engines::of(Auto);
    let signature = pqz_dilithium::Engines::of::<MlDsa44>(Auto);
    say!("engines {:?} {:?} {:?}", kem.arithmetic, signature.arithmetic, kem.hash);
    match (command, argument) {
        ("answers", "short") => answers::check(answers::SHORT),
        ("answers", "long") => answers::check(answers::LONG),
        ("count", prefix) => counts::mark(prefix),
        ("leaks", "") => leaks(),
        ("planted", "") => planted_leaks(),
        ("stack", "") => stack::measure(),
        _ => panic!("no such command: {command} {argument}"),
    }
}

#[cfg(not(target_os = "none"))]
fn main() {
    let word = |n| std::env::args().nth(n).unwrap_or_default();
    run(&word(1), &word(2));
}

/// `_start` comes here, with the stack as Linux made it.
#[cfg(target_os = "none")]
#[allow(unsafe_code, reason = "the entry point needs a fixed name")]
#[unsafe(no_mangle)]
extern "C" fn main(start: system::Start) -> ! {
    run(start.argument(1), start.argument(2));
    system::exit(0)
}
