//! The same operations by each implementation.
//!
//! Signing is deterministic, so every implementation makes the same attempts on the same messages.

use pqz_peers::measure::{self, Cases, repeats, work};
use pqz_peers::{
    HashBased, Held, Implementation, Kem, Signer, Verifier, hash_based, implementations,
};

const HELD: [(Held, &str); 2] = [(Held::Encoded, ""), (Held::Prepared, "-prepared")];

fn counter<const N: usize>(n: usize) -> [u8; N] {
    std::array::from_fn(|i| if i == 0 { n as u8 } else { 0 })
}

fn keygen<const N: usize, A, B>(peer: &Implementation<N, A, B>) -> Cases {
    let keygen = peer.keygen;
    vec![("keygen".to_owned(), work(move |n| keygen(&counter(n))))]
}

/// Each result is checked against that of `pqz`, so that no one is quick by being wrong.
fn signing<const N: usize>(
    peer: &Implementation<N, Verifier, Signer>,
    pqz: &Implementation<N, Verifier, Signer>,
) -> Cases {
    let [public, private] = (pqz.keygen)(&[0; N]);
    let mut all = keygen(peer);
    let sign = (pqz.private)(private.clone(), Held::Encoded).expect("a key");
    let wanted: &[_] =
        Vec::from_iter((0..repeats(peer.set)).map(|n| sign(&counter::<59>(n), b"", &[0; 32])))
            .leak();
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

/// An `s` set's key or signature is more instructions than the cycle model can follow in good time.
fn signing_with_hashes(peer: &HashBased, pqz: &HashBased) -> Cases {
    let mut all = signing(peer, pqz);
    all.retain(|(operation, _)| peer.set.ends_with('f') || operation == "verify");
    all
}

fn exchanging(peer: &Kem, pqz: &Kem) -> Cases {
    let [public, private] = (pqz.keygen)(&[0; 64]);
    let mut all = keygen(peer);
    let encaps = (pqz.public)(public.clone(), Held::Encoded).expect("a key");
    let wanted: &[_] =
        Vec::from_iter((0..repeats(peer.set)).filter_map(|n| encaps(&counter(n)))).leak();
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
    cases
}

fn main() -> Result<(), &'static str> {
    measure::main(|prefix| {
        let (signatures, kems) = implementations();
        let mut all = cases(&signatures, prefix, signing);
        all.extend(cases(&kems, prefix, exchanging));
        all.extend(cases(&hash_based(), prefix, signing_with_hashes));
        all
    })
}
