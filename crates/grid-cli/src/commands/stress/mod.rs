//! `stress`: look for an input that a program gets wrong, and shrink it.

mod coverage;
mod hunt;
mod prepare;
mod report;
mod slowness;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueHint};
use grid_lab::contest::{Plan, TestMaker};
use grid_lab::{Contest, Deadline};
use stumped_runner::{Runner, Settings};

use super::examine::{self, Examiner, Terms};
use super::{Command, check, problem_tests, seed};
use crate::App;
use crate::args::{Judging, values};
use crate::output::{Failure, Pairs, Purpose};
use crate::process::signals;
use crate::work::Context;
use coverage::Coverage;
use hunt::Conclusion;

/// Shrinking takes at most this long, or the run's duration if that is longer. So may the first
/// test: however short the duration, the program is tried once.
const LEAST_DURATION: Duration = Duration::from_secs(10);

#[derive(Args)]
struct Flags {
    /// The seed of the tests [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop looking after this many seconds
    #[arg(long, value_name = "S", value_parser = values::seconds, default_value = "10")]
    duration: Duration,
    /// Stop one run of the program after this many seconds of CPU time, and count it as slow
    #[arg(long, value_name = "S", value_parser = values::seconds, default_value = "2")]
    program_timeout: Duration,
    /// Count a run that takes more memory than this as a fault, such as 256MiB [default: no limit]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    program_memory: Option<usize>,
    /// Count a slow run as a fault
    #[arg(long)]
    fail_slow: bool,
    /// More flags for the compiler, as one word: --compile-flags '-std=c++14 -lgmp'
    #[arg(long, value_name = "FLAGS", value_parser = values::words, allow_hyphen_values = true)]
    compile_flags: Option<values::Words>,
    #[command(flatten)]
    judging: Judging,
    /// Keep the failing input and its answer in a folder of the puzzle's name in DIR
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    save: Option<PathBuf>,
    /// Source files in C, C++, Go, Java, JavaScript, Kotlin, Python or Rust, or a folder of them; or
    /// a program and its arguments, run with no shell
    #[arg(last = true, required = true, value_name = "COMMAND", value_hint = ValueHint::AnyPath)]
    command: Vec<OsString>,
}

struct Tester<'t, P: App + Contest> {
    context: &'t Context<P>,
    flags: &'t Flags,
    /// The folder for `--save`.
    pairs: Option<Pairs>,
    /// The statement's samples.
    samples: Vec<Vec<P>>,
    plan: Plan<P>,
    examiner: Examiner<'t, P>,
    seed: u64,
}

pub(crate) fn command<P: App + Contest>() -> Command<P> {
    Command::new("stress", "Find the smallest input that a program gets wrong", run)
}

fn run<P: App + Contest>(context: &mut Context<P>, flags: Flags) -> Result<(), Failure> {
    context.refuse_case("stress")?;
    context.printer.purpose = Purpose::Verdicts;
    signals::catch()?;
    let pairs = context.pairs(flags.save.as_deref())?;
    let settings =
        Settings { memory_limit: flags.program_memory, is_interrupted: signals::has_come };
    let runner = Runner::unconfined(settings)?;
    let strictness = check::strictness(&flags.judging, context.task);
    let terms = Terms { context, strictness, timeout: flags.program_timeout };
    let examiner = prepare::examiner(terms, &runner, &flags)?;
    let tester = Tester {
        context,
        flags: &flags,
        pairs,
        samples: problem_tests::samples(context).into_iter().map(|(_, cases)| cases).collect(),
        plan: Plan::new(context.task),
        examiner,
        seed: seed::given_or_new(flags.seed),
    };
    let mut coverage = Coverage::new(&tester.plan, examine::runs_at_once(context.limits));
    let conclusion = tester.hunt(&mut coverage)?;
    context.begin_overtime(flags.duration);
    match conclusion {
        Conclusion::Fault(failed) => tester.report_fault(&failed, &mut coverage)?,
        Conclusion::NoFault { slow } => tester.report_pass(slow.as_ref(), &mut coverage)?,
    }
    context.printer.add(coverage.tally);
    Ok(())
}

impl<P: App + Contest> Tester<'_, P> {
    fn deadline(&self, duration: Duration) -> Deadline {
        self.context.deadline.within(duration)
    }

    fn time_to_shrink(&self) -> Duration {
        self.flags.duration.max(LEAST_DURATION)
    }

    fn maker<'d>(&self, deadline: &'d Deadline) -> TestMaker<'d, P> {
        TestMaker::new(self.seed, self.context.options, self.context.task, deadline)
    }
}
