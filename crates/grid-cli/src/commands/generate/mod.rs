//! `generate`: puzzles to order, the hardest that can be found, or a contest's test suite.

mod delivery;
mod flags;
mod graded;
mod hardest;
mod improve;
pub(super) mod suite;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use clap::Args;
use grid_core::{Cost, Size};
use grid_lab::contest::Task;
use grid_lab::generate::{Candidate, Generator, Spec};
use grid_lab::{Contest, Deadline, Generate, Unmet};

use super::{Command, seed};
use crate::App;
use crate::output::{Failure, Purpose, Status, console, figures, progress};
use crate::process::signals;
use crate::work::{self, Context, Limits};
use delivery::Delivery;
pub(super) use delivery::Test;
use flags::{WithStyle, WithSuite};

/// Progress is shown once the search has run this long.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);

/// Why fewer tests were made than were asked for.
pub(crate) enum Shortfall {
    /// The deadline passed. The text says how near the search came.
    Late(String),
    /// The memory limit is too low for this kind of test.
    Memory { kind: &'static str },
}

type Made<P> = Result<Test<P>, Shortfall>;

struct Job<'j, P: App + Generate> {
    context: &'j Context<P>,
    spec: Spec<P>,
    deadline: Deadline,
    limits: Limits,
    count: usize,
    needs_answers: bool,
}

/// The style of a puzzle that has some flags `F` of its own, a size and a contest's task.
pub type StyleOf<P, F> = fn(&F, Option<Size>, Option<Task>) -> <P as Generate>::Style;

const ABOUT: &str = "Write new puzzles, or improve your own";

pub(crate) fn command<P: App + Generate, F: Args + Default + PartialEq + 'static>(
    style: StyleOf<P, F>,
) -> Command<P> {
    Command::new("generate", ABOUT, move |context, flags| run(context, &flags, style, None))
}

pub(crate) fn command_with_suite<P: App + Contest, F: Args + Default + PartialEq + 'static>(
    style: StyleOf<P, F>,
) -> Command<P> {
    Command::new("generate", ABOUT, move |context, flags: WithSuite<F>| {
        run(context, &flags.others, style, flags.suite.then_some(suite::make))
    })
}

type MakeSuite<P> = fn(&Context<P>, &suite::Request<'_>, Deliver<'_, P>);

fn run<P: App + Generate, F: Args + Default + PartialEq>(
    context: &mut Context<P>,
    WithStyle { shared: flags, style: style_flags }: &WithStyle<F>,
    style: StyleOf<P, F>,
    make_suite: Option<MakeSuite<P>>,
) -> Result<(), Failure> {
    if flags.improve.is_none() {
        context.refuse_case("generate")?;
    }
    if make_suite.is_some() && *style_flags != F::default() {
        return Err("`--suite` chooses each test's looks itself".into());
    }
    if flags.improve.is_some() && *style_flags != F::default() {
        return Err("`--improve` takes each puzzle's looks and format from its file, so no flag may set them".into());
    }
    if flags.save.is_some() {
        context.printer.purpose = Purpose::Receipts;
    }
    let style = style(style_flags, flags.size, context.task);
    let mut spec = Spec::<P>::new(style, context.options, flags.request());
    spec.hardest = flags.hardest;
    // What is plainly impossible of a new puzzle may be possible of a designer's own.
    let checked = if flags.improve.is_some() { spec.check_request() } else { spec.check() };
    checked.map_err(|unmet| unmet.to_string())?;
    let limits = limits_for_drafts(context.limits, Generator::draft_bytes(&spec))?;
    let seed = seed::given_or_new(flags.seed);
    spec.request.seed = seed;

    let mut delivery = Delivery::new(context, context.pairs(flags.save.as_deref())?);
    signals::catch()?;
    let deadline = context.end_after(flags.duration);
    let needs_answers = delivery.needs_answers();
    let job = Job { context, spec, deadline, limits, count: flags.count.get(), needs_answers };

    let mut deliver = |made| delivery.take(made);
    let mut read = Ok(());
    if let Some(path) = &flags.improve {
        read = job.improve(path, &mut deliver);
    } else if flags.graded {
        job.graded(&mut deliver);
    } else if let Some(make_suite) = make_suite {
        let request =
            suite::Request { seed, rounds: job.count, needs_answers, deadline: &job.deadline };
        make_suite(context, &request, &mut deliver);
    } else if flags.hardest {
        job.hardest(&mut deliver);
    } else {
        job.to_order(&mut deliver);
    }
    delivery.finish().and(read)
}

/// As many threads as can each claim `bytes` for their drafts, if one can.
fn limits_for_drafts(limits: Limits, bytes: usize) -> Result<Limits, String> {
    if bytes <= limits.memory {
        return Ok(limits.for_threads_of(bytes));
    }
    let reason = format!(
        "designing one of that size takes {}, which is over the --memory-limit of {}",
        figures::bytes(bytes),
        figures::bytes(limits.memory)
    );
    Err(Unmet::Impossible(reason).to_string())
}

impl Shortfall {
    /// Says why there are no more than the `made` tests.
    pub(super) fn report(self, made: usize) -> Status {
        let so_far = if made > 0 { format!(" (after making {made})") } else { String::new() };
        match self {
            _ if signals::has_come() => {
                console::error(format_args!("interrupted before the request was met{so_far}"));
                Status::Interrupted
            }
            Shortfall::Late(nearness) => {
                console::error(format_args!(
                    "{nearness}{so_far}; ask for less, or raise --duration"
                ));
                Status::No
            }
            Shortfall::Memory { kind } => {
                console::error(format_args!(
                    "no test of the kind `{kind}` fits in the memory limit{so_far}; raise --memory-limit"
                ));
                Status::GaveUp
            }
        }
    }
}

/// Takes each test in order, until it breaks.
type Deliver<'d, P> = &'d mut (dyn FnMut(Made<P>) -> ControlFlow<()> + Send);

impl<P: App + Generate> Job<'_, P> {
    fn to_order(&self, deliver: Deliver<'_, P>) {
        let generator = Generator::new(&self.spec, &self.deadline);
        let made = AtomicUsize::new(0);
        let on_best = |best: &Candidate<P>| {
            show_progress(&self.deadline, &|| {
                let made = made.load(Relaxed);
                format!("{made} of {} made; now at {}", self.count, self.cost_in_words(best.cost))
            });
        };
        let make = |index: usize| match generator.make(index as u64, &on_best) {
            Ok(puzzle) => {
                made.fetch_add(1, Relaxed);
                self.test(index, puzzle)
            }
            Err(nearest) => Err(self.late(nearest.as_ref())),
        };
        work::ordered(self.limits, &mut (0..self.count), &make, Test::bytes, deliver);
    }

    /// The test of a new puzzle, whose `index` is counted from 0.
    fn test(&self, index: usize, mut puzzle: P) -> Made<P> {
        puzzle.set_number(index + 1);
        Test::new(self.context, numbered(index, self.count), vec![puzzle], self.needs_answers)
    }

    fn late(&self, nearest: Option<&Candidate<P>>) -> Shortfall {
        Shortfall::Late(self.spec.out_of_time(nearest).to_string())
    }

    fn cost_in_words(&self, cost: Option<Cost>) -> String {
        cost.map_or("no route".to_owned(), |cost| P::units(self.spec.options, cost))
    }
}

fn show_progress(deadline: &Deadline, message: &dyn Fn() -> String) {
    let elapsed = deadline.elapsed();
    if elapsed >= PROGRESS_DELAY {
        progress::show(format!("{} s: {}", elapsed.as_secs(), message()));
    }
}

/// `index + 1`, padded so that the names of `total` files sort in order.
fn numbered(index: usize, total: usize) -> String {
    let width = total.to_string().len().max(3);
    format!("{:0width$}", index + 1)
}
