//! Signing.

use core::slice::from_ref;

use pqz_zarch::plain;

use super::encoding::pack_hints;
use super::expand::Expander;
use super::{ExpandedKey, Scheme};
use crate::arithmetic::{Arithmetic, Hints, NttPoly, Poly, SmallPoly};
use crate::params::{ParameterSet, T0_BYTES, Version};

plain! {
    /// What every attempt needs of a private key.
    pub struct SigningState<P: ParameterSet> {
        a_hat: P::PerRow<P::PerColumn<NttPoly>>,
        pub secret: SigningSecret<P>,
    }
}

plain! {
    pub struct SigningSecret<P: ParameterSet> {
        /// Row `r` of s2, paired with row `r` of s1 where there is one. One multiplication by the
        /// challenge then serves both.
        s_hat: P::PerRow<NttPoly>,
        key: [u8; 32],
    }
}

/// Only an attempt that passes the first checks needs t0, and nearly always that is the last. So
/// one signature gains nothing by transforming it beforehand.
#[derive(Clone, Copy)]
pub enum T0<'a> {
    Packed(&'a [[u8; T0_BYTES]]),
    Transformed(&'a [NttPoly]),
}

plain! {
    struct Workspace<P: ParameterSet> {
        /// The mask, and then z. Rows from `l` on stay zero.
        y: P::PerRow<Poly>,
        y_hat: P::PerColumn<NttPoly>,
        /// The low part of w, and then r0.
        w0: P::PerRow<Poly>,
        w1: P::PerRow<SmallPoly>,
        h: P::PerRow<Hints>,
        c_hat: NttPoly,
        sum: NttPoly,
        product: Poly,
        /// mu, then w1Encode(w1).
        commitment: [u8; 64 + 1024],
        c_tilde: [u8; 64],
    }
}

impl<P: ParameterSet, A: Arithmetic> Scheme<P, A> {
    /// Lines 1 to 5 of Algorithm 7, but for t0.
    fn unpack(self, state: &mut SigningState<P>, sk: &ExpandedKey<&[u8]>, work: &mut Workspace<P>) {
        let p = &P::PARAMS;
        let mut expander = self.matrix_expander(sk.rho.try_into().expect("32 bytes"));
        for (r, row) in state.a_hat.as_mut().iter_mut().enumerate() {
            self.expand_row(row.as_mut(), &mut expander, r);
        }
        state.secret.key.copy_from_slice(sk.key);
        // The workspace is still all zeros, and lends the small polynomials.
        let [s1, s2, zero, ..] = work.w1.as_mut() else { unreachable!("k is at least 4") };
        let packed = |i: usize| &sk.s[i * p.eta.bytes()..][..p.eta.bytes()];
        for (r, s_hat) in state.secret.s_hat.as_mut().iter_mut().enumerate() {
            self.arithmetic.unpack_eta(p.eta, s2, packed(p.l + r));
            if r < p.l {
                self.arithmetic.unpack_eta(p.eta, s1, packed(r));
            }
            self.arithmetic.pair(&mut work.product, if r < p.l { s1 } else { zero }, s2);
            self.arithmetic.ntt(s_hat, &work.product);
        }
    }

    /// Does once what signing with `sk` would do each time.
    pub fn prepare_signing(
        self,
        state: &mut SigningState<P>,
        t0_hat: &mut [NttPoly],
        sk: &P::ExpandedKey,
    ) {
        self.secretly(|work: &mut Workspace<P>| {
            let sk = ExpandedKey::of::<P>(sk);
            self.unpack(state, &sk, work);
            for (t0_hat, packed) in t0_hat.iter_mut().zip(sk.t0.as_chunks().0) {
                self.arithmetic.unpack_t0(&mut work.product, packed);
                self.arithmetic.ntt(t0_hat, &work.product);
            }
        });
    }

    /// ML-DSA.Sign_internal (Algorithm 7), from mu on. Gives the number of attempts.
    #[inline(never)]
    pub fn sign(
        self,
        sigma: &mut [u8],
        sk: &P::ExpandedKey,
        mu: &[u8; 64],
        rnd: Option<&[u8]>,
    ) -> u32 {
        self.wiper.with_public(|state: &mut SigningState<P>| {
            let attempts = self.secretly(|work: &mut Workspace<P>| {
                let sk = ExpandedKey::of::<P>(sk);
                self.unpack(state, &sk, work);
                self.attempts(sigma, state, T0::Packed(sk.t0.as_chunks().0), mu, rnd, work)
            });
            self.wiper.wipe(&mut state.secret);
            attempts
        })
    }

    /// The same with a prepared key.
    pub fn sign_prepared(
        self,
        sigma: &mut [u8],
        state: &SigningState<P>,
        t0: T0<'_>,
        mu: &[u8; 64],
        rnd: Option<&[u8]>,
    ) -> u32 {
        self.secretly(|work: &mut Workspace<P>| self.attempts(sigma, state, t0, mu, rnd, work))
    }

    /// The seed of the masks, rho''. `rnd` has 32 bytes, or 64 in Dilithium 3.1.
    fn mask_seed(self, seed: &mut [u8; 64], key: &[u8; 32], mu: &[u8; 64], rnd: Option<&[u8]>) {
        let mut input = [0; 128];
        input[..32].copy_from_slice(key);
        let length = match (P::PARAMS.version, rnd) {
            (Version::Fips204, _) => {
                input[32..64].copy_from_slice(rnd.unwrap_or(&[0; 32]));
                128
            }
            // Dilithium 3.1 takes random bytes as they are, and otherwise leaves them out.
            (_, Some(random)) => return seed.copy_from_slice(random),
            (_, None) => 96,
        };
        input[length - 64..length].copy_from_slice(mu);
        self.h(&input[..length], seed);
    }

    fn attempts(
        self,
        sigma: &mut [u8],
        state: &SigningState<P>,
        t0: T0<'_>,
        mu: &[u8; 64],
        rnd: Option<&[u8]>,
        work: &mut Workspace<P>,
    ) -> u32 {
        let p = &P::PARAMS;
        let mut seed = [0; 64];
        self.mask_seed(&mut seed, &state.secret.key, mu, rnd);
        let mut masks = self.secret_expander(&seed);
        work.commitment[..64].copy_from_slice(mu);
        // Each attempt succeeds with probability above 1/6, so kappa never wraps in practice.
        let (mut attempts, mut kappa) = (1, 0_u16);
        while !self.attempt(state, t0, &mut masks, kappa, work) {
            (attempts, kappa) = (attempts + 1, kappa.wrapping_add(p.l as u16));
        }
        self.encode(sigma, work);
        attempts
    }

    #[inline]
    fn attempt(
        self,
        state: &SigningState<P>,
        t0: T0<'_>,
        masks: &mut Expander,
        kappa: u16,
        work: &mut Workspace<P>,
    ) -> bool {
        self.expand_mask(&mut work.y.as_mut()[..P::PARAMS.l], masks, kappa);
        self.commit(state, work);
        self.respond(state, work) && self.make_hints(t0, work)
    }

    /// Whether the first attempt at a deterministic signature succeeds.
    #[cfg(feature = "unstable-internals")]
    pub fn first_attempt(self, sk: &P::ExpandedKey, mu: &[u8; 64]) -> bool {
        self.wiper.with_secret(|state: &mut SigningState<P>| {
            self.secretly(|work: &mut Workspace<P>| {
                let (sk, mut seed) = (ExpandedKey::of::<P>(sk), [0; 64]);
                self.unpack(state, &sk, work);
                self.mask_seed(&mut seed, &state.secret.key, mu, None);
                work.commitment[..64].copy_from_slice(mu);
                self.attempt(
                    state,
                    T0::Packed(sk.t0.as_chunks().0),
                    &mut self.secret_expander(&seed),
                    0,
                    work,
                )
            })
        })
    }

    /// sigEncode (Algorithm 26), into zeros.
    fn encode(self, sigma: &mut [u8], work: &Workspace<P>) {
        let p = &P::PARAMS;
        let (c_tilde, rest) = sigma.split_at_mut(p.c_tilde_bytes);
        let (z, h) = rest.split_at_mut(p.l * p.gamma1.bytes());
        c_tilde.copy_from_slice(&work.c_tilde[..p.c_tilde_bytes]);
        for (bytes, z) in z.chunks_exact_mut(p.gamma1.bytes()).zip(work.y.as_ref()) {
            self.arithmetic.pack_z(p.gamma1, bytes, z);
        }
        pack_hints(h, work.h.as_ref());
    }

    /// Lines 12 to 17: from the mask to the challenge.
    fn commit(self, state: &SigningState<P>, work: &mut Workspace<P>) {
        let p = &P::PARAMS;
        for (y_hat, y) in work.y_hat.as_mut().iter_mut().zip(work.y.as_ref()) {
            self.arithmetic.ntt(y_hat, y);
        }
        let commitment = &mut work.commitment[..64 + p.k * p.gamma2.bytes()];
        for (r, packed) in commitment[64..].chunks_exact_mut(p.gamma2.bytes()).enumerate() {
            let (w, w1) = (&mut work.w0.as_mut()[r], &mut work.w1.as_mut()[r]);
            self.multiply(w, state.a_hat.as_ref()[r].as_ref(), work.y_hat.as_ref(), &mut work.sum);
            self.arithmetic.decompose(p.gamma2, w1, w);
            self.arithmetic.pack_w1(p.gamma2, packed, w1);
        }
        let c_tilde = &mut work.c_tilde[..p.c_tilde_bytes];
        self.h(commitment, c_tilde);
        self.sample_in_ball(&mut work.product, c_tilde);
        self.arithmetic.ntt(&mut work.c_hat, &work.product);
    }

    /// Lines 18 to 23: z and r0, and whether both are short enough.
    ///
    /// It stops at the first row that is not. That may be seen: the chance that a coefficient is
    /// refused does not depend on the key.
    fn respond(self, state: &SigningState<P>, work: &mut Workspace<P>) -> bool {
        let p = &P::PARAMS;
        let (z_bound, r0_bound) = (p.gamma1 as i32 - p.beta, p.gamma2 as i32 - p.beta);
        state.secret.s_hat.as_ref().iter().enumerate().all(|(r, s_hat)| {
            self.multiply(&mut work.product, from_ref(&work.c_hat), from_ref(s_hat), &mut work.sum);
            let (y, w0) = (&mut work.y.as_mut()[r], &mut work.w0.as_mut()[r]);
            self.arithmetic.respond(y, w0, &work.product, z_bound, r0_bound)
        })
    }

    /// Lines 25 to 28: the hints, and whether they are usable. The verdict may be seen: it follows
    /// from a response that is safe to publish, and from t0, which security does not need hidden.
    fn make_hints(self, t0: T0<'_>, work: &mut Workspace<P>) -> bool {
        let p = &P::PARAMS;
        let (mut count, mut short) = (0, true);
        for (r, h) in work.h.as_mut().iter_mut().enumerate() {
            let t0_hat = match t0 {
                T0::Transformed(t0_hat) => &t0_hat[r],
                T0::Packed(packed) => {
                    // The transformed mask has served its purpose.
                    let t0_hat = &mut work.y_hat.as_mut()[0];
                    self.arithmetic.unpack_t0(&mut work.product, &packed[r]);
                    self.arithmetic.ntt(t0_hat, &work.product);
                    t0_hat
                }
            };
            let ct0 = &mut work.product;
            self.multiply(ct0, from_ref(&work.c_hat), from_ref(t0_hat), &mut work.sum);
            // Above level 2, gamma2 exceeds the largest possible value, tau * 2^12.
            short &=
                p.tau << 12 < p.gamma2 as usize || self.arithmetic.is_below(ct0, p.gamma2 as i32);
            count += self.arithmetic.make_hints(
                p.gamma2,
                h,
                &work.w0.as_ref()[r],
                ct0,
                &work.w1.as_ref()[r],
            );
        }
        short & (count as usize <= p.omega)
    }
}

#[cfg(test)]
mod tests;
