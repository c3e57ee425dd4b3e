//! Streams that known answers never show: so poor that a sampler has to ask for more.

use std::vec::Vec;

use pqz_core::memory::zeroed;
use proptest::prelude::*;

use super::*;
use crate::arithmetic::tests::{EACH, standard_order};

/// Splits a stream into the first bytes, and a way to read on that counts its calls.
fn reader<'a, const N: usize, const M: usize>(
    stream: &'a [u8],
    refills: &'a mut usize,
) -> ([u8; N], impl FnMut(&mut [u8; M]) + 'a) {
    let (first, rest) = stream.split_first_chunk().unwrap();
    let mut rest = rest.as_chunks().0.iter();
    let read = move |more: &mut [u8; M]| {
        *more = *rest.next().unwrap();
        *refills += 1;
    };
    (*first, read)
}

fn uniform(backend: Arithmetic, stream: &[u8]) -> (NttPoly, usize) {
    let mut a = zeroed();
    let mut refills = 0;
    let (mut first, mut read) = reader(stream, &mut refills);
    sample_uniform(backend, &mut a, &mut first, &mut read);
    drop(read);
    (a, refills)
}

fn bounded(backend: Arithmetic, eta: Eta, stream: &[u8]) -> (Vec<i8>, usize) {
    let mut s = zeroed();
    let mut refills = 0;
    let (mut first, mut read) = reader(stream, &mut refills);
    sample_eta(backend, eta, &mut s, &mut first, &mut read);
    drop(read);
    (s.0.into(), refills)
}

proptest! {
    #![proptest_config(pqz_testing::seeded(24))]

    #[test]
    fn the_matrix_sampler_reads_on(
        candidates in prop::collection::vec(prop_oneof![0..Q, Q - 1..=Q, Q..1 << 23], 1200),
    ) {
        let stream: Vec<u8> = candidates.iter().flat_map(|x| (x | x << 23).to_le_bytes()[..3].to_vec()).collect();
        let wanted: Vec<i32> = candidates.into_iter().filter(|&x| x < Q).take(256).collect();
        for &(_, backend) in EACH.iter() {
            let (a, refills) = uniform(Arithmetic(backend), &stream);
            assert!(refills > 1);
            assert_eq!(standard_order(backend, &a)[..], wanted);
        }
    }

    #[test]
    fn the_secret_sampler_reads_on(halves in prop::collection::vec(prop_oneof![1 => 0..16_u8, 3 => Just(15)], 4000)) {
        let stream: Vec<u8> = halves.chunks(2).map(|pair| pair[0] | pair[1] << 4).collect();
        for (eta, limit, modulus) in [(Eta::Two, 15, 5), (Eta::Four, 9, 9)] {
            let good = halves.iter().filter(|&&b| b < limit);
            let wanted: Vec<i8> = good.map(|b| eta as i8 - (b % modulus) as i8).take(256).collect();
            let (s, refills) = pqz_testing::agreed(&EACH, |backend| bounded(Arithmetic(backend), eta, &stream));
            assert!(refills > 1 && s == wanted);
        }
    }

    #[test]
    fn the_challenge_sampler_reads_on(signs: [u8; 8], positions in prop::collection::vec(0..196_u8, 60)) {
        let challenge = |refused: usize| {
            let stream = [&signs[..], &std::vec![255; refused], &positions, &[0; 272]].concat();
            let mut c = zeroed();
            let mut refills = 0;
            let (mut first, mut read) = reader(&stream, &mut refills);
            place_terms(&mut c, 60, &mut first, &mut read);
            drop(read);
            ((c.signs, c.powers), refills)
        };
        let (c, refills) = challenge(0);
        assert_eq!((std::collections::BTreeSet::from_iter(&c.1[..60]).len(), refills), (60, 0));
        assert_eq!([challenge(100), challenge(128), challenge(264)], [(c, 1), (c, 1), (c, 2)]);
    }
}
