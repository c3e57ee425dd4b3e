//! Preloaded into an s390x process under qemu-user.
//!
//! `xtask` has overwritten the first byte of each instruction that qemu lacks or is too lenient
//! with. This library catches the SIGILL and carries the instruction out as IBM Z does.
#![cfg(target_arch = "s390x")]
#![allow(unsafe_code, reason = "it stands in for the processor")]

mod aes_key;
mod cipher;
mod cpacf;
mod cpu;
mod curve;
mod detour;
mod gcm;
mod hash;
mod instruction;
mod plugin;
#[path = "../../src/emulator/protocol.rs"]
mod protocol;
mod settings;
mod storage;
mod vmsl;
mod weierstrass;
mod x25519;

use std::ffi::{c_char, c_int, c_void};

use cpu::{Cpu, require};
use plugin::tell_plugin;
use protocol::{call, trap};
use settings::settings;

/// Stores the facility list, with KMA's facility (bit 146) from z14 on and KDSA's (155) from z15.
fn stfle(cpu: &mut Cpu, instruction: &[u8; 6]) -> u8 {
    let list = cpu.address(&instruction[2..]);
    let words = (cpu.registers()[0] & 0xff) + 1;
    let program_mask: u64;
    // SAFETY: this is the program's own STFLE, with its own operands.
    unsafe {
        std::arch::asm!("stfle 0({list})", "ipm {mask}", list = in(reg_addr) list,
            mask = out(reg) program_mask, inout("r0") cpu.registers()[0]);
    }
    for (bit, since) in [(146, 14), (155, 15)].into_iter().filter(|_| words > 2) {
        let byte = &mut cpu::memory(list, 8 * words)[bit / 8];
        let mask = 0x80 >> (bit % 8);
        *byte = if settings().generation >= since { *byte | mask } else { *byte & !mask };
    }
    (program_mask >> 28 & 3) as u8
}

extern "C" fn on_trap(_: c_int, info: *mut libc::siginfo_t, context: *mut c_void) {
    tell_plugin(call::PAUSE, [0; 3]);
    // SAFETY: the kernel passes a SA_SIGINFO handler this description of the signal.
    let at = unsafe { (*info).si_addr() } as u64;
    // SAFETY: it is the handler's third argument, and `cpu` does not outlive the handler.
    let mut cpu = unsafe { Cpu::new(context) };
    let instruction = cpu::fetch(at);
    let (length, condition) = match instruction[0] {
        trap::CPACF => (4, Some(cpacf::execute(&mut cpu, &instruction))),
        trap::STFLE => (4, Some(stfle(&mut cpu, &instruction))),
        trap::VMSL => (vmsl::execute(&mut cpu, at), None),
        // Another thread has just put a detour here.
        0xc0 => (0, None),
        trap::WIDE => return require(false, vmsl::TOO_WIDE),
        trap::MISSING => return require(false, "instruction does not exist on this machine"),
        _ => storage::execute(&mut cpu, at),
    };
    cpu.resume(at + length, condition);
}

unsafe extern "C" {
    static mut environ: Strings;
}

type Strings = *const *const c_char;

extern "C" fn install(_: c_int, _: Strings, environment: Strings) {
    // SAFETY: constructors run before the program has threads, and `on_trap` has the signature
    // that SA_SIGINFO calls for.
    let program = unsafe {
        // The C library's own constructor has not run yet.
        environ = environment;
        // Otherwise the host's loader complains in every child process.
        std::env::remove_var("LD_PRELOAD");
        std::env::remove_var("LD_AUDIT");
        let mut action: libc::sigaction = std::mem::zeroed();
        action.sa_sigaction = on_trap as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        libc::sigaction(libc::SIGILL, &action, std::ptr::null_mut());
        libc::getauxval(libc::AT_PHDR) & !0xfff
    };
    let (start, end);
    // SAFETY: it only takes the addresses of two symbols that the linker defines.
    unsafe {
        std::arch::asm!(".hidden __ehdr_start, _etext", "larl {}, __ehdr_start", "larl {}, _etext",
            out(reg) start, out(reg) end);
    }
    tell_plugin(call::LAYOUT, [start, end, program]);
}

#[used]
#[unsafe(link_section = ".init_array")]
static INSTALL: extern "C" fn(c_int, Strings, Strings) = install;
