//! Checks VMSL's operands without a trap each time, which would make a whole KEM run take minutes.
//!
//! The first trap at an instruction replaces it with a jump to a few lines that test the top byte of
//! all four factors, run the real VMSL and jump back. They keep every register and the condition code.

use std::sync::Mutex;

use crate::cpu::{fetch, memory};
use crate::protocol::trap;

/// Room for detours, and how far below the program it is asked for.
const ARENA: u64 = 8 << 20;
const GAP: u64 = 64 << 20;
const READ_WRITE_EXECUTE: i32 = libc::PROT_READ | libc::PROT_WRITE | libc::PROT_EXEC;

/// `jg to`, for an instruction at `from`.
fn jump(from: u64, to: u64) -> Option<[u8; 6]> {
    let [a, b, c, d] = i32::try_from(to.wrapping_sub(from) as i64 / 2).ok()?.to_be_bytes();
    Some([0xc0, 0xf4, a, b, c, d])
}

fn code(vmsl: [u8; 6], factors: [usize; 2], start: u64, back: u64) -> Option<Vec<u8>> {
    // lay %r15, -8(%r15); stg %r1, 0(%r15)
    let mut code = vec![0xe3, 0xf0, 0xff, 0xf8, 0xff, 0x71, 0xe3, 0x10, 0xf0, 0x00, 0x00, 0x24];
    for (v, byte) in factors.into_iter().flat_map(|v| [(v as u8, 0), (v as u8, 8)]) {
        // vlgvb %r1, v, byte
        code.extend([0xe7, 0x10 | v & 15, 0x00, byte, (v >> 4) << 2, 0x21]);
        // cgije %r1, 0, past the trap
        code.extend([0xec, 0x18, 0x00, 0x04, 0x00, 0x7c]);
        code.extend([trap::WIDE, 0]);
    }
    // lg %r1, 0(%r15); la %r15, 8(%r15)
    code.extend([0xe3, 0x10, 0xf0, 0x00, 0x00, 0x04, 0x41, 0xf0, 0xf0, 0x08]);
    code.extend([0xe7].iter().chain(&vmsl[1..]));
    code.extend(jump(start + code.len() as u64, back)?);
    Some(code)
}

/// Replaces the trapped VMSL at `at`, unless another thread has. `factors` finds its two registers.
pub fn install(at: u64, factors: impl Fn(&[u8; 6]) -> [usize; 2]) -> Option<()> {
    static FREE: Mutex<std::ops::Range<u64>> = Mutex::new(0..0);
    let mut free = FREE.lock().ok()?;
    let vmsl = fetch(at);
    if vmsl[0] != trap::VMSL {
        return Some(());
    }
    if free.end == 0 {
        let hint = at.checked_sub(GAP)? & !0xfff;
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: without MAP_FIXED it replaces nothing.
        let start = unsafe { libc::mmap(hint as _, ARENA as _, READ_WRITE_EXECUTE, flags, -1, 0) };
        *free = start as u64..(start as u64).checked_add(ARENA)?;
    }
    let code = code(vmsl, factors(&vmsl), free.start, at + 6)?;
    let entry = jump(at, free.start)?;
    let page = at & !0xfff;
    // SAFETY: it only adds a permission to the program's own code.
    let status = unsafe { libc::mprotect(page as _, (at + 6 - page) as _, READ_WRITE_EXECUTE) };
    if status != 0 || free.end - free.start < code.len() as u64 {
        return None;
    }
    memory(free.start, code.len() as u64).copy_from_slice(&code);
    free.start += code.len() as u64;
    // The first byte is written last, so that other threads trap until the jump is whole.
    memory(at + 1, 5).copy_from_slice(&entry[1..]);
    std::sync::atomic::fence(std::sync::atomic::Ordering::SeqCst);
    memory(at, 1)[0] = entry[0];
    Some(())
}
