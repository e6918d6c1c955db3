//! Making a program of what follows `--`, and getting it ready for its first test.

use std::ffi::OsString;
use std::path::Path;

use grid_lab::Contest;
use grid_lab::contest::collection;
use stumped_runner::{Language, Runner, Sources, hints};

use super::Flags;
use crate::App;
use crate::commands::examine::{Choice, Examiner, Terms};
use crate::handin::{Item, Programs};
use crate::output::screen::Screen;
use crate::output::{Failure, console, progress};

const COMPILER_LINES: usize = 40;

pub(super) fn examiner<'e, P: App + Contest>(
    terms: Terms<'e, P>,
    runner: &'e Runner,
    flags: &Flags,
) -> Result<Examiner<'e, P>, Failure> {
    let first = Path::new(&flags.command[0]);
    let is_a_source =
        |word: &&OsString| Language::any_uses(word.as_ref()) && Path::new(word).is_file();
    let files = if hints::starts_itself(first) {
        0
    } else {
        flags.command.iter().take_while(is_a_source).count()
    };
    let (paths, arguments) = flags.command.split_at(if first.is_dir() { 1 } else { files });
    let programs = programs_at(&Vec::from_iter(paths.iter().map(Path::new)))?;
    if programs.is_empty() && !paths.is_empty() {
        let extensions = Language::usual_extensions();
        return Err(format!("found no source file ({extensions}) at {}", first.display()).into());
    } else if flags.compile_flags.is_some()
        && !programs.iter().any(|it| it.language().is_compiled())
    {
        let name = first.display();
        return Err(format!(
            "`--compile-flags` has no bearing on {name}, which is not compiled here"
        )
        .into());
    } else if paths.is_empty() {
        return of_command(terms, runner, &flags.command);
    }

    if let Some(flag) = arguments.iter().find(|word| word.as_encoded_bytes().starts_with(b"-")) {
        console::warning(format_args!(
            "`{}` goes to your program; to give it to the compiler, use --compile-flags before `--`",
            flag.display()
        ));
    }
    let compile_flags = flags.compile_flags.clone().unwrap_or_default().0;
    let Choice { sources, examiner } = terms.choose(runner, &programs, &|_| &compile_flags)?;
    let name = sources.entry().name().display();
    let mut examiner = examiner.map_err(|messages| {
        let mut screen = Screen::default();
        screen.error(&format!("{name} does not compile"));
        hints::for_messages(&messages).iter().for_each(|hint| screen.hint(hint));
        screen.start_of("The compiler says:", &messages, COMPILER_LINES);
        screen.show();
        Failure::Shown
    })?;
    if programs.len() > 1 {
        console::note(format_args!("testing {name}, which does best on the samples"));
    }
    examiner.program.notes().iter().for_each(console::note);
    examiner.program.add_arguments(arguments);
    Ok(examiner)
}

/// The programs that one folder, one source file or several files may hold, the likeliest first.
fn programs_at(paths: &[&Path]) -> Result<Vec<Sources>, Failure> {
    let cannot_read =
        |error| Failure::io(format_args!("cannot read {}", paths[0].display()), &error);
    match *paths {
        [folder] if folder.is_dir() => {
            let programs =
                Programs::among(Item::all_at(folder, Path::new("")).map_err(cannot_read)?);
            Ok(programs
                .map_err(|reason| format!("there is no program in {}: {reason}", folder.display()))?
                .all)
        }
        _ => Sources::programs_at(paths).map_err(cannot_read),
    }
}

/// A command is run once on a sample without being judged, since it may first build itself.
fn of_command<'e, P: App + Contest>(
    terms: Terms<'e, P>,
    runner: &'e Runner,
    words: &[OsString],
) -> Result<Examiner<'e, P>, Failure> {
    let program = runner.command(words);
    let (_, sample) =
        collection::groups::<P>(P::PROBLEM.samples).next().expect("there is a sample");
    program.warm_up(&P::write_file(&sample), terms.timeout, &|elapsed| {
        progress::show(format!("{} s: the first run, which is not timed", elapsed.as_secs()));
    })?;
    Ok(Examiner { terms, program })
}
