//! The second pass over a pattern: each state's distance, by a search backward from the goal.
//!
//! Moves are reversible and each costs 0 or 1, so two lists do the work of a priority queue.

use grid_core::{Limit, Meter, Metered};

use super::{FARTHEST, Pattern, Row, RowId, State};
use crate::solve::graph::{Graph, Load, Prices};

/// A walk and a handling on each side of a stump.
const MOST_MOVES: usize = 8;
/// A pattern's state is far less work than a node of A*, so this many count as one.
const STATES_A_COUNT: usize = 32;

/// The states that wait to be expanded.
#[derive(Default)]
struct Fronts {
    /// The distance of those in `near`.
    distance: u8,
    near: Metered<Vec<State>>,
    /// The states one farther.
    far: Metered<Vec<State>>,
}

impl<const W: usize> Pattern<W> {
    /// Fills in `distances`.
    #[inline(never)]
    pub(super) fn measure(&mut self, graph: &Graph<W>, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let mut fronts = Fronts { near: self.mark_wins(graph, meter)?, ..Fronts::default() };
        let mut expanded: usize = 0;
        while !fronts.near.is_empty() {
            while let Some(state) = fronts.near.pop() {
                // A free move may have reached it sooner since it was queued.
                if self.distance(state) < fronts.distance {
                    continue;
                }
                fronts.near.reserve(MOST_MOVES, meter)?;
                fronts.far.reserve(MOST_MOVES, meter)?;
                self.step_back(graph, state, &mut fronts);
                expanded += 1;
                meter.count(u64::from(expanded.is_multiple_of(STATES_A_COUNT)))?;
            }
            std::mem::swap(&mut fronts.near, &mut fronts.far);
            fronts.distance = (fronts.distance + 1).min(FARTHEST);
        }
        Ok(())
    }

    /// Gives the distance 0 to each state at the goal, and returns them.
    fn mark_wins(
        &mut self,
        graph: &Graph<W>,
        meter: &mut Meter<'_>,
    ) -> Result<Metered<Vec<State>>, Limit> {
        let mut wins = Metered::EMPTY;
        for row in 0..self.len() {
            if self.rows[row].reached.has(graph.goal) {
                let win = State { row: row as RowId, stump: graph.goal };
                let index = self.index(win);
                self.distances[index] = 0;
                wins.push(win, meter)?;
            }
        }
        Ok(wins)
    }

    /// Offers a distance to each state that is one move before `state`.
    #[inline]
    fn step_back(&mut self, graph: &Graph<W>, state: State, fronts: &mut Fronts) {
        let Row { layout, reached } = self.rows[state.row as usize];
        let load = graph.tracked_load_in(layout, self.tracked);
        let closed = self.closed(layout);
        // The price is that of the move that led here, which undoes the one that is made here.
        let handling = if load == Load::EMPTY { Prices::PUT_DOWN } else { graph.prices.pick_up };
        for &exit in graph.exits(state.stump) {
            if !exit.is_among(closed) && reached.has(exit.to) {
                self.relax(State { stump: exit.to, ..state }, graph.prices.walk, fronts);
            }
            if state.stump != graph.goal
                && let Some(before) = graph.handled(exit, layout, load)
            {
                self.relax(State { row: self.ids[&before], ..state }, handling, fronts);
            }
        }
    }

    /// Queues `state` if a move of `cost` from it to the near front is its best so far.
    #[inline]
    fn relax(&mut self, state: State, cost: u32, fronts: &mut Fronts) {
        let index = self.index(state);
        let offered = (fronts.distance + cost as u8).min(FARTHEST);
        if offered < self.distances[index] {
            self.distances[index] = offered;
            // Room has been reserved.
            let front: &mut Vec<State> = if cost == 0 { &mut fronts.near } else { &mut fronts.far };
            front.push(state);
        }
    }
}
