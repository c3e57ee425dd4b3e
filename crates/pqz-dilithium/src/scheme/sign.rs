//! Signing.

use core::slice::from_ref;

use pqz_core::dilithium::{Challenge, Hints, NttPoly, Poly, Rotations, SmallPoly};
use pqz_core::memory::{declassified, declassify};
use pqz_core::plain;

use super::base::Scheme;
use super::encoding::{ExpandedKey, pack_hints};
use super::expand::{Expander, MASK_BYTES};
use crate::params::{Shape, T0_BYTES, Version};

type Matrix<P> = <P as Shape>::PerRow<<P as Shape>::PerColumn<NttPoly>>;

plain! {
    /// A private key, unpacked and transformed for repeated use.
    pub struct SigningState<P: Shape> {
        a_hat: Matrix<P>,
        pub secret: SigningSecret<P>,
        pub t0_hat: P::PerRow<NttPoly>,
    }
}

plain! {
    pub struct SigningSecret<P: Shape> {
        s1: P::PerColumn<Rotations>,
        minus_s2: P::PerRow<Rotations>,
        key: [u8; 32],
    }
}

/// Only an attempt that passes the first checks needs t0, and nearly always that is the last. So
/// one signature gains nothing by transforming it beforehand.
#[derive(Clone, Copy)]
enum T0<'a> {
    Packed(&'a [[u8; T0_BYTES]]),
    Transformed(&'a [NttPoly]),
}

/// What every attempt reads of a private key.
struct Key<'a, P: Shape> {
    a_hat: &'a Matrix<P>,
    secret: &'a SigningSecret<P>,
    t0: T0<'a>,
}

plain! {
    /// The workspace for a key that is not prepared.
    struct Unprepared<P: Shape> {
        secret: SigningSecret<P>,
        work: Workspace<P>,
    }
}

plain! {
    struct Workspace<P: Shape> {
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

impl<P: Shape> Scheme<P> {
    /// Lines 1 to 5 of Algorithm 7, except that t0 stays packed. `s` is scratch space.
    #[inline(never)]
    fn unpack(
        &self,
        a_hat: &mut Matrix<P>,
        secret: &mut SigningSecret<P>,
        sk: &ExpandedKey<&[u8]>,
        s: &mut SmallPoly,
    ) {
        let p = &P::PARAMS;
        let mut expander = self.matrix_expander(sk.rho.try_into().expect("32 bytes"));
        for row in a_hat.as_mut() {
            self.expand_row(row.as_mut(), &mut expander, None);
        }
        secret.key.copy_from_slice(sk.key);
        let tables = secret.s1.as_mut().iter_mut().chain(secret.minus_s2.as_mut());
        for (i, (table, packed)) in tables.zip(sk.s.chunks_exact(p.eta.bytes())).enumerate() {
            self.arithmetic.unpack_eta(p.eta, s, packed);
            self.arithmetic.rotations(table, s, if i < p.l { 1 } else { -1 });
        }
    }

    /// Lends `work` the unpacked key and a workspace. Only the matrix, which is public, is not wiped.
    #[inline(always)]
    fn with_unpacked<R>(
        &self,
        sk: &P::ExpandedKey,
        work: impl FnOnce(&Key<'_, P>, &mut Workspace<P>) -> R,
    ) -> R {
        self.wiper.with_public(|a_hat: &mut Matrix<P>| {
            self.with_scrubbed_workspace(|Unprepared { secret, work: workspace }| {
                let sk = ExpandedKey::of::<P>(sk);
                self.unpack(a_hat, secret, &sk, &mut workspace.w1.as_mut()[0]);
                work(&Key { a_hat, secret, t0: T0::Packed(sk.t0.as_chunks().0) }, workspace)
            })
        })
    }

    /// Does once what signing with `sk` would do each time.
    pub fn prepare_signing(&self, state: &mut SigningState<P>, sk: &P::ExpandedKey) {
        self.with_scrubbed_workspace(|work: &mut Workspace<P>| {
            let sk = ExpandedKey::of::<P>(sk);
            self.unpack(&mut state.a_hat, &mut state.secret, &sk, &mut work.w1.as_mut()[0]);
            let t0 = &mut work.product;
            for (t0_hat, packed) in state.t0_hat.as_mut().iter_mut().zip(sk.t0.as_chunks().0) {
                self.arithmetic.unpack_t0(t0, packed);
                self.arithmetic.ntt(t0_hat, t0);
            }
        });
    }

    /// ML-DSA.Sign_internal (Algorithm 7), from mu on. Gives the number of attempts.
    #[inline(never)]
    pub fn sign(
        &self,
        sigma: &mut [u8],
        sk: &P::ExpandedKey,
        mu: &[u8; 64],
        rnd: Option<&[u8]>,
    ) -> u32 {
        self.with_unpacked(sk, |key, work| self.attempts(sigma, key, mu, rnd, work))
    }

    /// [`sign`](Self::sign), with a prepared key.
    pub fn sign_prepared(
        &self,
        sigma: &mut [u8],
        state: &SigningState<P>,
        mu: &[u8; 64],
        rnd: Option<&[u8]>,
    ) -> u32 {
        let t0 = T0::Transformed(state.t0_hat.as_ref());
        let key = Key { a_hat: &state.a_hat, secret: &state.secret, t0 };
        self.with_scrubbed_workspace(|work| self.attempts(sigma, &key, mu, rnd, work))
    }

    /// The seed of the masks, rho''. `rnd` has 32 bytes, or 64 in Dilithium 3.1.
    fn mask_seed(&self, seed: &mut [u8; 64], key: &[u8; 32], mu: &[u8; 64], rnd: Option<&[u8]>) {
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
        &self,
        sigma: &mut [u8],
        key: &Key<'_, P>,
        mu: &[u8; 64],
        rnd: Option<&[u8]>,
        work: &mut Workspace<P>,
    ) -> u32 {
        let mut seed = [0; 64];
        let mut attempts = 1;
        self.mask_seed(&mut seed, &key.secret.key, mu, rnd);
        let mut masks = self.mask_expander(&seed);
        work.commitment[..64].copy_from_slice(mu);
        while !self.attempt(sigma, key, &mut masks, work) {
            attempts += 1;
        }
        self.encode(sigma, work);
        attempts
    }

    /// One pass of Algorithm 7's loop, and whether it gives a signature.
    ///
    /// The masks are kept where z will be, in the same packing. That saves 7 KiB of stack, and the
    /// last attempt replaces them all.
    #[inline]
    fn attempt(
        &self,
        sigma: &mut [u8],
        key: &Key<'_, P>,
        masks: &mut Expander<MASK_BYTES>,
        work: &mut Workspace<P>,
    ) -> bool {
        let p = &P::PARAMS;
        let y = &mut sigma[p.c_tilde_bytes..][..p.l * p.gamma1.bytes()];
        y.chunks_exact_mut(p.gamma1.bytes()).for_each(|y| masks.next_mask(y));
        self.commit(key.a_hat, y, work);
        self.respond(key.secret, y, work) && self.make_hints(key.t0, work)
    }

    /// Whether the first attempt at a deterministic signature succeeds.
    #[cfg(feature = "unstable-internals")]
    pub fn first_attempt(&self, sigma: &mut [u8], sk: &P::ExpandedKey, mu: &[u8; 64]) -> bool {
        self.with_unpacked(sk, |key, work| {
            let mut seed = [0; 64];
            self.mask_seed(&mut seed, &key.secret.key, mu, None);
            work.commitment[..64].copy_from_slice(mu);
            self.attempt(sigma, key, &mut self.mask_expander(&seed), work)
        })
    }

    /// sigEncode (Algorithm 26). `sigma` already holds z, and its hint bytes must be zero.
    fn encode(&self, sigma: &mut [u8], work: &mut Workspace<P>) {
        let p = &P::PARAMS;
        // The attempt has passed, so z and the hints are published.
        declassify(sigma);
        declassify(&mut work.h);
        sigma[..p.c_tilde_bytes].copy_from_slice(&work.c_tilde[..p.c_tilde_bytes]);
        pack_hints(&mut sigma[P::PARAMS.signature_len() - p.omega - p.k..], work.h.as_ref());
    }

    /// Lines 12 to 16: from the packed mask to the challenge.
    fn commit(&self, a_hat: &Matrix<P>, y: &[u8], work: &mut Workspace<P>) {
        let p = &P::PARAMS;
        for (y_hat, y) in work.y_hat.as_mut().iter_mut().zip(y.chunks_exact(p.gamma1.bytes())) {
            self.arithmetic.unpack_z(p.gamma1, &mut work.product, y);
            self.arithmetic.ntt(y_hat, &work.product);
        }
        let commitment = &mut work.commitment[..64 + p.k * p.gamma2.bytes()];
        for (r, packed) in commitment[64..].chunks_exact_mut(p.gamma2.bytes()).enumerate() {
            let w = &mut work.w0.as_mut()[r];
            let w1 = &mut work.w1.as_mut()[r];
            self.multiply(w, a_hat.as_ref()[r].as_ref(), work.y_hat.as_ref(), &mut work.sum);
            self.arithmetic.decompose(p.gamma2, w1, w);
            self.arithmetic.pack_w1(p.gamma2, packed, w1);
        }
        let c_tilde = &mut work.c_tilde[..p.c_tilde_bytes];
        self.h(commitment, c_tilde);
        // c_tilde depends on the mask and not on s1 or s2, so it tells nothing about the key.
        declassify(c_tilde);
        self.sample_in_ball(&mut work.c, c_tilde);
    }

    /// Lines 18 to 23. Computes r0, then z in place of `y`, and tells whether both are short enough.
    ///
    /// It stops at the first row that is too long. r0 comes first as it fails more often.
    /// Each verdict may be
    /// seen: the chance that a coefficient is refused does not depend on the key.
    fn respond(&self, secret: &SigningSecret<P>, y: &mut [u8], work: &mut Workspace<P>) -> bool {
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

    /// Lines 25 to 28. Makes the hints, and tells whether they are usable.
    /// The verdict may be seen: it follows
    /// from a response that is safe to publish, and from t0, which security does not need hidden.
    fn make_hints(&self, t0: T0<'_>, work: &mut Workspace<P>) -> bool {
        let p = &P::PARAMS;
        let mut count = 0;
        let mut short = true;
        // The transformed mask is no longer needed, so its space is used again.
        let [c_hat, t0_hat, ..] = work.y_hat.as_mut() else { unreachable!("l is at least 4") };
        let direct = self.arithmetic.times_t0().filter(|_| matches!(t0, T0::Packed(_)));
        if direct.is_none() {
            self.transform_challenge(c_hat, &work.c, &mut work.product);
        }
        for (r, h) in work.h.as_mut().iter_mut().enumerate() {
            let ct0 = &mut work.product;
            match (t0, direct) {
                (T0::Transformed(t0_hat), _) => {
                    self.multiply(ct0, from_ref(c_hat), from_ref(&t0_hat[r]), &mut work.sum);
                }
                (T0::Packed(packed), Some(direct)) => {
                    direct.multiply(ct0, &work.c, p.tau, &packed[r])
                }
                (T0::Packed(packed), None) => {
                    self.arithmetic.unpack_t0(ct0, &packed[r]);
                    self.arithmetic.ntt(t0_hat, ct0);
                    self.multiply(ct0, from_ref(c_hat), from_ref(t0_hat), &mut work.sum);
                }
            }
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
