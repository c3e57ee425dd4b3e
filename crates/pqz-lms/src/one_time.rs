//! LM-OTS: the public key that a one-time signature gives (RFC 8554, Algorithm 4b). Nearly all the
//! work of verifying is here.

use core::array::from_fn;

use pqz_core::Backend;
use pqz_symmetric::{Batch, Row};

use crate::hash::{Domain, Hash, Node};
use crate::set::{Function, MOST_CHAINS, Set};

/// The chains that are walked at once. It fills the widest vectors.
const LANES: usize = 8;

/// A step hashes `I || q || i || j || node`. These are the places of its last three parts.
const CHAIN: usize = 20;
const STEP: usize = 22;
const NODE: usize = 23;

/// The digits of `Q || Cksm(Q)` (sections 3.1.3 and 4.4).
fn digits(set: Set, digest: &Node) -> [u8; MOST_CHAINS] {
    let digit = |bytes: &[u8], i: usize| {
        let bit = i * set.w;
        (bytes[bit / 8] >> (8 - set.w - bit % 8)) & set.steps()
    };
    let mut digits = [0; MOST_CHAINS];
    let (of_message, of_checksum) = digits[..set.chains()].split_at_mut(set.message_digits());
    let mut checksum = 0;
    for (i, place) in of_message.iter_mut().enumerate() {
        *place = digit(digest, i);
        checksum += u16::from(set.steps() - *place);
    }
    let shifted = checksum << (16 - set.w * of_checksum.len());
    for (i, place) in of_checksum.iter_mut().enumerate() {
        *place = digit(&shifted.to_be_bytes(), i);
    }
    digits
}

/// Takes each of `nodes` from the step that its digit gives to the end of its chain.
///
/// A row whose chain has ended gets the next chain, so the lanes stay full. The longest go first,
/// so that all rows end at about the same time.
fn walk<const N: usize>(
    batch: &Batch,
    blank: &Row,
    steps: u8,
    digits: &[u8],
    nodes: &mut [[u8; N]],
) {
    let order = &mut from_fn::<u16, MOST_CHAINS, _>(|chain| chain as u16)[..nodes.len()];
    order.sort_unstable_by_key(|&chain| digits[usize::from(chain)]);
    let mut waiting = order.iter().copied().take_while(|&chain| digits[usize::from(chain)] < steps);

    let mut rows = [*blank; LANES];
    let mut busy = 0;
    loop {
        for (row, chain) in rows[busy..].iter_mut().zip(&mut waiting) {
            row[CHAIN..STEP].copy_from_slice(&chain.to_be_bytes());
            row[STEP] = digits[usize::from(chain)];
            row[NODE..][..N].copy_from_slice(&nodes[usize::from(chain)]);
            busy += 1;
        }
        let Some(furthest) = rows[..busy].iter().map(|row| row[STEP]).max() else { return };
        for _ in furthest..steps {
            batch.hash_blocks::<N>(&mut rows[..busy], NODE);
            rows[..busy].iter_mut().for_each(|row| row[STEP] += 1);
        }
        for lane in (0..busy).rev() {
            let row = &rows[lane];
            if row[STEP] == steps {
                let chain = u16::from_be_bytes([row[CHAIN], row[CHAIN + 1]]);
                nodes[usize::from(chain)].copy_from_slice(&row[NODE..][..N]);
                busy -= 1;
                rows[lane] = rows[busy];
            }
        }
    }
}

/// One leaf of a tree.
#[derive(Clone, Copy)]
pub struct Leaf<'a> {
    pub backend: Backend,
    pub set: Set,
    pub id: &'a [u8; 16],
    pub q: u32,
}

impl Leaf<'_> {
    pub fn hash(self, domain: Domain) -> Hash {
        Hash::new(self.backend, self.set.function, self.id, self.q, domain)
    }

    fn key_of_length<const N: usize>(self, digest: &Node, signed: &[u8]) -> Node {
        let batch = match self.set.function {
            Function::Sha256 => Batch::sha256(self.backend),
            Function::Shake256 => Batch::shake256(self.backend),
        };
        let mut blank: Row = [0; _];
        blank[..16].copy_from_slice(self.id);
        blank[16..CHAIN].copy_from_slice(&self.q.to_be_bytes());
        batch.pad(&mut blank, NODE + N);

        let nodes = &mut [[0; N]; MOST_CHAINS][..self.set.chains()];
        nodes.as_flattened_mut().copy_from_slice(signed);
        walk(&batch, &blank, self.set.steps(), &digits(self.set, digest), nodes);
        self.hash(Domain::PublicKey).finish(&[nodes.as_flattened()])
    }

    /// The key for which `signed`, a node of each chain, is a signature of `digest`.
    pub fn key(self, digest: &Node, signed: &[u8]) -> Node {
        match self.set.n {
            24 => self.key_of_length::<24>(digest, signed),
            _ => self.key_of_length::<32>(digest, signed),
        }
    }
}
