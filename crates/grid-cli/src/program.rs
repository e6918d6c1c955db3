//! A puzzle's program: the commands that it has, and the running of one.

use std::process::ExitCode;
use std::time::Instant;

use clap::{ArgMatches, Args, FromArgMatches};
use clap_complete::Shell;
use grid_lab::{Analyze, Contest, Generate};

use crate::args::{self, Files, Shared, completions};
use crate::commands::{
    Command, analyze, check, draw, explain, generate, grade, package, play, solve, stress, validate,
};
use crate::output::{Failure, Printer, Purpose, Status, console, progress};
use crate::play::NewPuzzles;
#[cfg(windows)]
use crate::process::explorer;
use crate::process::{memory, signals};
use crate::work::Context;
use crate::{App, StyleOf};

const STATUSES: &str = "Exit status: 0 done; 1 the verdict is no; 2 bad usage, input or output; \
    3 a search reached its time or memory limit.";

/// The program of the puzzle `P`.
///
/// | Made by | It has | The puzzle implements |
/// | --- | --- | --- |
/// | [`new`](Self::new) | `solve`, `explain`, `draw`, `play` and `check` | [`App`] |
/// | [`with_analysis`](Self::with_analysis) | Those, and `analyze` | [`Analyze`] |
/// | [`with_generator`](Self::with_generator) | Those, `generate`, and new puzzles in `play` | [`Generate`] |
/// | [`with_contest`](Self::with_contest) | Those, `generate --suite`, `validate`, `stress`, `grade` and `package` | [`Contest`] |
pub struct Program<P: App> {
    about: &'static str,
    version: &'static str,
    commands: Vec<Command<P>>,
}

impl<P: App> Program<P> {
    /// The program that every puzzle gets. `about` is the first line of its help.
    #[must_use]
    pub fn new(about: &'static str, version: &'static str) -> Self {
        let commands = vec![
            solve::command(),
            explain::command(),
            draw::command(),
            play::command(None),
            check::command(),
        ];
        Self { about, version, commands }
    }

    /// Adds `analyze`.
    #[must_use]
    pub fn with_analysis(self) -> Self
    where
        P: Analyze,
    {
        self.with(analyze::command())
    }

    /// Adds `analyze` and `generate`. The flags `F` choose a new puzzle's `style`.
    #[must_use]
    pub fn with_generator<F: Args + Default + PartialEq + 'static>(
        self,
        style: StyleOf<P, F>,
    ) -> Self
    where
        P: Generate,
    {
        self.with_analysis()
            .with(generate::command(style))
            .with(play::command(Some(NewPuzzles::new)))
    }

    /// Adds all that [`with_generator`](Self::with_generator) does, and a contest's commands.
    #[must_use]
    pub fn with_contest<F: Args + Default + PartialEq + 'static>(self, style: StyleOf<P, F>) -> Self
    where
        P: Contest,
    {
        let task = P::OTHER_TASK;
        self.with_generator(style)
            .with(check::command().with_task(task.filter(|task| task.wants_exact_route)))
            .with(generate::command_with_suite(style).with_task(task))
            .with(validate::command().with_task(task))
            .with(stress::command().with_task(task))
            .with(grade::command().with_task(task))
            .with(package::command())
    }

    /// Adds `command`, in place of any of its name.
    fn with(mut self, command: Command<P>) -> Self {
        match self.commands.iter_mut().find(|old| old.line.get_name() == command.line.get_name()) {
            Some(old) => *old = command,
            None => self.commands.push(command),
        }
        self
    }

    /// The command line, with those of the commands whose names it `has`.
    fn command_line(&self, has: &dyn Fn(&str) -> bool) -> clap::Command {
        let commands = self.commands.iter().map(|command| &command.line);
        let commands =
            commands.filter(|line| has(line.get_name()) || line.get_all_aliases().any(has));
        let line = clap::Command::new(P::SLUG).max_term_width(100);
        let line = Files::augment_args(line).next_help_heading("Shared options");
        let line = Shared::augment_args(line).next_help_heading("Rules");
        line.args(P::RULE_CHOICES.iter().map(args::rules::flag))
            .about(self.about)
            .version(self.version)
            .after_help(STATUSES)
            .subcommands(commands.cloned())
            .subcommand(completions::command_line())
    }

    /// Does what the process's arguments ask.
    #[must_use]
    pub fn run(self) -> ExitCode {
        if let Some(code) = stumped_runner::run_if_helper() {
            return code;
        }
        #[cfg(windows)]
        if explorer::has_started_us() {
            return self.run_from_explorer();
        }
        self.run_in_a_terminal()
    }

    #[cfg(windows)]
    fn run_from_explorer(self) -> ExitCode {
        let code = if std::env::args_os().len() > 1 {
            self.run_in_a_terminal()
        } else {
            explorer::introduce(P::SLUG, self.about);
            ExitCode::SUCCESS
        };
        explorer::keep_the_window_open();
        code
    }

    fn run_in_a_terminal(self) -> ExitCode {
        memory::refuse_when_exhausted();
        let code = self.run_arguments().unwrap_or_else(|failure| failure.report().code());
        progress::hidden(signals::pass_on_ctrl_c);
        code.into()
    }

    fn run_arguments(&self) -> Result<u8, Failure> {
        // The shells of Windows leave `*` for the program to expand.
        let words = Vec::from_iter(wild::args_os());
        args::values::refuse_parted_unit(&words)?;
        // To set up every command takes a sixth of a short run, and only help and errors need them.
        let is_named = |name: &str| words.iter().any(|word| word == name);
        let parse = |has| self.command_line(has).try_get_matches_from(&words);
        match parse(&is_named).or_else(|_| parse(&|_| true)) {
            Ok(matches) => self.run_command(&matches),
            Err(message) => Ok(show_usage(&message)),
        }
    }

    fn run_command(&self, matches: &ArgMatches) -> Result<u8, Failure> {
        let began = Instant::now();
        let (name, of_command) = matches.subcommand().unwrap_or((solve::NAME, matches));
        let files = Files::from_arg_matches(matches).expect("the flags were declared");
        if let (Some(_), Some(path)) = (matches.subcommand(), files.paths.first()) {
            return Err(format!("put `{}` after the command, not before it", path.display()).into());
        }
        let shared = Shared::from_arg_matches(matches).expect("the flags were declared");
        memory::return_large_blocks(shared.memory_limit);

        let (options, rule_flags) = args::rules::chosen::<P>(matches);
        let mut context = Context::new(options, rule_flags, &shared);
        match self.commands.iter().find(|command| command.line.get_name() == name) {
            Some(command) => command.run(&mut context, of_command)?,
            None => {
                let &shell = of_command.get_one::<Shell>("shell").expect("it is required");
                let script = completions::script(shell, self.command_line(&|_| true));
                context.printer.print(script.as_bytes());
            }
        }
        if shared.stats {
            console::note(context.printer.total().describe(began.elapsed()));
        }
        Ok(context.printer.exit_code())
    }
}

/// Shows the help or the version that was asked for, or what is wrong with the command line.
fn show_usage(message: &clap::Error) -> u8 {
    let text = message.render().ansi().to_string();
    if message.use_stderr() {
        console::say_styled(text.trim_end());
        return Status::Refused.code();
    }
    let mut printer = Printer::default();
    printer.purpose = Purpose::StyledResults;
    printer.print(text.as_bytes());
    printer.exit_code()
}
