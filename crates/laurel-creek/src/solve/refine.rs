//! Shares the effort between searching and sharpening the bound.
//!
//! The search starts with the plain bound, and pauses each time that it has grown fourfold. It may
//! then spend about as much again on a [`Pattern`] that tracks more lengths, and starts afresh if it
//! gets one. So an easy board never pays for a pattern, and a hard one wastes a bounded share.
//!
//! The next length to track is one that the present pattern's best route cheats with, if any such
//! can be afforded, and among those the one whose logs have the fewest arrangements.
//!
//! In the pauses of a long search the [`Scout`] has a turn too. Once it has a route, A* looks only
//! for cheaper ones, and if there is none then that route is a best one.

use grid_core::{Found, Limit, Meter};

use super::Solution;
use super::astar::{Search, Status};
use super::bits::Bits;
use super::graph::{Graph, Layout, Length};
use super::pattern::Pattern;
use super::scout::{News, Scout};

/// When the search pauses. A* often ends before the scout's dearer methods would pay, so they wait.
#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    /// The nodes that are searched before the first pause.
    pub(crate) first_round: usize,
    /// The scout has a turn after each round of at least this many nodes.
    pub(crate) scout_from: usize,
    /// From a round of this many nodes on, it also tries to prove that there is no route.
    pub(crate) refute_from: u64,
    /// From a round of this many nodes on, it also tries to improve its route.
    pub(crate) improve_from: u64,
    /// The scout's effort once A* has run out of memory.
    pub(crate) last_turn: u64,
}

impl Schedule {
    pub(super) const USUAL: Self = Self {
        first_round: 512,
        scout_from: 1 << 13,
        refute_from: 1 << 15,
        improve_from: 1 << 17,
        last_turn: 1 << 17,
    };
    pub(super) const WITHOUT_SCOUT: Self =
        Self { scout_from: usize::MAX, last_turn: 0, ..Self::USUAL };
}

const GROWTH: usize = 4;
/// A new pattern may take one part in this many of the memory that is left.
const MEMORY_SHARE: usize = 4;

/// How the search with one pattern ends.
enum Attempt<const W: usize> {
    Decided(Option<Solution>),
    Sharpened(Pattern<W>),
}

/// A best route. What this claims is left for the caller to release.
#[inline(never)]
pub(super) fn solve<const W: usize>(
    graph: &Graph<W>,
    schedule: Schedule,
    scout: &mut Scout<'_>,
    meter: &mut Meter<'_>,
) -> Found<Solution> {
    meter.claim(graph.bytes())?;
    let mut pattern = Pattern::build(graph, Bits::EMPTY, 1, meter)?.expect("it has one layout");
    let mut round = schedule.first_round;
    while pattern.is_solvable(graph) {
        match meter.scoped(|meter| attempt(graph, &pattern, &mut round, schedule, scout, meter))? {
            Attempt::Decided(found) => return Ok(found),
            Attempt::Sharpened(sharper) => {
                meter.release(pattern.bytes());
                pattern = sharper;
                // Its claim ended with the attempt's.
                meter.claim(pattern.bytes())?;
            }
        }
    }
    Ok(None)
}

/// Searches with `pattern`, round after round, until there is an answer or a sharper pattern.
fn attempt<const W: usize>(
    graph: &Graph<W>,
    pattern: &Pattern<W>,
    round: &mut usize,
    schedule: Schedule,
    scout: &mut Scout<'_>,
    meter: &mut Meter<'_>,
) -> Result<Attempt<W>, Limit> {
    let mut search = Search::new(graph, pattern, meter)?;
    loop {
        if let Some(cost) = scout.at_most() {
            search.beat(cost);
        }
        if let Status::Decided(found) = search.run(*round, meter)? {
            return Ok(Attempt::Decided(found.or_else(|| scout.take_best())));
        }
        if *round >= schedule.scout_from && scout.take_turn(*round as u64, meter)? == News::NoRoute
        {
            return Ok(Attempt::Decided(None));
        }
        let room = meter.spare_bytes() / MEMORY_SHARE / Pattern::bytes_a_layout(graph);
        let most = room.min(*round);
        *round = round.saturating_mul(GROWTH);
        if let Some(sharper) = sharpen(graph, pattern, most, meter)? {
            return Ok(Attempt::Sharpened(sharper));
        }
    }
}

/// A pattern of at most `most` layouts that tracks more than `pattern`, if one is worth having.
fn sharpen<const W: usize>(
    graph: &Graph<W>,
    pattern: &Pattern<W>,
    most: usize,
    meter: &mut Meter<'_>,
) -> Found<Pattern<W>> {
    let mut sharpest: Option<Pattern<W>> = None;
    loop {
        let current = sharpest.as_ref().unwrap_or(pattern);
        if !current.is_solvable(graph) {
            break;
        }
        let cheats = meter.scoped(|meter| current.cheats(graph, meter))?;
        let Some(gaps) = next_to_track(graph, current, cheats, most) else { break };
        let Some(sharper) = Pattern::build(graph, current.tracked | gaps, most, meter)? else {
            break;
        };
        if let Some(outdone) = sharpest.replace(sharper) {
            meter.release(outdone.bytes());
        }
    }
    Ok(sharpest)
}

/// The gaps of the best length to add to `pattern`, if any can be afforded.
fn next_to_track<const W: usize>(
    graph: &Graph<W>,
    pattern: &Pattern<W>,
    cheats: Layout<W>,
    most: usize,
) -> Option<Layout<W>> {
    let layouts = |length: &Length<W>| {
        arrangements(length.gaps.len(), length.logs).saturating_mul(pattern.len())
    };
    let untracked = graph.lengths.iter().filter(|length| !length.gaps.meets(pattern.tracked));
    // Many arrangements cannot be reached, so one that looks somewhat too large is worth a try.
    let affordable = untracked.filter(|length| layouts(length) / 2 <= most);
    let best = affordable.min_by_key(|length| {
        let is_honest = !length.gaps.meets(cheats);
        (is_honest, layouts(length))
    })?;
    Some(best.gaps)
}

/// The ways to put `logs` logs in `gaps` gaps, or `usize::MAX` if there are very many.
fn arrangements(gaps: usize, logs: usize) -> usize {
    let mut ways: usize = 1;
    for taken in 0..logs.min(gaps - logs) {
        let Some(product) = ways.checked_mul(gaps - taken) else { return usize::MAX };
        ways = product / (taken + 1);
    }
    ways
}
