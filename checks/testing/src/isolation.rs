//! Calls to kernels beside pages that trap, in a process that may crash.
#![allow(unsafe_code, reason = "it maps pages and forks")]

use std::panic::{AssertUnwindSafe, catch_unwind};

const PAGE: usize = 4096;

/// Bytes that touch a page that traps, at their end or at their start.
pub fn guarded(
    size: usize,
    at_end: bool,
    writable: bool,
    fill: impl Fn(usize) -> u8,
) -> &'static mut [u8] {
    let room = size.max(1).next_multiple_of(PAGE);
    // SAFETY: a new mapping, of which only the middle is opened and lent.
    unsafe {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        let pages =
            libc::mmap(std::ptr::null_mut(), room + 2 * PAGE, libc::PROT_NONE, flags, -1, 0)
                .add(PAGE);
        assert_eq!(libc::mprotect(pages, room, libc::PROT_READ | libc::PROT_WRITE), 0);
        let bytes = std::slice::from_raw_parts_mut(
            pages.cast::<u8>().add(if at_end { room - size } else { 0 }),
            size,
        );
        bytes.iter_mut().enumerate().for_each(|(i, byte)| *byte = fill(i));
        assert!(writable || libc::mprotect(pages, room, libc::PROT_READ) == 0);
        bytes
    }
}

/// How a check ended.
#[derive(Debug, PartialEq)]
#[allow(missing_docs, reason = "named by what happened")]
pub enum Outcome {
    Sound,
    SpoiledRegister,
    StrayAccess,
    Stopped,
}

/// Runs `check` in a process of its own, which may crash.
pub fn isolated(check: impl FnOnce() -> bool) -> Outcome {
    extern "C" fn on_fault(_: i32) {
        // SAFETY: it may be called from a handler.
        unsafe { libc::_exit(11) }
    }
    let mut status = 0;
    // SAFETY: the child only maps memory, runs kernels and exits.
    unsafe {
        match libc::fork() {
            0 => {
                libc::close(libc::STDERR_FILENO);
                libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
                libc::signal(libc::SIGSEGV, on_fault as *const () as usize);
                // A panic would otherwise end the child's only thread, and so give the status 0.
                libc::_exit(match catch_unwind(AssertUnwindSafe(check)) {
                    Ok(true) => 0,
                    Ok(false) => 10,
                    Err(_) => 12,
                })
            }
            child => assert_eq!(libc::waitpid(child, &mut status, 0), child),
        }
    }
    match libc::WIFEXITED(status).then_some(libc::WEXITSTATUS(status)) {
        Some(0) => Outcome::Sound,
        Some(10) => Outcome::SpoiledRegister,
        Some(11) => Outcome::StrayAccess,
        _ => Outcome::Stopped,
    }
}

/// Bytes that a sampler takes all of, none of, most of and few of.
pub const FILLS: [fn(usize) -> u8; 5] = [
    |_| 0,
    |_| 0xff,
    |i| ((i as u64 + 1).pow(3).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8,
    |i| if i < 45 { 0xff } else { 1 },
    |i| if i % 16 < 7 { 0xff } else { 0 },
];
