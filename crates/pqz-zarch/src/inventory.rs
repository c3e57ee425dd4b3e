//! Every kernel with the shapes of its arguments, as its declaration has them, for the checks that
//! must cover all.

pub use crate::shape::{Argument, Visit};

/// Visits every kernel. None may be called without a [`Vx`](crate::Vx).
pub fn each_kernel(visit: Visit<'_>) {
    crate::memory::each_kernel(visit);
    crate::dilithium::each_kernel(visit);
    crate::mlkem::each_kernel(visit);
    crate::field::each_kernel(visit);
    crate::p256::each_kernel(visit);
    crate::sha256::each_kernel(visit);
}
