//! Following a route's moves over a river.

use crate::solve::Solution;
use crate::solve::graph::Prices;
use crate::solve::river::{River, Stump};
use crate::{Metric, Move};

/// One move, and where it is made.
pub(super) struct Footprint {
    pub(super) action: Move,
    /// The stump that it is made from.
    pub(super) from: Stump,
    /// The index of the link on that side.
    pub(super) link: usize,
}

/// The legal `moves` from the river's start, as far as their first arrival at the goal.
pub(super) fn footprints(river: &River, moves: &[Move]) -> Vec<Footprint> {
    let mut sides = vec![[None; 4]; river.stumps];
    for (index, link) in river.links.iter().enumerate() {
        for approach in link.approaches() {
            sides[usize::from(approach.from)][approach.dir as usize] = Some((index, approach.to));
        }
    }
    let mut footprints = Vec::new();
    let mut at = river.start;
    for &action in moves {
        if at == river.goal {
            break;
        }
        let (link, to) = sides[usize::from(at)][action.dir() as usize].expect("the move is legal");
        footprints.push(Footprint { action, from: at, link });
        if let Move::Walk(_) = action {
            at = to;
        }
    }
    footprints
}

/// The route of `moves`, cut short if they pass over the goal.
pub(super) fn priced(river: &River, metric: Metric, mut moves: Vec<Move>) -> Solution {
    moves.truncate(footprints(river, &moves).len());
    let prices = Prices::of(metric);
    let cost = moves.iter().map(|&action| u64::from(prices.of_move(action))).sum();
    Solution { cost, moves }
}
