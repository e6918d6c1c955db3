//! Iterative deepening that learns why each position fails, and never fails that way again.
//!
//! On a large board no bound comes near the truth, so A* visits every way to shuffle the logs near
//! the start. Nearly all of those fail for the same few reasons, such as "with these gaps bare, the
//! goal is over 20 moves from here". Such a reason is a [`Nogood`](nogood::Nogood), and it rules
//! out every layout that it fits, whatever the other logs are doing.
//!
//! Each pass asks for a route of at most so many moves, depth first: see [`refute`] for how it
//! learns and why that is sound. A pass that finds none proves a bound, and the next allows more.
//!
//! **The rim.** Within some number of moves of the end, the search works hard for nogoods that fit
//! many layouts. They are kept from pass to pass, so they act as a search backward from the goal
//! that is only filled in where it is asked. The rim moves out while that is the smaller part of
//! the work. When it does, the nogoods from beyond it are dropped, as better ones will replace them.
//!
//! Every move must cost 1, so this does not count placements.

pub(crate) mod alone;
pub(crate) mod count;
mod guide;
mod nogood;
mod refute;
mod sides;
mod store;
mod tree;

use grid_core::{Cost, Limit, Meter};

use super::Solution;
use super::astar::trace;
use super::graph::Graph;
use super::standing::Standing;
use super::walkways::{Island, Walkways};
use refute::{Halt, Refuter};

/// A number of moves.
type Moves = u8;

/// No pass allows more moves than this, which also bounds the depth of the recursion.
const MOST_MOVES: Moves = 250;
/// The rim moves out by this much. Passes are as far apart, since logs are handled in pairs of moves.
const STRIDE: Moves = 2;
/// The rim moves out after a pass in which less than this percentage of the work was pretended.
const PRETENDED_PERCENT: u64 = 40;
/// The guide's pattern may have one layout for this many nogoods that have been learnt.
const NOGOODS_A_LAYOUT: u64 = 16;
/// It is first built when this many layouts can be afforded, and again when eight times as many can.
const FIRST_GUIDE: usize = 1000;
const GUIDE_GROWTH: usize = 8;

pub(super) struct Deepening<'g, const W: usize> {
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

impl<'g, const W: usize> Deepening<'g, W> {
    #[inline(never)]
    pub(super) fn new(graph: &'g Graph<W>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let walk = walk_to_goal(graph, meter)?;
        Ok(Self {
            graph,
            refuter: Refuter::new(graph, meter)?,
            proven: 0,
            walk,
            learnt: 0,
            next_guide: FIRST_GUIDE,
        })
    }

    /// How far its own proof has come.
    pub(super) fn at_least(&self) -> Cost {
        self.proven.into()
    }

    /// Whether it can prove no more, because a route would be too long.
    pub(super) fn is_exhausted(&self) -> bool {
        self.proven > MOST_MOVES
    }

    /// Whether its pattern shows that there is no route of any length.
    pub(super) fn has_disproof(&self) -> bool {
        self.refuter.has_disproof()
    }

    /// Goes on for about `effort` states, or until the standing is settled. A pass that is cut short
    /// starts again, and its nogoods soon bring it back to where it was.
    #[inline(never)]
    pub(super) fn advance(
        &mut self,
        effort: u64,
        standing: &mut Standing,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        if let Some(walk) = self.walk.take() {
            standing.consider(walk, meter);
        }
        self.refuter.allow(effort);
        while !standing.is_settled() && !self.is_exhausted() {
            let moves = self.next_pass(standing.at_most());
            match self.refuter.search(self.graph.start, moves, meter) {
                Ok(Some(moves)) => {
                    standing.consider(Solution { cost: moves.len() as Cost, moves }, meter);
                }
                Ok(None) => {
                    self.proven = moves + 1;
                    standing.prove(self.proven.into(), meter);
                    if !standing.is_settled() {
                        self.end_pass(meter)?;
                    }
                }
                Err(Halt::EndOfTurn) => break,
                Err(Halt::Limit(limit)) => return Err(limit),
            }
        }
        Ok(())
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
            self.refuter.widen_rim(STRIDE);
        }
        let layouts = (self.learnt / NOGOODS_A_LAYOUT) as usize;
        if layouts >= self.next_guide {
            self.next_guide = layouts.saturating_mul(GUIDE_GROWTH);
            self.refuter.sharpen_guide(layouts, meter)?;
        }
        Ok(())
    }
}

/// The route that handles no log, if there is one. It alone may be best and end with a log in hand.
fn walk_to_goal<const W: usize>(
    graph: &Graph<W>,
    meter: &mut Meter<'_>,
) -> Result<Option<Solution>, Limit> {
    let mut ways = Walkways::new(graph);
    let mut island = Island::new();
    ways.set(graph.start.layout());
    ways.survey(graph.start.stump(), &mut island);
    let Some(cost) = island.cost_to(graph.goal) else { return Ok(None) };
    let moves = trace::moves(graph, &[graph.start], meter)?;
    Ok(Some(Solution { cost: cost.into(), moves }))
}
