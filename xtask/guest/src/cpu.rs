//! The interrupted program's registers and memory.

use std::ffi::c_void;

/// The registers saved in a signal frame.
pub struct Cpu(&'static mut libc::ucontext_t);

impl Cpu {
    /// # Safety
    /// `context` is a signal handler's third argument, and the result is dropped before it returns.
    pub unsafe fn new(context: *mut c_void) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { &mut *context.cast() })
    }

    /// The general registers.
    pub fn registers(&mut self) -> &mut [u64; 16] {
        &mut self.0.uc_mcontext.gregs
    }

    /// The contents of register `n` as a base or index, where r0 stands for zero.
    pub fn base(&mut self, n: u8) -> u64 {
        if n == 0 { 0 } else { self.registers()[usize::from(n)] }
    }

    /// The address in a two-byte base and displacement field.
    pub fn address(&mut self, field: &[u8]) -> u64 {
        self.base(field[0] >> 4) + u64::from(u16::from_be_bytes([field[0] & 15, field[1]]))
    }

    /// One doubleword of vector register `v`.
    pub fn lane(&mut self, v: usize, index: usize) -> &mut u64 {
        // The left halves of v0-v15 are the floating-point registers. Their right halves and
        // v16-v31 follow the 128 bytes of signal mask.
        let floats = (&raw mut self.0.uc_mcontext.fpregs.fprs).cast::<u64>();
        let extension = &raw mut self.0.uc_sigmask as usize + 128;
        let lane = match (v, index) {
            (..16, 0) => floats.wrapping_add(v),
            (..16, _) => (extension + 8 * v) as *mut u64,
            _ => (extension + 8 * (16 + 2 * (v - 16) + index)) as *mut u64,
        };
        // SAFETY: on a machine with vectors the signal frame holds all of these.
        unsafe { &mut *lane }
    }

    /// Continues at `address`, with a new condition code if there is one.
    pub fn resume(self, address: u64, condition: Option<u8>) {
        let psw = &mut self.0.uc_mcontext.psw;
        psw.addr = address;
        if let Some(condition) = condition {
            psw.mask = (psw.mask & !(3 << 44)) | u64::from(condition) << 44;
        }
    }
}

/// Ends the program, as a program check would, unless `ok`.
pub fn require(ok: bool, why: &str) {
    if !ok {
        eprintln!("emulator: {why}");
        // SAFETY: `_exit` has no preconditions.
        unsafe { libc::_exit(128 + libc::SIGILL) }
    }
}

/// The program's memory. A bad address faults here, as it would have in the instruction.
pub fn memory(address: u64, length: u64) -> &'static mut [u8] {
    if length == 0 {
        return &mut [];
    }
    // SAFETY: the trapped instruction names this range, and its thread is stopped. Callers copy
    // out of one operand before they borrow another, since operands may overlap.
    unsafe { std::slice::from_raw_parts_mut(address as *mut u8, length as usize) }
}

/// The longest instruction that can start at `address`.
pub fn fetch(address: u64) -> [u8; 6] {
    // SAFETY: it is code, and a program's last instruction is never a trapped one.
    unsafe { (address as *const [u8; 6]).read() }
}
