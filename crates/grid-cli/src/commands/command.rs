//! One command of a program.

use clap::{Arg, ArgAction, ArgMatches, Args};
use grid_lab::contest::Task;

use crate::App;
use crate::process::Failure;
use crate::work::Context;

type Run<P> = Box<dyn Fn(&mut Context<P>, &ArgMatches) -> Result<(), Failure>>;

pub(crate) struct Command<P: App> {
    pub(crate) name: &'static str,
    about: &'static str,
    /// Another spelling of its name.
    alias: Option<&'static str>,
    /// This is called only for the command that was given, which saves time in starting.
    add_flags: fn(clap::Command) -> clap::Command,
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
        Self { name, about, alias: None, add_flags: F::augment_args, task: None, run }
    }

    pub(super) fn with_alias(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }

    pub(crate) fn with_task(self, task: Option<Task>) -> Self {
        Self { task, ..self }
    }

    pub(crate) fn command_line(&self) -> clap::Command {
        let flag = |task: Task| {
            Arg::new(task.flag).long(task.flag).help(task.help).action(ArgAction::SetTrue)
        };
        let line = clap::Command::new(self.name).about(self.about).aliases(self.alias);
        line.args(self.task.map(flag)).defer(self.add_flags)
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
