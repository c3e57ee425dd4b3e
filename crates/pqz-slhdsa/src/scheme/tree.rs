//! Merkle trees, for XMSS and FORS alike.

use super::address::Address;
use super::hashes::{Hashes, LANES, Node};
use crate::params::MAX_HEIGHT;

/// The height of the part of a tree that lies above its eight subtrees.
const TOP: usize = LANES.ilog2() as usize;

/// One tree. The FORS trees of a key share their addresses, so each one's leaf numbers continue from
/// the last one's.
#[derive(Clone, Copy)]
pub struct Tree {
    /// The address of its nodes, but for their height and index.
    pub address: Address,
    pub height: usize,
    pub first_leaf: usize,
}

impl Tree {
    /// The address of node number `index` among this tree's nodes of that `height`.
    #[inline]
    pub fn node(&self, height: usize, index: usize) -> Address {
        self.address.at(height, (self.first_leaf >> height) + index)
    }
}

/// The numbers of the leaves that one step of [`Hashes::build`] needs, one in each subtree.
pub type LeafNumbers = [usize; LANES];

impl<const N: usize> Hashes<'_, N> {
    /// xmss_node and fors_node (Algorithms 9 and 15) of a whole tree. It gives the root, and fills
    /// `path`, which may be empty, with the authentication path of `leaf`.
    ///
    /// `make_leaves` computes the leaves with the given numbers.
    pub fn build(
        &mut self,
        tree: Tree,
        leaf: usize,
        path: &mut [Node<N>],
        mut make_leaves: impl FnMut(&mut Self, &LeafNumbers, &mut [Node<N>; LANES]),
    ) -> Node<N> {
        let mut keep_if_on_path = |height: usize, index: usize, node: &Node<N>| {
            if index == (leaf >> height) ^ 1
                && let Some(kept) = path.get_mut(height)
            {
                *kept = *node;
            }
        };
        let subtree_height = tree.height - TOP;
        // For each height, the left children that wait for their siblings.
        let mut waiting = [[[0; N]; LANES]; MAX_HEIGHT - TOP + 1];
        let mut nodes = [[0; N]; LANES];

        for step in 0..1 << subtree_height {
            let mut indices = core::array::from_fn(|lane| (lane << subtree_height) + step);
            make_leaves(self, &indices, &mut nodes);
            let mut height = 0;
            loop {
                for lane in 0..LANES {
                    keep_if_on_path(height, indices[lane], &nodes[lane]);
                }
                if (step >> height) & 1 == 0 {
                    break;
                }
                for lane in 0..LANES {
                    indices[lane] >>= 1;
                    self.h.set_address(lane, &tree.node(height + 1, indices[lane]));
                    self.h.set_node(lane, 0, &waiting[height][lane]);
                    self.h.set_node(lane, 1, &nodes[lane]);
                }
                self.h.hash(LANES);
                for (lane, node) in nodes.iter_mut().enumerate() {
                    *node = *self.h.node(lane);
                }
                height += 1;
            }
            waiting[height] = nodes;
        }

        // The last step has left the roots of the subtrees in `nodes`.
        for height in subtree_height + 1..=tree.height {
            let count = 1 << (tree.height - height);
            for index in 0..count {
                self.h.set_address(index, &tree.node(height, index));
                self.h.set_node(index, 0, &nodes[2 * index]);
                self.h.set_node(index, 1, &nodes[2 * index + 1]);
            }
            self.h.hash(count);
            for (index, node) in nodes[..count].iter_mut().enumerate() {
                *node = *self.h.node(index);
                keep_if_on_path(height, index, node);
            }
        }
        nodes[0]
    }

    /// Readies a row of H, which holds the ancestor of `leaf` at `height`, to give the next ancestor.
    /// This is one step of the loops in Algorithms 11 and 17.
    #[inline]
    pub fn add_sibling(
        &mut self,
        row: usize,
        tree: &Tree,
        leaf: usize,
        height: usize,
        sibling: &Node<N>,
    ) {
        let own = *self.h.node(row);
        let own_side = (leaf >> height) & 1;
        self.h.set_address(row, &tree.node(height + 1, leaf >> (height + 1)));
        self.h.set_node(row, own_side, &own);
        self.h.set_node(row, own_side ^ 1, sibling);
    }
}
