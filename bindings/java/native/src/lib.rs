//! The native methods of the classes `pqz.Native` and `pqz.Handle`.
//!
//! Java never sees a pointer, so no call can reach freed memory. The JVM keeps 80 KiB of stack for a
//! native method, and pqz needs 27.
#![allow(unsafe_code, reason = "only for the names that the JVM looks up")]

mod call;
mod keys;
mod operations;
mod random;
mod sets;
mod store;
