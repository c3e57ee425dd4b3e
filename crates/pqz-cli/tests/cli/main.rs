//! The program as its users run it. `machine.rs` is a binary of its own, because it is run again on
//! each emulated machine.

mod age_keys;
mod authority;
mod certificates;
mod chains;
mod cms;
#[path = "../common/mod.rs"]
mod common;
mod encryption;
#[cfg(unix)]
mod escaping;
mod foreign_files;
mod go;
// In these two, the emulator's own system calls would be counted as the program's.
#[cfg(all(target_os = "linux", not(target_arch = "s390x")))]
mod failing_calls;
#[cfg(all(target_os = "linux", not(target_arch = "s390x")))]
mod interruptions;
mod issuing;
mod kem;
mod keys;
mod many_files;
mod openssl;
#[cfg(unix)]
mod outputs;
mod passphrases;
// PBKDF2 is slow when emulated.
#[cfg(all(target_os = "linux", not(target_arch = "s390x")))]
mod prompt;
mod report;
mod revoking;
mod scan;
mod sealing;
mod secrets;
mod signing;
mod slh_dsa;
#[cfg(unix)]
mod streams;
