//! From the positions after each placement back to single moves.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::graph::{Graph, Layout, Position};
use crate::Move;

/// The moves through `positions` and on to the goal, each stretch by a shortest way.
pub(super) fn moves<const W: usize>(graph: &Graph<W>, positions: &[Position<W>]) -> Vec<Move> {
    let (mut moves, mut at) = (Vec::new(), graph.start);
    for &next in &positions[1..] {
        // When walks are free, the log may be put down from whichever end is nearer.
        let is_placed =
            |at: Position<W>| at == next || graph.prices.walk == 0 && at.layout() == next.layout();
        at = stretch(graph, at, next.layout(), is_placed, &mut moves);
    }
    stretch(graph, at, at.layout(), |at| at.stump() == graph.goal, &mut moves);
    moves
}

/// Appends the fewest moves from `from` to a position that `is_end`, making no other change to the
/// layout than the one to `target`. Returns that position.
fn stretch<const W: usize>(
    graph: &Graph<W>,
    from: Position<W>,
    target: Layout<W>,
    is_end: impl Fn(Position<W>) -> bool,
    moves: &mut Vec<Move>,
) -> Position<W> {
    let layouts = [from.layout(), from.layout() & target, target];
    let mut came_by = FxHashMap::from_iter([(from, None)]);
    let mut queue = VecDeque::from([from]);
    while let Some(at) = queue.pop_front() {
        if is_end(at) {
            let before = moves.len();
            let steps = std::iter::successors(came_by[&at], |(_, previous)| came_by[previous]);
            moves.extend(steps.map(|(action, _)| action));
            moves[before..].reverse();
            return at;
        }
        for (action, to) in graph.moves(at).filter(|(_, to)| layouts.contains(&to.layout())) {
            came_by.entry(to).or_insert_with(|| {
                queue.push_back(to);
                Some((action, at))
            });
        }
    }
    unreachable!("the search made this placement")
}
