//! FORS (section 8).

use pqz_core::memory::declassified;

use super::address::{Address, Type};
use super::hashes::{Hashes, LANES, Node};
use super::hypertree::Leaf;
use super::tree::Tree;

impl<const N: usize> Hashes<'_, N> {
    /// Tree number `i` of the FORS key that `signer` signs.
    #[inline]
    fn fors_tree(&self, signer: Leaf, i: usize) -> Tree {
        let address = Address::new(signer.place, Type::ForsTree, signer.index);
        Tree { address, height: self.params.a, first_leaf: i << self.params.a }
    }

    /// T of the roots, which are in its row.
    fn fors_key(&mut self, signer: Leaf) -> Node<N> {
        self.fors_roots.set_address(0, &Address::new(signer.place, Type::ForsRoots, signer.index));
        self.fors_roots.hash(1);
        *self.fors_roots.node(0)
    }

    /// fors_sign (Algorithm 16), which reveals these `leaves`. It gives the FORS public key.
    pub fn fors_sign(
        &mut self,
        sk_seed: &Node<N>,
        signer: Leaf,
        leaves: &[usize],
        signature: &mut [Node<N>],
    ) -> Node<N> {
        let length = 1 + self.params.a;
        for (i, &leaf) in leaves.iter().enumerate() {
            let tree = self.fors_tree(signer, i);
            let (revealed, path) = signature[i * length..][..length].split_at_mut(1);
            let root = self.build(tree, leaf, path, |hashes, numbers, nodes| {
                // fors_skGen (Algorithm 14).
                for (lane, &number) in numbers.iter().enumerate() {
                    let address = Address { purpose: Type::ForsPrf, ..tree.node(0, number) };
                    hashes.f.set_address(lane, &address);
                    hashes.f.set_node(lane, 0, sk_seed);
                }
                hashes.f.hash(LANES);

                for (lane, &number) in numbers.iter().enumerate() {
                    if number == leaf {
                        revealed[0] = *hashes.f.node(lane);
                    }
                    hashes.f.set_address(lane, &tree.node(0, number));
                }
                hashes.f.hash(LANES);
                for (lane, node) in nodes.iter_mut().enumerate() {
                    *node = *hashes.f.node(lane);
                }
            });
            self.fors_roots.set_node(0, i, &root);
        }
        // A verifier computes it from the signature.
        declassified(self.fors_key(signer))
    }

    /// fors_pkFromSig (Algorithm 17). Each tree has a row, and all are climbed together.
    pub fn fors_key_from_signature(
        &mut self,
        signer: Leaf,
        leaves: &[usize],
        signature: &[Node<N>],
    ) -> Node<N> {
        let length = 1 + self.params.a;
        for (i, &leaf) in leaves.iter().enumerate() {
            self.f.set_address(i, &self.fors_tree(signer, i).node(0, leaf));
            self.f.set_node(i, 0, &signature[i * length]);
        }
        self.f.hash(leaves.len());
        for i in 0..leaves.len() {
            self.h.set_node(i, 0, self.f.node(i));
        }

        for height in 0..self.params.a {
            for (i, &leaf) in leaves.iter().enumerate() {
                let sibling = &signature[i * length + 1 + height];
                self.add_sibling(i, &self.fors_tree(signer, i), leaf, height, sibling);
            }
            self.h.hash(leaves.len());
        }
        for i in 0..leaves.len() {
            self.fors_roots.set_node(0, i, self.h.node(i));
        }
        self.fors_key(signer)
    }
}
