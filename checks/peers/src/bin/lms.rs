//! Verifying LMS with pqz and with the `hbs-lms` crate, in trees of height 10.

use hbs_lms::{HashChain, Sha256_256, Shake256_256};
use pqz_lms::{Backend, PublicKey, made_up};
use pqz_peers::measure::{self, Cases, work};

/// `hbs-lms` numbers every hash function's types as SHA-256's are numbered, and leaves the function
/// to its caller. No hash covers those numbers.
fn renumbered(bytes: &[u8], numbers: &[(usize, u32)]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for &(at, number) in numbers {
        bytes[at..][..4].copy_from_slice(&number.to_be_bytes());
    }
    bytes
}

fn cases<H: HashChain + 'static>(name: &str, types: [u32; 2], width_type: u32) -> Cases {
    const TREE_TYPE: u32 = 6;
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    for n in 0..measure::repeats(name) {
        let room = &mut [0; made_up::ROOM];
        let (key, signature) = made_up::signed(Backend::Auto, types, &[n as u8; 59], room);
        let key = key.as_bytes();
        let before_path = signature.len() - 10 * 32 - 4;
        ours.push((key.to_vec(), signature.to_vec()));
        theirs.push((
            renumbered(key, &[(4, TREE_TYPE), (8, width_type)]),
            renumbered(signature, &[(8, width_type), (before_path, TREE_TYPE)]),
        ));
    }
    let with_pqz = work(move |n| {
        let (key, signature) = &ours[n];
        PublicKey::from_bytes(key)
            .and_then(|key| key.verify(&[n as u8; 59], signature))
            .expect("valid");
    });
    let with_peer = work(move |n| {
        let (key, signature) = &theirs[n];
        hbs_lms::verify::<H>(&[n as u8; 59], signature, key).expect("valid");
    });
    vec![(format!("{name}/verify@pqz"), with_pqz), (format!("{name}/verify@hbs-lms"), with_peer)]
}

fn main() -> Result<(), &'static str> {
    measure::main(|_| {
        let all = [
            cases::<Sha256_256>("LMS-SHA256-W1", [6, 1], 1),
            cases::<Sha256_256>("LMS-SHA256-W2", [6, 2], 2),
            cases::<Sha256_256>("LMS-SHA256-W4", [6, 3], 3),
            cases::<Sha256_256>("LMS-SHA256-W8", [6, 4], 4),
            cases::<Shake256_256>("LMS-SHAKE256-W4", [16, 11], 3),
        ];
        all.into_iter().flatten().collect()
    })
}
