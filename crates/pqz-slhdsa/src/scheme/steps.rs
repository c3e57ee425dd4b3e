//! Signing's work on secrets with every public choice held still, so that traces can be compared.

use super::address::Place;
use super::hashes::Workspace;
use super::hypertree::Leaf;
use super::operations::{for_n, hashes_and_seed, scrubbed};
use super::private::PrivateKey;
use super::public::PublicKey;
use crate::Input;
use crate::params::{MAX_LEN, Params};

/// Makes R, one FORS signature and one XMSS signature, for fixed leaves and digits.
///
/// `room` has the length of a signature.
pub fn secret_steps(key: &PrivateKey, room: &mut [u8]) {
    #[inline(never)]
    fn run<const N: usize>(key: &PrivateKey, room: &mut [u8], workspace: &mut Workspace) {
        let PublicKey { params, backend, .. } = *key.public();
        let one_layer = Params { d: 1, ..*params };
        let (mut hashes, sk_seed) =
            hashes_and_seed::<N>(&one_layer, backend, key.as_bytes(), workspace);
        let (fors, xmss) = room.split_at_mut(params.fors_signature_len());
        let signer = Leaf { place: Place { layer: 0, tree: 1 }, index: 2 };
        let leaves = &[3; MAX_LEN][..params.k];
        hashes.fors_sign(sk_seed, signer, leaves, fors.as_chunks_mut().0);
        hashes.ht_sign(sk_seed, signer, [0x4b; N], xmss.as_chunks_mut().0, &[]);
    }
    let PublicKey { params, backend, .. } = *key.public();
    let input = Input::new(b"message", b"").expect("no context");
    let r = key.scrubbed(|| key.randomizer(&input, None).map(|mut prf| prf.finish(params.n)));
    core::hint::black_box(&r);
    scrubbed(backend, |workspace| for_n!(params.n, run(key, room, workspace)));
}
