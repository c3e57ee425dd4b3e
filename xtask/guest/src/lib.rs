//! Preloaded into an s390x process under qemu-user.
//!
//! `xtask` has overwritten the first byte of each instruction that qemu lacks or is too lenient
//! with. This library catches the SIGILL and carries the instruction out as IBM Z does.
#![cfg(target_arch = "s390x")]
#![allow(unsafe_code, reason = "it stands in for the processor")]

mod cipher;
mod cpacf;
mod cpu;
mod curve;
mod detour;
mod hash;
#[path = "../../src/emulator/protocol.rs"]
mod protocol;
mod storage;
mod vmsl;

use std::ffi::{c_int, c_void};
use std::sync::OnceLock;

use cpu::Cpu;
use protocol::{Work, call, env, trap};

/// The machine to imitate.
struct Settings {
    /// 12 (zEC12) to 15 (z15).
    generation: u8,
    /// Stop CPACF instructions after every block with condition code 3, as hardware may.
    strict: bool,
    fault: String,
    traced: bool,
}

fn settings() -> &'static Settings {
    static SETTINGS: OnceLock<Settings> = OnceLock::new();
    SETTINGS.get_or_init(|| {
        let get = |name| std::env::var(name).unwrap_or_default();
        let digits = get(env::MACHINE).replace(char::is_alphabetic, "");
        Settings {
            generation: digits.parse().unwrap_or(15),
            strict: get(env::STRICT) == "true",
            fault: get(env::FAULT),
            traced: !get(env::TRACED).is_empty(),
        }
    })
}

/// Ends the program, as a program check would, unless `ok`.
fn require(ok: bool, why: &str) {
    if !ok {
        eprintln!("emulator: {why}");
        // SAFETY: `_exit` has no preconditions.
        unsafe { libc::_exit(128 + libc::SIGILL) }
    }
}

fn tell_plugin(number: u64, [a, b, c]: [u64; 3]) {
    if settings().traced {
        // SAFETY: the kernel assigns none of these numbers, so the call only sets r2.
        unsafe {
            std::arch::asm!("svc 0", in("r1") number, inout("r2") a => _, in("r3") b, in("r4") c);
        }
    }
}

fn count(work: Work, amount: u64) {
    tell_plugin(call::COUNT, [work as u64, amount, 0]);
}

/// Stores the facility list, with KMA's facility (bit 146) from z14 on and KDSA's (155) from z15.
fn stfle(cpu: &mut Cpu, instruction: &[u8; 6]) -> u8 {
    let list = cpu.address(&instruction[2..]);
    let words = (cpu.r()[0] & 0xff) + 1;
    let program_mask: u64;
    // SAFETY: this is the program's own STFLE, with its own operands.
    unsafe {
        std::arch::asm!("stfle 0({list})", "ipm {mask}", list = in(reg_addr) list,
            mask = out(reg) program_mask, inout("r0") cpu.r()[0]);
    }
    for (bit, since) in [(146, 14), (155, 15)].into_iter().filter(|_| words > 2) {
        let (byte, mask) = (&mut cpu::memory(list, 8 * words)[bit / 8], 0x80 >> (bit % 8));
        *byte = if settings().generation >= since { *byte | mask } else { *byte & !mask };
    }
    (program_mask >> 28 & 3) as u8
}

extern "C" fn on_trap(_: c_int, info: *mut libc::siginfo_t, context: *mut c_void) {
    tell_plugin(call::PAUSE, [0; 3]);
    // SAFETY: the kernel passes a SA_SIGINFO handler these two, valid until it returns.
    let (at, mut cpu) = unsafe { ((*info).si_addr() as u64, Cpu::new(context)) };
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

extern "C" fn install() {
    // SAFETY: constructors run before the program has threads, and `on_trap` has the signature
    // that SA_SIGINFO calls for.
    let program = unsafe {
        // Otherwise the host's loader complains in every child process.
        std::env::remove_var("LD_PRELOAD");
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
static INSTALL: extern "C" fn() = install;
