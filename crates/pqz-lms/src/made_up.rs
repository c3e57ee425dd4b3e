//! Signatures for self-tests and benchmarks, which need no signer: any bytes of the right shape are
//! a valid signature under the root that they give. Nobody has such a key's private half.

use pqz_core::Backend;

use crate::hss::PublicKey;
use crate::set::Set;
use crate::tree::Tree;

/// Bytes in the longest signature of one level.
pub const ROOM: usize = 9328;

/// A key with these types of tree and of one-time key, and within `room` its signature of `message`.
pub fn signed<'a>(
    backend: Backend,
    [tree_type, one_time_type]: [u32; 2],
    message: &[u8],
    room: &'a mut [u8],
) -> (PublicKey, &'a [u8]) {
    const LEAF: u32 = 21;
    let set = Set::of(tree_type, one_time_type).expect("a set");
    let signature = &mut room[..4 + set.signature_len()];
    signature.iter_mut().enumerate().for_each(|(i, byte)| *byte = (i % 251) as u8);
    let before_path = signature.len() - set.n * set.h - 4;
    for (at, number) in [(0, 0), (4, LEAF), (8, one_time_type), (before_path, tree_type)] {
        signature[at..][..4].copy_from_slice(&number.to_be_bytes());
    }

    let tree = Tree { backend, set, id: b"a made-up key id", root: &[] };
    let mut signed = tree.take_signature(&mut &signature[4..]).expect("the right shape");
    signed.message.update(message);
    let mut key = [0; 60];
    key[..12].copy_from_slice([1, tree_type, one_time_type].map(u32::to_be_bytes).as_flattened());
    key[12..28].copy_from_slice(tree.id);
    key[28..].copy_from_slice(&signed.found_root());
    (PublicKey::from_bytes_on(backend, &key[..28 + set.n]).expect("a key"), signature)
}
