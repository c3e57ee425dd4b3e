//! Looks for pieces of secrets in what an operation leaves behind.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use pqz_testing::OPTIMISED;

const STACK: usize = if OPTIMISED { 160 << 10 } else { 1 << 20 };
/// The most bytes that a scrub's own callees write beneath it.
const BENEATH_SCRUB: usize = match (OPTIMISED, cfg!(target_arch = "s390x")) {
    (false, _) => 512,
    // At opt-level "z", two calls on the way to the kernel each save up to ten registers.
    (true, true) => 160,
    (true, false) => 64,
};
const PAINT: u8 = 0xa5;

/// Sixteen bytes from every eighth place in some secrets, sorted.
#[derive(Clone, Copy)]
pub struct Needles(&'static [u128]);

fn pieces(bytes: &[u8], step: usize) -> impl Iterator<Item = u128> {
    bytes.windows(16).step_by(step).map(|window| u128::from_ne_bytes(window.try_into().unwrap()))
}

impl Needles {
    /// Pieces that are half in `public`, or have so few different bytes that they might be, are left out.
    pub fn new(secrets: &[&[u8]], public: &[&[u8]]) -> Self {
        let public: std::collections::HashSet<_> =
            public.iter().flat_map(|bytes| bytes.windows(8)).collect();
        let is_public =
            |piece: &u128| piece.to_ne_bytes().chunks(8).any(|half| public.contains(half));
        let varied =
            |piece: &u128| std::collections::BTreeSet::from(piece.to_ne_bytes()).len() >= 5;
        let all = secrets.iter().flat_map(|secret| pieces(secret, 8));
        let needles =
            all.filter(|piece| varied(piece) && !is_public(piece)).collect::<Vec<_>>().leak();
        assert!(!needles.is_empty());
        needles.sort_unstable();
        Self(needles)
    }

    fn are_in(self, memory: &[u8]) -> bool {
        let blank = [0, u128::from_ne_bytes([PAINT; 16])];
        pieces(memory, 1)
            .any(|piece| !blank.contains(&piece) && self.0.binary_search(&piece).is_ok())
    }
}

thread_local! {
    /// A copy of all that this thread frees, while it is watched.
    static FREED: Cell<Option<&'static mut Vec<u8>>> = const { Cell::new(None) };
}

struct Watcher;

// SAFETY: it is the system's allocator, which also copies each block before freeing it.
unsafe impl GlobalAlloc for Watcher {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises. Zeroing makes all of the block readable.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if let Some(freed) = FREED.take() {
            // A byte at a time, so that no secret passes through a vector register here.
            // SAFETY: the block is still live.
            (0..layout.size()).for_each(|i| freed.push(unsafe { block.add(i).read_volatile() }));
            FREED.set(Some(freed));
        }
        // SAFETY: the caller's promises.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Watcher = Watcher;

/// Swaps the stack beneath the caller with `bytes`.
#[inline(never)]
fn swap_dead_stack(bytes: &mut [u8]) {
    let mut stack = std::mem::MaybeUninit::<[u8; STACK]>::uninit();
    let stack = black_box(stack.as_mut_ptr().cast::<u8>());
    for (i, byte) in bytes.iter_mut().enumerate() {
        // SAFETY: it is inside this frame, and the compiler no longer knows it to be uninitialised.
        unsafe {
            let old = stack.add(i).read_volatile();
            stack.add(i).write_volatile(std::mem::replace(byte, old));
        }
    }
}

/// At opt-level 0 the calls that follow an operation have frames, which would cover what it left.
#[inline(never)]
fn run_deeper(operation: &dyn Fn()) {
    let gap = std::mem::MaybeUninit::<[u8; if OPTIMISED { 0 } else { 4096 }]>::uninit();
    black_box(&gap);
    black_box(operation)();
    black_box(&gap);
}

/// Stores the 32 vector registers of a z14 or later. Elsewhere it does nothing.
#[inline(always)]
#[allow(unused_variables, reason = "off IBM Z")]
fn store_registers(vx: Option<pqz_zarch::Vx>, to: &mut [[u8; 16]; 32]) {
    #[cfg(target_arch = "s390x")]
    if vx.is_some() {
        // SAFETY: the token shows that there are vectors, and `to` has room for all.
        unsafe {
            std::arch::asm!(".machine push", ".machine z14", "vstm %v0, %v15, 0({0})", "vstm %v16, %v31, 256({0})",
                ".machine pop", in(reg_addr) to, options(nostack));
        }
    }
}

/// What is wrong with what `operation` leaves behind. CPACF's parameter blocks are on the stack.
pub fn residue(needles: Needles, operation: &dyn Fn()) -> Option<&'static str> {
    // Self-tests and dynamic linking happen once, and are not the operation's to wipe.
    operation();
    let mut stack = vec![PAINT; STACK];
    let mut registers = [[0; 16]; 32];
    let vx = pqz_testing::vector();
    #[cfg(target_arch = "riscv64")]
    let has_v = pqz_testing::has(pqz_testing::Unit::Riscv(pqz_testing::Extension::V));
    #[cfg(target_arch = "x86_64")]
    let mut on_x86 = crate::x86::Registers::new();
    FREED.set(Some(Box::leak(Box::new(Vec::with_capacity(1 << 20)))));
    swap_dead_stack(&mut stack);
    run_deeper(operation);
    store_registers(vx, &mut registers);
    #[cfg(target_arch = "x86_64")]
    on_x86.store();
    #[cfg(target_arch = "riscv64")]
    // SAFETY: it is called only on a machine with V.
    let cleared_on_riscv = !has_v || unsafe { crate::registers::are_zero() };
    swap_dead_stack(&mut stack);
    let freed = std::mem::take(FREED.take().unwrap());

    // Whatever the needles miss, the deepest thing that ran must be a scrub. Beneath that lie only
    // the few addresses that a scrub's own callee saves. Stack probes leave zeros anywhere.
    let bottom = stack.windows(1024).position(|window| window.iter().all(|&byte| byte == 0));
    let written = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte != PAINT && byte != 0).count();
    let scrubbed = bottom.is_some_and(|bottom| written(&stack[..bottom]) <= BENEATH_SCRUB);
    if let (false, Some(bottom)) = (scrubbed, bottom) {
        let deepest = stack.iter().position(|&byte| byte != PAINT && byte != 0).unwrap_or(bottom);
        println!("frames reach {} bytes beneath the scrub", bottom - deepest);
    }
    // In the same way a kernel's registers must be empty. The left halves of v8 to v15 are the
    // caller's, and compiled code keeps integers in those of v0 to v7.
    let cleared = registers
        .iter()
        .enumerate()
        .all(|(n, register)| register[if n < 16 { 8 } else { 0 }..].iter().all(|&byte| byte == 0));
    #[cfg(target_arch = "riscv64")]
    let cleared = cleared && cleared_on_riscv;
    #[cfg(target_arch = "x86_64")]
    let cleared = cleared && !on_x86.are_dirty(|bytes| needles.are_in(bytes));
    let faults = [
        (needles.are_in(&freed), "freed memory"),
        (needles.are_in(&stack), "dead stack"),
        (!cleared, "vector registers"),
        (!scrubbed, "shallow scrub"),
    ];
    faults.into_iter().find_map(|(found, fault)| found.then_some(fault))
}

/// Checks each named operation.
macro_rules! leave_nothing {
    ($what:expr, $needles:expr; $($name:literal $operation:expr;)*) => {
        let needles = $needles;
        let found = [$(($name, residue(needles, &|| _ = black_box(&$operation)))),*];
        assert!(found.iter().all(|(_, fault)| fault.is_none()), "{:?}: {found:?}", $what);
    };
}
pub(crate) use leave_nothing;
