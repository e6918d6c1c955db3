//! Breadth-first search for boards of about the contest's size.
//!
//! The search takes up to 22 gaps, 7 lengths of log and 16 stumps. A *layout* is the set of gaps that
//! hold a log, and it implies the log in hand. So a state is its own address: one bit in a table that
//! has 16 bits for every possible layout. Nothing is hashed. Whether a move is legal, and whether it
//! is new, are close to coin tosses, so the search never branches on them: it lists where the legal
//! moves from many states lead, and then sifts the list.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod build;
mod machine;
mod packed;
mod portable;
mod scratch;
mod spread;
mod stride;
mod table;

use bitvec::BitArr;
use bitvec::array::BitArray;
use grid_core::{Cost, Found, Limit, Meter, Metered};

use super::river::{River, Stump};
use super::{Solution, Wanted};
use crate::Move;
use machine::Machine;
use packed::{GOAL, MOST_GAPS, Packed};
use scratch::Scratch;
use spread::{Aim, spread};
use table::Table;

pub(crate) struct Bfs {
    machine: Machine,
}

/// A position with empty hands.
pub(crate) struct Start {
    pub(crate) stump: Stump,
    /// For each of the river's movable gaps, whether it holds a log.
    pub(crate) has_log: BitArr!(for MOST_GAPS),
}

impl Bfs {
    /// The search of `river`, if that is small enough and its table leaves room for a queue.
    #[inline(always)]
    pub(crate) fn new(river: &River, meter: &Meter<'_>) -> Option<Self> {
        let layouts = 1 << river.movable().count().min(MOST_GAPS);
        if 2 * Table::most_bytes(layouts) > meter.spare_bytes() {
            return None;
        }
        Machine::new(river).map(|machine| Self { machine })
    }

    /// The same search on portable code, for the tests.
    #[cfg(test)]
    pub(crate) fn portable(mut self) -> Self {
        self.machine.avx2 = None;
        self
    }

    /// A route of the fewest moves.
    pub(crate) fn solve(&mut self, wanted: Wanted, meter: &mut Meter<'_>) -> Found<Solution> {
        self.machine.skip_dead_ends();
        let machine = &self.machine;
        Scratch::with(machine.layouts(), meter, |scratch, meter| {
            if !spread(machine, &[machine.start], Aim::FewestMoves, scratch, meter)? {
                return Ok(None);
            }
            let moves = match wanted {
                Wanted::Cost | Wanted::Whether(_) => Vec::new(),
                Wanted::Route => self.trace(scratch, meter)?,
            };
            Ok(Some(Solution { cost: scratch.layer_starts.len() as Cost, moves }))
        })
    }

    /// Whether the goal can be reached. It proves no bound, and so suits any metric.
    pub(super) fn has_route(&mut self, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        self.machine.skip_dead_ends();
        let machine = &self.machine;
        Scratch::with(machine.layouts(), meter, |scratch, meter| {
            spread(machine, &[machine.start], Aim::AnyRoute, scratch, meter)
        })
    }

    /// Of all the positions with empty hands that the start can be turned into, one that is farthest
    /// from the goal. Every move is reversible, so one search outward from all the winning positions
    /// finds it.
    pub(crate) fn hardest_start(&self, meter: &mut Meter<'_>) -> Found<Start> {
        let wins = self.wins(meter)?;
        Scratch::with(self.machine.layouts(), meter, |scratch, meter| {
            spread(&self.machine, &wins, Aim::EveryState, scratch, meter)?;
            let can_start = |state| !packed::is_carrying(state) && packed::stump(state) != GOAL;
            let farthest = scratch.states().iter().rfind(|&&state| can_start(state));
            Ok(farthest.map(|&state| self.unpack(state)))
        })
    }

    /// Every state at the goal that the start can be turned into.
    fn wins(&self, meter: &mut Meter<'_>) -> Result<Metered<Vec<Packed>>, Limit> {
        Scratch::with(self.machine.layouts(), meter, |scratch, meter| {
            spread(&self.machine, &[self.machine.start], Aim::EveryState, scratch, meter)?;
            let mut wins = Metered::EMPTY;
            for &state in scratch.states() {
                if packed::stump(state) == GOAL {
                    wins.push(state, meter)?;
                }
            }
            Ok(wins)
        })
    }

    fn unpack(&self, state: Packed) -> Start {
        Start {
            stump: self.machine.stumps[packed::stump(state) as usize],
            has_log: BitArray::new([packed::layout(state)]),
        }
    }

    /// The moves to the goal, found by looking in each earlier layer for a state one move back.
    fn trace(&self, scratch: &Scratch, meter: &mut Meter<'_>) -> Result<Vec<Move>, Limit> {
        let states = scratch.states();
        let win = states.iter().rfind(|&&state| packed::stump(state) == GOAL);
        let mut to = *win.expect("the goal was reached");
        let _moves = meter.hold(scratch.layer_starts.len() * size_of::<Move>())?;
        let mut moves = Vec::with_capacity(scratch.layer_starts.len());
        for &layer_start in scratch.layer_starts.iter().rev() {
            for &from in &states[layer_start..] {
                if let Some(action) = self.machine.move_between(from, to) {
                    moves.push(action);
                    to = from;
                    break;
                }
            }
        }
        moves.reverse();
        Ok(moves)
    }
}
