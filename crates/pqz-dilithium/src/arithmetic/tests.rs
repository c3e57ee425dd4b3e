//! The portable backend against the standard's definitions, and each kernel against that.

use core::fmt::Debug;
use std::sync::LazyLock;
use std::vec;
use std::vec::Vec;

use pqz_core::dilithium::*;
use pqz_core::memory::zeroed;
use pqz_testing::{Backend, Engine, Work, array, bits, coefficients, emulated, seeded};
use proptest::prelude::*;

use super::arch::BACKENDS;
use super::kernels::{Kernels, Portable};
use crate::params::{Eta, Gamma1, Gamma2, T0_BYTES, T1_BYTES};
use crate::scheme::use_hints;

const ETAS: [Eta; 2] = [Eta::Two, Eta::Four];
const GAMMA1S: [Gamma1; 2] = [Gamma1::Pow17, Gamma1::Pow19];
const GAMMA2S: [Gamma2; 2] = [Gamma2::Over88, Gamma2::Over32];
/// The largest output of the inverse NTT.
const REDUCED: i32 = 3 * Q / 4;

pub fn standard_order(backend: &dyn Kernels, w_hat: &NttPoly) -> [i32; 256] {
    core::array::from_fn(|i| w_hat.0[backend.position(i)])
}

fn own_order(backend: &dyn Kernels, w_hat: &[i32; 256]) -> NttPoly {
    let mut ordered: NttPoly = zeroed();
    (0..256).for_each(|i| ordered.0[backend.position(i)] = backend.representative(w_hat[i]));
    ordered
}

fn residues(w: [i32; 256]) -> [i32; 256] {
    w.map(|x| x.rem_euclid(Q))
}

fn within(w: &[i32; 256], bound: i32) -> bool {
    w.iter().all(|x| x.abs() <= bound)
}

/// The portable backend, and then every other that this machine has.
pub static EACH: LazyLock<Vec<(Engine, &dyn Kernels)>> =
    LazyLock::new(|| pqz_testing::each_backend(&BACKENDS, Work::Arithmetic));

/// What `work` gives, which must be the same on every backend.
fn agreed<R: PartialEq + Debug>(work: impl Fn(&dyn Kernels) -> R) -> R {
    pqz_testing::agreed(&EACH, work)
}

fn symmetric(bound: i32) -> impl Strategy<Value = [i32; 256]> {
    coefficients(-bound, bound)
}

fn small(w: [i32; 256]) -> SmallPoly {
    SmallPoly(w.map(|x| x as i8))
}

/// `r mod± alpha`.
fn centred(r: i32, alpha: i32) -> i32 {
    alpha / 2 - (alpha / 2 - r).rem_euclid(alpha)
}

/// Algorithm 36, as printed.
fn decompose(gamma2: Gamma2, r: i32) -> (i32, i32) {
    let r = r.rem_euclid(Q);
    let alpha = 2 * gamma2 as i32;
    let r0 = centred(r, alpha);
    if r - r0 == Q - 1 { (0, r0 - 1) } else { ((r - r0) / alpha, r0) }
}

#[test]
fn twiddles_are_those_of_appendix_b() {
    let printed = [(1, 4_808_194), (2, 3_765_607), (3, 3_761_513), (128, 1753), (255, 7_648_983)];
    assert_eq!(printed.map(|(k, _)| (k, twiddle(k).rem_euclid(Q))), printed);
}

proptest! {
    #![proptest_config(seeded(if emulated() { 48 } else { 128 }))]

    #[test]
    fn ntt(w in symmetric(Q - 1)) {
        agreed(|backend| {
            let mut w_hat = zeroed();
            backend.ntt(&mut w_hat, &Poly(w));
            assert!(within(&w_hat.0, 10 * Q));
            residues(standard_order(backend, &w_hat))
        });
    }

    #[test]
    fn inverse_ntt(w_hat in symmetric(Q - 1)) {
        agreed(|backend| {
            let mut w = zeroed();
            backend.inverse_ntt(&mut w, &own_order(backend, &w_hat));
            assert!(within(&w.0, REDUCED));
            residues(w.0)
        });
    }

    #[test]
    fn dot(a in coefficients(0, Q - 1), b in symmetric(10 * Q), c in symmetric(10 * Q), terms in 0..8_usize) {
        agreed(|backend| {
            let own = |w: [i32; 256]| NttPoly(w.map(|x| backend.representative(x)));
            let left: Vec<_> = (0..terms).map(|_| own(a)).chain([own(c)]).collect();
            let right: Vec<_> = (0..=terms).map(|n| own(core::array::from_fn(|i| b[(i + n) % 256]))).collect();
            let mut sum: NttPoly = zeroed();
            backend.dot(&mut sum, &left, &right);
            assert!(within(&sum.0, Q - 1));
            residues(sum.0)
        });
    }

    #[test]
    fn a_small_product_is_the_schoolbook_one_exactly(a in symmetric(1), b in symmetric(4096)) {
        let term = |i: usize, j: usize| if j <= i { a[j] * b[i - j] } else { -a[j] * b[256 + i - j] };
        let product = agreed(|backend| {
            let [mut a_hat, mut b_hat, mut sum]: [NttPoly; 3] = zeroed();
            let mut w: Poly = zeroed();
            backend.ntt(&mut a_hat, &Poly(a));
            backend.ntt(&mut b_hat, &Poly(b));
            backend.dot(&mut sum, &[a_hat], &[b_hat]);
            backend.inverse_ntt(&mut w, &sum);
            w.0
        });
        assert_eq!(product, core::array::from_fn(|i| (0..256).map(|j| term(i, j)).sum::<i32>()));
    }

    #[test]
    fn sample_uniform(
        mut stream in array::<_, UNIFORM_BYTES>(any::<u8>()),
        edges in prop::collection::vec((0..272_usize, Q - 1..=Q), 0..40),
    ) {
        for (at, x) in edges {
            stream[3 * at..][..3].copy_from_slice(&x.to_le_bytes()[..3]);
        }
        agreed(|backend| {
            let mut a = zeroed();
            backend.sample_uniform(&mut a, &stream).then(|| standard_order(backend, &a))
        });
    }

    #[test]
    fn sample_eta(mut stream in array::<_, ETA_BYTES>(any::<u8>()), refused in 0..150_usize) {
        stream[..refused].fill(0xff);
        for eta in ETAS {
            agreed(|backend| {
                let mut s: SmallPoly = zeroed();
                backend.sample_eta(eta, &mut s, &stream).then_some(s.0)
            });
        }
    }

    #[test]
    fn widen(s in symmetric(127)) {
        let w = agreed(|backend| {
            let mut w: Poly = zeroed();
            backend.widen(&mut w, &small(s));
            w.0
        });
        assert_eq!(w, s);
    }

    #[test]
    fn is_below(mut w in symmetric(1 << 17), at in 0..256_usize, peak in 1_i32 << 17..1 << 30, negative: bool) {
        w[at] = if negative { -peak } else { peak };
        assert_eq!(agreed(|backend| [peak, peak + 1].map(|bound| backend.is_below(&Poly(w), bound))), [false, true]);
    }

    #[test]
    fn respond(
        w in symmetric(1 << 19),
        s in symmetric(4),
        powers in prop_oneof![array(any::<u8>()), any::<u8>().prop_map(|power| [power; 64])],
        signs in prop_oneof![any::<u64>(), Just(0), Just(u64::MAX)],
        sign in prop_oneof![Just(1), Just(-1)],
    ) {
        // Equal powers and signs make every coefficient of the product reach `tau * eta`.
        for (eta, tau) in [(Eta::Two, 39), (Eta::Two, 62), (Eta::Four, 49), (Eta::Four, 62)] {
            let s = s.map(|s| s.clamp(-(eta as i32), eta as i32));
            let term = |i: usize, n: usize| {
                let (j, wrapped) = (i as u8).overflowing_sub(powers[n]);
                s[usize::from(j)] * if wrapped == (signs >> n & 1 == 1) { sign } else { -sign }
            };
            let sum: [i32; 256] = core::array::from_fn(|i| w[i] + (0..tau).map(|n| term(i, n)).sum::<i32>());
            for room in [0, 1] {
                let bound = sum.iter().map(|x| x.abs()).max().unwrap() + room;
                let found = agreed(|backend| {
                    let mut w = Poly(w);
                    let mut table = zeroed();
                    backend.rotations(&mut table, &small(s), sign as i8);
                    (backend.respond(eta, &mut w, &Challenge { signs, powers }, tau, &table, bound), w.0)
                });
                assert_eq!(found, (room == 1, sum));
            }
        }
    }

    #[test]
    fn times_t0(
        codes in coefficients(0, (1 << D) - 1),
        powers in prop_oneof![array(any::<u8>()), any::<u8>().prop_map(|power| [power; 64])],
        signs in prop_oneof![any::<u64>(), Just(0), Just(u64::MAX)],
    ) {
        let term = |i: usize, n: usize| {
            let (j, wrapped) = (i as u8).overflowing_sub(powers[n]);
            let t0 = (1 << (D - 1)) - codes[usize::from(j)];
            if wrapped == (signs >> n & 1 == 1) { t0 } else { -t0 }
        };
        let packed = bits(&codes, D).try_into().unwrap();
        let direct = Vec::from_iter(EACH.iter().filter_map(|(_, backend)| backend.times_t0()));
        assert_eq!(direct.len(), usize::from(pqz_testing::vector().is_some()));
        for (direct, tau) in direct.into_iter().flat_map(|each| [39, 49, 60].map(|tau| (each, tau))) {
            let mut ct0: Poly = zeroed();
            direct.multiply(&mut ct0, &Challenge { signs, powers }, tau, &packed);
            assert_eq!(ct0.0, core::array::from_fn(|i| (0..tau).map(|n| term(i, n)).sum::<i32>()));
        }
    }

    #[test]
    fn secrets_pack_and_unpack(x in coefficients(0, 15)) {
        for (eta, width) in [(Eta::Two, 3), (Eta::Four, 4)] {
            // Unpacking also gets the codes that no key has.
            let any = x.map(|x| x % (1 << width));
            let valid = x.map(|x| x.min(2 * eta as i32));
            let found = agreed(|backend| {
                let mut s: SmallPoly = zeroed();
                let mut bytes = vec![0xaa; eta.bytes()];
                backend.unpack_eta(eta, &mut s, &bits(&any, width));
                backend.pack_eta(eta, &mut bytes, &small(valid.map(|x| eta as i32 - x)));
                (s.0, bytes)
            });
            assert_eq!(found, (any.map(|x| eta as i8 - x as i8), bits(&valid, width)));
        }
    }

    #[test]
    fn z_packs_and_unpacks(x in coefficients(0, (1 << 20) - 1)) {
        for (gamma1, width) in GAMMA1S.into_iter().zip([18, 20]) {
            let x = x.map(|x| x % (1 << width));
            let z = x.map(|x| gamma1 as i32 - x);
            let packed = bits(&x, width);
            let found = agreed(|backend| {
                let mut w: Poly = zeroed();
                let mut bytes = vec![0xaa; gamma1.bytes()];
                backend.unpack_z(gamma1, &mut w, &packed);
                backend.pack_z(gamma1, &mut bytes, &Poly(z));
                (w.0, bytes)
            });
            assert_eq!(found, (z, packed));
        }
    }

    #[test]
    fn t_unpacks(t1 in coefficients(0, 1023), t0 in coefficients(0, 8191)) {
        let found = agreed(|backend| {
            let [mut high, mut low]: [Poly; 2] = zeroed();
            backend.unpack_minus_t1(&mut high, &bits(&t1, 10).try_into().unwrap());
            backend.unpack_t0(&mut low, &bits(&t0, 13).try_into().unwrap());
            (high.0, low.0)
        });
        assert_eq!(found, (t1.map(|x| -8192 * x), t0.map(|x| 4096 - x)));
    }

    #[test]
    fn w1_packs(x in coefficients(0, 43)) {
        for (gamma2, width) in GAMMA2S.into_iter().zip([6, 4]) {
            let w1 = x.map(|x| x.min(i32::from(gamma2.steps()) - 1));
            let found = agreed(|backend| {
                let mut bytes = vec![0xaa; gamma2.bytes()];
                backend.pack_w1(gamma2, &mut bytes, &small(w1));
                bytes
            });
            assert_eq!(found, bits(&w1, width));
        }
    }
}

/// Every value that the inverse NTT can give, and so every residue.
fn every_value() -> impl Iterator<Item = [i32; 256]> {
    (-REDUCED..=REDUCED)
        .step_by(256)
        .map(|first| core::array::from_fn(|i| REDUCED.min(first + i as i32)))
}

#[test]
fn power2round_of_every_value() {
    let s2 = SmallPoly(core::array::from_fn(|i| if i < 128 { -4 } else { 4 }));
    for t in every_value() {
        let (t1, t0) = agreed(|backend| {
            let mut t1 = [0xaa; T1_BYTES];
            let mut t0 = [0xaa; T0_BYTES];
            backend.power2round(
                &mut t1,
                &mut t0,
                &Poly(core::array::from_fn(|i| t[i] - i32::from(s2.0[i]))),
                &s2,
            );
            (t1, t0)
        });
        let [mut high, mut low]: [Poly; 2] = zeroed();
        Portable.unpack_minus_t1(&mut high, &t1);
        Portable.unpack_t0(&mut low, &t0);
        // t0 cannot be out of range, so this settles both parts.
        assert_eq!(core::array::from_fn(|i| low.0[i] - high.0[i]), residues(t));
    }
}

#[test]
fn decompose_and_use_hint_of_every_value() {
    let everywhere: [u8; 256] = core::array::from_fn(|i| i as u8);
    for gamma2 in GAMMA2S {
        for w in every_value() {
            let (w1, w0) = agreed(|backend| {
                let mut w1: SmallPoly = zeroed();
                let mut w0 = Poly(w);
                backend.decompose(gamma2, &mut w1, &mut w0);
                (w1.0, w0.0)
            });
            let mut hinted = SmallPoly(w1);
            use_hints(gamma2, &mut hinted, &Poly(w0), &everywhere);
            for (i, (r1, r0)) in w.into_iter().map(|r| decompose(gamma2, r)).enumerate() {
                let moved = (r1 + if r0 > 0 { 1 } else { -1 }).rem_euclid(gamma2.steps().into());
                assert_eq!((w1[i].into(), w0[i], hinted.0[i].into()), (r1, r0, moved));
            }
        }
    }
}

/// Each residue is reached from the step on its left and the step on its right.
#[test]
fn make_hint_for_every_residue() {
    for gamma2 in GAMMA2S {
        let half = gamma2 as i32;
        let steps = i32::from(gamma2.steps());
        for w1 in 0..steps {
            for first in (1 - 2 * half..2 * half).step_by(256) {
                let low: [i32; 256] =
                    core::array::from_fn(|i| (2 * half - 2).min(first + i as i32));
                let ct0 = Poly(low.map(|x| x / 2));
                let r0 = Poly(low.map(|x| x - x / 2));
                let (count, h) = agreed(|backend| {
                    let mut h: Hints = zeroed();
                    (backend.make_hints(gamma2, &mut h, &r0, &ct0, &small([w1; 256])), h.0)
                });
                let wanted = low.map(|low| decompose(gamma2, 2 * half * w1 + low).0 != w1);
                assert_eq!(core::array::from_fn(|i| h[i / 64] << (i % 64) >> 63 == 1), wanted);
                assert_eq!(count as usize, wanted.iter().filter(|&&hint| hint).count());
            }
        }
    }
}

/// C2SP/CCTV's digest of these functions of every residue, as decimal lines.
#[test]
#[cfg_attr(
    any(target_arch = "s390x", target_arch = "riscv64"),
    ignore = "slow when emulated, and the tests above cover each value"
)]
fn field_operations_have_the_published_digest() {
    use core::fmt::Write;
    let mut hasher = pqz_symmetric::Hasher::new(
        pqz_symmetric::Keccak::new(Backend::Auto),
        pqz_symmetric::Function::Shake128,
    );
    let everywhere = core::array::from_fn::<_, 256, _>(|i| i as u8);
    let mut text = std::string::String::new();
    for first in (0..Q).step_by(256) {
        let r = Poly(core::array::from_fn(|i| centred(first + i as i32, Q)));
        let [mut t1, mut t0]: [Poly; 2] = zeroed();
        let mut packed = ([0; T1_BYTES], [0; T0_BYTES]);
        Portable.power2round(&mut packed.0, &mut packed.1, &r, &zeroed());
        Portable.unpack_minus_t1(&mut t1, &packed.0);
        Portable.unpack_t0(&mut t0, &packed.1);
        let parts = GAMMA2S.map(|gamma2| {
            let mut high = zeroed();
            let mut low = r;
            Portable.decompose(gamma2, &mut high, &mut low);
            let mut hinted = high;
            use_hints(gamma2, &mut hinted, &low, &everywhere);
            (high, hinted, low)
        });
        text.clear();
        for i in 0..256.min(Q - first) as usize {
            let rounded = [r.0[i], r.0[i].abs(), -t1.0[i] >> D, t0.0[i].rem_euclid(Q)];
            let decomposed = parts
                .each_ref()
                .map(|p| [p.0.0[i].into(), p.1.0[i].into(), p.2.0[i], p.2.0[i].abs()]);
            rounded
                .iter()
                .chain(decomposed.as_flattened())
                .for_each(|x| writeln!(text, "{x}").unwrap());
        }
        hasher.update(text.as_bytes());
    }
    let mut digest = [0; 32];
    hasher.finish(&mut digest);
    assert_eq!(
        hex::encode(digest),
        "f930663417278156ab05d940294a77210a809c924d8ab63ec72f4526247602c7"
    );
}

/// A backend with only the three operations that depend on the order, and an unreduced inverse.
#[cfg(debug_assertions)]
struct Unreduced;

#[cfg(debug_assertions)]
impl Kernels for Unreduced {
    fn position(&self, i: usize) -> usize {
        i
    }

    fn ntt(&self, w_hat: &mut NttPoly, w: &Poly) {
        Portable.ntt(w_hat, w);
    }

    fn inverse_ntt(&self, w: &mut Poly, w_hat: &NttPoly) {
        Portable.inverse_ntt(w, w_hat);
        w.0[255] += Q;
    }

    fn sample_uniform(&self, a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> bool {
        Portable.sample_uniform(a, stream)
    }
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "within(&w.0, REDUCED)")]
fn a_backend_that_breaks_a_bound_is_caught() {
    super::Arithmetic(&Unreduced).inverse_ntt(&mut zeroed(), &zeroed());
}
