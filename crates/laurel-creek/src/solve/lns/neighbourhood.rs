//! Parts of a board. A route across a part is legal on the whole board.

use grid_lab::Rng;

use crate::Move;
use crate::solve::graph::{FIRST_GAP, WideGraph, WideLayout};
use crate::solve::river::{Link, River};

/// One stump in this many is closed.
const ONE_CLOSED_IN: usize = 12;

/// The gaps where `route` handles a log, and about `extra` more round one of its stumps.
pub(super) fn gaps_round(
    route: &[Move],
    extra: usize,
    graph: &WideGraph,
    rng: &mut Rng,
) -> WideLayout {
    let mut gaps = WideLayout::EMPTY;
    let mut stumps = vec![graph.start.stump()];
    for &action in route {
        let exits = graph.exits(stumps[stumps.len() - 1]);
        let exit = exits.iter().find(|exit| exit.dir == action.dir()).expect("the move is legal");
        match action {
            Move::Walk(_) => stumps.push(exit.to),
            Move::PickUp(_) | Move::PutDown(_) => gaps |= exit.gaps(),
        }
    }
    // The patch spreads at random.
    let wanted = gaps.len() + extra;
    let mut patch = vec![stumps[rng.below(stumps.len())]];
    let mut next = 0;
    while gaps.len() < wanted && next < patch.len() {
        let swap = rng.between(next, patch.len() - 1);
        patch.swap(next, swap);
        for exit in graph.exits(patch[next]) {
            gaps |= exit.gaps();
            if !patch.contains(&exit.to) {
                patch.push(exit.to);
            }
        }
        next += 1;
    }
    gaps
}

/// `river` with logs handled only in `gaps`. Every other log lies still as a bridge, and every other
/// gap is closed.
pub(super) fn restricted(river: &River, gaps: WideLayout) -> River {
    let mut links = Vec::from_iter(river.links.iter().copied().filter(|link| link.is_bridge));
    for (gap, &link) in (FIRST_GAP..).zip(river.movable()) {
        if gaps.has(gap) || link.has_log {
            links.push(Link { is_bridge: !gaps.has(gap), ..link });
        }
    }
    let bridges = Vec::from_iter(links.iter().copied().filter(|link| link.is_bridge));
    let is_clear = |link: &Link| !bridges.iter().any(|bridge| bridge.gap.crosses(link.gap));
    links.retain(|link| link.is_bridge || is_clear(link));
    River { links, ..*river }
}

/// `river` with a few stumps closed. Their logs stay in the way.
pub(super) fn thinned(river: &River, rng: &mut Rng) -> River {
    let is_open = Vec::from_iter((0..river.stumps).map(|_| rng.below(ONE_CLOSED_IN) > 0));
    let is_usable = |link: &Link| link.gap.ends.iter().all(|&end| is_open[usize::from(end)]);
    let usable = (FIRST_GAP..).zip(river.movable()).filter(|(_, link)| is_usable(link));
    let mut part =
        restricted(river, usable.fold(WideLayout::EMPTY, |gaps, (gap, _)| gaps.with(gap)));
    part.links.retain(is_usable);
    part
}
