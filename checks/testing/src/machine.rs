//! The units of this machine, found without asking the code under test.

use std::sync::LazyLock;

use crate::riscv::{self, Extension};
use crate::x86;

/// A part of the processor. Each can be absent, whatever the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    /// The vector unit of a z14.
    Vector,
    /// SHA-3 in CPACF.
    Sha3,
    /// AES in CPACF.
    Aes,
    /// SHA-256 and SHA-512 in CPACF.
    Sha2,
    /// Curves in CPACF.
    Pcc,
    /// An extension of RISC-V.
    Riscv(Extension),
    /// x86-64's AVX2, with BMI.
    Avx2,
    /// x86-64's AVX-512.
    Avx512,
}

/// What the kernel and CPACF's queries say. Each mask has function 0 in its top bit.
#[derive(Default)]
struct Answers {
    vxe: bool,
    kimd: u128,
    klmd: u128,
    kma: u128,
    pcc: u128,
}

impl Answers {
    fn offer(&self, unit: Unit) -> bool {
        let all = |mask: u128, codes: &[u32]| codes.iter().all(|code| mask << code >> 127 == 1);
        match unit {
            Unit::Vector => self.vxe,
            Unit::Sha3 => all(self.kimd & self.klmd, &[32, 33, 34, 35, 36, 37]),
            Unit::Aes => all(self.kma, &[18, 20]),
            Unit::Sha2 => all(self.kimd, &[2, 3]),
            Unit::Pcc => all(self.pcc, &[64, 65, 80]),
            Unit::Riscv(extension) => riscv::has(extension),
            Unit::Avx2 => x86::has_avx2(),
            Unit::Avx512 => x86::has_avx512(),
        }
    }

    #[cfg(not(target_arch = "s390x"))]
    fn ask() -> Self {
        Self::default()
    }

    #[cfg(target_arch = "s390x")]
    #[allow(unsafe_code, reason = "it asks the processor")]
    fn ask() -> Self {
        use std::arch::asm;

        fn query<const INSTRUCTION: u32>(installed: bool) -> u128 {
            let mut mask = 0_u128;
            if installed {
                // SAFETY: the instruction exists, and its function 0 stores 16 bytes at r1.
                unsafe {
                    asm!("2: .long {}", "brc 1, 2b", const INSTRUCTION, inout("r0") 0_u64 => _, in("r1") &raw mut mask);
                }
            }
            mask
        }

        let mut facilities = [0_u64; 3];
        // SAFETY: every machine that Rust supports has STFLE, which stores r0 + 1 doublewords at most.
        let hwcap = unsafe {
            asm!("stfle 0({})", in(reg_addr) &raw mut facilities, inout("r0") 2_u64 => _);
            libc::getauxval(libc::AT_HWCAP)
        };
        let facility = |n: usize| facilities[n / 64] << (n % 64) >> 63 == 1;
        Self {
            vxe: hwcap & 0x2800 == 0x2800,
            kimd: query::<0xb93e_0004>(facility(17)),
            klmd: query::<0xb93f_0024>(facility(17)),
            kma: query::<0xb929_6024>(facility(146)),
            pcc: query::<0xb92c_0000>(facility(77) && facility(155)),
        }
    }
}

/// One of the emulator's settings, in a process that it runs.
pub(crate) fn setting(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|_| cfg!(target_arch = "s390x"))
}

/// Whether this process runs in the emulator, where long tests are cut short.
pub fn emulated() -> bool {
    setting("PQZ_EMULATOR").is_some() || riscv::emulated().is_some()
}

/// Whether this machine has `unit`. An emulated one must also be the machine that was asked for.
pub fn has(unit: Unit) -> bool {
    static ANSWERS: LazyLock<Answers> = LazyLock::new(Answers::ask);
    let present = ANSWERS.offer(unit);
    if let Some(machine) = setting("PQZ_MACHINE").filter(|_| emulated()) {
        let generation: u8 = machine.replace(char::is_alphabetic, "").parse().expect("a machine");
        let first_with_it = match unit {
            Unit::Sha2 => 12,
            Unit::Vector | Unit::Sha3 | Unit::Aes => 14,
            Unit::Pcc => 15,
            Unit::Riscv(_) | Unit::Avx2 | Unit::Avx512 => u8::MAX,
        };
        assert_eq!(present, generation >= first_with_it, "{unit:?} on an emulated {machine}");
    }
    present
}

/// Whether the emulator makes `unit` faulty.
pub fn is_faulty(unit: Unit) -> bool {
    setting("PQZ_FAULT").is_some_and(|fault| fault.starts_with(&format!("{unit:?}").to_lowercase()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_machine_ordered_without_ciphers_has_vectors_and_hashes_but_no_aes() {
        let machine =
            Answers { vxe: true, kimd: u128::MAX, klmd: u128::MAX, kma: 1 << 127, pcc: 0 };
        assert!(machine.offer(Unit::Vector) && machine.offer(Unit::Sha3));
        assert!(!machine.offer(Unit::Aes) && !machine.offer(Unit::Pcc));
    }
}
