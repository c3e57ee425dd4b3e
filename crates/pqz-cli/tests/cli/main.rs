//! The program as its users run it. `machine.rs` is a binary of its own, because it is run again on
//! each emulated machine.

#[path = "../common/mod.rs"]
mod common;
mod kem;
mod keys;
mod openssl;
#[cfg(unix)]
mod outputs;
#[cfg(all(target_os = "linux", not(target_arch = "s390x")))]
mod prompt;
mod signing;
