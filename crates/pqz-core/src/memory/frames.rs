//! Whether the compiler made large stack frames, as it does when it does not optimise.
//!
//! No `cfg` gives the opt-level, and each crate can have its own. So frames are measured: two
//! functions hold copies that any optimiser removes, and the stack's depth is taken beneath them.

use core::hint::black_box;

/// Bytes in one copy. An optimised frame of these functions is far smaller.
const COPY: usize = 2048;

/// Whether the crate that defines the closure `F`, or this crate, was compiled with large frames.
#[inline(never)]
pub fn are_large<F>() -> bool {
    let marker = 0_u8;
    address_of(&marker).abs_diff(beneath_callers_frame::<F>()) >= COPY
}

#[inline(always)]
fn address_of(marker: &u8) -> usize {
    core::ptr::from_ref(black_box(marker)).addr()
}

/// Being generic, this is compiled where `F` is, with that crate's settings.
#[inline(never)]
#[allow(clippy::extra_unused_type_parameters, reason = "it decides where this is compiled")]
fn beneath_callers_frame<F>() -> usize {
    let _copy = core::convert::identity([0_u8; COPY]);
    beneath_own_frame()
}

#[inline(never)]
fn beneath_own_frame() -> usize {
    let _copy = core::convert::identity([0_u8; COPY]);
    deepest_address()
}

#[inline(never)]
fn deepest_address() -> usize {
    let marker = 0_u8;
    address_of(&marker)
}
