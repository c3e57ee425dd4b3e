//! Signing.

use core::slice::from_ref;

use pqz_zarch::memory::{declassified, declassify};
use pqz_zarch::plain;

use super::encoding::pack_hints;
use super::expand::{Expander, MASK_BYTES};
use super::{ExpandedKey, Scheme};
use crate::arithmetic::{Arithmetic, Challenge, Hints, NttPoly, Poly, Rotations, SmallPoly};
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
        s1: P::PerColumn<Rotations>,
        minus_s2: P::PerRow<Rotations>,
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
        y_hat: P::PerColumn<NttPoly>,
        /// The low part of w, and then r0.
        w0: P::PerRow<Poly>,
        w1: P::PerRow<SmallPoly>,
        h: P::PerRow<Hints>,
        c: Challenge,
        sum: NttPoly,
        product: Poly,
        /// mu, then w1Encode(w1).
        commitment: [u8; 64 + 1024],
        c_tilde: [u8; 64],
    }
}

impl<P: ParameterSet, A: Arithmetic> Scheme<P, A> {
    /// Lines 1 to 5 of Algorithm 7, but for t0.
    #[inline(never)]
    fn unpack(self, state: &mut SigningState<P>, sk: &ExpandedKey<&[u8]>, work: &mut Workspace<P>) {
        let p = &P::PARAMS;
        let mut expander = self.matrix_expander(sk.rho.try_into().expect("32 bytes"));
        state
            .a_hat
            .as_mut()
            .iter_mut()
            .for_each(|row| self.expand_row(row.as_mut(), &mut expander));
        let SigningSecret { s1, minus_s2, key } = &mut state.secret;
        key.copy_from_slice(sk.key);
        let tables = s1.as_mut().iter_mut().chain(minus_s2.as_mut());
        let s = &mut work.w1.as_mut()[0];
        for (i, (table, packed)) in tables.zip(sk.s.chunks_exact(p.eta.bytes())).enumerate() {
            self.arithmetic.unpack_eta(p.eta, s, packed);
            self.arithmetic.rotations(table, s, if i < p.l { 1 } else { -1 });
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

    #[inline(never)]
    fn attempts(
        self,
        sigma: &mut [u8],
        state: &SigningState<P>,
        t0: T0<'_>,
        mu: &[u8; 64],
        rnd: Option<&[u8]>,
        work: &mut Workspace<P>,
    ) -> u32 {
        let mut seed = [0; 64];
        let mut attempts = 1;
        self.mask_seed(&mut seed, &state.secret.key, mu, rnd);
        let mut masks = self.mask_expander(&seed);
        work.commitment[..64].copy_from_slice(mu);
        while !self.attempt(sigma, state, t0, &mut masks, work) {
            attempts += 1;
        }
        self.encode(sigma, work);
        attempts
    }

    /// The masks are kept where z will be, in the same packing. That saves 7 KiB of stack, and the
    /// last attempt replaces them all.
    #[inline]
    fn attempt(
        self,
        sigma: &mut [u8],
        state: &SigningState<P>,
        t0: T0<'_>,
        masks: &mut Expander<MASK_BYTES>,
        work: &mut Workspace<P>,
    ) -> bool {
        let p = &P::PARAMS;
        let y = &mut sigma[p.c_tilde_bytes..][..p.l * p.gamma1.bytes()];
        y.chunks_exact_mut(p.gamma1.bytes()).for_each(|y| masks.next_mask(y));
        self.commit(state, y, work);
        self.respond(&state.secret, y, work) && self.make_hints(t0, work)
    }

    /// Whether the first attempt at a deterministic signature succeeds.
    #[cfg(feature = "unstable-internals")]
    pub fn first_attempt(self, sigma: &mut [u8], sk: &P::ExpandedKey, mu: &[u8; 64]) -> bool {
        self.wiper.with_secret(|state: &mut SigningState<P>| {
            self.secretly(|work: &mut Workspace<P>| {
                let sk = ExpandedKey::of::<P>(sk);
                let mut seed = [0; 64];
                self.unpack(state, &sk, work);
                self.mask_seed(&mut seed, &state.secret.key, mu, None);
                work.commitment[..64].copy_from_slice(mu);
                let t0 = T0::Packed(sk.t0.as_chunks().0);
                self.attempt(sigma, state, t0, &mut self.mask_expander(&seed), work)
            })
        })
    }

    /// sigEncode (Algorithm 26), around z and into zeros.
    fn encode(self, sigma: &mut [u8], work: &mut Workspace<P>) {
        let p = &P::PARAMS;
        // The attempt has passed, so both are published.
        declassify(sigma);
        declassify(&mut work.h);
        sigma[..p.c_tilde_bytes].copy_from_slice(&work.c_tilde[..p.c_tilde_bytes]);
        pack_hints(&mut sigma[P::SIGNATURE_LEN - p.omega - p.k..], work.h.as_ref());
    }

    /// Lines 12 to 16: from the packed mask to the challenge.
    fn commit(self, state: &SigningState<P>, y: &[u8], work: &mut Workspace<P>) {
        let p = &P::PARAMS;
        for (y_hat, y) in work.y_hat.as_mut().iter_mut().zip(y.chunks_exact(p.gamma1.bytes())) {
            self.arithmetic.unpack_z(p.gamma1, &mut work.product, y);
            self.arithmetic.ntt(y_hat, &work.product);
        }
        let commitment = &mut work.commitment[..64 + p.k * p.gamma2.bytes()];
        for (r, packed) in commitment[64..].chunks_exact_mut(p.gamma2.bytes()).enumerate() {
            let w = &mut work.w0.as_mut()[r];
            let w1 = &mut work.w1.as_mut()[r];
            self.multiply(w, state.a_hat.as_ref()[r].as_ref(), work.y_hat.as_ref(), &mut work.sum);
            self.arithmetic.decompose(p.gamma2, w1, w);
            self.arithmetic.pack_w1(p.gamma2, packed, w1);
        }
        let c_tilde = &mut work.c_tilde[..p.c_tilde_bytes];
        self.h(commitment, c_tilde);
        // It is a hash of what the mask alone decides, so it tells nothing about the key.
        declassify(c_tilde);
        self.sample_in_ball(&mut work.c, c_tilde);
    }

    /// Lines 18 to 23: r0 and then z, which replaces `y`, and whether both are short enough.
    ///
    /// It stops at the first row that is not, and r0 is the likelier to fail. Each verdict may be
    /// seen: the chance that a coefficient is refused does not depend on the key.
    fn respond(self, secret: &SigningSecret<P>, y: &mut [u8], work: &mut Workspace<P>) -> bool {
        let p = &P::PARAMS;
        let add = |w: &mut Poly, s, gamma: i32| {
            declassified(self.arithmetic.respond(p.eta, w, &work.c, p.tau, s, gamma - p.beta))
        };
        let mut r0_rows = work.w0.as_mut().iter_mut().zip(secret.minus_s2.as_ref());
        let mut z_rows = y.chunks_exact_mut(p.gamma1.bytes()).zip(secret.s1.as_ref());
        r0_rows.all(|(w0, minus_s2)| add(w0, minus_s2, p.gamma2 as i32))
            && z_rows.all(|(packed, s1)| {
                self.arithmetic.unpack_z(p.gamma1, &mut work.product, packed);
                let short = add(&mut work.product, s1, p.gamma1 as i32);
                if short {
                    self.arithmetic.pack_z(p.gamma1, packed, &work.product);
                }
                short
            })
    }

    /// Lines 25 to 28: the hints, and whether they are usable. The verdict may be seen: it follows
    /// from a response that is safe to publish, and from t0, which security does not need hidden.
    fn make_hints(self, t0: T0<'_>, work: &mut Workspace<P>) -> bool {
        let p = &P::PARAMS;
        let mut count = 0;
        let mut short = true;
        // The transformed mask has served its purpose.
        let [c_hat, t0_hat, ..] = work.y_hat.as_mut() else { unreachable!("l is at least 4") };
        self.transform_challenge(c_hat, &work.c, &mut work.product);
        for (r, h) in work.h.as_mut().iter_mut().enumerate() {
            let t0_hat = match t0 {
                T0::Transformed(t0_hat) => &t0_hat[r],
                T0::Packed(packed) => {
                    self.arithmetic.unpack_t0(&mut work.product, &packed[r]);
                    self.arithmetic.ntt(t0_hat, &work.product);
                    &*t0_hat
                }
            };
            let ct0 = &mut work.product;
            self.multiply(ct0, from_ref(c_hat), from_ref(t0_hat), &mut work.sum);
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
        declassified(short & (count as usize <= p.omega))
    }
}

#[cfg(test)]
mod tests;
