//! The work on trees, from a message's digest on. Here a set's `n` becomes a constant.

use pqz_core::Backend;
use pqz_core::memory::declassify;

use super::hashes::{Hashes, Node, Workspace};
use super::message::Digest;
use crate::params::{MAX_N, Params};

/// Stack that is scrubbed after each operation on a secret. The rows live above it, in a workspace.
/// It covers the nodes that wait in a tree, the states of hashes, and spilled registers.
pub const SCRUB_DEPTH: usize = 16 << 10;

/// PK.root, in the first `n` bytes.
pub type Root = [u8; MAX_N];

/// Calls a function that is generic over `n`.
macro_rules! for_n {
    ($n:expr, $function:ident $arguments:tt) => {
        match $n {
            16 => $function::<16> $arguments,
            24 => $function::<24> $arguments,
            _ => $function::<32> $arguments,
        }
    };
}
#[cfg(feature = "unstable-internals")]
pub(super) use for_n;

fn widened(node: &[u8]) -> Root {
    let mut root = [0; MAX_N];
    root[..node.len()].copy_from_slice(node);
    root
}

/// The hash functions of a private key, and its SK.seed.
pub fn hashes_and_seed<'a, const N: usize>(
    params: &'a Params,
    backend: Backend,
    key: &'a [u8],
    workspace: &'a mut Workspace,
) -> (Hashes<'a, N>, &'a Node<N>) {
    let parts = key.as_chunks::<N>().0;
    (Hashes::new(params, backend, &parts[2], workspace), &parts[0])
}

pub fn scrubbed<R>(backend: Backend, work: impl FnOnce(&mut Workspace) -> R) -> R {
    pqz_symmetric::wiper(backend).with_scrubbed_workspace::<SCRUB_DEPTH, _, _, _>(work)
}

/// slh_keygen_internal (Algorithm 18), from the three seeds at the start of `key`.
pub fn root_of_key(params: &Params, backend: Backend, key: &[u8]) -> Root {
    #[inline(never)]
    fn run<const N: usize>(
        params: &Params,
        backend: Backend,
        key: &[u8],
        workspace: &mut Workspace,
    ) -> Root {
        let (mut hashes, sk_seed) = hashes_and_seed::<N>(params, backend, key, workspace);
        widened(&hashes.top_root(sk_seed))
    }
    scrubbed(backend, |workspace| for_n!(params.n, run(params, backend, key, workspace)))
}

/// Fills `leaves` with those of the top tree.
#[cfg(all(feature = "alloc", feature = "unstable-internals"))]
pub fn top_leaves(params: &Params, backend: Backend, key: &[u8], leaves: &mut [u8]) {
    #[inline(never)]
    fn run<const N: usize>(
        params: &Params,
        backend: Backend,
        key: &[u8],
        leaves: &mut [u8],
        workspace: &mut Workspace,
    ) {
        let (mut hashes, sk_seed) = hashes_and_seed::<N>(params, backend, key, workspace);
        hashes.top_leaves(sk_seed, leaves.as_chunks_mut().0);
    }
    scrubbed(backend, |workspace| for_n!(params.n, run(params, backend, key, leaves, workspace)));
    // They are public keys, which signatures show.
    declassify(leaves);
}

/// slh_sign_internal (Algorithm 19) from line 6 on. `signature` is all that follows R.
pub fn sign_digest(
    params: &Params,
    backend: Backend,
    [key, top_leaves]: [&[u8]; 2],
    digest: &Digest,
    signature: &mut [u8],
) {
    #[inline(never)]
    fn run<const N: usize>(
        params: &Params,
        backend: Backend,
        [key, top_leaves]: [&[u8]; 2],
        digest: &Digest,
        signature: &mut [u8],
        workspace: &mut Workspace,
    ) {
        let (mut hashes, sk_seed) = hashes_and_seed::<N>(params, backend, key, workspace);
        let (fors, hypertree) = signature.split_at_mut(params.fors_signature_len());
        let signer = digest.signer(params);
        let leaves = &digest.fors_leaves(params)[..params.k];
        let fors_key = hashes.fors_sign(sk_seed, signer, leaves, fors.as_chunks_mut().0);
        hashes.ht_sign(
            sk_seed,
            signer,
            fors_key,
            hypertree.as_chunks_mut().0,
            top_leaves.as_chunks().0,
        );
    }
    scrubbed(backend, |workspace| {
        for_n!(params.n, run(params, backend, [key, top_leaves], digest, signature, workspace))
    });
    // A signature is public.
    declassify(signature);
}

/// slh_verify_internal (Algorithm 20) from line 9 on, up to the comparison. `signature` is all that
/// follows R.
pub fn root_of_signature(
    params: &Params,
    backend: Backend,
    pk_seed: &[u8],
    digest: &Digest,
    signature: &[u8],
) -> Root {
    #[inline(never)]
    fn run<const N: usize>(
        params: &Params,
        backend: Backend,
        pk_seed: &[u8],
        digest: &Digest,
        signature: &[u8],
        workspace: &mut Workspace,
    ) -> Root {
        let mut hashes = Hashes::<N>::new(params, backend, pk_seed, workspace);
        let (fors, hypertree) = signature.split_at(params.fors_signature_len());
        let signer = digest.signer(params);
        let leaves = &digest.fors_leaves(params)[..params.k];
        let fors_key = hashes.fors_key_from_signature(signer, leaves, fors.as_chunks().0);
        widened(&hashes.ht_root_from_signature(signer, fors_key, hypertree.as_chunks().0))
    }
    pqz_symmetric::wiper(backend).with_public(|workspace| {
        for_n!(params.n, run(params, backend, pk_seed, digest, signature, workspace))
    })
}
