//! The source of pqz's vector kernels, for z14 and later.
//!
//! `cargo xtask kernels` compiles each family into `pqz-zarch/asm`, so that users on stable Rust
//! get this code with no flags. A kernel is a leaf: it calls nothing and cannot panic, and `xtask`
//! refuses one that does. `pqz-zarch` declares each again, and the two signatures must agree.
#![no_std]
#![no_builtins]
#![feature(
    abi_unadjusted,
    asm_experimental_reg,
    link_llvm_intrinsics,
    portable_simd,
    simd_ffi,
    stmt_expr_attributes
)]
#![allow(internal_features, reason = "LLVM's s390x intrinsics are named directly")]
#![allow(dead_code, unused_macros, reason = "each family uses a part of the helpers")]
#![allow(clippy::needless_range_loop, reason = "an index often names a register or a lane")]
#![allow(clippy::manual_is_multiple_of, reason = "remainders here are bit offsets")]

#[macro_use]
#[path = "../../pqz-core/src/table.rs"]
mod table;
#[macro_use]
mod vector;

mod bits;
mod butterfly;
#[cfg(feature = "dilithium")]
mod dilithium;
#[cfg(feature = "field")]
mod field;
#[cfg(feature = "memory")]
mod memory;
#[cfg(feature = "mlkem")]
mod mlkem;
#[cfg(feature = "p256")]
mod p256;
#[cfg(feature = "sha256")]
mod sha256;
