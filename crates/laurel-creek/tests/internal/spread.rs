//! Small boards with wide states, so that every width can be held against the naive search.

use grid_core::Dir;

use crate::Board;
use crate::gap::{Extent, Gap};
use crate::solve::graph::{self, FIRST_GAP};
use crate::solve::river::{Link, River, Stump};

/// Spreads the stumps and the gaps over a state of `bits`.
pub(super) fn over(bits: usize, river: &mut River) {
    spread_stumps(river, bits.min(Board::MAX_STUMPS));
    spread_gaps(river, bits - FIRST_GAP);
    let needed = graph::bits_needed(river);
    assert!(bits / 2 < needed && needed <= bits, "{needed} bits are not about {bits}");
}

/// Renumbers the stumps evenly over `count` numbers, of which they keep the last.
fn spread_stumps(river: &mut River, count: usize) {
    let before = river.stumps;
    let renumbered = |stump: Stump| ((usize::from(stump) + 1) * count / before - 1) as Stump;
    for link in &mut river.links {
        link.gap.ends = link.gap.ends.map(renumbered);
    }
    river.start = renumbered(river.start);
    river.goal = renumbered(river.goal);
    river.stumps = count;
}

/// Puts fillers before each movable gap, so that there are nearly `count` gaps and a real one is
/// the last.
fn spread_gaps(river: &mut River, count: usize) {
    let movable = river.movable().count();
    let mut fillers = fillers(river);
    fillers.truncate(count - movable);
    let share = fillers.len() / movable.max(1);
    let mut links = fillers.split_off(share * movable);
    for &link in &river.links {
        if !link.is_bridge {
            links.extend(fillers.drain(..share));
        }
        links.push(link);
    }
    river.links = links;
}

/// Gaps that change nothing. Each leads from an unused stump back to itself, crosses no other gap,
/// and is longer than any log.
fn fillers(river: &River) -> Vec<Link> {
    let mut fillers = Vec::new();
    for stump in 0..river.stumps as Stump {
        let has_gap = river.links.iter().any(|link| link.gap.ends.contains(&stump));
        if has_gap || stump == river.start || stump == river.goal {
            continue;
        }
        let gap = Gap {
            ends: [stump; 2],
            extent: Extent::on_diagonal(u8::MAX),
            dir: Dir::Right,
            len: u8::MAX,
            begins_with_log: false,
        };
        // Two of them take up the stump's four sides.
        fillers.extend([Link { gap, has_log: false, is_bridge: false }; 2]);
    }
    fillers
}
