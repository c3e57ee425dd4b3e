//! The extensions of a RISC-V machine, found without asking the code under test.

/// Something that an RV64 machine may have.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "named as in docs/riscv.md")]
pub enum Extension {
    Zbb,
    V,
    Vkeccak,
    Vmulq,
    PqValue,
    Butterflies,
}

/// The words that describe the emulated machine, in a process that runs on one.
pub(crate) fn emulated() -> Option<String> {
    std::env::var("PQZ_RISCV").ok().filter(|_| cfg!(target_arch = "riscv64"))
}

/// Whether every core's line in `/proc/cpuinfo`, such as `isa : rv64imafdcv_zbb`, passes `test`.
fn every_core(test: impl Fn(&str) -> bool) -> bool {
    let cores = std::fs::read_to_string("/proc/cpuinfo").expect("Linux describes its cores");
    let mut names = cores.lines().filter_map(|line| line.strip_prefix("isa")?.split_once("rv64"));
    names.all(|(_, name)| test(name))
}

pub(crate) fn has(extension: Extension) -> bool {
    if !cfg!(target_arch = "riscv64") {
        return false;
    }
    if let Some(words) = emulated() {
        return words.split(' ').any(|word| word.eq_ignore_ascii_case(&format!("{extension:?}")));
    }
    match extension {
        Extension::Zbb => every_core(|name| name.split('_').any(|part| part == "zbb")),
        Extension::V => every_core(|name| name.split('_').take(1).any(|part| part.contains('v'))),
        Extension::Vkeccak => cfg!(pqz_vkeccak),
        Extension::Vmulq => cfg!(pqz_vmulq),
        Extension::PqValue => cfg!(pqz_pqvalue),
        Extension::Butterflies => cfg!(pqz_pqvalue_butterflies),
    }
}
