//! The commands, a module each.

mod analyze;
mod check;
mod explain;
mod generate;
mod play;
mod solve;
mod stress;
mod validate;

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::args::{Cli, Command, Format, Shared};
use crate::exit::{Ending, Status};
use crate::session::Session;
use crate::{App, allocator, console};

/// Runs the program for puzzle `P` on the process's arguments.
pub fn run<P: App>() -> ExitCode {
    allocator::return_large_blocks();
    let status = dispatch(Cli::<P>::parse()).unwrap_or_else(console::report);
    console::clear_progress();
    status.into()
}

fn dispatch<P: App>(Cli { command, files, rules, shared }: Cli<P>) -> Ending {
    let command = match (command, files.paths.first()) {
        (Some(_), Some(path)) => {
            return Err(format!("put `{}` after the command, not before it", path.display()).into());
        }
        (command, _) => command.unwrap_or(Command::Solve(files)),
    };
    refuse_idle_flags(&command, &shared)?;
    let session = Session::<P>::new(P::options(&rules), shared);
    match command {
        Command::Solve(files) => solve::run(&session, &files.paths),
        Command::Validate { files, task } => {
            validate::run(&session, &files.paths, &P::style(&task, &Default::default(), None))
        }
        Command::Explain { file, output } => explain::run(&session, file.path, output.as_deref()),
        Command::Play { file } => play::run(&session, file.as_deref()),
        Command::Analyze(file) => analyze::run(&session, file.path),
        Command::Generate(flags) => generate::run(&session, &flags),
        Command::Check(paths) => check::run(&session, &paths),
        Command::Stress(flags) => stress::run(&session, &flags),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::<P>::command(), P::SLUG, &mut script);
            console::print(&script).map(|()| Status::Done)
        }
    }
}

/// A shared flag that would be ignored is more likely a mistake than a wish.
fn refuse_idle_flags<P: App>(command: &Command<P>, shared: &Shared) -> Result<(), String> {
    let is_json = shared.format == Format::Json;
    let (flag, name) = match command {
        Command::Play { .. } if is_json => ("--format json", "play"),
        Command::Explain { output: Some(_), .. } if is_json => {
            ("--format json", "explain --output")
        }
        Command::Generate(_) if shared.case.is_some() => ("--case", "generate"),
        Command::Stress(_) if shared.case.is_some() => ("--case", "stress"),
        _ => return Ok(()),
    };
    Err(format!("`{flag}` has no bearing on `{name}`"))
}

/// The seed that was given, or else a new one, which is reported.
fn seed_or_new(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        console::note(format_args!("using --seed {seed}"));
        seed
    })
}
