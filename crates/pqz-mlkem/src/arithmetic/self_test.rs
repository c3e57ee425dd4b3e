//! The known answer that a backend must give before it is used.

use pqz_core::Fingerprint;
use pqz_core::memory::zeroed;
use pqz_core::mlkem::*;

use super::kernels::Kernels;

const KNOWN_ANSWER: u64 = 0xefe8_a02b_e593_7080;

/// Whether `backend` gives the known answer.
pub fn self_test(backend: &dyn Kernels) -> bool {
    fingerprint(backend) == KNOWN_ANSWER
}

/// Runs every kernel, in chains that end in values on which all backends agree.
fn fingerprint(backend: &dyn Kernels) -> u64 {
    let mut fingerprint = Fingerprint::default();
    let mut stream: [u8; UNIFORM_BYTES] = zeroed();
    let mut bytes: [u8; POLY_BYTES] = zeroed();
    let mut m: [u8; 32] = zeroed();
    let [mut e, mut f]: [Poly; 2] = zeroed();
    let mut a: [NttPoly; 2] = zeroed();
    let mut b: [Factor; 2] = zeroed();
    let [mut f_hat, mut sum]: [NttPoly; 2] = zeroed();
    fingerprint.fill(&mut stream);

    fingerprint.add(backend.sample_uniform(&mut a[0], &stream) as u64);
    fingerprint.add(backend.decode(&mut a[1], stream.first_chunk().expect("it is longer")).into());
    for (factor, length) in b.iter_mut().zip([128, 192]) {
        backend.sample_cbd(&mut e, &stream[..length]);
        backend.ntt(&mut f_hat, &e);
        backend.factor(factor, &f_hat);
    }
    backend.encode_sum(&mut bytes, &a[0], &f_hat);
    fingerprint.add(backend.decode(&mut a[1], &bytes).into());
    backend.dot(&mut sum, &a, &b);
    backend.inverse_ntt(&mut f, &sum);
    backend.add_message(&mut e, stream.first_chunk().expect("it is longer"));
    for d in [11, 10, 5, 4] {
        backend.compress_sum(&mut bytes[..32 * d], &f, &e);
        fingerprint.add_bytes(&bytes[..32 * d]);
        backend.decompress(&mut f, &bytes[..32 * d]);
    }
    backend.recover_message(&mut m, &f, &e);
    fingerprint.add_bytes(&m);
    fingerprint.value()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_known_answer_is_the_portable_one() {
        assert_eq!(super::fingerprint(&crate::arithmetic::kernels::Portable), super::KNOWN_ANSWER);
    }
}
