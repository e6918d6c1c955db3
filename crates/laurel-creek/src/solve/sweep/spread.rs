//! The sweep's inner loop: from each layer of states to the next.

use grid_core::{Cost, Limit, Meter};

use super::machine::{MOVES, Machine};
use super::packed::{self, GOAL, Packed};
use super::scratch::Scratch;
use super::table::{Rows, StateSet};

/// States expanded between checks that the queue has room.
const STRIDE: usize = 512;
/// The states whose moves have a bit each in one word.
const BATCH: usize = u64::BITS as usize / MOVES;

/// Where each move from each state of a batch leads.
type Targets = [[Packed; MOVES]; BATCH];

/// What a sweep is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// It stops at the goal, and each layer on the way proves a bound.
    FewestMoves,
    /// It stops at the goal. Moves are not what is counted, so it proves no bound.
    AnyRoute,
    /// It goes on past the goal.
    EveryState,
}

/// What some states led to.
struct Discovered {
    /// The number of new states.
    count: usize,
    /// A bit for each stump that one of them is on.
    stumps: u32,
}

/// Queues every state that `seeds` lead to. Returns whether it stopped early, at the goal.
pub(super) fn spread(
    machine: &Machine,
    seeds: &[Packed],
    aim: Aim,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<bool, Limit> {
    let stop_at = if aim == Aim::EveryState { 0 } else { 1 << GOAL };
    let mut targets = Targets::default();
    let mut head = 0;
    scratch.seed(seeds, meter)?;
    while head < scratch.len {
        scratch.begin_layer(head, meter)?;
        if aim == Aim::FewestMoves {
            meter.prove(scratch.layer_starts.len() as Cost);
        }
        let layer_end = scratch.len;
        while head < layer_end {
            let count = STRIDE.min(layer_end - head);
            scratch.make_room(MOVES * count, meter)?;
            let (queued, room) = scratch.queue.split_at_mut(scratch.len);
            let states = &queued[head..head + count];
            let discovered = match scratch.table.rows() {
                Rows::Flat(seen) => expand(machine, states, room, seen, &mut targets),
                Rows::Paged(seen) => expand(machine, states, room, seen, &mut targets),
            };
            head += count;
            scratch.len += discovered.count;
            meter.count(count as u64)?;
            if discovered.stumps & stop_at != 0 {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Puts the new neighbours of `states` in `room`.
#[inline]
fn expand(
    machine: &Machine,
    states: &[Packed],
    room: &mut [Packed],
    seen: &mut impl StateSet,
    targets: &mut Targets,
) -> Discovered {
    let mut discovered = Discovered { count: 0, stumps: 0 };
    for batch in states.chunks(BATCH) {
        let mut legal = 0;
        for (index, (&state, targets)) in batch.iter().zip(&mut *targets).enumerate() {
            legal |= u64::from(machine.moves(state, targets)) << (MOVES * index);
        }
        let targets = targets.as_flattened();
        let mut new = 0;
        for index in SetBits(legal) {
            new |= u64::from(seen.insert(targets[index])) << index;
        }
        for index in SetBits(new) {
            room[discovered.count] = targets[index];
            discovered.count += 1;
            discovered.stumps |= 1 << packed::stump(targets[index]);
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
