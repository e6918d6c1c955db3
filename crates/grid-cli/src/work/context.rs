//! What every command runs with: the rule options, the limits, and somewhere to print.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use grid_core::threads::lock;
use grid_core::{Budget, Found, Limit, Meter, Outcome, Report, Route};
use grid_lab::Deadline;
use grid_lab::check::{Referee, Strictness};
use grid_lab::contest::Task;

use super::{Limits, batches};
use crate::App;
use crate::args::{Format, Shared};
use crate::input::{CaseStream, Input, Numbered, warn_of_no_cases};
use crate::output::{Buffer, Failure, Pairs, Printer, Status, Tally, progress};
use crate::process::{long_search, signals};

/// A search that has run this long, or has found a route, has something to say if it is stopped.
const LONG_SEARCH: Duration = Duration::from_secs(1);

/// Work that must be finished after a command has been stopped gets at least this long.
const LEAST_OVERTIME: Duration = Duration::from_secs(10);

/// Every budget of a command comes from here, so every search stops at the command's deadline and
/// at its signal. `clippy.toml` forbids the other ways to make one.
pub(crate) struct Context<P: App> {
    pub(crate) options: P::Options,
    /// The words of the command line that chose the options.
    pub(crate) rule_flags: Vec<String>,
    /// The contest's task, unless it is the usual one.
    pub(crate) task: Option<Task>,
    pub(crate) limits: Limits,
    pub(crate) time_limit: Option<Duration>,
    pub(crate) printer: Printer,
    pub(crate) only_case: Option<NonZeroUsize>,
    pub(crate) wants_json: bool,
    pub(crate) wants_stats: bool,
    /// When the command's time is up, if it has a duration.
    end: Arc<Mutex<Option<Instant>>>,
    /// The deadline passes at `end`, or at a signal that has been caught.
    pub(crate) deadline: Deadline,
    /// The budget of one case's search: the deadline, and each case's time.
    pub(crate) budget: Budget,
}

impl<P: App> Context<P> {
    pub(crate) fn new(options: P::Options, rule_flags: Vec<String>, flags: &Shared) -> Self {
        let limits = Limits { memory: flags.memory_limit, jobs: flags.jobs };
        #[expect(
            clippy::disallowed_methods,
            reason = "this is the command's one account of memory"
        )]
        let memory =
            Budget::unlimited().memory(flags.memory_limit).threads(limits.threads_of_a_budget());
        let end = Arc::new(Mutex::new(None));
        let has_passed = {
            let end = Arc::clone(&end);
            move || signals::is_waiting() || lock(&end).is_some_and(|end| Instant::now() >= end)
        };
        let deadline = Deadline::when(has_passed, memory);
        Self {
            options,
            rule_flags,
            task: None,
            limits,
            time_limit: flags.time_limit,
            printer: Printer::default(),
            only_case: flags.case,
            wants_json: flags.format == Format::Json,
            wants_stats: flags.stats,
            end,
            budget: case_budget::<P>(&deadline, options, flags.time_limit, || false),
            deadline,
        }
    }

    /// Makes Ctrl-C stop the long searches, after which the command goes on to its end.
    pub(crate) fn stop_long_searches_on_ctrl_c(&mut self) {
        self.budget =
            case_budget::<P>(&self.deadline, self.options, self.time_limit, long_search::must_stop);
    }

    /// Stops every search once `duration` has gone by, and gives that deadline.
    pub(crate) fn end_after(&self, duration: Duration) -> Deadline {
        *lock(&self.end) = Instant::now().checked_add(duration);
        self.deadline.within(duration)
    }

    /// Lets searches run again, though the time is up or a signal has come, so that what has been
    /// found in `duration` can be finished. They get as long again, or until another signal.
    pub(crate) fn begin_overtime(&self, duration: Duration) {
        signals::let_searches_go_on();
        self.end_after(duration.max(LEAST_OVERTIME));
    }

    /// Refuses `--format json`. A flag that would be ignored is more likely a mistake than a wish.
    pub(crate) fn refuse_json(&self, command: &str) -> Result<(), String> {
        refuse_flag(self.wants_json, "--format json", command)
    }

    /// Refuses `--case`, likewise.
    pub(crate) fn refuse_case(&self, command: &str) -> Result<(), String> {
        refuse_flag(self.only_case.is_some(), "--case", command)
    }

    pub(crate) fn open(&self, path: &Path) -> Result<Input, Failure> {
        Input::open(path, self.limits.room_for_a_case())
    }

    /// The folder for `--save`, if that was given.
    pub(crate) fn pairs(&self, dir: Option<&Path>) -> Result<Option<Pairs>, Failure> {
        dir.map(|dir| Pairs::create(dir, P::SLUG, &self.rule_flags)).transpose()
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
            let work = |case: &Numbered<P>, out: &mut Buffer<'_>| {
                progress::of_case(case.number, || work(input, case, out));
            };
            let mut cases = CaseStream::new(input, &text, self.only_case);
            batches::share_out(self.limits, &self.printer, &mut cases, |case| &case.puzzle, &work);
            if !self.printer.wants_no_more() && cases.finish()? == 0 {
                warn_of_no_cases(input, P::NOUN);
            }
            Ok(())
        });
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
        let bytes = self.limits.claim_for_a_case(puzzle.bytes());
        let _case = if bytes > 0 { Some(meter.hold(bytes)?) } else { None };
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

    pub(crate) fn referee(&self, strictness: Strictness) -> Referee<'_, P> {
        let limits = self.limits;
        let claim = Box::new(move |bytes| limits.claim_for_a_case(bytes));
        Referee {
            options: self.options,
            strictness,
            budget: &self.budget,
            deadline: &self.deadline,
            claim,
        }
    }

    /// The judge's answers to `cases`, unless a search gives up.
    pub(crate) fn answers(&self, cases: &[P], tally: &mut Tally) -> Result<String, Limit> {
        let mut answers = String::new();
        for case in cases {
            let report = self.search(case, |meter| case.find_answer(self.options, meter));
            tally.count(report.stats);
            if let Outcome::GaveUp { limit, .. } = report.outcome {
                return Err(limit);
            }
            answers += &case.answer_text(self.options, report.outcome.as_ref());
        }
        Ok(answers)
    }
}

/// A budget that shows a search's progress, and asks a long search whether it `must_stop`.
fn case_budget<P: App>(
    deadline: &Deadline,
    options: P::Options,
    time_limit: Option<Duration>,
    must_stop: fn() -> bool,
) -> Budget {
    let shows_progress = io::stderr().is_terminal();
    let budget = deadline.watched_budget(move |search| {
        if shows_progress {
            progress::show_search(search, &|| P::bounds(options, search.at_least, search.at_most));
        }
        let is_long = search.at_most.is_some() || search.elapsed >= LONG_SEARCH;
        if is_long && must_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    match time_limit {
        Some(limit) => budget.time(limit),
        None => budget,
    }
}

fn refuse_flag(is_given: bool, flag: &str, command: &str) -> Result<(), String> {
    if is_given { Err(format!("`{flag}` has no bearing on `{command}`")) } else { Ok(()) }
}
