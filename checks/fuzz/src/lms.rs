//! LMS keys and signatures: only a genuine pair is accepted.

use std::sync::LazyLock;

use pqz::{Algorithm, Backend, PublicKey};
use pqz_lms::made_up;

const TEXT: &[u8] = b"firmware";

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

pub fn verify(input: &[u8]) -> bool {
    let parts =
        input.split_first().and_then(|(&length, rest)| rest.split_at_checked(length.into()));
    let Some((key, signature)) = parts else { return false };
    let Ok(key) = PublicKey::from_raw(Algorithm::HssLms, key) else { return false };
    let is_valid = key.verify(TEXT, b"", signature).is_ok();
    // One tree's key and signature are also taken without their counts of levels.
    let is_part_of = |genuine: &Vec<u8>| {
        let (own_key, own_signature) = genuine[1..].split_at(genuine[0].into());
        PublicKey::from_raw(Algorithm::HssLms, own_key).is_ok_and(|own| own == key)
            && own_signature.ends_with(signature)
            && signature.len() + 4 >= own_signature.len()
    };
    assert!(!is_valid || GENUINE.iter().any(is_part_of));
    is_valid
}
