//! cargo-fuzz's entry to the decoder that `PQZ_DECODER` names. It adds seeds to `PQZ_CORPUS`.
#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
mod entry {
    use std::path::PathBuf;
    use std::sync::LazyLock;

    use pqz_fuzz::{PLANTED, TARGETS, Target};

    static TARGET: LazyLock<Target> = LazyLock::new(|| {
        let name = std::env::var("PQZ_DECODER").expect("PQZ_DECODER");
        TARGETS.into_iter().chain([PLANTED]).find(|target| target.name == name).expect("a decoder")
    });

    fn write_seeds() {
        let Some(corpus) = std::env::var_os("PQZ_CORPUS").map(PathBuf::from) else { return };
        for (n, seed) in (TARGET.seeds)().into_iter().enumerate() {
            std::fs::write(corpus.join(format!("seed-{n}")), seed).expect("a folder");
        }
    }

    libfuzzer_sys::fuzz_target!(init: write_seeds(), |input: &[u8]| {
        TARGET.run(input);
    });
}

#[cfg(not(fuzzing))]
fn main() -> Result<(), &'static str> {
    Err("run this through `cargo xtask fuzz`")
}
