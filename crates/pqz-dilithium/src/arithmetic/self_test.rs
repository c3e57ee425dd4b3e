//! The known answer that a backend must give before it is used.

use pqz_core::Fingerprint;
use pqz_core::dilithium::*;
use pqz_core::memory::zeroed;

use super::kernels::Kernels;
use crate::params::{Eta, Gamma1, Gamma2};

const KNOWN_ANSWER: u64 = 0x43d8_8015_a61a_f561;

/// Whether `backend` gives the known answer.
pub fn self_test(backend: &dyn Kernels) -> bool {
    fingerprint(backend) == KNOWN_ANSWER
}

fn add_poly(fingerprint: &mut Fingerprint, w: &Poly) {
    for &[a, b] in w.0.as_chunks().0 {
        fingerprint.add(u64::from(a as u32) << 32 | u64::from(b as u32));
    }
}

/// Runs every kernel, in chains that end in values on which all backends agree.
fn fingerprint(backend: &dyn Kernels) -> u64 {
    let mut fingerprint = Fingerprint::default();
    let mut stream: [u8; UNIFORM_BYTES] = zeroed();
    let mut bytes: [u8; 640] = zeroed();
    let mut t1 = zeroed();
    let mut t0 = zeroed();
    let mut h = zeroed();
    let [mut s, mut w1]: [SmallPoly; 2] = zeroed();
    let [mut y, mut w, mut cs]: [Poly; 3] = zeroed();
    let [mut a, mut b]: [[NttPoly; 2]; 2] = zeroed();
    let mut sum: NttPoly = zeroed();
    let mut rotations: Rotations = zeroed();
    let mut c: Challenge = zeroed();
    fingerprint.fill(&mut c.powers);
    c.signs = fingerprint.value();
    fingerprint.fill(&mut stream);
    // A candidate to refuse.
    stream[99..102].fill(0xff);

    for (eta, gamma1, gamma2) in
        [(Eta::Two, Gamma1::Pow17, Gamma2::Over88), (Eta::Four, Gamma1::Pow19, Gamma2::Over32)]
    {
        let mut ok = backend.sample_uniform(&mut a[0], &stream);
        ok &= backend.sample_eta(eta, &mut s, stream.first_chunk().expect("it is longer"));
        backend.pack_eta(eta, &mut bytes[..eta.bytes()], &s);
        backend.unpack_eta(eta, &mut w1, &bytes[..eta.bytes()]);
        fingerprint.add_bytes(&bytes[..eta.bytes()]);
        backend.widen(&mut cs, &w1);
        backend.rotations(&mut rotations, &s, -1);
        backend.unpack_z(gamma1, &mut y, &stream[..gamma1.bytes()]);
        backend.unpack_minus_t1(&mut w, stream.first_chunk().expect("it is longer"));

        backend.ntt(&mut a[1], &w);
        backend.ntt(&mut b[0], &y);
        backend.ntt(&mut b[1], &cs);
        backend.dot(&mut sum, &a, &b);
        backend.inverse_ntt(&mut w, &sum);
        backend.power2round(&mut t1, &mut t0, &w, &s);
        fingerprint.add_bytes(&t1);
        backend.decompose(gamma2, &mut w1, &mut w);
        backend.pack_w1(gamma2, &mut bytes[..gamma2.bytes()], &w1);
        fingerprint.add_bytes(&bytes[..gamma2.bytes()]);
        backend.pack_z(gamma1, &mut bytes[..gamma1.bytes()], &y);
        fingerprint.add_bytes(&bytes[..gamma1.bytes()]);

        ok &= backend.respond(eta, &mut y, &c, 7, &rotations, Q) && backend.is_below(&y, Q);
        ok &= !backend.respond(eta, &mut w, &c, 7, &rotations, 9) && !backend.is_below(&y, 9);
        add_poly(&mut fingerprint, &y);
        backend.unpack_t0(&mut cs, &t0);
        add_poly(&mut fingerprint, &cs);
        if let Some(times_t0) = backend.times_t0() {
            // Eight terms of X and one of -X move each coefficient up, and negate the one that wraps.
            let seven_x = Challenge { signs: 1 << 3, powers: [1; 64] };
            let mut product = zeroed();
            times_t0.multiply(&mut product, &seven_x, 9, &t0);
            ok &= product.0[0] == -7 * cs.0[255];
            ok &= product.0[1..].iter().zip(&cs.0).all(|(&product, t0)| product == 7 * t0);
        }
        fingerprint.add(backend.make_hints(gamma2, &mut h, &w, &y, &w1).into());
        h.0.into_iter().chain([ok.into()]).for_each(|word| fingerprint.add(word));
    }
    fingerprint.value()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_known_answer_is_the_portable_one() {
        assert_eq!(super::fingerprint(&crate::arithmetic::kernels::Portable), super::KNOWN_ANSWER);
    }
}
