//! Each backend against the standard's definitions, at the edges of the stated bounds.

use core::array::from_fn;
use core::fmt::Debug;
use std::sync::LazyLock;
use std::vec;
use std::vec::Vec;

use pqz_core::memory::zeroed;
use pqz_core::mlkem::*;
use pqz_testing::{Engine, Work, array, bits, coefficients, emulated, seeded};
use proptest::prelude::*;

use super::arch::BACKENDS;
use super::kernels::Kernels;

const MODULUS: i32 = Q as i32;

/// The portable backend, and then every other that this machine has.
pub static EACH: LazyLock<Vec<(Engine, &dyn Kernels)>> =
    LazyLock::new(|| pqz_testing::each_backend(&BACKENDS, Work::Arithmetic));

/// What `work` gives, which must be the same on every backend.
fn agreed<R: PartialEq + Debug>(work: impl Fn(&dyn Kernels) -> R) -> R {
    pqz_testing::agreed(&EACH, work)
}

fn own_form(backend: &dyn Kernels, f_hat: [i16; 256]) -> NttPoly {
    NttPoly(f_hat.map(|x| backend.representative(x)))
}

/// Coefficients within this many hundredths of q.
fn symmetric(hundredths: i32) -> impl Strategy<Value = [i16; 256]> {
    let bound = hundredths * MODULUS / 100;
    coefficients(-bound, bound).prop_map(|f| f.map(|x| x as i16))
}

/// The residues, of coefficients shown to be within this many hundredths of q.
fn residues(f: [i16; 256], hundredths: i32) -> [i32; 256] {
    assert!(f.iter().all(|&x| 100 * i32::from(x).abs() <= hundredths * MODULUS));
    f.map(|x| i32::from(x).rem_euclid(MODULUS))
}

/// The NTT by its definition: the remainders modulo each `X^2 - gamma`.
fn remainders(f: [i32; 256]) -> [i32; 256] {
    from_fn(|i| {
        let gamma = i32::from(gamma(i / 2));
        (0..128).rev().fold(0, |sum, j| (sum * gamma + f[2 * j + i % 2]).rem_euclid(MODULUS))
    })
}

fn compress(x: i32, d: usize) -> i32 {
    ((x.rem_euclid(MODULUS) << (d + 1)) + MODULUS) / (2 * MODULUS) % (1 << d)
}

#[test]
fn constants_are_those_of_appendix_a() {
    assert_eq!([1, 2, 3, 127].map(|k| twiddle(k).rem_euclid(Q)), [1729, 2580, 3289, 2154]);
    assert_eq!([0, 1, 2, 127].map(gamma), [17, -17, 2761 - Q, Q - 2154]);
}

proptest! {
    #![proptest_config(seeded(if emulated() { 48 } else { 128 }))]

    #[test]
    fn ntt(f in coefficients(1 - MODULUS, MODULUS - 1)) {
        let found = agreed(|backend| {
            let mut f_hat: NttPoly = zeroed();
            backend.ntt(&mut f_hat, &Poly(f.map(|x| x as i16)));
            residues(f_hat.0, 875)
        });
        assert_eq!(found, remainders(f));
    }

    #[test]
    fn inverse_ntt(f_hat in symmetric(101)) {
        let found = agreed(|backend| {
            let mut f: Poly = zeroed();
            backend.inverse_ntt(&mut f, &own_form(backend, f_hat));
            residues(f.0, 75)
        });
        assert_eq!(remainders(found), residues(f_hat, 101));
    }

    #[test]
    fn dot(a in coefficients(1 - MODULUS, MODULUS - 1), b in symmetric(984), terms in 1..=4_usize) {
        let rotated = |n: usize| from_fn::<_, 256, _>(|i| b[(i + 2 * n) % 256]);
        let found = agreed(|backend| {
            let mut factors: [Factor; 4] = zeroed();
            let mut sum: NttPoly = zeroed();
            for (n, factor) in factors.iter_mut().enumerate() {
                backend.factor(factor, &own_form(backend, rotated(n)));
                factor.0.iter().for_each(|half| assert!(half.iter().all(|x| x.abs() <= 5 * Q / 4)));
            }
            backend.dot(&mut sum, &[own_form(backend, a.map(|x| x as i16)); 4][..terms], &factors[..terms]);
            residues(sum.0, 101)
        });
        let b = (0..terms).map(rotated).fold([0; 256], |sum, b| from_fn(|i| (sum[i] + i32::from(b[i])) % MODULUS));
        let product = |i: usize| match i % 2 {
            0 => a[i] * b[i] + a[i + 1] * b[i + 1] % MODULUS * i32::from(gamma(i / 2)),
            _ => a[i] * b[i - 1] + a[i - 1] * b[i],
        };
        assert_eq!(found, from_fn(|i| product(i).rem_euclid(MODULUS)));
    }

    #[test]
    fn sample_uniform(
        candidates in (0..40_u32).prop_flat_map(|bad| {
            array::<_, 336>(prop_oneof![60 => 0..MODULUS, 3 => MODULUS - 1..=MODULUS, bad + 1 => MODULUS..4096])
        }),
    ) {
        let stream = bits(&candidates, 12).try_into().unwrap();
        let found = agreed(|backend| {
            let mut a: NttPoly = zeroed();
            let count = backend.sample_uniform(&mut a, &stream);
            a.0[..count].to_vec()
        });
        assert!(found.into_iter().map(i32::from).eq(candidates.into_iter().filter(|&x| x < MODULUS).take(256)));
    }

    #[test]
    fn sample_cbd(x in coefficients(0, 63)) {
        for eta in [2, 3] {
            let x = x.map(|x| x % (1 << (2 * eta)));
            let found = agreed(|backend| {
                let mut f: Poly = zeroed();
                backend.sample_cbd(&mut f, &bits(&x, 2 * eta));
                f.0
            });
            assert_eq!(found, x.map(|x| (x % (1 << eta)).count_ones() as i16 - (x >> eta).count_ones() as i16));
        }
    }

    #[test]
    fn decode(mut x in coefficients(0, MODULUS - 1), at in 0..256_usize, peak in prop_oneof![MODULUS - 1..=MODULUS, 0..4096]) {
        x[at] = peak;
        let found = agreed(|backend| {
            let mut f_hat: NttPoly = zeroed();
            (backend.decode(&mut f_hat, &bits(&x, 12).try_into().unwrap()), f_hat.0.map(i32::from))
        });
        assert_eq!(found, (peak < MODULUS, x));
    }

    #[test]
    fn add_message(f in symmetric(1), m in coefficients(0, 1)) {
        let found = agreed(|backend| {
            let mut f = Poly(f);
            backend.add_message(&mut f, &bits(&m, 1).try_into().unwrap());
            f.0
        });
        assert_eq!(found, from_fn(|i| f[i] + 1665 * m[i] as i16));
    }
}

/// Every value in a range, 256 at a time, and split into two halves.
fn every(low: i32, high: i32) -> impl Iterator<Item = ([i32; 256], [i16; 256], [i16; 256])> {
    let all = (low..=high).step_by(256).map(move |first| from_fn(|i| high.min(first + i as i32)));
    all.map(|x| (x, x.map(|x| (x / 2) as i16), x.map(|x| (x - x / 2) as i16)))
}

#[test]
fn encoding_of_every_value() {
    for (x, a, b) in every(i16::MIN.into(), i16::MAX.into()) {
        let found = agreed(|backend| {
            let mut bytes = [0xaa; POLY_BYTES];
            backend.encode_sum(&mut bytes, &NttPoly(a), &NttPoly(b));
            bytes
        });
        assert_eq!(found[..], bits(&x.map(|x| x.rem_euclid(MODULUS)), 12));
    }
}

#[test]
fn compression_of_every_value() {
    for (x, a, b) in every(1 - MODULUS, 2 * MODULUS - 1) {
        for d in [1, 4, 5, 10, 11] {
            let found = agreed(|backend| {
                let mut bytes = vec![0xaa; 32 * d];
                match bytes.as_mut_slice().try_into() {
                    Ok(m) => backend.recover_message(m, &Poly(a), &Poly(b.map(|b| -b))),
                    Err(_) => backend.compress_sum(&mut bytes, &Poly(a), &Poly(b)),
                }
                bytes
            });
            assert_eq!(found, bits(&x.map(|x| compress(x, d)), d), "{d} bits");
        }
    }
}

#[test]
fn decompression_of_every_value_in_every_lane() {
    for d in [4, 5, 10, 11] {
        for first in 0..1 << d {
            let y: [i32; 256] = from_fn(|i| (first + 7 * i as i32) % (1 << d));
            let bytes = bits(&y, d);
            let wanted = y.map(|y| ((2 * y * MODULUS + (1 << d)) >> (d + 1)) as i16);
            let found = agreed(|backend| {
                let mut f: Poly = zeroed();
                backend.decompress(&mut f, &bytes);
                f.0
            });
            assert_eq!(found, wanted);
        }
    }
}

/// SampleNTT by its definition, for seeds that need more than the first three blocks.
#[test]
fn the_matrix_sampler_reads_on() {
    use pqz_testing::{backends_for, expected};
    use shake::{ExtendableOutput, Shake128};

    let mut long = 0;
    for n in 0..600_u16 {
        let mut input = [0; 34];
        let mut stream = [0; 1008];
        input[..2].copy_from_slice(&n.to_le_bytes());
        Shake128::digest_xof(input, &mut stream);
        let halves = |b: &[u8]| {
            [
                i16::from(b[0]) | i16::from(b[1] & 15) << 8,
                i16::from(b[1] >> 4) | i16::from(b[2]) << 4,
            ]
        };
        let good =
            |bytes: &[u8]| bytes.chunks(3).flat_map(halves).filter(|&x| x < Q).collect::<Vec<_>>();
        if good(&stream[..UNIFORM_BYTES]).len() >= 256 {
            continue;
        }
        long += 1;
        for backend in backends_for(Work::Arithmetic) {
            assert_eq!(BACKENDS.engine(backend), expected(backend, Work::Arithmetic));
            let scheme = crate::scheme::Scheme::<crate::MlKem512>::new(backend);
            let mut a: NttPoly = zeroed();
            scheme.sample_ntt(
                &mut a,
                &mut scheme.matrix_streams(&input[..32]),
                &mut [0; UNIFORM_BYTES],
                None,
            );
            assert_eq!(a.0[..], good(&stream)[..256]);
        }
    }
    assert!(long >= 3, "only {long} such seeds");
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "within(&f_hat.0, TRANSFORMED)")]
fn a_backend_that_breaks_a_bound_is_caught() {
    struct Overflowing;
    impl Kernels for Overflowing {
        fn ntt(&self, f_hat: &mut NttPoly, _: &Poly) {
            f_hat.0[255] = 9 * Q;
        }
    }
    super::Arithmetic(&Overflowing).ntt(&mut zeroed(), &zeroed());
}
