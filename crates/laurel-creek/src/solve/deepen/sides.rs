//! The board as the depth-first search sees it, where the load is written down and not implied.

use grid_core::Dir;

use crate::solve::bits::Bits;
use crate::solve::graph::{Graph, Hand, Layout};
use crate::solve::river::Stump;

/// What the player holds: [`EMPTY_HANDS`], or 1 more than the index of the log's length.
pub(super) type Load = u8;
pub(super) const EMPTY_HANDS: Load = 0;

/// Where the player is, and with what.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    pub(super) stump: Stump,
    pub(super) load: Load,
}

/// One side of a stump.
#[derive(Clone, Copy)]
pub(super) struct Side<const W: usize> {
    /// Its gap, or nothing for a bridge.
    pub(super) gap: Layout<W>,
    /// That gap and those that cross it. Any move on this side settles what is in them.
    pub(super) blockers: Layout<W>,
    /// The load that fits the gap, unless it is a bridge.
    pub(super) load: Option<Load>,
    pub(super) to: Stump,
    pub(super) dir: Dir,
}

/// The sides of each stump.
pub(super) fn of_each_stump<const W: usize>(graph: &Graph<W>) -> Vec<Vec<Side<W>>> {
    let sides_of = |stump: usize| {
        let exits = graph.exits(stump as Stump).iter();
        Vec::from_iter(exits.map(|exit| Side {
            gap: exit.gap.map_or(Bits::EMPTY, Bits::only),
            blockers: exit.gap.map_or(Bits::EMPTY, |gap| graph.slot(gap).blockers),
            load: exit.gap.map(|gap| load_for(graph, graph.slot(gap).peers)),
            to: exit.to,
            dir: exit.dir,
        }))
    };
    (0..graph.stumps()).map(sides_of).collect()
}

pub(super) fn load_in<const W: usize>(graph: &Graph<W>, hand: Hand<W>) -> Load {
    match hand {
        Hand::Empty => EMPTY_HANDS,
        Hand::Log { fits } => load_for(graph, fits),
    }
}

/// The load of the log that `fits` just those gaps.
fn load_for<const W: usize>(graph: &Graph<W>, fits: Layout<W>) -> Load {
    let index = graph.lengths.iter().position(|length| length.gaps == fits);
    1 + index.expect("every gap has a length") as Load
}
