//! Counting the best routes, while visiting only the positions that lie on one.
//!
//! The count goes forward a move at a time. A position is kept if the moves that are left are enough
//! from there, and the nogoods that proved the best cost answer that at once for nearly all others.

use grid_core::{Cost, Found, Limit, Meter, Metered};
use grid_lab::Count;
use rustc_hash::FxHashMap;

use super::refute::{Halt, Refuter};
use super::{MOST_MOVES, Moves, Pdr};
use crate::Metric;
use crate::solve::bounds::Bounds;
use crate::solve::graph::{Graph, Position};
use crate::solve::method::{Method, Turn};
use crate::solve::river::River;
use crate::solve::with_graph;

/// The positions after some number of moves, each with the ways to get there.
#[derive(Default)]
struct Layer<const W: usize> {
    /// In the order found. What is learnt depends on the order, so it must not be a hash table's.
    positions: Metered<Vec<Position<W>>>,
    ways: Metered<FxHashMap<Position<W>, Count>>,
}

impl<const W: usize> Layer<W> {
    fn add(
        &mut self,
        position: Position<W>,
        ways: Count,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        self.ways.insert(position, ways, meter)?;
        self.positions.push(position, meter)
    }
}

/// How many routes take `best` moves, which is the fewest, unless that is too many moves for this
/// method. The player must begin with empty hands.
pub(crate) fn routes(river: &River, best: Cost, meter: &mut Meter<'_>) -> Found<Count> {
    let Some(best) = Moves::try_from(best).ok().filter(|&best| best <= MOST_MOVES) else {
        return Ok(None);
    };
    with_graph!(river, Metric::Moves, |graph| {
        let _graph = meter.hold(graph.bytes())?;
        let mut pdr = Pdr::new(&graph, meter)?;
        pdr.take_turn(Turn::ENDLESS, &mut Bounds::new(river.origin), meter)?;
        count(&graph, &mut pdr.refuter, best, meter).map(Some)
    })
}

#[inline(never)]
fn count<const W: usize>(
    graph: &Graph<W>,
    refuter: &mut Refuter<'_, W>,
    best: Moves,
    meter: &mut Meter<'_>,
) -> Result<Count, Limit> {
    let mut layer = Layer::default();
    layer.add(graph.start, Count::Exactly(1), meter)?;
    for left in (0..best).rev() {
        let mut next = Layer::default();
        for &from in layer.positions.iter() {
            let ways = layer.ways[&from];
            meter.count(1)?;
            for edge in graph.moves(from) {
                if let Some(known) = next.ways.get_mut(&edge.to) {
                    *known = *known + ways;
                } else if has_route(refuter, edge.to, left, meter)? {
                    next.add(edge.to, ways, meter)?;
                }
            }
        }
        layer = next;
    }
    Ok(layer.ways.values().fold(Count::Exactly(0), |sum, &ways| sum + ways))
}

fn has_route<const W: usize>(
    refuter: &mut Refuter<'_, W>,
    from: Position<W>,
    moves: Moves,
    meter: &mut Meter<'_>,
) -> Result<bool, Limit> {
    match refuter.search(from, moves, Turn::ENDLESS, meter) {
        Ok(route) => Ok(route.is_some()),
        Err(Halt::Limit(limit)) => Err(limit),
        Err(Halt::EndOfTurn) => Err(Limit::States),
    }
}
