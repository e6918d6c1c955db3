//! Breadth-first search for boards of about the contest's size.
//!
//! With at most 22 gaps and 16 stumps, a state is its own address: one bit in a table that has 16
//! bits for every possible layout. Nothing is hashed. Whether a move is legal, and whether it is
//! new, are close to coin tosses, so the search never branches on them: it gathers the answers for
//! eight states into the bits of one word, and then loops over the bits that are set.

mod machine;
mod scratch;
mod table;

use grid_core::{Cost, Found, Limit, Meter};

use super::river::{River, Stump};
use crate::Move;
use machine::{GOAL, Machine, Packed, is_carrying, row, stump};
use scratch::Scratch;
use table::{Rows, Seen, Table};

/// States expanded between checks that the queue has room.
const STRIDE: usize = 512;

pub(crate) struct Sweep {
    machine: Machine,
}

impl Sweep {
    /// The sweep of `river`, if that is small enough and its table leaves room for a queue.
    #[inline]
    pub(crate) fn new(river: &River, meter: &Meter<'_>) -> Option<Self> {
        let fits =
            |machine: &Machine| 2 * Table::most_bytes(machine.layouts()) <= meter.spare_bytes();
        Machine::new(river).filter(fits).map(|machine| Self { machine })
    }

    /// The fewest moves to the goal and, if `wants_moves`, the moves.
    pub(crate) fn solve(
        &mut self,
        wants_moves: bool,
        meter: &mut Meter<'_>,
    ) -> Found<(Cost, Vec<Move>)> {
        self.machine.shun_dead_ends();
        Scratch::with(self.machine.layouts(), meter, |scratch, meter| {
            let is_solved = self.spread(&[self.machine.start], true, scratch, meter)?;
            let moves = if is_solved && wants_moves { self.trace(scratch) } else { Vec::new() };
            Ok(is_solved.then_some((scratch.layer_starts.len() as Cost, moves)))
        })
    }

    /// Of all the positions with empty hands that the start can be turned into, one that is farthest
    /// from the goal: the stump, and whether each movable gap holds a log. Every move is reversible,
    /// so one search outward from all the winning positions finds it.
    pub(crate) fn hardest_start(&self, meter: &mut Meter<'_>) -> Found<(Stump, Vec<bool>)> {
        let layouts = self.machine.layouts();
        let wins: Vec<_> = Scratch::with(layouts, meter, |scratch, meter| {
            self.spread(&[self.machine.start], false, scratch, meter)?;
            Ok(scratch.states().iter().copied().filter(|&state| stump(state) == GOAL).collect())
        })?;
        Scratch::with(layouts, meter, |scratch, meter| {
            self.spread(&wins, false, scratch, meter)?;
            let is_start = |&&state: &&Packed| !is_carrying(state) && stump(state) != GOAL;
            Ok(scratch.states().iter().rfind(is_start).map(|&state| self.machine.unpack(state)))
        })
    }

    /// Queues every state that `seeds` lead to. Returns whether it stopped early, at the goal.
    #[inline]
    fn spread(
        &self,
        seeds: &[Packed],
        stops_at_goal: bool,
        scratch: &mut Scratch,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        scratch.seed(seeds, meter)?;
        let (mut head, mut targets) = (0, [[0; 8]; 8]);
        while head < scratch.len {
            scratch.layer_starts.push(head);
            meter.prove(scratch.layer_starts.len() as Cost);
            let layer_end = scratch.len;
            while head < layer_end {
                let count = STRIDE.min(layer_end - head);
                scratch.make_room(8 * count, meter)?;
                let (old, new) = scratch.queue.split_at_mut(scratch.len);
                let states = &old[head..head + count];
                let (added, stumps) = match scratch.seen.rows() {
                    Rows::Flat(seen) => self.expand(states, new, seen, &mut targets),
                    Rows::Paged(seen) => self.expand(states, new, seen, &mut targets),
                };
                (head, scratch.len) = (head + count, scratch.len + added);
                if stops_at_goal && stumps & 1 << GOAL != 0 {
                    return meter.count(count as u64).map(|()| true);
                }
                meter.count(count as u64)?;
            }
        }
        Ok(false)
    }

    /// Puts the new neighbours of `states` in `next`. Returns how many, and the set of their stumps.
    #[inline]
    fn expand(
        &self,
        states: &[Packed],
        next: &mut [Packed],
        seen: &mut impl Seen,
        targets: &mut [[Packed; 8]; 8],
    ) -> (usize, u32) {
        let (mut added, mut stumps) = (0, 0);
        for eight in states.chunks(8) {
            let mut legal = 0;
            for (index, (&state, targets)) in eight.iter().zip(&mut *targets).enumerate() {
                legal |= u64::from(self.machine.moves(state, targets)) << (8 * index);
            }
            let (targets, mut new) = (targets.as_flattened(), 0);
            for index in set_bits(legal) {
                new |= u64::from(seen.insert(row(targets[index]), stump(targets[index]))) << index;
            }
            for index in set_bits(new) {
                next[added] = targets[index];
                added += 1;
                stumps |= 1 << stump(targets[index]);
            }
        }
        (added, stumps)
    }

    /// The moves to the goal, found by looking in each earlier layer for a state one move back.
    fn trace(&self, scratch: &Scratch) -> Vec<Move> {
        let states = scratch.states();
        let mut to = *states.iter().rfind(|&&state| stump(state) == GOAL).expect("it was reached");
        let mut moves = Vec::with_capacity(scratch.layer_starts.len());
        for &layer in scratch.layer_starts.iter().rev() {
            let back =
                states[layer..].iter().find_map(|&from| Some((from, self.machine.step(from, to)?)));
            let (from, action) = back.expect("each state was found from the layer before");
            moves.push(action);
            to = from;
        }
        moves.reverse();
        moves
    }
}

#[inline]
fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize % 64);
        word &= word.wrapping_sub(1);
        lowest
    })
}
