//! One command of a program.

use clap::{Arg, ArgAction, ArgMatches, Args};
use grid_lab::contest::Task;

use crate::App;
use crate::output::Failure;
use crate::work::Context;

type Run<P> = Box<dyn Fn(&mut Context<P>, &ArgMatches) -> Result<(), Failure>>;

pub(crate) struct Command<P: App> {
    pub(crate) line: clap::Command,
    /// The contest's task that a flag of it chooses.
    task: Option<Task>,
    run: Run<P>,
}

impl<P: App> Command<P> {
    /// The command that takes the flags `F`, and gives them to `run`.
    pub(super) fn new<F: Args>(
        name: &'static str,
        about: &'static str,
        run: impl Fn(&mut Context<P>, F) -> Result<(), Failure> + 'static,
    ) -> Self {
        let run = Box::new(move |context: &mut Context<P>, matches: &ArgMatches| {
            run(context, F::from_arg_matches(matches).expect("the flags were declared"))
        });
        // The flags are added only to the command that was given, which saves time in starting.
        let line = clap::Command::new(name).about(about).defer(F::augment_args);
        Self { line, task: None, run }
    }

    pub(crate) fn with_task(self, task: Option<Task>) -> Self {
        let flag = |task: Task| {
            Arg::new(task.flag).long(task.flag).help(task.help).action(ArgAction::SetTrue)
        };
        Self { line: self.line.args(task.map(flag)), task, ..self }
    }

    pub(crate) fn run(
        &self,
        context: &mut Context<P>,
        matches: &ArgMatches,
    ) -> Result<(), Failure> {
        context.task = self.task.filter(|task| matches.get_flag(task.flag));
        (self.run)(context, matches)
    }
}
