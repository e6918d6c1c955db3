//! The searches about one case, which the page runs in a worker.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::Duration;

use grid_core::text::grouped;
use grid_core::{Budget, Count, Limit, Outcome, Pos, Progress};
use grid_lab::analysis::{self, Finding, Value as Fact, best_in_words};
use grid_lab::generate::{Candidate, Difficulty};
use grid_view::edit::refusal;
use grid_view::render::page::timeline;
use grid_view::render::screen;
use grid_view::story::{self, Story};
use serde_json::{Value, json};
use web_time::Instant;

use crate::playing::Best;
use crate::puzzle::Puzzle;
use crate::subject::Subject;
use crate::{OnProgress, Reply};

/// What a phone's browser will still grant.
pub(crate) const MEMORY_BYTES: usize = 512 << 20;
/// For the searches that the user has not asked for.
const BACKGROUND_SECONDS: u32 = 20;
const MAKING_TIME: Duration = Duration::from_secs(60);
const REPORT_INTERVAL: Duration = Duration::from_millis(100);

/// Passes on news of a search, a few times a second.
pub(crate) struct Reporter {
    on_progress: OnProgress,
    latest: Mutex<Instant>,
}

impl Reporter {
    pub(crate) fn new(on_progress: OnProgress) -> Self {
        Self { on_progress, latest: Mutex::new(Instant::now()) }
    }

    pub(crate) fn report(&self, words: impl FnOnce() -> String) {
        if let Ok(mut latest) = self.latest.lock()
            && latest.elapsed() >= REPORT_INTERVAL
        {
            *latest = Instant::now();
            (self.on_progress)(&words());
        }
    }
}

/// A budget whose searches each have so many `seconds`, and say how they are going.
pub(crate) fn budget(seconds: Option<u32>, on_progress: OnProgress) -> Budget {
    let reporter = Reporter::new(on_progress);
    let budget = Budget::unlimited().memory(MEMORY_BYTES).watch(move |progress| {
        reporter.report(|| in_words(progress));
        ControlFlow::Continue(())
    });
    match seconds {
        Some(seconds) => budget.time(Duration::from_secs(seconds.into())),
        None => budget,
    }
}

fn in_words(progress: &Progress) -> String {
    let states = grouped(progress.states);
    match (progress.at_least, progress.at_most) {
        (at_least, Some(at_most)) => {
            format!("{states} positions; the best is {at_least} to {at_most}")
        }
        (0, None) => format!("{states} positions"),
        (at_least, None) => format!("{states} positions; the best is at least {at_least}"),
    }
}

pub(crate) fn best<P: Puzzle>(subject: &Subject<P>, on_progress: OnProgress) -> Value {
    let budget = budget(Some(BACKGROUND_SECONDS), on_progress);
    let outcome = subject.puzzle.solve(subject.options, &budget).outcome;
    let start = outcome.as_ref().solved().map(|route| route.start);
    json!(Best { outcome: outcome.map(|route| route.cost), start })
}

/// What `analyze` finds, with the pieces that are of no use crossed out.
pub(crate) fn analysis<P: Puzzle>(subject: &Subject<P>, on_progress: OnProgress) -> Value {
    let Subject { puzzle, options } = subject;
    let budget = budget(Some(BACKGROUND_SECONDS), on_progress);
    let found = analysis::under(&budget, |meter| puzzle.findings(*options, meter));
    let has_route = matches!(found.best, Outcome::Solved(_));
    let routes = found.list.iter().find(|finding| finding.key == Finding::OPTIMAL_ROUTES);
    let is_unique = match routes.map(|routes| &routes.value) {
        Some(Ok(Fact::Count(count))) if has_route => Some(*count == Count::Exactly(1)),
        _ => None,
    };
    // Without a route every piece is useless, and crosses on them all would say nothing.
    let useless = Vec::from_iter(found.list.iter().filter(|_| has_route).flat_map(useless_pieces));
    let row =
        |finding: &Finding| json!({ "label": finding.label, "words": finding.in_words(puzzle) });
    json!({
        "best": best_in_words::<P>(*options, &found.best),
        "isUnique": is_unique,
        "useless": useless_count(&found.list).filter(|_| has_route),
        "crosses": screen::crosses::<P>(useless),
        "findings": Vec::from_iter(found.list.iter().map(row)),
    })
}

/// Where to mark the pieces that a finding lists.
fn useless_pieces(finding: &Finding) -> Vec<Pos> {
    let middle = |[a, b]: &[Pos; 2]| Pos::new(a.row.midpoint(b.row), a.col.midpoint(b.col));
    match &finding.value {
        Ok(Fact::Places(places)) => places.listed.clone(),
        Ok(Fact::Links(links)) => links.iter().map(middle).collect(),
        _ => Vec::new(),
    }
}

/// How many pieces are useless, unless a search for them may have reached a limit.
fn useless_count(findings: &[Finding]) -> Option<usize> {
    let count = |finding: &Finding| match &finding.value {
        Ok(Fact::Places(places)) => Some(places.count),
        Ok(Fact::Links(links)) => Some(links.len()),
        Err(_) if finding.key != Finding::REACHABLE_STATES => None,
        _ => Some(0),
    };
    findings.iter().map(count).sum()
}

/// The timeline's JSON, and whether more time could improve it.
pub(crate) fn explanation<P: Puzzle>(
    subject: &Subject<P>,
    seconds: u32,
    on_progress: OnProgress,
) -> Reply {
    let Subject { puzzle, options } = subject;
    let mut obstacle = None;
    let report = budget(Some(seconds), on_progress)
        .search_for_route(|meter| story::solve(puzzle, *options, &mut obstacle, meter));
    let story = Story::new(1, puzzle, *options, &report, obstacle.as_ref());
    story.check_drawable().map_err(|cause| format!("{} It has {cause}.", story.summary))?;
    let is_out_of_time = matches!(report.outcome, Outcome::GaveUp { limit: Limit::Time, .. });
    let timeline = screen::written(|out| timeline::write(&story, out));
    Ok(json!({ "timeline": timeline, "isOutOfTime": is_out_of_time }))
}

/// The text of a new puzzle.
pub(crate) fn new_puzzle<P: Puzzle>(
    difficulty: usize,
    seed: u32,
    on_progress: OnProgress,
) -> Reply {
    let difficulty = Difficulty::ALL.get(difficulty).ok_or("There is no such difficulty.")?;
    let reporter = Reporter::new(on_progress);
    let on_best = |best: &Candidate<P>| {
        if let Some(cost) = best.cost {
            reporter.report(|| format!("now at {}", P::units(P::Options::default(), cost)));
        }
    };
    let budget = Budget::unlimited().memory(MEMORY_BYTES);
    let puzzle: P =
        difficulty.make(seed.into(), MAKING_TIME, &budget, &on_best).map_err(refusal)?;
    Ok(puzzle.text().into())
}
