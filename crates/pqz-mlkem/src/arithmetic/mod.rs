//! The ring's arithmetic: one contract, the backends that meet it, and the choice among them.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
mod backends;
#[cfg(test)]
mod bounds;
mod checked;
mod kernels;
mod portable;
#[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
mod pqvalue;
#[cfg(target_arch = "riscv64")]
mod rvv;
mod self_test;
#[cfg(test)]
mod tests;
mod vector;

pub use backends::BACKENDS;
pub use checked::Arithmetic;
pub use portable::parse_uniform;
#[cfg(feature = "unstable-internals")]
pub use self_test::self_test;
