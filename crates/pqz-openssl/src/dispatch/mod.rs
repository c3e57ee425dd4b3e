//! The functions that OpenSSL calls. Each has the arguments that `core_dispatch.h` gives for its
//! number, with a reference for an object that OpenSSL lends and a `Box` for one that changes hands.

mod capabilities;
mod generation;
mod kem;
mod keys;
mod provider;
mod signature;
