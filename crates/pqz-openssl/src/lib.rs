//! An OpenSSL provider, for OpenSSL 3.0 to 4. It links no libcrypto. `docs/openssl.md` is its manual.
//!
//! `dispatch` has the functions that OpenSSL calls, which only translate. The `unsafe` code is in
//! `abi`, `host` and `stack`.
#![cfg(unix)]

mod abi;
mod dispatch;
mod host;
mod kem;
mod key;
mod material;
mod offers;
mod signature;
mod stack;
