//! The scheme, written once for all parameter sets and backends. Names and algorithm numbers are
//! those of FIPS 203.

use core::marker::PhantomData;

use pqz_core::memory::{Plain, Wiper, declassified, declassify};
use pqz_core::mlkem::{Factor, NttPoly, POLY_BYTES, Poly, UNIFORM_BYTES};
use pqz_core::processor::{IS_AARCH64, IS_X86_64};
use pqz_core::{Backend, plain};
use pqz_symmetric::{Function, Keccak, LongHash, Nonces, SpareLane, Streams};
use subtle::{ConditionallySelectable, ConstantTimeEq};

use crate::arithmetic::{Arithmetic, parse_uniform};
use crate::error::Error;
use crate::params::Shape;

/// Stack that is scrubbed after each operation on a secret. Polynomials live above it, in
/// workspaces, so it only has to cover hash states, stream buffers and spilled registers.
const SCRUB_DEPTH: usize = (5 << 10) + 3 * size_of::<Streams<UNIFORM_BYTES>>() + LANE_SPILLS;
/// At opt-level "z", the portable code's operations on SSE2 or NEON lanes pass through the stack.
const LANE_SPILLS: usize = if IS_X86_64 || IS_AARCH64 { 2 << 10 } else { 0 };

plain! {
    /// What encryption needs of an encapsulation key.
    pub struct Public<P: Shape> {
        /// The transpose of the matrix.
        a_hat: P::Vector<P::Vector<NttPoly>>,
        t_hat: P::Vector<NttPoly>,
    }
}

plain! {
    struct Workspace<P: Shape> {
        /// The transform of s, y or u.
        factors: P::Vector<Factor>,
        transformed: NttPoly,
        sum: NttPoly,
        product: Poly,
        summand: Poly,
        stream: [u8; UNIFORM_BYTES],
    }
}

plain! {
    struct Generation<P: Shape> {
        work: Workspace<P>,
        row: P::Vector<NttPoly>,
    }
}

plain! {
    struct Decapsulation<P: Shape> {
        work: Workspace<P>,
        /// z and the ciphertext for J, and later the ciphertext made anew.
        z_and_c: [u8; 32 + 1568],
    }
}

impl<P: Shape> Decapsulation<P> {
    /// J's input.
    #[inline(always)]
    fn join(&mut self, z: &[u8; 32], c: &[u8]) -> &[u8] {
        let z_and_c = &mut self.z_and_c[..32 + size_of::<P::Ciphertext>()];
        z_and_c[..32].copy_from_slice(z);
        z_and_c[32..].copy_from_slice(c);
        z_and_c
    }
}

/// The fields of an expanded decapsulation key.
pub struct ExpandedKey<'a> {
    pub s_hat: &'a [u8],
    pub ek: &'a [u8],
    pub h: &'a [u8; 32],
    pub z: &'a [u8; 32],
}

impl<'a> ExpandedKey<'a> {
    #[inline]
    pub fn of<P: Shape>(dk: &'a P::ExpandedKey) -> Self {
        let (s_hat, rest) = dk.as_ref().split_at(P::K * POLY_BYTES);
        let (rest, z) = rest.split_last_chunk().expect("a whole key");
        let (ek, h) = rest.split_last_chunk().expect("a whole key");
        Self { s_hat, ek, h, z }
    }

    /// The hash check (section 7.3), given H of `ek`.
    pub fn check_hash(&self, h: &[u8; 32]) -> Result<(), Error> {
        (h == self.h).then_some(()).ok_or(Error::InconsistentKey(
            "it fails the hash check: H(ek) is not the hash of its public key",
        ))
    }
}

/// A parameter set with the engines to run it on.
pub struct Scheme<P> {
    arithmetic: Arithmetic,
    keccak: Keccak,
    wiper: Wiper,
    set: PhantomData<P>,
}

impl<P: Shape> Scheme<P> {
    #[inline]
    pub fn new(backend: Backend) -> Self {
        Self {
            arithmetic: Arithmetic::new(backend),
            keccak: Keccak::new(backend),
            wiper: pqz_symmetric::wiper(backend),
            set: PhantomData,
        }
    }

    #[inline(never)]
    fn with_scrubbed_workspace<T: Plain, R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        self.wiper.with_scrubbed_workspace::<SCRUB_DEPTH, T, R, _>(work)
    }

    /// The standard's H.
    pub fn h(&self, ek: &[u8]) -> [u8; 32] {
        let mut digest = [0; 32];
        self.keccak.hash(Function::Sha3_256, ek, &mut digest);
        digest
    }

    /// The standard's G, of two pieces.
    #[inline]
    fn g(&self, first: &[u8; 32], second: &[u8]) -> [[u8; 32]; 2] {
        let mut input = [0; 64];
        let mut output = [[0; 32]; 2];
        input[..32].copy_from_slice(first);
        input[32..][..second.len()].copy_from_slice(second);
        self.keccak.hash(
            Function::Sha3_512,
            &input[..32 + second.len()],
            output.as_flattened_mut(),
        );
        output
    }

    /// The streams of the matrix's entries, row by row.
    #[inline(always)]
    pub fn matrix_streams(&self, rho: &[u8]) -> Streams<UNIFORM_BYTES> {
        Streams::new(self.keccak, Function::Shake128, rho, Nonces::matrix(P::K, P::K), 2)
    }

    /// SampleNTT (Algorithm 7), of the next entry.
    #[inline(always)]
    pub fn sample_ntt(
        &self,
        a: &mut NttPoly,
        streams: &mut Streams<UNIFORM_BYTES>,
        bytes: &mut [u8; UNIFORM_BYTES],
        spare: Option<&mut SpareLane<'_>>,
    ) {
        streams.next_with(bytes, spare);
        let mut count = self.arithmetic.sample_uniform(a, bytes);
        while count < 256 {
            let block = &mut bytes[..Function::Shake128.rate()];
            streams.read(block);
            count = parse_uniform(a, count, block);
        }
    }

    /// The PRF, for the first `count` values of its N.
    #[inline(always)]
    fn noise_streams(&self, seed: &[u8; 32], count: usize) -> Streams<192> {
        Streams::new(self.keccak, Function::Shake256, seed, Nonces::counter(count), 1)
    }

    /// SamplePolyCBD of the PRF's next output. `bytes` is scratch space.
    #[inline(always)]
    fn sample_noise(&self, f: &mut Poly, eta: usize, prf: &mut Streams<192>, bytes: &mut [u8]) {
        prf.next(&mut bytes[..64 * eta]);
        self.arithmetic.sample_cbd(f, &bytes[..64 * eta]);
    }

    /// ByteDecode12 of a vector, and whether it passes the modulus check.
    fn decode(&self, vector: &mut [NttPoly], bytes: &[u8]) -> bool {
        let polys = vector.iter_mut().zip(bytes.as_chunks().0);
        polys.fold(true, |all, (f_hat, bytes)| all & self.arithmetic.decode(f_hat, bytes))
    }

    /// The modulus check (section 7.2) of a public vector.
    pub fn is_reduced(&self, bytes: &[u8]) -> bool {
        self.wiper.with_public(|f_hat| {
            bytes.as_chunks().0.iter().all(|bytes| self.arithmetic.decode(f_hat, bytes))
        })
    }

    /// ByteDecode12 of the secret vector.
    pub fn decode_secret(&self, s_hat: &mut [NttPoly], bytes: &[u8]) {
        self.with_scrubbed_workspace(|_: &mut [u8; 0]| self.decode(s_hat, bytes));
    }

    /// Whether H costs next to nothing in [`expand_and_hash`](Self::expand_and_hash).
    #[inline]
    pub fn hashes_while_expanding(&self) -> bool {
        self.keccak.has_spare_lane()
    }

    /// Lines 2 to 8 of Algorithm 14, and H of the key if `h` is wanted.
    pub fn expand_and_hash(&self, public: &mut Public<P>, ek: &[u8], h: Option<&mut [u8; 32]>) {
        let Some(h) = h else { return self.expand(public, ek, None) };
        let hash = &mut LongHash::new(Function::Sha3_256, ek.len());
        self.expand(public, ek, Some(&mut SpareLane { hash, known: ek }));
        self.keccak.finish_long(hash, ek, h);
    }

    /// Lines 2 to 8 of Algorithm 14.
    #[inline(never)]
    fn expand(&self, public: &mut Public<P>, ek: &[u8], mut spare: Option<&mut SpareLane<'_>>) {
        let (t_hat, rho) = ek.split_at(P::K * POLY_BYTES);
        self.decode(public.t_hat.as_mut(), t_hat);
        let mut streams = self.matrix_streams(rho);
        let mut bytes = [0; UNIFORM_BYTES];
        for i in 0..P::K {
            for column in public.a_hat.as_mut() {
                self.sample_ntt(
                    &mut column.as_mut()[i],
                    &mut streams,
                    &mut bytes,
                    spare.as_deref_mut(),
                );
            }
        }
    }

    /// ML-KEM.KeyGen_internal (Algorithms 13 and 16). It fills `kept`, which saves sampling the matrix again.
    pub fn keygen(
        &self,
        seed: &[u8; 64],
        dk: &mut P::ExpandedKey,
        mut kept: Option<&mut Public<P>>,
    ) {
        self.with_scrubbed_workspace(|Generation { work, row }: &mut Generation<P>| {
            let (d, z) = seed.split_first_chunk().expect("64 bytes");
            let [rho, sigma] = &mut self.g(d, &[P::K as u8]);
            // rho is part of the public key.
            declassify(rho);
            let (dk_pke, rest) = dk.as_mut().split_at_mut(P::K * POLY_BYTES);
            let (ek, rest) = rest.split_at_mut(size_of::<P::PublicKey>());
            let mut prf = self.noise_streams(sigma, 2 * P::K);

            let Workspace { factors, summand: s, transformed: s_hat, sum: zero, stream, .. } = work;
            for (factor, bytes) in factors.as_mut().iter_mut().zip(dk_pke.as_chunks_mut().0) {
                self.sample_noise(s, P::ETA1, &mut prf, stream);
                self.arithmetic.ntt(s_hat, s);
                self.arithmetic.factor(factor, s_hat);
                self.arithmetic.encode_sum(bytes, s_hat, zero);
            }

            let Workspace { factors: s_hat, summand: e, transformed: e_hat, sum, stream, .. } =
                work;
            let mut matrix = self.matrix_streams(rho);
            let h = &mut LongHash::new(Function::Sha3_256, ek.len());
            for i in 0..P::K {
                let (known, unknown) = ek.split_at_mut(i * POLY_BYTES);
                let bytes = unknown.first_chunk_mut().expect("room for t_hat");
                for a in row.as_mut() {
                    self.sample_ntt(
                        a,
                        &mut matrix,
                        stream,
                        Some(&mut SpareLane { hash: h, known }),
                    );
                }
                self.arithmetic.dot(sum, row.as_ref(), s_hat.as_ref());
                self.sample_noise(e, P::ETA1, &mut prf, stream);
                self.arithmetic.ntt(e_hat, e);
                self.arithmetic.encode_sum(bytes, e_hat, sum);
                // t_hat is part of the public key.
                declassify(bytes);
                if let Some(Public { a_hat, t_hat }) = &mut kept {
                    self.arithmetic.decode(&mut t_hat.as_mut()[i], bytes);
                    for (column, a) in a_hat.as_mut().iter_mut().zip(row.as_ref()) {
                        column.as_mut()[i] = *a;
                    }
                }
            }
            ek[P::K * POLY_BYTES..].copy_from_slice(rho);
            self.keccak.finish_long(h, ek, &mut rest[..32]);
            rest[32..].copy_from_slice(z);
        });
    }

    /// Sets `f` to the inverse NTT of the sum of `a[i] * b[i]`. `sum` is scratch space.
    #[inline(always)]
    fn multiply(&self, f: &mut Poly, a: &[NttPoly], b: &P::Vector<Factor>, sum: &mut NttPoly) {
        self.arithmetic.dot(sum, a, b.as_ref());
        self.arithmetic.inverse_ntt(f, sum);
    }

    /// K-PKE.Encrypt (Algorithm 14), from line 9 on.
    fn encrypt(
        &self,
        public: &Public<P>,
        m: &[u8; 32],
        r: &[u8; 32],
        c: &mut [u8],
        work: &mut Workspace<P>,
    ) {
        let mut prf = self.noise_streams(r, P::K);
        let Workspace { factors, summand: y, transformed: y_hat, stream, .. } = work;
        for factor in factors.as_mut() {
            self.sample_noise(y, P::ETA1, &mut prf, stream);
            self.arithmetic.ntt(y_hat, y);
            self.arithmetic.factor(factor, y_hat);
        }

        prf.announce(P::K + 1);
        let (c1, c2) = c.split_at_mut(32 * P::DU * P::K);
        let Workspace { factors: y_hat, product: u, summand: e1, sum, stream, .. } = work;
        for (i, column) in public.a_hat.as_ref().iter().enumerate() {
            self.multiply(u, column.as_ref(), y_hat, sum);
            self.sample_noise(e1, 2, &mut prf, stream);
            self.arithmetic.compress_sum(&mut c1[32 * P::DU * i..][..32 * P::DU], u, e1);
        }

        let Workspace { factors: y_hat, product: v, summand: e2, sum, stream, .. } = work;
        self.multiply(v, public.t_hat.as_ref(), y_hat, sum);
        self.sample_noise(e2, 2, &mut prf, stream);
        self.arithmetic.add_message(e2, m);
        self.arithmetic.compress_sum(c2, v, e2);
    }

    /// K-PKE.Decrypt (Algorithm 15).
    fn decrypt(&self, s_hat: &[NttPoly], c: &[u8], m: &mut [u8; 32], work: &mut Workspace<P>) {
        let (c1, c2) = c.split_at(32 * P::DU * P::K);
        let Workspace { factors, summand: u, transformed: u_hat, .. } = work;
        for (i, factor) in factors.as_mut().iter_mut().enumerate() {
            self.arithmetic.decompress(u, &c1[32 * P::DU * i..][..32 * P::DU]);
            self.arithmetic.ntt(u_hat, u);
            self.arithmetic.factor(factor, u_hat);
        }

        let Workspace { factors: u_hat, product: s_u, summand: v, sum, .. } = work;
        self.multiply(s_u, s_hat, u_hat, sum);
        self.arithmetic.decompress(v, c2);
        self.arithmetic.recover_message(m, v, s_u);
    }

    /// The hash check, the modulus check and a pairwise test of an expanded key. Decapsulation gives
    /// the secret that was sent exactly if decryption gives the message, so only that is tested.
    #[inline(never)]
    pub fn check(&self, dk: &P::ExpandedKey) -> Result<(), Error> {
        let key = ExpandedKey::of::<P>(dk);
        let is_public_reduced = self.is_reduced(key.ek);
        self.wiper.with_public(|public| {
            let mut h = [0; 32];
            self.expand_and_hash(public, key.ek, Some(&mut h));
            key.check_hash(&h)?;
            self.wiper.with_secret(|s_hat: &mut P::Vector<NttPoly>| {
                self.with_scrubbed_workspace(|Decapsulation { work, z_and_c }| {
                    // Every valid key passes, so the verdicts tell nothing about one.
                    if !is_public_reduced || !declassified(self.decode(s_hat.as_mut(), key.s_hat)) {
                        return Err(Error::Modulus);
                    }
                    let c = &mut z_and_c[..size_of::<P::Ciphertext>()];
                    let mut m = [0; 32];
                    self.encrypt(public, &h, &h, c, work);
                    self.decrypt(s_hat.as_ref(), c, &mut m, work);
                    bool::from(declassified(m.ct_eq(&h))).then_some(()).ok_or(
                        Error::InconsistentKey(
                            "it fails the pairwise test: its secret does not match its public key",
                        ),
                    )
                })
            })
        })
    }

    /// ML-KEM.Encaps_internal (Algorithm 17).
    pub fn encaps(
        &self,
        public: &Public<P>,
        h: &[u8; 32],
        m: &[u8; 32],
        c: &mut [u8],
        secret: &mut [u8],
    ) {
        self.with_scrubbed_workspace(|work: &mut Workspace<P>| {
            let [key, r] = &self.g(m, h);
            self.encrypt(public, m, r, c, work);
            // The ciphertext is about to be sent.
            declassify(c);
            secret.copy_from_slice(key);
        });
    }

    /// ML-KEM.Decaps_internal (Algorithm 18).
    #[inline(never)]
    pub fn decaps(&self, dk: &P::ExpandedKey, c: &[u8], secret: &mut [u8]) {
        let ExpandedKey { s_hat: dk_pke, ek, h, z } = ExpandedKey::of::<P>(dk);
        self.wiper.with_public(|public| {
            self.wiper.with_secret(|s_hat: &mut P::Vector<NttPoly>| {
                self.with_scrubbed_workspace(|work: &mut Decapsulation<P>| {
                    let known = work.join(z, c);
                    let j = &mut LongHash::new(Function::Shake256, known.len());
                    self.expand(public, ek, Some(&mut SpareLane { hash: j, known }));
                    self.keccak.finish_long(j, known, secret);
                    self.decode(s_hat.as_mut(), dk_pke);
                    self.accept_if_genuine(public, s_hat.as_ref(), h, c, secret, work);
                });
            });
        });
    }

    /// [`decaps`](Self::decaps), with a prepared key.
    pub fn decaps_prepared(
        &self,
        public: &Public<P>,
        s_hat: &[NttPoly],
        [h, z]: [&[u8; 32]; 2],
        c: &[u8],
        secret: &mut [u8],
    ) {
        self.with_scrubbed_workspace(|work: &mut Decapsulation<P>| {
            self.keccak.hash(Function::Shake256, work.join(z, c), secret);
            self.accept_if_genuine(public, s_hat, h, c, secret, work);
        });
    }

    /// Implicit rejection. `secret` holds J(z || c), and keeps that unless `c` can be made anew.
    #[inline(never)]
    fn accept_if_genuine(
        &self,
        public: &Public<P>,
        s_hat: &[NttPoly],
        h: &[u8; 32],
        c: &[u8],
        secret: &mut [u8],
        Decapsulation { work, z_and_c }: &mut Decapsulation<P>,
    ) {
        let mut m = [0; 32];
        let again = &mut z_and_c[32..][..size_of::<P::Ciphertext>()];
        self.decrypt(s_hat, c, &mut m, work);
        let [key, r] = &self.g(&m, h);
        self.encrypt(public, &m, r, again, work);

        let word = |bytes: &[u8; 8]| u64::from_ne_bytes(*bytes);
        let pairs = c.as_chunks().0.iter().zip(again.as_chunks().0);
        let genuine = pairs.fold(0, |any, (a, b)| any | (word(a) ^ word(b))).ct_eq(&0);
        for (secret, key) in secret.as_chunks_mut().0.iter_mut().zip(key.as_chunks().0) {
            *secret = u64::conditional_select(&word(secret), &word(key), genuine).to_ne_bytes();
        }
    }
}
