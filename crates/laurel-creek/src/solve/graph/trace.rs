//! From the positions after each placement back to single moves.

use grid_core::{Cost, Limit, Meter, Metered};

use super::{Graph, Layout, Position};
use crate::Move;
use crate::solve::Solution;
use crate::solve::river::ByteSet;

/// The layouts of a stretch: before the log is lifted, while it is carried, and once it is down.
const STAGES: usize = 3;

impl<const W: usize> Graph<W> {
    /// The route from the start, through the `positions` after each placement, and on to the goal.
    /// Each stretch goes by a shortest way.
    pub(crate) fn route_through(
        &self,
        positions: &[Position<W>],
        meter: &mut Meter<'_>,
    ) -> Result<Solution, Limit> {
        let mut tracer =
            Tracer { graph: self, at: self.start, queue: Metered::EMPTY, moves: Metered::EMPTY };
        let walks_are_free = self.prices.walk == 0;
        for &next in positions {
            // When walks are free, the log may be put down from whichever end is nearer.
            let is_placed = |at: Position<W>| {
                if walks_are_free { at.layout() == next.layout() } else { at == next }
            };
            tracer.stretch(next.layout(), &is_placed, meter)?;
        }
        tracer.stretch(tracer.at.layout(), &|at| at.stump() == self.goal, meter)?;
        let moves = tracer.moves.into_inner();
        let cost = moves.iter().map(|&action| Cost::from(self.prices.of_move(action))).sum();
        Ok(Solution { cost, moves })
    }
}

struct Tracer<'g, const W: usize> {
    graph: &'g Graph<W>,
    /// Where `moves` lead.
    at: Position<W>,
    /// The positions that the search of one stretch has found, in order.
    queue: Metered<Vec<Visit<W>>>,
    moves: Metered<Vec<Move>>,
}

#[derive(Clone, Copy)]
struct Visit<const W: usize> {
    position: Position<W>,
    /// How it was reached, unless the stretch begins with it.
    came_by: Option<Arrival>,
}

#[derive(Clone, Copy)]
struct Arrival {
    /// The index in the queue of the position before.
    from: usize,
    action: Move,
}

impl<const W: usize> Tracer<'_, W> {
    /// Appends the fewest moves to a position that `is_end`, making no other change to the layout
    /// than the one to `target`. This is a breadth-first search.
    #[inline(never)]
    fn stretch(
        &mut self,
        target: Layout<W>,
        is_end: &dyn Fn(Position<W>) -> bool,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let layouts = [self.at.layout(), self.at.layout() & target, target];
        let mut seen = [ByteSet::ZERO; STAGES];
        seen[0].set(self.at.stump().into(), true);
        self.queue.clear();
        self.queue.push(Visit { position: self.at, came_by: None }, meter)?;
        // The queue never runs out, because the search has made this placement.
        let mut head = 0;
        while !is_end(self.queue[head].position) {
            for edge in self.graph.moves(self.queue[head].position) {
                let stage = layouts.iter().position(|&layout| layout == edge.to.layout());
                let Some(stage) = stage else { continue };
                let was_seen = seen[stage].replace(edge.to.stump().into(), true);
                if !was_seen {
                    let came_by = Some(Arrival { from: head, action: edge.action });
                    self.queue.push(Visit { position: edge.to, came_by }, meter)?;
                }
            }
            head += 1;
        }
        self.go_to(self.queue[head], meter)
    }

    /// Appends the moves that reached `end`.
    fn go_to(&mut self, end: Visit<W>, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let before = self.moves.len();
        let mut visit = end;
        while let Some(arrival) = visit.came_by {
            self.moves.push(arrival.action, meter)?;
            visit = self.queue[arrival.from];
        }
        self.moves[before..].reverse();
        self.at = end.position;
        Ok(())
    }
}
