//! A board's states, for counting: move by move, and placement by placement.

use grid_core::Cost;
use grid_lab::analysis::Space;

use crate::solve::bits::Bits;
use crate::solve::graph::{Graph, Position};
use crate::solve::river::Stump;
use crate::solve::walkways::{Island, PerStump, Walkways};

/// A board with more stumps than this is worth a lower bound for each state.
const FEW_STUMPS: usize = 16;

/// Every state, with every legal move between them.
pub(super) struct Moves<'g, const W: usize> {
    graph: &'g Graph<W>,
    ways: Walkways<'g, W>,
    paths: PerStump<u16>,
    /// The stumps that any move so far has led to.
    pub(super) stood_on: Bits<W>,
}

impl<'g, const W: usize> Moves<'g, W> {
    pub(super) fn new(graph: &'g Graph<W>) -> Self {
        Self {
            graph,
            ways: Walkways::new(graph),
            paths: [0; 256],
            stood_on: Bits::only(graph.start.stump()),
        }
    }
}

impl<const W: usize> Space for Moves<'_, W> {
    type Node = Position<W>;

    fn is_goal(&self, at: Position<W>) -> bool {
        at.stump() == self.graph.goal
    }

    fn successors(&mut self, at: Position<W>, out: &mut Vec<(Position<W>, Cost)>) {
        // Nested iterators are much quicker when they drive the loop themselves.
        self.graph.moves(at).for_each(|edge| {
            self.stood_on = self.stood_on.with(edge.to.stump());
            out.push((edge.to, 1));
        });
    }

    /// The solver's plain bound, less the pick-up that may have been made already.
    fn at_least(&mut self, at: Position<W>) -> Cost {
        if self.graph.stumps() <= FEW_STUMPS {
            return 0;
        }
        self.ways.set(at.layout());
        self.ways.paths(self.graph.prices, &mut self.paths);
        let bound = u32::from(self.paths[usize::from(at.stump())]);
        bound.saturating_sub(self.graph.prices.pick_up).into()
    }
}

/// States with empty hands, in which all the stumps of the player's island count as one.
pub(super) struct Placements<'g, const W: usize> {
    moves: Moves<'g, W>,
    island: Island<W>,
    placed: Vec<(Position<W>, u32)>,
}

impl<'g, const W: usize> Placements<'g, W> {
    pub(super) fn new(graph: &'g Graph<W>) -> Self {
        Self { moves: Moves::new(graph), island: Island::new(), placed: Vec::new() }
    }

    /// The position that stands for `at`'s island: at the goal if it can be, else at the first stump.
    pub(super) fn settled(&mut self, at: Position<W>) -> Position<W> {
        let island = self.island_of(at);
        let goal = self.moves.graph.goal;
        let stump = match island.first() {
            Some(first) if !island.has(goal) => first as Stump,
            _ => goal,
        };
        Position::new(at.layout(), stump)
    }

    fn island_of(&mut self, at: Position<W>) -> Bits<W> {
        self.moves.ways.set(at.layout());
        self.moves.ways.survey(at.stump(), &mut self.island);
        self.island.stumps
    }
}

impl<const W: usize> Space for Placements<'_, W> {
    type Node = Position<W>;

    fn is_goal(&self, at: Position<W>) -> bool {
        self.moves.is_goal(at)
    }

    fn successors(&mut self, at: Position<W>, out: &mut Vec<(Position<W>, Cost)>) {
        let mut placed = std::mem::take(&mut self.placed);
        self.island_of(at);
        self.moves.ways.placements(at, &self.island, &mut placed);
        out.extend(placed.drain(..).map(|(next, _)| (self.settled(next), 1)));
        self.placed = placed;
    }

    fn at_least(&mut self, at: Position<W>) -> Cost {
        self.moves.at_least(at)
    }
}
