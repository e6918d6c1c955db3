//! The order of the gaps in a diagram. Any order is right, but a poor one is far slower.
//!
//! Gaps of one length stand together, so that a diagram counts one length's logs at a time. The
//! short ones, which are the most and so should come into play first, stand last. Within a length,
//! gaps that touch or cross, and so bear on each other, stand near each other.

use std::cmp::Reverse;

use grid_lab::Rng;

use crate::solve::river::{Link, River};

/// Swaps that are tried for each gap.
const SWAPS_A_GAP: usize = 1000;

/// `river` with its movable links in that order.
pub(super) fn reordered(river: &River) -> River {
    let links = Vec::from_iter(river.movable().copied());
    let places = arrange(&neighbours(&links));
    let mut order = Vec::from_iter(0..links.len());
    order.sort_by_key(|&index| (Reverse(links[index].gap.len), places[index]));
    let bridges = river.links.iter().copied().filter(|link| link.is_bridge);
    let links = order.into_iter().map(|index| links[index]).chain(bridges).collect();
    River { links, ..*river }
}

fn neighbours(links: &[Link]) -> Vec<Vec<usize>> {
    let are_near = |ours: &Link, theirs: &Link| {
        let touch = ours.gap.ends.iter().any(|end| theirs.gap.ends.contains(end));
        touch || ours.gap.crosses(theirs.gap)
    };
    let near = |index: usize| {
        let others = (0..links.len()).filter(|&other| other != index);
        others.filter(|&other| are_near(&links[index], &links[other])).collect()
    };
    (0..links.len()).map(near).collect()
}

/// A place in a row for each gap, with neighbours close. Swaps that do less harm than a falling
/// threshold are kept.
fn arrange(neighbours: &[Vec<usize>]) -> Vec<usize> {
    let gaps = neighbours.len();
    let mut places = Vec::from_iter(0..gaps);
    let strain = |places: &[usize], gap: usize| -> usize {
        neighbours[gap].iter().map(|&other| places[gap].abs_diff(places[other])).sum()
    };
    let mut rng = Rng::new(0, 0);
    for swaps_left in (0..SWAPS_A_GAP * gaps).rev() {
        let first = rng.below(gaps);
        let second = rng.below(gaps);
        let before = strain(&places, first) + strain(&places, second);
        places.swap(first, second);
        let after = strain(&places, first) + strain(&places, second);
        if after > before + swaps_left / SWAPS_A_GAP / 2 {
            places.swap(first, second);
        }
    }
    places
}
