//! The scheme, written once for all parameter sets and backends. Names and algorithm numbers are
//! those of FIPS 203.

use core::marker::PhantomData;

use pqz_xof::{Function, Keccak, Nonces, Streams};
use pqz_zarch::memory::{Plain, Wiper, declassified, declassify};
use pqz_zarch::{Backend, plain};
use subtle::{ConditionallySelectable, ConstantTimeEq};

use crate::ParameterSet;
use crate::arithmetic::{
    Arithmetic, Factor, NttPoly, POLY_BYTES, Poly, UNIFORM_BYTES, parse_uniform,
};

/// Stack that is scrubbed after each operation on a secret. Polynomials live above it, in
/// workspaces, so it only has to cover hash states, stream buffers and spilled registers.
const SCRUB_DEPTH: usize = if cfg!(debug_assertions) {
    64 << 10
} else {
    (5 << 10) + 2 * size_of::<Streams<UNIFORM_BYTES>>()
};

plain! {
    /// What encryption needs of an encapsulation key.
    pub struct Public<P: ParameterSet> {
        /// The transpose of the matrix.
        a_hat: P::Vector<P::Vector<NttPoly>>,
        t_hat: P::Vector<NttPoly>,
    }
}

plain! {
    struct Workspace<P: ParameterSet> {
        /// s, y or u.
        factors: P::Vector<Factor>,
        f_hat: NttPoly,
        sum: NttPoly,
        f: Poly,
        e: Poly,
        stream: [u8; UNIFORM_BYTES],
    }
}

plain! {
    struct Generation<P: ParameterSet> {
        work: Workspace<P>,
        row: P::Vector<NttPoly>,
    }
}

plain! {
    struct Decapsulation<P: ParameterSet> {
        work: Workspace<P>,
        /// z and the ciphertext for J, and later the ciphertext made anew.
        z_and_c: [u8; 32 + 1568],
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
    pub fn of<P: ParameterSet>(dk: &'a P::ExpandedKey) -> Self {
        let (s_hat, rest) = dk.as_ref().split_at(P::K * POLY_BYTES);
        let (rest, z) = rest.split_last_chunk().expect("a whole key");
        let (ek, h) = rest.split_last_chunk().expect("a whole key");
        Self { s_hat, ek, h, z }
    }
}

/// A parameter set with the engines to run it on.
#[derive(Clone, Copy)]
pub struct Scheme<P, A> {
    arithmetic: A,
    keccak: Keccak,
    pub wiper: Wiper,
    set: PhantomData<P>,
}

impl<P: ParameterSet, A: Arithmetic> Scheme<P, A> {
    #[inline]
    pub fn new(arithmetic: A, backend: Backend) -> Self {
        Self {
            arithmetic,
            keccak: Keccak::new(backend),
            wiper: Wiper::new(backend),
            set: PhantomData,
        }
    }

    #[inline(never)]
    fn secretly<T: Plain, R>(self, work: impl FnOnce(&mut T) -> R) -> R {
        self.wiper.scrubbed::<SCRUB_DEPTH, T, R>(work)
    }

    /// The standard's H.
    pub fn h(self, ek: &[u8]) -> [u8; 32] {
        let mut digest = [0; 32];
        self.keccak.hash(Function::Sha3_256, ek, &mut digest);
        digest
    }

    /// The standard's G, of two pieces.
    #[inline]
    fn g(self, first: &[u8; 32], second: &[u8]) -> [[u8; 32]; 2] {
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
    pub fn matrix_streams(self, rho: &[u8]) -> Streams<UNIFORM_BYTES> {
        Streams::new(self.keccak, Function::Shake128, rho, Nonces::matrix(P::K, P::K), 2)
    }

    /// SampleNTT (Algorithm 7), of the next entry.
    #[inline(always)]
    pub fn sample_ntt(
        self,
        a: &mut NttPoly,
        streams: &mut Streams<UNIFORM_BYTES>,
        bytes: &mut [u8; UNIFORM_BYTES],
    ) {
        streams.next(bytes);
        let mut count = self.arithmetic.sample_uniform(a, bytes);
        while count < 256 {
            let block = &mut bytes[..Function::Shake128.rate()];
            streams.read(block);
            count = parse_uniform(a, count, block);
        }
    }

    /// The PRF, for the first `count` values of its N.
    #[inline(always)]
    fn noise_streams(self, seed: &[u8; 32], count: usize) -> Streams<192> {
        Streams::new(self.keccak, Function::Shake256, seed, Nonces::counter(count), 1)
    }

    /// SamplePolyCBD of the next output of the PRF, into `e`.
    #[inline(always)]
    fn sample_noise(self, work: &mut Workspace<P>, eta: usize, streams: &mut Streams<192>) {
        streams.next(&mut work.stream[..64 * eta]);
        self.arithmetic.sample_cbd(&mut work.e, &work.stream[..64 * eta]);
    }

    /// ByteDecode12 of a vector, and whether it passes the modulus check.
    fn decode(self, vector: &mut [NttPoly], bytes: &[u8]) -> bool {
        let polys = vector.iter_mut().zip(bytes.as_chunks().0);
        polys.fold(true, |all, (f_hat, bytes)| all & self.arithmetic.decode(f_hat, bytes))
    }

    /// The modulus check (section 7.2) of a public vector.
    pub fn is_reduced(self, bytes: &[u8]) -> bool {
        self.wiper.with_public(|f_hat| {
            bytes.as_chunks().0.iter().all(|bytes| self.arithmetic.decode(f_hat, bytes))
        })
    }

    /// The modulus check of the secret vector, which `s_hat` then holds.
    pub fn decode_secret(self, s_hat: &mut [NttPoly], bytes: &[u8]) -> bool {
        // Every valid key passes, so the verdict tells nothing about one.
        self.secretly(|_: &mut [u8; 0]| declassified(self.decode(s_hat, bytes)))
    }

    /// Lends `work` the secret vector. What decoding leaves on the stack, `work` must scrub.
    #[inline(always)]
    pub fn with_s_hat<R>(self, bytes: &[u8], work: impl FnOnce(&[NttPoly]) -> R) -> R {
        self.wiper.with_secret(|s_hat: &mut P::Vector<NttPoly>| {
            self.decode(s_hat.as_mut(), bytes);
            work(s_hat.as_ref())
        })
    }

    /// Lines 2 to 8 of Algorithm 14.
    pub fn expand(self, public: &mut Public<P>, ek: &[u8]) {
        let (t_hat, rho) = ek.split_at(P::K * POLY_BYTES);
        self.decode(public.t_hat.as_mut(), t_hat);
        let mut streams = self.matrix_streams(rho);
        let mut bytes = [0; UNIFORM_BYTES];
        for i in 0..P::K {
            for column in public.a_hat.as_mut() {
                self.sample_ntt(&mut column.as_mut()[i], &mut streams, &mut bytes);
            }
        }
    }

    /// Lends `work` the expansion of `ek`.
    #[inline(never)]
    pub fn with_public<R>(self, ek: &[u8], work: impl FnOnce(&Public<P>) -> R) -> R {
        self.wiper.with_public(|public| {
            self.expand(public, ek);
            work(public)
        })
    }

    /// ML-KEM.KeyGen_internal (Algorithms 13 and 16).
    pub fn keygen(self, seed: &[u8; 64], dk: &mut P::ExpandedKey) {
        self.secretly(|Generation { work, row }: &mut Generation<P>| {
            let (d, z) = seed.split_first_chunk().expect("64 bytes");
            let [rho, sigma] = &mut self.g(d, &[P::K as u8]);
            // It is part of the public key.
            declassify(rho);
            let (s_hat, rest) = dk.as_mut().split_at_mut(P::K * POLY_BYTES);
            let (ek, rest) = rest.split_at_mut(P::PUBLIC_KEY_LEN);
            let mut noise = self.noise_streams(sigma, 2 * P::K);
            for (i, bytes) in s_hat.as_chunks_mut().0.iter_mut().enumerate() {
                self.sample_noise(work, P::ETA1, &mut noise);
                self.arithmetic.ntt(&mut work.f_hat, &work.e);
                self.arithmetic.factor(&mut work.factors.as_mut()[i], &work.f_hat);
                // The sum is still zero.
                self.arithmetic.encode_sum(bytes, &work.f_hat, &work.sum);
            }
            let (t_hat, ek_rho) = ek.as_chunks_mut();
            let mut matrix = self.matrix_streams(rho);
            for bytes in t_hat {
                row.as_mut()
                    .iter_mut()
                    .for_each(|a| self.sample_ntt(a, &mut matrix, &mut work.stream));
                self.arithmetic.dot(&mut work.sum, row.as_ref(), work.factors.as_ref());
                self.sample_noise(work, P::ETA1, &mut noise);
                self.arithmetic.ntt(&mut work.f_hat, &work.e);
                self.arithmetic.encode_sum(bytes, &work.f_hat, &work.sum);
                // This is the public key.
                declassify(bytes);
            }
            ek_rho.copy_from_slice(rho);
            rest[..32].copy_from_slice(&self.h(ek));
            rest[32..].copy_from_slice(z);
        });
    }

    /// `f` = the inverse NTT of `line` times the factors.
    #[inline]
    fn multiply(self, work: &mut Workspace<P>, line: &[NttPoly]) {
        self.arithmetic.dot(&mut work.sum, line, work.factors.as_ref());
        self.arithmetic.inverse_ntt(&mut work.f, &work.sum);
    }

    /// K-PKE.Encrypt (Algorithm 14), from line 9 on.
    fn encrypt(
        self,
        public: &Public<P>,
        m: &[u8; 32],
        r: &[u8; 32],
        c: &mut [u8],
        work: &mut Workspace<P>,
    ) {
        let mut noise = self.noise_streams(r, P::K);
        for i in 0..P::K {
            self.sample_noise(work, P::ETA1, &mut noise);
            self.arithmetic.ntt(&mut work.f_hat, &work.e);
            self.arithmetic.factor(&mut work.factors.as_mut()[i], &work.f_hat);
        }
        noise.go_on(P::K + 1);
        let (c1, c2) = c.split_at_mut(32 * P::DU * P::K);
        for (i, column) in public.a_hat.as_ref().iter().enumerate() {
            self.multiply(work, column.as_ref());
            self.sample_noise(work, 2, &mut noise);
            self.arithmetic.compress_sum(&mut c1[32 * P::DU * i..][..32 * P::DU], &work.f, &work.e);
        }
        self.multiply(work, public.t_hat.as_ref());
        self.sample_noise(work, 2, &mut noise);
        self.arithmetic.add_message(&mut work.e, m);
        self.arithmetic.compress_sum(c2, &work.f, &work.e);
    }

    /// K-PKE.Decrypt (Algorithm 15).
    fn decrypt(self, s_hat: &[NttPoly], c: &[u8], m: &mut [u8; 32], work: &mut Workspace<P>) {
        for (i, u_hat) in work.factors.as_mut().iter_mut().enumerate() {
            self.arithmetic.decompress(&mut work.e, &c[32 * P::DU * i..][..32 * P::DU]);
            self.arithmetic.ntt(&mut work.f_hat, &work.e);
            self.arithmetic.factor(u_hat, &work.f_hat);
        }
        self.multiply(work, s_hat);
        self.arithmetic.decompress(&mut work.e, &c[32 * P::DU * P::K..]);
        self.arithmetic.recover_message(m, &work.e, &work.f);
    }

    /// ML-KEM.Encaps_internal (Algorithm 17).
    pub fn encaps(
        self,
        public: &Public<P>,
        h: &[u8; 32],
        m: &[u8; 32],
        c: &mut [u8],
        secret: &mut [u8],
    ) {
        self.secretly(|work: &mut Workspace<P>| {
            let [key, r] = &self.g(m, h);
            self.encrypt(public, m, r, c, work);
            // It is about to be sent.
            declassify(c);
            secret.copy_from_slice(key);
        });
    }

    /// ML-KEM.Decaps_internal (Algorithm 18).
    pub fn decaps(
        self,
        public: &Public<P>,
        s_hat: &[NttPoly],
        [h, z]: [&[u8; 32]; 2],
        c: &[u8],
        secret: &mut [u8],
    ) {
        self.secretly(|Decapsulation { work, z_and_c }: &mut Decapsulation<P>| {
            let z_and_c = &mut z_and_c[..32 + P::CIPHERTEXT_LEN];
            z_and_c[..32].copy_from_slice(z);
            z_and_c[32..].copy_from_slice(c);
            self.keccak.hash(Function::Shake256, z_and_c, secret);

            let mut m = [0; 32];
            let again = &mut z_and_c[32..];
            self.decrypt(s_hat, c, &mut m, work);
            let [key, r] = &self.g(&m, h);
            self.encrypt(public, &m, r, again, work);

            // Implicit rejection: unless the two ciphertexts agree, the secret stays J(z || c).
            let word = |bytes: &[u8; 8]| u64::from_ne_bytes(*bytes);
            let pairs = c.as_chunks().0.iter().zip(again.as_chunks().0);
            let genuine = pairs.fold(0, |any, (a, b)| any | (word(a) ^ word(b))).ct_eq(&0);
            for (secret, key) in secret.as_chunks_mut().0.iter_mut().zip(key.as_chunks().0) {
                *secret = u64::conditional_select(&word(secret), &word(key), genuine).to_ne_bytes();
            }
        });
    }
}
