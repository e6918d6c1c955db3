//! What every command runs with: the rule options, the limits, and somewhere to print.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use grid_core::{Budget, Found, Limit, Meter, Outcome, Report, Route};

use super::{Limits, batches, pieces};
use crate::App;
use crate::args::{Format, Shared};
use crate::input::{CaseStream, Input, Numbered, warn_of_no_cases};
use crate::output::{Buffer, Pairs, Printer, Purpose, Tally, progress};
use crate::process::{Failure, Status, long_search};

/// A search that has run this long, or has found a route, has something to say if it is stopped.
const LONG_SEARCH: Duration = Duration::from_secs(1);

/// What Ctrl-C does once a search has become a long one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnCtrlC {
    /// Long searches give up, and the command goes on to its end.
    StopSearches,
    /// It is left to the command.
    AsUsual,
}

pub(crate) struct Context<P: App> {
    pub(crate) options: P::Options,
    /// The one account of memory, and each case's time.
    pub(crate) budget: Budget,
    pub(crate) limits: Limits,
    pub(crate) time_limit: Option<Duration>,
    pub(crate) printer: Printer,
    pub(crate) only_case: Option<NonZeroUsize>,
    pub(crate) wants_json: bool,
    pub(crate) wants_stats: bool,
}

impl<P: App> Context<P> {
    pub(crate) fn new(
        options: P::Options,
        flags: &Shared,
        purpose: Purpose,
        on_ctrl_c: OnCtrlC,
    ) -> Self {
        let limits = Limits { memory: flags.memory_limit, jobs: flags.jobs };
        let mut budget = Budget::unlimited().memory(flags.memory_limit).threads(limits.threads());
        if let Some(limit) = flags.time_limit {
            budget = budget.time(limit);
        }
        let shows_progress = progress::is_visible();
        if shows_progress || on_ctrl_c == OnCtrlC::StopSearches {
            budget = budget.watch(move |search| {
                if shows_progress {
                    progress::show_search(search, &|| {
                        P::bounds(options, search.at_least, search.at_most)
                    });
                }
                let is_long = search.at_most.is_some() || search.elapsed >= LONG_SEARCH;
                if on_ctrl_c == OnCtrlC::StopSearches && is_long && long_search::must_stop() {
                    return ControlFlow::Break(());
                }
                ControlFlow::Continue(())
            });
        }
        Self {
            options,
            budget,
            limits,
            time_limit: flags.time_limit,
            printer: Printer::new(purpose),
            only_case: flags.case,
            wants_json: flags.format == Format::Json,
            wants_stats: flags.stats,
        }
    }

    pub(crate) fn open(&self, path: &Path) -> Result<Input, Failure> {
        Input::open(path, self.limits.room_for_a_case())
    }

    /// The folder for `--save`, if that was given.
    pub(crate) fn pairs(&self, dir: Option<&Path>) -> Result<Option<Pairs>, Failure> {
        dir.map(|dir| Pairs::create(dir, P::SLUG, &P::rule_flags(self.options))).transpose()
    }

    /// Runs `on_file` on each of `paths`, or on standard input. One bad file does not stop the rest.
    pub(crate) fn each_file(
        &self,
        paths: &[PathBuf],
        on_file: &dyn Fn(&Input) -> Result<(), Failure>,
    ) {
        let stdin = [PathBuf::from("-")];
        for path in if paths.is_empty() { &stdin } else { paths } {
            if self.printer.wants_no_more() {
                break;
            }
            if let Err(failure) = self.open(path).and_then(|input| on_file(&input)) {
                self.printer.raise(failure.report());
            }
        }
    }

    /// Runs `work` on each chosen case of each file, on all threads, and prints the results in order.
    pub(crate) fn each_case(
        &self,
        paths: &[PathBuf],
        work: impl Fn(&Input, &Numbered<P>, &mut Buffer<'_>) + Sync,
    ) {
        self.each_file(paths, &|input| {
            let text = input.text()?;
            let work = |case: &Numbered<P>, out: &mut Buffer<'_>| work(input, case, out);
            let read = pieces::share_out(self.limits, &self.printer, &text, self.only_case, &work);
            if self.printer.wants_no_more() {
                return Ok(());
            }
            let mut cases = CaseStream::after(read, input, &text, self.only_case);
            self.share_out(cases.by_ref(), |case| &case.puzzle, work);
            if !self.printer.wants_no_more() && cases.finish()? == 0 {
                warn_of_no_cases(input, P::NOUN);
            }
            Ok(())
        });
    }

    /// Runs `work` on each of `items`, on all threads, and prints the results in order.
    pub(crate) fn share_out<T: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        puzzle_of: impl Fn(&T) -> &P + Send,
        work: impl Fn(&T, &mut Buffer<'_>) + Sync,
    ) {
        batches::share_out(self.limits, &self.printer, items, puzzle_of, &work);
    }

    /// Runs all the searches of one case, under one limit of time.
    #[inline]
    pub(crate) fn search<T>(
        &self,
        puzzle: &P,
        mut search: impl FnMut(&mut Meter<'_>) -> Found<T>,
    ) -> Report<T> {
        self.budget.search(|meter| self.search_case(puzzle, &mut search, meter))
    }

    /// Like [`search`](Self::search), and keeps the best route so far if the search gives up.
    #[inline]
    pub(crate) fn search_for_route(
        &self,
        puzzle: &P,
        mut search: impl FnMut(&mut Meter<'_>) -> Found<Route<P::Move>>,
    ) -> Report<Route<P::Move>> {
        self.budget.search_for_route(|meter| self.search_case(puzzle, &mut search, meter))
    }

    #[inline]
    fn search_case<T>(
        &self,
        puzzle: &P,
        search: &mut impl FnMut(&mut Meter<'_>) -> Found<T>,
        meter: &mut Meter<'_>,
    ) -> Found<T> {
        let for_case = self.limits.claim_for_a_case(puzzle.bytes());
        if for_case > 0 {
            meter.claim(for_case)?;
        }
        let found = search(meter);
        long_search::end();
        found
    }

    /// Adds a search's work to `out`, and a warning if it gave up.
    #[inline]
    pub(crate) fn record<T>(
        &self,
        input: &Input,
        number: usize,
        report: &Report<T>,
        out: &mut Buffer<'_>,
    ) {
        out.tally().count(report.stats);
        if let Outcome::GaveUp { at_least, at_most, limit, .. } = report.outcome {
            let subject = if at_most.is_some() { "the best route" } else { "any route" };
            let bounds = P::bounds(self.options, at_least, at_most);
            let name = &input.name;
            let limit = if limit == Limit::Stopped { "Ctrl-C".into() } else { limit.to_string() };
            out.warn(format!(
                "{name}, case {number}: gave up at {limit}; {subject} takes {bounds}"
            ));
            out.tally().raise(Status::GaveUp);
        }
    }

    /// The judge's answers to `cases`, unless a search gives up.
    pub(crate) fn answers(&self, cases: &[P], tally: &mut Tally) -> Option<String> {
        let mut answers = String::new();
        for case in cases {
            let report = self.search(case, |meter| case.find_answer(self.options, meter));
            tally.count(report.stats);
            if let Outcome::GaveUp { .. } = report.outcome {
                return None;
            }
            answers += &case.answer_text(self.options, report.outcome.as_ref());
        }
        Some(answers)
    }
}
