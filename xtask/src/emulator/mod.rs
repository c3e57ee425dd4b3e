//! Runs a dynamically linked s390x program as an IBM Z machine would.
//!
//! qemu-user has the vector instructions but no SHA-3 or AES in CPACF, and it runs new
//! instructions on old machines. So copies of the program and of chosen libraries are
//! [patched](patch) to trap on those, and the library in `xtask/guest` carries them out. The
//! program's own detection and inline assembly run unchanged.

pub mod cache;
pub mod launch;
pub mod machine;
pub mod model;
mod patch;
pub mod probe;
pub mod protocol;
pub mod trace;
