//! Messages to the trace plugin.

use crate::protocol::{Work, call};
use crate::settings::settings;

pub fn tell_plugin(number: u64, [a, b, c]: [u64; 3]) {
    if settings().traced {
        // SAFETY: the kernel assigns none of these numbers, so the call only sets r2.
        unsafe {
            std::arch::asm!("svc 0", in("r1") number, inout("r2") a => _, in("r3") b, in("r4") c);
        }
    }
}

pub fn count(work: Work, amount: u64) {
    tell_plugin(call::COUNT, [work as u64, amount, 0]);
}
