//! A pattern database (Culberson and Schaeffer, "Pattern Databases", 1998): the same board, solved
//! in full, with only some lengths of log tracked.
//!
//! Every gap of an untracked length counts as bridged, blocks nothing, and is never handled:
//!
//! ```text
//!   B-S...S        B=S...S       Tracking only length 3 shows that the long log
//!   .                =           must be fetched, and what that costs, whatever
//!   S.S---S   →    S=S---S       the short logs are doing.
//! ```
//!
//! **Why it is sound.** Strike the pick-ups and put-downs of untracked logs from a real route, and
//! what is left is a route in the pattern. So the pattern's distance never exceeds the real route's
//! walks plus its handling of tracked logs; and if the pattern has no route, the board has none.

mod cheats;
mod explore;
mod measure;
mod sharpen;

use grid_core::{Found, Limit, Meter, Metered};
use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::graph::{Graph, Layout};
use super::river::Stump;

/// A layout's number in a pattern.
pub(super) type RowId = u32;

/// The distance of a state from which the goal cannot be reached.
const UNREACHABLE: u8 = u8::MAX;
/// Greater true distances are cut to this.
const FARTHEST: u8 = UNREACHABLE - 1;

/// One layout of the tracked logs.
#[derive(Clone, Copy)]
struct Row<const W: usize> {
    layout: Layout<W>,
    /// The stumps that the player can be on.
    reached: Bits<W>,
}

/// A state of a pattern.
#[derive(Clone, Copy)]
struct State {
    row: RowId,
    stump: Stump,
}

pub(super) struct Pattern<const W: usize> {
    /// The gaps of the tracked lengths.
    pub(super) tracked: Layout<W>,
    /// How many logs have those lengths.
    pub(super) logs: usize,
    ids: Metered<FxHashMap<Layout<W>, RowId>>,
    /// The first is the start's.
    rows: Metered<Vec<Row<W>>>,
    /// For each row and stump, the least cost to the goal.
    distances: Metered<Vec<u8>>,
    stumps: usize,
}

impl<const W: usize> Pattern<W> {
    /// The pattern that tracks nothing.
    pub(super) fn plain(graph: &Graph<W>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        Ok(Self::build(graph, Bits::EMPTY, 1, meter)?.expect("it has one layout"))
    }

    /// The pattern that tracks the gaps `tracked`, unless it has more than `most` layouts.
    #[inline(never)]
    fn build(
        graph: &Graph<W>,
        tracked: Layout<W>,
        most: usize,
        meter: &mut Meter<'_>,
    ) -> Found<Self> {
        let lengths = graph.lengths.iter().filter(|length| length.gaps.meets(tracked));
        let mut pattern = Self {
            tracked,
            logs: lengths.map(|length| length.logs).sum(),
            ids: Metered::default(),
            rows: Metered::default(),
            distances: Metered::default(),
            stumps: graph.stumps(),
        };
        pattern.explore(graph, most, meter)?;
        if pattern.len() > most {
            return Ok(None);
        }
        pattern.distances = Metered::filled(pattern.stumps * pattern.len(), UNREACHABLE, meter)?;
        pattern.measure(graph, meter)?;
        Ok(Some(pattern))
    }

    /// The number of its layouts.
    fn len(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn is_solvable(&self, graph: &Graph<W>) -> bool {
        self.distance(Self::start(graph)) != UNREACHABLE
    }

    /// The distance from each stump, for a layout that can really be reached.
    #[inline]
    pub(super) fn distances(&self, layout: Layout<W>) -> &[u8] {
        self.distances_in(self.row_of(layout))
    }

    /// The same, for a layout that may be made up.
    #[inline]
    pub(super) fn distances_if_known(&self, layout: Layout<W>) -> Option<&[u8]> {
        self.ids.get(&(layout & self.tracked)).map(|&row| self.distances_in(row))
    }

    /// The row of a layout that can really be reached.
    #[inline]
    pub(super) fn row_of(&self, layout: Layout<W>) -> RowId {
        self.ids[&(layout & self.tracked)]
    }

    #[inline]
    pub(super) fn distances_in(&self, row: RowId) -> &[u8] {
        &self.distances[row as usize * self.stumps..][..self.stumps]
    }

    fn start(graph: &Graph<W>) -> State {
        State { row: 0, stump: graph.start.stump() }
    }

    /// A state's place in `distances`.
    #[inline]
    fn index(&self, state: State) -> usize {
        state.row as usize * self.stumps + usize::from(state.stump)
    }

    #[inline]
    fn distance(&self, state: State) -> u8 {
        self.distances[self.index(state)]
    }

    /// The only gaps that cannot be walked: the tracked ones that have no log.
    #[inline]
    fn closed(&self, layout: Layout<W>) -> Layout<W> {
        self.tracked & !layout
    }
}
