//! XMSS and the hypertree (sections 6 and 7).

use pqz_core::memory::declassified;

use super::address::{Address, Place, Type};
use super::hashes::{Hashes, Node};
use super::tree::Tree;
use super::wots::Signing;
use crate::params::chains;

/// A leaf of the hypertree, or of one of its upper layers.
#[derive(Clone, Copy)]
pub struct Leaf {
    pub place: Place,
    pub index: usize,
}

impl Leaf {
    /// The leaf that signs the root of this one's tree.
    fn above(self, height: usize) -> Self {
        let Place { layer, tree } = self.place;
        let place = Place { layer: layer + 1, tree: tree >> height };
        Self { place, index: (tree & ((1 << height) - 1)) as usize }
    }
}

impl<const N: usize> Hashes<'_, N> {
    fn xmss_tree(&self, place: Place) -> Tree {
        Tree {
            address: Address::new(place, Type::Tree, 0),
            height: self.params.h_prime,
            first_leaf: 0,
        }
    }

    /// Builds the tree that has `leaf`, and gives its root. `known` is all its leaves, or none.
    fn xmss_root(
        &mut self,
        sk_seed: &Node<N>,
        leaf: Leaf,
        path: &mut [Node<N>],
        mut signing: Option<Signing<'_, N>>,
        known: &[Node<N>],
    ) -> Node<N> {
        let root =
            self.build(self.xmss_tree(leaf.place), leaf.index, path, |hashes, key_pairs, keys| {
                if known.is_empty() || key_pairs.contains(&leaf.index) {
                    hashes.wots_keys(sk_seed, leaf.place, key_pairs, signing.as_mut(), keys);
                } else {
                    *keys = key_pairs.map(|key_pair| known[key_pair]);
                }
            });
        // The top root is the public key, and a verifier computes each of the others.
        declassified(root)
    }

    fn top_place(&self) -> Place {
        Place { layer: self.params.d as u8 - 1, tree: 0 }
    }

    /// The leaves of the top tree, which every signature needs.
    #[cfg(all(feature = "alloc", feature = "unstable-internals"))]
    pub fn top_leaves(&mut self, sk_seed: &Node<N>, leaves: &mut [Node<N>]) {
        for (step, keys) in leaves.as_chunks_mut().0.iter_mut().enumerate() {
            let key_pairs = core::array::from_fn(|lane| super::hashes::LANES * step + lane);
            self.wots_keys(sk_seed, self.top_place(), &key_pairs, None, keys);
        }
    }

    /// PK.root (Algorithm 18).
    pub fn top_root(&mut self, sk_seed: &Node<N>) -> Node<N> {
        self.xmss_root(sk_seed, Leaf { place: self.top_place(), index: 0 }, &mut [], None, &[])
    }

    /// xmss_sign (Algorithm 10). It gives the tree's root.
    fn xmss_sign(
        &mut self,
        sk_seed: &Node<N>,
        leaf: Leaf,
        message: &Node<N>,
        signature: &mut [Node<N>],
        known: &[Node<N>],
    ) -> Node<N> {
        let (wots, path) = signature.split_at_mut(chains(N));
        self.xmss_root(sk_seed, leaf, path, Some(Signing::new(leaf.index, message, wots)), known)
    }

    /// xmss_pkFromSig (Algorithm 11).
    fn xmss_root_from_signature(
        &mut self,
        leaf: Leaf,
        message: &Node<N>,
        signature: &[Node<N>],
    ) -> Node<N> {
        let (wots, path) = signature.split_at(chains(N));
        let key = self.wots_key_from_signature(leaf.place, leaf.index, message, wots);
        let tree = self.xmss_tree(leaf.place);
        self.h.set_node(0, 0, &key);
        for (height, sibling) in path.iter().enumerate() {
            self.add_sibling(0, &tree, leaf.index, height, sibling);
            self.h.hash(1);
        }
        *self.h.node(0)
    }

    /// ht_sign (Algorithm 12). `top_leaves` may be empty.
    pub fn ht_sign(
        &mut self,
        sk_seed: &Node<N>,
        mut leaf: Leaf,
        mut message: Node<N>,
        signature: &mut [Node<N>],
        top_leaves: &[Node<N>],
    ) {
        let length = chains(N) + self.params.h_prime;
        for layer in 0..self.params.d {
            let part = &mut signature[layer * length..][..length];
            let known = if layer + 1 == self.params.d { top_leaves } else { &[] };
            message = self.xmss_sign(sk_seed, leaf, &message, part, known);
            leaf = leaf.above(self.params.h_prime);
        }
    }

    /// ht_verify (Algorithm 13), up to the comparison. It gives the top root.
    pub fn ht_root_from_signature(
        &mut self,
        mut leaf: Leaf,
        mut message: Node<N>,
        signature: &[Node<N>],
    ) -> Node<N> {
        let length = chains(N) + self.params.h_prime;
        for layer in 0..self.params.d {
            let part = &signature[layer * length..][..length];
            message = self.xmss_root_from_signature(leaf, &message, part);
            leaf = leaf.above(self.params.h_prime);
        }
        message
    }
}
