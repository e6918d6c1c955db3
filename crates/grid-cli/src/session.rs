//! What the commands that work through cases share: the options, the budget and the running totals.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use grid_core::text::counted;
use grid_core::{Budget, Outcome, Progress, Report, Stats};

use crate::args::{Format, Shared};
use crate::exit::{Ending, Failure, Status};
use crate::input::Input;
use crate::source::{Numbered, Source};
use crate::units::{show_bytes, show_count};
use crate::{App, console, parallel};

/// A search shows its progress once it has run this long.
const PATIENCE: Duration = Duration::from_secs(1);
/// The [weight](grid_lab::Judge::weight) of the cases that a thread takes at once.
const BATCH_WEIGHT: usize = 400_000;

pub(crate) struct Session<P: App> {
    pub(crate) options: P::Options,
    pub(crate) shared: Shared,
    pub(crate) budget: Budget,
    began: Instant,
}

/// What some cases add to the output.
#[derive(Default)]
pub(crate) struct Sheet {
    pub(crate) out: Vec<u8>,
    /// Whether `out` has the program's own colours in it, and is otherwise safe to print.
    pub(crate) is_styled: bool,
    pub(crate) warnings: Vec<String>,
    pub(crate) tally: Tally,
}

/// The work done, and the status so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) status: Status,
    cases: u64,
    states: u64,
    peak_bytes: usize,
}

impl Tally {
    pub(crate) fn count(&mut self, stats: Stats) {
        self.add(Tally {
            status: Status::Done,
            cases: 1,
            states: stats.states,
            peak_bytes: stats.peak_bytes,
        });
    }

    pub(crate) fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    fn add(&mut self, other: Tally) {
        self.raise(other.status);
        self.cases += other.cases;
        self.states += other.states;
        self.peak_bytes = self.peak_bytes.max(other.peak_bytes);
    }
}

impl Sheet {
    /// Prints it, and adds it to `total`.
    pub(crate) fn print(self, total: &mut Tally) -> Result<(), Failure> {
        total.add(self.tally);
        if self.is_styled {
            console::print_styled(&String::from_utf8_lossy(&self.out))
        } else {
            console::print(&self.out)
        }?;
        self.warnings.iter().for_each(console::warning);
        Ok(())
    }
}

impl<P: App> Session<P> {
    pub(crate) fn new(options: P::Options, shared: Shared) -> Self {
        let mut budget = shared.budget();
        if console::can_show_progress() {
            budget = budget.watch(move |progress| {
                show_progress(progress, P::unit(options));
                ControlFlow::Continue(())
            });
        }
        Self { options, shared, budget, began: Instant::now() }
    }

    pub(crate) fn wants_json(&self) -> bool {
        self.shared.format == Format::Json
    }

    /// Runs `on_file` on each of `paths`, or on standard input. One bad file does not stop the rest.
    pub(crate) fn each_file(
        &self,
        paths: &[PathBuf],
        mut on_file: impl FnMut(&Input, &mut Tally) -> Result<(), Failure>,
    ) -> Ending {
        let mut tally = Tally::default();
        for path in
            paths.iter().map(PathBuf::as_path).chain(paths.is_empty().then_some(Path::new("-")))
        {
            match Input::open(path).and_then(|input| on_file(&input, &mut tally)) {
                Ok(()) => {}
                Err(Failure::ClosedPipe) => return Ok(tally.status),
                Err(failure) => tally.raise(console::report(failure)),
            }
        }
        self.finish(tally)
    }

    /// Runs `work` on each chosen case of each file, on all threads, and prints its sheets in order.
    pub(crate) fn each_case(
        &self,
        paths: &[PathBuf],
        work: impl Fn(&Input, &Numbered<P>, &mut Sheet) + Sync,
    ) -> Ending {
        self.each_file(paths, |input, tally| {
            let text = input.text()?;
            let mut source = Source::<P>::new(input, &text, self.shared.case);
            self.share_out(
                source.by_ref(),
                |case| case.puzzle.weight(),
                tally,
                |case, sheet| work(input, case, sheet),
            )?;
            source.finish()
        })
    }

    /// Runs `work` on each of `items`, on all threads, and prints its sheets in order.
    pub(crate) fn share_out<T: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        weight: impl Fn(&T) -> usize + Send,
        tally: &mut Tally,
        work: impl Fn(&T, &mut Sheet) + Sync,
    ) -> Result<(), Failure> {
        let on_batch = |batch: Vec<T>| {
            let mut sheet = Sheet::default();
            batch.into_iter().for_each(|item| work(&item, &mut sheet));
            sheet
        };
        let batches = parallel::batches(items, BATCH_WEIGHT, weight);
        parallel::ordered(self.shared.jobs, batches, on_batch, |sheet| sheet.print(tally))
    }

    /// Adds a search's work to `sheet`, and says so if it gave up.
    #[inline]
    pub(crate) fn record<T>(
        &self,
        input: &Input,
        number: usize,
        report: &Report<T>,
        sheet: &mut Sheet,
    ) {
        sheet.tally.count(report.stats);
        if let Outcome::GaveUp { at_least, limit, .. } = report.outcome {
            let bound = counted(at_least, P::unit(self.options));
            sheet.warnings.push(format!(
                "{}, case {number}: gave up at {limit}; any route takes at least {bound}",
                input.name
            ));
            sheet.tally.raise(Status::GaveUp);
        }
    }

    /// The judge's answers to `cases`, unless a search gives up.
    pub(crate) fn answers(&self, cases: &[P], tally: &mut Tally) -> Option<String> {
        let answers = cases.iter().map(|case| {
            let report = self.budget.search(|meter| case.find_answer(self.options, meter));
            tally.count(report.stats);
            let is_decided = !matches!(report.outcome, Outcome::GaveUp { .. });
            is_decided.then(|| case.answer_text(self.options, report.outcome.as_ref()))
        });
        answers.collect()
    }

    /// Reports the work done, if that was asked for.
    pub(crate) fn finish(&self, tally: Tally) -> Ending {
        if self.shared.stats {
            console::note(format_args!(
                "{}, {} states, {} for the largest search, {:.3} s",
                counted(show_count(tally.cases), "case"),
                show_count(tally.states),
                show_bytes(tally.peak_bytes),
                self.began.elapsed().as_secs_f64(),
            ));
        }
        Ok(tally.status)
    }
}

impl Shared {
    /// The limits that were asked for.
    pub(crate) fn budget(&self) -> Budget {
        let budget = Budget::unlimited().memory(self.memory_limit);
        self.time_limit.into_iter().fold(budget, Budget::time)
    }
}

fn show_progress(progress: &Progress, unit: &str) {
    if progress.elapsed >= PATIENCE {
        console::progress(format!(
            "{} s: {} states, {}, at least {}",
            progress.elapsed.as_secs(),
            show_count(progress.states),
            show_bytes(progress.bytes),
            counted(progress.at_least, unit),
        ));
    }
}
