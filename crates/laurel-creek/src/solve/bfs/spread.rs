//! From each layer of states to the next.

use grid_core::{Cost, Limit, Meter};

use super::machine::{MOVES, Machine};
use super::packed::Packed;
use super::portable;
use super::scratch::Scratch;
use super::stride::{Discovered, STRIDE, Stride};
use super::table::{Rows, StateSet};

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// It stops at the goal, and each layer on the way proves a bound.
    FewestMoves,
    /// It stops at the goal. Moves are not what is counted, so it proves no bound.
    AnyRoute,
    /// It goes on past the goal.
    EveryState,
}

/// Queues every state that `seeds` lead to. Returns whether it stopped early, at the goal.
pub(super) fn spread(
    machine: &Machine,
    seeds: &[Packed],
    aim: Aim,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<bool, Limit> {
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
            scratch.make_room(MOVES * (count + 1), meter)?;
            let (queued, room) = scratch.queue.split_at_mut(scratch.len);
            let has_undo = u8::from(head >= seeds.len());
            let stride = Stride { machine, states: &queued[head..head + count], has_undo };
            let new = match scratch.table.rows() {
                Rows::Flat(seen) => expand(&stride, room, seen),
                Rows::Paged(mut seen) => expand(&stride, room, &mut seen),
            };
            head += count;
            scratch.len += new.count;
            meter.count(count as u64)?;
            if new.has_won && aim != Aim::EveryState {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Puts the new neighbours of a stride's states in `room`.
#[inline]
fn expand(stride: &Stride<'_>, room: &mut [Packed], seen: &mut impl StateSet) -> Discovered {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = stride.machine.avx2 {
        return super::avx2::expand(avx2, stride, room, seen);
    }
    portable::expand(stride, room, seen)
}
