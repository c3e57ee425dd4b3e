//! Regenerates published known answers, so that a digest is all that has to be stored.

pub mod acvp;
mod digests;
pub mod dilithium;
pub mod ml_kem;
pub mod rsp;
pub mod sike;

use shake::{ExtendableOutput, Shake128, Update, XofReader};

/// C2SP/CCTV's accumulated test: `step` draws its inputs from one SHAKE128 stream and feeds its
/// outputs to another, whose first 32 bytes are the result.
pub fn accumulate(
    iterations: usize,
    mut step: impl FnMut(&mut dyn FnMut(&mut [u8]), &mut dyn FnMut(&[u8])),
) -> String {
    let mut inputs = Shake128::default().finalize_xof();
    let mut outputs = Shake128::default();
    for _ in 0..iterations {
        step(&mut |bytes| inputs.read(bytes), &mut |bytes| outputs.update(bytes));
    }
    let mut digest = [0; 32];
    outputs.finalize_xof_into(&mut digest);
    hex::encode(digest)
}
