//! LMS keys and signatures: a genuine root takes only its own signature, which no other root takes.
//!
//! Other pairs may be valid: any signature is, under the root that it gives, and the fuzzer copies
//! that root out of the comparison.

use std::sync::LazyLock;

use pqz::{Algorithm, Backend, PublicKey};
use pqz_lms::made_up;

const TEXT: &[u8] = b"firmware";
/// Bytes before a key's root: its levels, its two types and its identifier.
const BEFORE_ROOT: usize = 28;

/// Each input is a key's length, the key and a signature.
static GENUINE: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let room = &mut [0; made_up::ROOM];
    let make = |types| {
        let (key, signature) = made_up::signed(Backend::Auto, types, TEXT, room);
        [&[key.as_bytes().len() as u8], key.as_bytes(), signature].concat()
    };
    [[5, 1], [11, 7], [17, 10], [24, 15]].map(make).into()
});

pub fn seeds() -> Vec<Vec<u8>> {
    GENUINE.clone()
}

/// Checks that a valid pair has both the root of `genuine` and all the rest of it, or neither.
fn compare(genuine: &[u8], key: &[u8], signature: &[u8]) {
    let (own_key, own_signature) = genuine[1..].split_at(genuine[0].into());
    let (own_head, own_root) = own_key.split_at(BEFORE_ROOT);
    // One tree's key and signature are also taken without their counts of levels.
    let key = pqz_lms::PublicKey::from_bytes(key).expect("it verified");
    let is_own_signature = [own_signature, &own_signature[4..]].contains(&signature);
    let (head, root) = key.as_bytes().split_at(BEFORE_ROOT);
    assert_eq!(root == own_root, head == own_head && is_own_signature);
}

pub fn verify(input: &[u8]) -> bool {
    let parts =
        input.split_first().and_then(|(&length, rest)| rest.split_at_checked(length.into()));
    let Some((raw_key, signature)) = parts else { return false };
    let Ok(key) = PublicKey::from_raw(Algorithm::HssLms, raw_key) else { return false };
    let is_valid = key.verify(TEXT, b"", signature).is_ok();
    if is_valid {
        GENUINE.iter().for_each(|genuine| compare(genuine, raw_key, signature));
    }
    is_valid
}
