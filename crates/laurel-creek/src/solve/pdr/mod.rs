//! The fewest moves, by iterative deepening that learns why each position fails. This is a form of
//! property-directed reachability (Bradley, "SAT-Based Model Checking without Unrolling", 2011;
//! Suda, "Property Directed Reachability for Automated Planning", 2014).
//!
//! On a large board no bound comes near the truth, so A* visits every way to shuffle the logs near
//! the start. Nearly all of those fail for the same few reasons, such as "with these gaps bare, the
//! goal is over 20 moves from here". Such a reason is a [`Nogood`], and it rules
//! out every layout that it fits, whatever the other logs are doing.
//!
//! Each pass asks for a route within a limit on moves, depth first: see [`refute`] for how it
//! learns and why that is sound. A pass that finds none proves a bound, and the next allows more.
//!
//! Within some number of moves of the end, the search *pretends*, which is hard work but finds
//! nogoods that fit many layouts. They are kept from pass to pass, so they act as a search backward
//! from the goal that is only filled in where it is asked. That number rises while pretending is
//! the smaller part of the work. When it does, the nogoods for more moves are dropped, as better
//! ones will replace them. On a long river it pretends all the way, as each stretch is then searched
//! about once, and the work grows in step with the length.

pub(crate) mod count;
mod guide;
mod nogood;
mod refute;
mod store;
mod tree;

use grid_core::{Cost, Found, Limit, Meter};

use super::Solution;
use super::bounds::Bounds;
use super::graph::Graph;
use super::method::{Method, Status, Turn};
use refute::{Halt, Refuter};

/// A number of moves.
type Moves = u16;

/// No pass allows more moves than this, so that the recursion fits a stack of 1 MiB.
const MOST_MOVES: Moves = 500;
/// Passes are this far apart, since logs are handled in pairs of moves.
const STRIDE: Moves = 2;
/// Pretending starts sooner after a pass in which less than this percentage of the work was pretended.
const PRETENDED_PERCENT: u64 = 55;
/// A river is long if the square of the gaps to its goal is this many times its stumps. From corner to
/// corner of a full square it is four times.
const LONG_RIVER: usize = 6;
/// The guide's pattern may have one layout for this many nogoods that have been learnt.
const NOGOODS_A_LAYOUT: u64 = 16;
/// It is first built when this many layouts can be afforded, and again when eight times as many can.
const FIRST_GUIDE: usize = 1000;
const GUIDE_GROWTH: usize = 8;

pub(crate) struct Pdr<'g, const W: usize> {
    graph: &'g Graph<W>,
    refuter: Refuter<'g, W>,
    /// Every route that ends with empty hands takes at least this many moves.
    proven: Moves,
    /// The route that handles no log, if there is one, until the first turn.
    walk: Option<Solution>,
    /// The nogoods that have been learnt in all earlier passes.
    learnt: u64,
    /// The pattern is next sharpened when this many layouts can be afforded.
    next_guide: usize,
}

impl<'g, const W: usize> Pdr<'g, W> {
    #[inline(never)]
    pub(crate) fn new(graph: &'g Graph<W>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        Ok(Self {
            graph,
            refuter: Refuter::new(graph, meter)?,
            proven: 0,
            walk: walk_to_goal(graph, meter)?,
            learnt: 0,
            next_guide: FIRST_GUIDE,
        })
    }

    /// The same search, with a guide that tracks no log. A pattern knows that the long logs are few,
    /// but its nogoods fit few layouts; either search may be five times as fast as the other.
    /// On a long river, only this one pretends all the way.
    pub(crate) fn without_patterns(mut self) -> Self {
        if usize::from(self.refuter.shortest_walk()).pow(2) >= LONG_RIVER * self.graph.stumps() {
            self.refuter.pretend_sooner(MOST_MOVES);
        }
        Self { next_guide: usize::MAX, ..self }
    }

    /// For the tests on small boards: starts it as if it had come some way, and records its nogoods.
    #[cfg(test)]
    pub(crate) fn warm_up(
        &mut self,
        pretends_within: Moves,
        layouts: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        self.refuter.record = Some(Vec::new());
        self.refuter.pretend_sooner(pretends_within);
        self.refuter.sharpen_guide(layouts, meter)
    }

    /// Every nogood since [`warm_up`](Self::warm_up).
    #[cfg(test)]
    pub(crate) fn record(&self) -> &[(nogood::Situation, nogood::Nogood<W>)] {
        self.refuter.record.as_deref().unwrap_or_default()
    }

    /// The moves that the next pass allows. They are fewer than those of any route that is known,
    /// so its bound holds for the route that handles no log too.
    fn next_pass(&self, at_most: Option<Cost>) -> Moves {
        let moves = MOST_MOVES.min(self.proven + STRIDE - 1);
        at_most.map_or(moves, |cost| (cost - 1).min(moves.into()) as Moves)
    }

    fn end_pass(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let work = self.refuter.take_work();
        self.learnt += work.learnt;
        if 100 * work.pretended < PRETENDED_PERCENT * work.learnt {
            self.refuter.pretend_sooner(STRIDE);
        }
        let layouts = (self.learnt / NOGOODS_A_LAYOUT) as usize;
        if layouts >= self.next_guide {
            self.next_guide = layouts.saturating_mul(GUIDE_GROWTH);
            self.refuter.sharpen_guide(layouts, meter)?;
        }
        Ok(())
    }
}

impl<const W: usize> Method for Pdr<'_, W> {
    /// A pass that is cut short starts again, and its nogoods soon bring it back to where it was.
    #[inline(never)]
    fn take_turn(
        &mut self,
        turn: Turn,
        bounds: &mut Bounds,
        meter: &mut Meter<'_>,
    ) -> Result<Status, Limit> {
        if let Some(walk) = self.walk.take() {
            bounds.consider(walk, meter);
        }
        while !bounds.is_settled() && bounds.at_least() <= MOST_MOVES.into() {
            let moves = self.next_pass(bounds.at_most());
            match self.refuter.search(self.graph.start, moves, turn, meter) {
                Ok(Some(moves)) => {
                    bounds.consider(Solution { cost: moves.len() as Cost, moves }, meter);
                }
                Ok(None) => {
                    self.proven = moves + 1;
                    bounds.prove(self.proven.into(), meter);
                    if !bounds.is_settled() {
                        self.end_pass(meter)?;
                    }
                    if self.refuter.has_disproof() {
                        bounds.close();
                    }
                }
                Err(Halt::EndOfTurn) => return Ok(Status::Paused),
                Err(Halt::Limit(limit)) => return Err(limit),
            }
        }
        Ok(Status::Finished)
    }
}

/// The route that handles no log, if there is one. It alone may be best and end with a log in hand.
fn walk_to_goal<const W: usize>(graph: &Graph<W>, meter: &mut Meter<'_>) -> Found<Solution> {
    if !graph.island([graph.start.stump()], graph.start.layout()).has(graph.goal) {
        return Ok(None);
    }
    graph.route_through(&[], meter).map(Some)
}
