//! OpenSSL's types, as its header `core.h` lays them out.
//!
//! A type here that holds a pointer has no safe constructor: only a call from OpenSSL gives one, and
//! OpenSSL's manual is the promise that the pointer is good for that call.
#![allow(unsafe_code, reason = "OpenSSL passes pointers")]

pub mod buffers;
pub mod params;
pub mod tables;
