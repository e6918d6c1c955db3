//! The inner loop for any processor. Its vectors have four lanes, as those of SSE2 and NEON do.
//!
//! It gathers the answers for eight states into the bits of one word, and then loops over the bits
//! that are set.

use super::machine::MOVES;
use super::packed::{self, GOAL, Packed};
use super::stride::{Discovered, Stride};
use super::table::StateSet;

/// The states whose moves have a bit each in one word.
const BATCH: usize = u64::BITS as usize / MOVES;

/// Puts the new neighbours of a stride's states in `room`.
#[inline(never)]
pub(super) fn expand(
    stride: &Stride<'_>,
    room: &mut [Packed],
    seen: &mut impl StateSet,
) -> Discovered {
    let mut targets = [[0; MOVES]; BATCH];
    let mut discovered = Discovered::default();
    for batch in stride.states.chunks(BATCH) {
        let mut legal = 0;
        for (index, (&state, targets)) in batch.iter().zip(&mut targets).enumerate() {
            let moves = stride.machine.moves(state, targets) & stride.tried(state);
            legal |= u64::from(moves) << (MOVES * index);
        }
        let targets = targets.as_flattened();
        let mut new = 0;
        for index in SetBits(legal) {
            new |= u64::from(seen.insert(targets[index])) << index;
        }
        for index in SetBits(new) {
            room[discovered.count] = targets[index];
            discovered.count += 1;
            discovered.has_won |= packed::stump(targets[index]) == GOAL;
        }
    }
    discovered
}

/// The indices of a word's bits that are set, in rising order.
struct SetBits(u64);

impl Iterator for SetBits {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        // The remainder changes nothing, but spares a check where this is used as an index.
        let lowest = self.0.trailing_zeros() as usize % 64;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
