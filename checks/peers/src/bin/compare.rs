//! The same work by each implementation: `compare (time | mark) PREFIX`.
//!
//! `time` prints nanoseconds on this machine, and `mark` marks regions for the cycle model. Both
//! name each result `SET/OPERATION@IMPLEMENTATION`, and take the names that start with the prefix.

use std::hint::black_box;
use std::os::unix::process::parent_id;
use std::time::{Duration, Instant};

use pqz_peers::{Dsa, Held, Implementation, Kem, implementations};

/// Signing is deterministic, so every implementation makes the same attempts on the same messages.
const REPEATS: usize = 16;
const ROUNDS: usize = 40;
const HELD: [(Held, &str); 2] = [(Held::Encoded, ""), (Held::Prepared, "-prepared")];

type Work = Box<dyn Fn(usize)>;
/// Work, each piece with its name.
type Cases = Vec<(String, Work)>;

fn counter<const N: usize>(n: usize) -> [u8; N] {
    std::array::from_fn(|i| if i == 0 { n as u8 } else { 0 })
}

fn work<R>(step: impl Fn(usize) -> R + 'static) -> Work {
    Box::new(move |n| _ = black_box(step(n)))
}

fn keygen<const N: usize, A, B>(peer: &Implementation<N, A, B>) -> Cases {
    let keygen = peer.keygen;
    vec![("keygen".to_owned(), work(move |n| keygen(&counter(n))))]
}

/// Each result is checked against that of `pqz`, so that no one is quick by being wrong.
fn signing(peer: &Dsa, pqz: &Dsa) -> Cases {
    let [public, private] = (pqz.keygen)(&[0; 32]);
    let mut all = keygen(peer);
    let sign = (pqz.private)(private.clone(), Held::Encoded).expect("a key");
    let wanted: &[_] =
        Vec::from_iter((0..REPEATS).map(|n| sign(&counter::<59>(n), b"", &[0; 32]))).leak();
    for (held, suffix) in HELD {
        all.extend((peer.private)(private.clone(), held).map(|sign| {
            let step = move |n| assert!(sign(&counter::<59>(n), b"", &[0; 32]) == wanted[n]);
            (format!("sign{suffix}"), work(step))
        }));
        all.extend((peer.public)(public.clone(), held).map(|verify| {
            (
                format!("verify{suffix}"),
                work(move |n| assert!(verify(&counter::<59>(n), b"", &wanted[n]))),
            )
        }));
    }
    all
}

fn exchanging(peer: &Kem, pqz: &Kem) -> Cases {
    let [public, private] = (pqz.keygen)(&[0; 64]);
    let mut all = keygen(peer);
    let encaps = (pqz.public)(public.clone(), Held::Encoded).expect("a key");
    let wanted: &[_] = Vec::from_iter((0..REPEATS).filter_map(|n| encaps(&counter(n)))).leak();
    for (held, suffix) in HELD {
        all.extend((peer.public)(public.clone(), held).map(|encaps| {
            let step =
                move |n| assert!(encaps(&counter(n)).is_some_and(|sent| sent.1 == wanted[n].1));
            (format!("encaps{suffix}"), work(step))
        }));
        all.extend((peer.private)(private.clone(), held).map(|decaps| {
            (format!("decaps{suffix}"), work(move |n| assert!(decaps(&wanted[n].0) == wanted[n].1)))
        }));
    }
    all
}

fn cases<const N: usize, A, B>(
    all: &[Implementation<N, A, B>],
    prefix: &str,
    make: fn(&Implementation<N, A, B>, &Implementation<N, A, B>) -> Cases,
) -> Cases {
    let mut cases = Vec::new();
    for peer in
        all.iter().filter(|peer| peer.set.starts_with(prefix) || prefix.starts_with(peer.set))
    {
        let pqz = all.iter().find(|first| first.set == peer.set).expect("itself");
        let name = |operation| format!("{}/{operation}@{}", peer.set, peer.name);
        cases.extend(make(peer, pqz).into_iter().map(|(operation, work)| (name(operation), work)));
    }
    cases.retain(|(name, _)| name.starts_with(prefix));
    cases
}

/// The cases take turns, and each one's quickest round counts: noise only ever adds.
fn time(cases: &[(String, Work)]) {
    let mut best = vec![Duration::MAX; cases.len()];
    for _ in 0..ROUNDS {
        for ((_, work), best) in cases.iter().zip(&mut best) {
            work(0);
            let start = Instant::now();
            (0..REPEATS).for_each(work);
            *best = start.elapsed().min(*best);
        }
    }
    for ((name, _), best) in cases.iter().zip(best) {
        println!("{name} {}", best.as_nanos() / REPEATS as u128);
    }
}

fn mark(cases: &[(String, Work)]) {
    for (name, work) in cases {
        work(0);
        println!("region {name} {REPEATS}");
        black_box(parent_id());
        (0..REPEATS).for_each(work);
        black_box(parent_id());
    }
}

fn main() -> Result<(), &'static str> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let (run, prefix): (fn(&_), _) = match &arguments[..] {
        [mode, prefix] if mode == "time" => (time, prefix),
        [mode, prefix] if mode == "mark" => (mark, prefix),
        _ => return Err("usage: compare (time | mark) PREFIX"),
    };
    let (signatures, kems) = implementations();
    let mut all = cases(&signatures, prefix, signing);
    all.extend(cases(&kems, prefix, exchanging));
    run(&all);
    Ok(())
}
