//! What `analyze` finds in the puzzle that is being edited.

use grid_core::{Outcome, Pos};
use grid_lab::Count;
use grid_lab::analysis::{self, Finding, Value, best_in_words};
use grid_view::render::screen;
use serde::Serialize;
use stumped_puzzles::Shipped;

use crate::budget::{self, USUAL_SECONDS};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Analysis {
    best: String,
    is_unique: Option<bool>,
    /// How many pieces are of no use.
    useless: Option<usize>,
    /// SVG that crosses them out.
    crosses: String,
    findings: Vec<FindingText>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FindingText {
    label: &'static str,
    words: String,
}

pub(crate) fn of<P: Shipped>(puzzle: &P, options: P::Options) -> Analysis {
    let budget = budget::timed(USUAL_SECONDS);
    let found = analysis::under(&budget, |meter| puzzle.findings(options, meter));
    let has_route = matches!(found.best, Outcome::Solved(_));
    let routes = found.list.iter().find(|finding| finding.key == Finding::OPTIMAL_ROUTES);
    let is_unique = match routes.map(|routes| &routes.value) {
        Some(Ok(Value::Count(count))) if has_route => Some(*count == Count::Exactly(1)),
        _ => None,
    };
    // Without a route every piece is useless, and crosses on them all would say nothing.
    let useless = Vec::from_iter(found.list.iter().filter(|_| has_route).flat_map(useless_pieces));
    let text =
        |finding: &Finding| FindingText { label: finding.label, words: finding.in_words(puzzle) };
    Analysis {
        best: best_in_words::<P>(options, &found.best),
        is_unique,
        useless: useless_count(&found.list).filter(|_| has_route),
        crosses: screen::crosses::<P>(useless),
        findings: found.list.iter().map(text).collect(),
    }
}

/// Where to mark the pieces that a finding lists.
fn useless_pieces(finding: &Finding) -> Vec<Pos> {
    let middle = |[a, b]: &[Pos; 2]| Pos::new(a.row.midpoint(b.row), a.col.midpoint(b.col));
    match &finding.value {
        Ok(Value::Places(places)) => places.listed.clone(),
        Ok(Value::Links(links)) => links.iter().map(middle).collect(),
        _ => Vec::new(),
    }
}

/// How many pieces are useless, unless a search for them may have reached a limit.
fn useless_count(findings: &[Finding]) -> Option<usize> {
    let count = |finding: &Finding| match &finding.value {
        Ok(Value::Places(places)) => Some(places.count),
        Ok(Value::Links(links)) => Some(links.len()),
        Err(_) if finding.key != Finding::REACHABLE_STATES => None,
        _ => Some(0),
    };
    findings.iter().map(count).sum()
}
