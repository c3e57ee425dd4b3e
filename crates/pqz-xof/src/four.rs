//! Four sponges at once on x86-64: four streams, or three and a passenger.

use pqz_core::keccak::{Function, KeccakState};
use pqz_core::memory::words::lanes;
use pqz_x86::keccak::{FourStates, Permutations};

use crate::passenger::Ride;
use crate::software::add_padding;

/// The passenger's place among the states.
const SEAT: usize = 3;

impl Ride<'_> {
    /// Whether the next `count` blocks are known. The last block of all has the padding.
    fn has_blocks(&self, count: usize) -> bool {
        let rate = self.passenger.function.rate();
        let end = self.passenger.absorbed + count * rate;
        let is_all_known = self.known.len() == self.passenger.length;
        end <= self.known.len() + if is_all_known { rate } else { 0 }
    }

    /// Whether to take a seat, when `streams` are still to be made and each has `length` bytes.
    /// It does if that leaves as many runs of four. A further run costs more than as many blocks
    /// alone, so it must be able to fill its seat now, and again in a later run.
    pub(crate) fn is_worth_a_seat(
        &self,
        streams: usize,
        function: Function,
        length: usize,
    ) -> bool {
        if !streams.is_multiple_of(4) {
            return self.has_blocks(1);
        }
        let blocks = (0..length).step_by(function.rate()).len();
        let reach = self.passenger.absorbed + (2 * blocks - 1) * self.passenger.function.rate();
        self.has_blocks(blocks) && reach <= self.passenger.length
    }

    fn absorb_block(&mut self, states: &mut FourStates) {
        let passenger = &mut *self.passenger;
        let rate = passenger.function.rate();
        let rest = &self.known[passenger.absorbed..];
        passenger.absorbed += rate;
        let mut add = |block: &[u8]| {
            for (lanes, word) in states.0.iter_mut().zip(block.as_chunks().0) {
                lanes[SEAT] ^= u64::from_le_bytes(*word);
            }
        };
        if let Some(block) = rest.get(..rate) {
            return add(block);
        }
        let mut last = KeccakState([0; 200]);
        last.0[..rest.len()].copy_from_slice(rest);
        add_padding(passenger.function, &mut last, rest.len());
        add(&last.0[..rate]);
    }

    fn board(&mut self, states: &mut FourStates) {
        let own = lanes(&mut self.passenger.state);
        states.0.iter_mut().zip(own).for_each(|(lanes, own)| lanes[SEAT] = *own);
    }

    fn alight(&mut self, states: &FourStates) {
        let own = lanes(&mut self.passenger.state);
        own.iter_mut().zip(&states.0).for_each(|(own, lanes)| *own = lanes[SEAT]);
    }
}

/// Fills outputs of one length from the first states, which have absorbed their input. With a
/// `ride`, which must have a block, there are at most three outputs.
pub fn squeeze(
    permutations: Permutations,
    function: Function,
    states: &mut FourStates,
    outputs: &mut [&mut [u8]],
    mut ride: Option<&mut Ride<'_>>,
) {
    let length = outputs[0].len();
    let rate = function.rate();
    if let Some(ride) = &mut ride {
        ride.board(states);
    }
    let mut done = 0;
    while done < length {
        if let Some(ride) = &mut ride {
            ride.absorb_block(states);
        }
        permutations.four(states);
        permutations.read(states, outputs, done, rate.min(length - done));
        done += rate;
        if let Some(ride) = ride.take_if(|ride| done >= length || !ride.has_blocks(1)) {
            ride.alight(states);
        }
    }
}
