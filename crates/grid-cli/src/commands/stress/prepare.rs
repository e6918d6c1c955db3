//! Making a program of what follows `--`, and getting it ready for its first test.

use std::cell::Cell;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use grid_lab::Contest;
use grid_lab::contest::collection;

use super::Flags;
use crate::output::{Failure, console, excerpt, progress};
use crate::process::child::Input;
use crate::process::launch::{self, Language, Program, Source, Unbuilt, hints};
use crate::process::signals;

/// A command has this long to begin reading in its first run, in which it may build itself.
const LONGEST_START: Duration = Duration::from_secs(60);

pub(super) fn program<P: Contest>(flags: &Flags) -> Result<Program, Failure> {
    let (first, arguments) = flags.command.split_first().expect("a command is required");
    let path = Path::new(first);
    let language = launch::language_to_build(path);
    if flags.compile_flags.is_some() && !language.is_some_and(Language::takes_flags) {
        let name = path.display();
        return Err(format!(
            "`--compile-flags` has no bearing on {name}, which is not compiled here"
        )
        .into());
    }
    let Some(language) = language else {
        let program = Program::of_command(&flags.command, flags.program_memory);
        warm_up::<P>(&program, flags.program_timeout)?;
        return Ok(program);
    };
    warn_of_arguments(path, arguments);
    let compile_flags = flags.compile_flags.clone().unwrap_or_default();
    let source =
        Source { path: path.to_owned(), language, flags: compile_flags.0, stands_alone: false };
    match Program::of_source(source, arguments, flags.program_memory) {
        Ok(program) => {
            program.notes().iter().for_each(console::note);
            Ok(program)
        }
        Err(Unbuilt::Failed(failure)) => Err(failure),
        Err(Unbuilt::DoesNotCompile(messages)) => {
            console::error(format_args!("{} does not compile", path.display()));
            hints::for_messages(&messages).iter().for_each(console::hint);
            excerpt::show_start("The compiler says:", &messages);
            Err(Failure::Shown)
        }
    }
}

/// What follows a source file goes to its program, which is seldom what was meant.
fn warn_of_arguments(source: &Path, arguments: &[OsString]) {
    if arguments.iter().map(Path::new).any(|path| path.is_file() && Language::of(path).is_some()) {
        console::warning(format_args!(
            "only the first file, {}, is tested; to test several, use `grade`",
            source.display()
        ));
    }
    if let Some(flag) = arguments.iter().find(|word| word.as_encoded_bytes().starts_with(b"-")) {
        console::warning(format_args!(
            "`{}` goes to your program; to give it to the compiler, use --compile-flags before `--`",
            flag.display()
        ));
    }
}

/// Runs a command once on a sample, without judging it. Its `timeout` begins when it reads.
fn warm_up<P: Contest>(program: &Program, timeout: Duration) -> Result<(), Failure> {
    let (_, sample) =
        collection::groups::<P>(P::PROBLEM.samples).next().expect("there is a sample");
    let input = Input::new(&P::write_file(&sample))?;
    let read_at = Cell::new(None);
    let must_stop = |elapsed: Duration| {
        if read_at.get().is_none() && input.has_been_read() {
            read_at.set(Some(elapsed));
        }
        progress::show(format!("{} s: the first run, which is not timed", elapsed.as_secs()));
        let end = read_at.get().map_or(LONGEST_START, |read_at| read_at.saturating_add(timeout));
        elapsed >= end || signals::has_come()
    };
    program.run(&input, &must_stop).map(drop)
}
