//! The commands, a module each.

mod analyze;
mod check;
mod draw;
mod explain;
mod generate;
mod package;
mod play;
mod solve;
mod stress;
mod validate;

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;
use std::time::Instant;

use crate::App;
use crate::args::{self, Check, Cli, Command, Format, Matches, Shared, completions};
use crate::output::{Printer, Purpose, console, progress};
use crate::process::{Failure, Status, memory, signals};
use crate::work::{Context, OnCtrlC};

/// Runs the program for puzzle `P` on the process's arguments.
pub fn run<P: App>() -> ExitCode {
    memory::refuse_when_exhausted();
    let status = match Matches::read(args::command::<P>()) {
        Ok(matches) => run_command::<P>(&matches).unwrap_or_else(Failure::report),
        Err(message) => show_usage(&message),
    };
    progress::hidden(signals::pass_on_ctrl_c);
    status.into()
}

fn run_command<P: App>(matches: &Matches) -> Result<Status, Failure> {
    let began = Instant::now();
    let (command, shared) = command_of(matches.global())?;
    memory::return_large_blocks(shared.memory_limit);
    let options = P::options(&matches.global());
    let on_ctrl_c = match command {
        Command::Solve(_) | Command::Explain { .. } => OnCtrlC::StopSearches,
        _ => OnCtrlC::AsUsual,
    };
    let context = Context::<P>::new(options, &shared, purpose(&command, &shared), on_ctrl_c);
    let task = matches.task::<P>();
    let is_icpc = matches!(
        command,
        Command::Validate { icpc: true, .. } | Command::Check(Check { icpc: true, .. })
    );
    match command {
        Command::Solve(files) => solve::run(&context, &files.paths),
        Command::Validate { files, .. } => validate::run(&context, &files.paths, task),
        Command::Explain { file, output: None } => explain::tell(&context, file.path),
        Command::Explain { file, output: Some(output) } => {
            explain::draw(&context, &file.path, &output)?;
        }
        Command::Draw(flags) => draw::run(&context, &flags)?,
        Command::Play { file } => play::run(&context, file.as_deref())?,
        Command::Analyze(file) => analyze::run(&context, file.path),
        Command::Generate(flags) => generate::run(&context, &flags, task, &matches.of_command())?,
        Command::Check(flags) => check::run(&context, &flags, task)?,
        Command::Stress(flags) => stress::run(&context, &flags, task)?,
        Command::Package(flags) => package::run(&context, &flags)?,
        Command::Completions { shell } => {
            context.printer.print(completions::script(shell, args::command::<P>()).as_bytes());
        }
    }
    let total = context.printer.total();
    if shared.stats {
        console::note(total.describe(began.elapsed()));
    }
    Ok(if is_icpc { total.status.for_icpc() } else { total.status })
}

/// Shows the help or the version that was asked for, or what is wrong with the command line.
fn show_usage(message: &clap::Error) -> Status {
    let text = message.render().ansi().to_string();
    if message.use_stderr() {
        console::say_styled(text.trim_end());
        return Status::Refused;
    }
    let printer = Printer::new(Purpose::StyledResults);
    printer.print(text.as_bytes());
    printer.total().status
}

/// The command that was given, or the default one, and the shared flags.
fn command_of(Cli { command, files, shared }: Cli) -> Result<(Command, Shared), Failure> {
    let command = match (command, files.paths.first()) {
        (Some(_), Some(path)) => {
            return Err(format!("put `{}` after the command, not before it", path.display()).into());
        }
        (Some(command), None) => command,
        (None, _) => Command::Solve(files),
    };
    refuse_idle_flags(&command, &shared)?;
    Ok((command, shared))
}

/// A shared flag that would be ignored is more likely a mistake than a wish.
fn refuse_idle_flags(command: &Command, shared: &Shared) -> Result<(), String> {
    let is_json = shared.format == Format::Json;
    let refuse = |flag, name| Err(format!("`{flag}` has no bearing on `{name}`"));
    match command {
        Command::Play { .. } if is_json => refuse("--format json", "play"),
        Command::Draw(_) if is_json => refuse("--format json", "draw"),
        Command::Explain { output: Some(_), .. } if is_json => {
            refuse("--format json", "explain --output")
        }
        Command::Generate(flags) if shared.case.is_some() && flags.improve.is_none() => {
            refuse("--case", "generate")
        }
        Command::Stress(_) if shared.case.is_some() => refuse("--case", "stress"),
        Command::Package(_) if shared.case.is_some() => refuse("--case", "package"),
        Command::Check(flags) if flags.icpc && shared.case.is_some() => {
            refuse("--case", "check --icpc")
        }
        Command::Check(flags) if flags.icpc && is_json => refuse("--format json", "check --icpc"),
        _ => Ok(()),
    }
}

fn purpose(command: &Command, shared: &Shared) -> Purpose {
    match command {
        Command::Explain { .. } | Command::Draw(_) if shared.format == Format::Text => {
            Purpose::StyledResults
        }
        Command::Validate { .. } | Command::Check(_) | Command::Stress(_) => Purpose::Verdicts,
        Command::Generate(flags) if flags.save.is_some() => Purpose::Receipts,
        Command::Package(_) => Purpose::Receipts,
        _ => Purpose::Results,
    }
}

/// The seed that was given, or else a new one, which is reported.
fn seed_or_new(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = new_seed();
        console::note(format_args!("using --seed {seed}"));
        seed
    })
}

fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
