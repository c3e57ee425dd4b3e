//! WOTS+ (section 5).

use super::address::{Address, Place, Type};
use super::hashes::{Hashes, LANES, Node};
use super::tree::LeafNumbers;
use crate::params::{MAX_LEN, chains};

/// The standard's `w - 1`: the hashes in a chain, and the greatest digit.
const STEPS: u8 = 15;

/// The digits of a message and of its checksum (Algorithm 7, lines 1 to 7).
fn digits<const N: usize>(message: &Node<N>) -> [u8; MAX_LEN] {
    let mut digits = [0; MAX_LEN];
    for (pair, byte) in digits.as_chunks_mut().0.iter_mut().zip(message) {
        *pair = [byte >> 4, byte & 15];
    }
    let checksum: u16 = digits[..2 * N].iter().map(|&digit| u16::from(STEPS - digit)).sum();
    let [high, low] = checksum.to_be_bytes();
    digits[2 * N..][..3].copy_from_slice(&[high, low >> 4, low & 15]);
    digits
}

/// Making a key walks every chain, so a signature's nodes are copied out on the way.
pub struct Signing<'a, const N: usize> {
    key_pair: usize,
    digits: [u8; MAX_LEN],
    signature: &'a mut [Node<N>],
}

impl<'a, const N: usize> Signing<'a, N> {
    pub fn new(key_pair: usize, message: &Node<N>, signature: &'a mut [Node<N>]) -> Self {
        Self { key_pair, digits: digits(message), signature }
    }
}

impl<const N: usize> Hashes<'_, N> {
    /// wots_pkGen (Algorithm 6) of eight key pairs. If one is that of `signing`, also wots_sign
    /// (Algorithm 7).
    pub fn wots_keys(
        &mut self,
        sk_seed: &Node<N>,
        place: Place,
        key_pairs: &LeafNumbers,
        signing: Option<&mut Signing<'_, N>>,
        keys: &mut [Node<N>; LANES],
    ) {
        let mut signer = signing.and_then(|signing| {
            let lane = key_pairs.iter().position(|&key_pair| key_pair == signing.key_pair)?;
            Some((lane, signing))
        });
        for chain in 0..chains(N) {
            for (lane, &key_pair) in key_pairs.iter().enumerate() {
                self.f
                    .set_address(lane, &Address::new(place, Type::WotsPrf, key_pair).at(chain, 0));
                self.f.set_node(lane, 0, sk_seed);
            }
            self.f.hash(LANES);

            for (lane, &key_pair) in key_pairs.iter().enumerate() {
                self.f
                    .set_address(lane, &Address::new(place, Type::WotsHash, key_pair).at(chain, 0));
            }
            let mut done = 0;
            if let Some((lane, signing)) = &mut signer {
                done = signing.digits[chain];
                (0..done).for_each(|step| self.f.hash_step(LANES, step));
                signing.signature[chain] = *self.f.node(*lane);
            }
            (done..STEPS).for_each(|step| self.f.hash_step(LANES, step));

            for lane in 0..LANES {
                self.wots_keys.set_node(lane, chain, self.f.node(lane));
            }
        }
        for (lane, &key_pair) in key_pairs.iter().enumerate() {
            self.wots_keys.set_address(lane, &Address::new(place, Type::WotsPk, key_pair));
        }
        self.wots_keys.hash(LANES);
        for (lane, key) in keys.iter_mut().enumerate() {
            *key = *self.wots_keys.node(lane);
        }
    }

    /// wots_pkFromSig (Algorithm 8).
    ///
    /// The chains get their rows in the order of their digits. So at each step, those that have
    /// started are the first rows.
    pub fn wots_key_from_signature(
        &mut self,
        place: Place,
        key_pair: usize,
        message: &Node<N>,
        signature: &[Node<N>],
    ) -> Node<N> {
        let digits = &digits(message)[..chains(N)];
        // A counting sort. Each entry starts as the first row for its digit, and ends past the last.
        let mut next_row = [0; STEPS as usize + 2];
        for &digit in digits {
            next_row[usize::from(digit) + 1] += 1;
        }
        for digit in 1..next_row.len() {
            next_row[digit] += next_row[digit - 1];
        }
        let mut row_of = [0; MAX_LEN];
        for (chain, &digit) in digits.iter().enumerate() {
            let row = next_row[usize::from(digit)];
            next_row[usize::from(digit)] += 1;
            row_of[chain] = row;
            self.f.set_address(row, &Address::new(place, Type::WotsHash, key_pair).at(chain, 0));
            self.f.set_node(row, 0, &signature[chain]);
        }

        for step in 0..STEPS {
            self.f.hash_step(next_row[usize::from(step)], step);
        }

        for (chain, &row) in row_of[..chains(N)].iter().enumerate() {
            self.wots_keys.set_node(0, chain, self.f.node(row));
        }
        self.wots_keys.set_address(0, &Address::new(place, Type::WotsPk, key_pair));
        self.wots_keys.hash(1);
        *self.wots_keys.node(0)
    }
}
