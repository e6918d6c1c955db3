//! Shares the effort between searching and sharpening the bound.
//!
//! The search starts with the plain bound, and pauses each time that it has grown fourfold. It may
//! then spend about as much again on a [`Pattern`] that tracks more lengths, and starts afresh if it
//! gets one. So an easy board never pays for a pattern, and a hard one wastes a bounded share.
//!
//! The next length to track is one that the present pattern's best route cheats with, if any such
//! can be afforded, and among those the one whose logs have the fewest arrangements.

use std::ops::ControlFlow::{Break, Continue};

use grid_core::{Cost, Found, Limit, Meter};

use super::astar::{Search, Status};
use super::bits::Bits;
use super::graph::{Graph, Layout};
use super::pattern::Pattern;
use super::trace;
use crate::Move;

/// Nodes searched before the first pause.
pub(super) const FIRST_ROUND: usize = 512;
const GROWTH: usize = 4;

/// The least cost, and the moves.
pub(crate) fn solve<const W: usize>(
    graph: &Graph<W>,
    first_round: usize,
    meter: &mut Meter<'_>,
) -> Found<(Cost, Vec<Move>)> {
    let (mut pattern, mut round) =
        (build(graph, Bits::EMPTY, 1, meter)?.expect("it has one layout"), first_round);
    loop {
        if !pattern.0.is_solvable(graph) {
            return Ok(None);
        }
        let ending = meter.scoped(|meter| {
            let mut search = Search::new(graph, &pattern.0, meter)?;
            loop {
                let status = search.run(round, meter)?;
                let Status::Paused = status else { return Ok(Break(status)) };
                let most = round.min(meter.spare_bytes() / 4 / Pattern::bytes_a_layout(graph));
                round = round.saturating_mul(GROWTH);
                if let Some(sharper) = sharpen(graph, &pattern.0, most, meter)? {
                    return Ok(Continue(sharper));
                }
            }
        })?;
        match ending {
            Continue(sharper) => {
                meter.release(std::mem::replace(&mut pattern, sharper).1);
                meter.claim(pattern.1)?;
            }
            Break(Status::Solved(cost, positions)) => {
                return Ok(Some((cost.into(), trace::moves(graph, &positions))));
            }
            Break(_) => return Ok(None),
        }
    }
}

/// A pattern, and the memory that is claimed for it.
type Claimed<const W: usize> = (Pattern<W>, usize);

fn build<const W: usize>(
    graph: &Graph<W>,
    tracked: Layout<W>,
    most: usize,
    meter: &mut Meter<'_>,
) -> Found<Claimed<W>> {
    let spare = meter.spare_bytes();
    let pattern = Pattern::build(graph, tracked, most, meter)?;
    let bytes = spare - meter.spare_bytes();
    if pattern.is_none() {
        meter.release(bytes);
    }
    Ok(pattern.map(|pattern| (pattern, bytes)))
}

/// A pattern of at most `most` layouts that tracks more than `pattern`, if one is worth having.
fn sharpen<const W: usize>(
    graph: &Graph<W>,
    pattern: &Pattern<W>,
    most: usize,
    meter: &mut Meter<'_>,
) -> Result<Option<Claimed<W>>, Limit> {
    let mut best: Option<Claimed<W>> = None;
    loop {
        let current = best.as_ref().map_or(pattern, |(pattern, _)| pattern);
        if !current.is_solvable(graph) {
            return Ok(best);
        }
        let liberties = current.liberties(graph);
        let untracked = graph.lengths.iter().filter(|(gaps, _)| !gaps.meets(current.tracked));
        let sized = untracked.map(|&(gaps, logs)| {
            (gaps, arrangements(gaps.len(), logs).saturating_mul(current.len()))
        });
        // Many arrangements cannot be reached, so a pattern that looks somewhat too large is worth a try.
        let affordable = sized.filter(|&(_, layouts)| layouts / 2 <= most);
        let Some((gaps, _)) =
            affordable.min_by_key(|&(gaps, layouts)| (!gaps.meets(liberties), layouts))
        else {
            return Ok(best);
        };
        let Some(sharper) = build(graph, current.tracked | gaps, most, meter)? else {
            return Ok(best);
        };
        meter.release(best.replace(sharper).map_or(0, |(_, bytes)| bytes));
    }
}

/// The ways to put `logs` logs in `gaps` gaps, or `usize::MAX` if there are very many.
fn arrangements(gaps: usize, logs: usize) -> usize {
    let factors = 0..logs.min(gaps - logs);
    factors
        .into_iter()
        .try_fold(1, |ways: usize, taken| Some(ways.checked_mul(gaps - taken)? / (taken + 1)))
        .unwrap_or(usize::MAX)
}
