//! Shortening a route, by solving a small part of the board exactly.
//!
//! The part is the gaps where the route handles a log, and some more round one of its stumps. Every
//! other log lies still as a bridge, and every other gap is closed. The route is still legal there,
//! and any route there is legal on the whole board. The part grows while it is easily solved, and
//! shrinks when it is not. If even the route's own gaps are too many, a greedy search among them
//! often finds a route that needs fewer.

use grid_core::{Found, Meter};
use grid_lab::Rng;

use super::greedy;
use super::greedy::Strategy;
use super::track::{self, Footprint};
use crate::solve::aside::try_within;
use crate::solve::river::{Link, River, Stump};
use crate::solve::{Solution, refine};
use crate::{Metric, Move};

/// The states that one part may take.
const STATES_A_PART: u64 = 4000;
/// The states of a greedy search in a part.
const GREEDY_STATES: u64 = 16_000;
/// Cutting a part out takes about as long as this many states.
const STATES_TO_CUT: u64 = 50;
/// How many gaps a part grows or shrinks by.
const STRIDE: usize = 2;

#[derive(Default)]
pub(crate) struct Shortener {
    /// How many gaps the next part has beyond the route's own.
    extra: usize,
    /// Whether the route's own gaps were too many, last time.
    is_overwhelmed: bool,
}

impl Shortener {
    /// Solves one part. The route that it finds may be no better than `best`.
    pub(crate) fn step(
        &mut self,
        river: &River,
        metric: Metric,
        best: &Solution,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Found<Solution> {
        meter.count(STATES_TO_CUT)?;
        let footprints = track::footprints(river, &best.moves);
        let extra = if self.is_overwhelmed { rng.below(river.links.len() / 4) } else { self.extra };
        let mut part = restricted(river, &choose_gaps(river, &footprints, extra, rng));
        part.simplify();
        if std::mem::take(&mut self.is_overwhelmed) {
            let found = try_within(GREEDY_STATES, meter, |meter| {
                greedy::search(&part, metric, Strategy::Thrifty(1), rng, meter)
            })?;
            return Ok(found.flatten());
        }
        let found = try_within(STATES_A_PART, meter, |meter| {
            refine::solve(&part, metric, refine::FIRST_PAUSE, meter)
        })?;
        if found.is_some() {
            self.extra = river.links.len().min(self.extra + STRIDE);
        } else {
            self.is_overwhelmed = self.extra == 0;
            self.extra = self.extra.saturating_sub(2 * STRIDE);
        }
        Ok(found.flatten())
    }
}

/// For each link, whether it is in the part.
fn choose_gaps(river: &River, route: &[Footprint], mut extra: usize, rng: &mut Rng) -> Vec<bool> {
    let mut is_chosen = vec![false; river.links.len()];
    for footprint in route {
        is_chosen[footprint.link] |= !matches!(footprint.action, Move::Walk(_));
    }
    // The patch spreads at random from one stump of the route.
    let mut patch: Vec<Stump> = vec![route[rng.below(route.len())].from];
    let mut next = 0;
    while extra > 0 && next < patch.len() {
        let swap = rng.between(next, patch.len() - 1);
        patch.swap(next, swap);
        let stump = patch[next];
        next += 1;
        for (index, link) in river.links.iter().enumerate() {
            if link.gap.ends.contains(&stump) {
                let is_new = !std::mem::replace(&mut is_chosen[index], true);
                extra = extra.saturating_sub(usize::from(is_new && !link.is_bridge));
                let across = link.gap.ends.into_iter().find(|end| !patch.contains(end));
                patch.extend(across);
            }
        }
    }
    is_chosen
}

/// `river` with logs handled only at the links that are chosen.
fn restricted(river: &River, is_chosen: &[bool]) -> River {
    let mut part = river.clone();
    for (link, &is_chosen) in part.links.iter_mut().zip(is_chosen) {
        link.is_bridge |= link.has_log && !is_chosen;
    }
    let bridges = Vec::from_iter(part.links.iter().copied().filter(|link| link.is_bridge));
    let is_clear = |link: &Link| !bridges.iter().any(|bridge| bridge.gap.crosses(link.gap));
    let mut is_chosen = is_chosen.iter().copied();
    part.links.retain(|link| {
        let is_chosen = is_chosen.next() == Some(true);
        link.is_bridge || (is_chosen && is_clear(link))
    });
    part
}
