//! `grade`: marks for a class's source files.

mod collect;
mod gradebook;
mod marking;
mod marks;
mod page;
mod table;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueHint};
use grid_lab::Contest;
use stumped_runner::{Runner, Settings, SourceFile, Sources};

use super::examine::Terms;
use super::{Command, check, problem_tests};
use crate::App;
use crate::args::{Judging, values};
use crate::output::{Buffer, Failure, Purpose, Status, console, files, json};
use crate::process::signals;
use crate::work::Context;
use marking::Marker;
use marks::Standing;

const ABOUT: &str = "Mark a class's programs, each in a sandbox";

#[derive(Args)]
struct Flags {
    /// Source files, and folders of them. Each source file is one submission
    #[arg(required = true, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Also write a gradebook (F.csv) or a report (F.html). Give it twice for both
    #[arg(long, short, value_name = "F")]
    output: Vec<PathBuf>,
    /// The seed of the tests
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
    /// The seconds of CPU time that one test may take [default: the package's limit]
    #[arg(long, value_name = "S", value_parser = values::seconds)]
    program_timeout: Option<Duration>,
    /// The memory that one test may take, such as 256MiB [default: the package's limit]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    program_memory: Option<usize>,
    /// More flags for the C and C++ compilers, as one word: --compile-flags '-std=c++14 -lgmp'
    #[arg(long, value_name = "FLAGS", value_parser = values::words, allow_hyphen_values = true)]
    compile_flags: Option<values::Words>,
    /// Run the programs with your own rights, so that they could read or delete your files
    #[arg(long)]
    no_sandbox: bool,
    #[command(flatten)]
    judging: Judging,
}

/// The kinds of file that marks can be written as.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Medium {
    Gradebook,
    Page,
}

impl Medium {
    /// Marking takes a while, so a file that plainly cannot be written is refused before it.
    fn of(path: &Path) -> Result<Self, String> {
        let name = path.display();
        if !path.with_file_name(".").is_dir() {
            return Err(format!("cannot write {name}: there is no such folder"));
        }
        let extension = path.extension().map(|it| it.to_string_lossy().to_lowercase());
        match extension.as_deref() {
            Some("csv") => Ok(Medium::Gradebook),
            Some("html" | "htm") => Ok(Medium::Page),
            _ => Err(format!("cannot tell what {name} should be: end its name in .csv or .html")),
        }
    }
}

pub(crate) fn command<P: App + Contest>() -> Command<P> {
    Command::new("grade", ABOUT, run)
}

fn run<P: App + Contest>(context: &mut Context<P>, flags: Flags) -> Result<(), Failure> {
    context.refuse_case("grade")?;
    context.printer.purpose = Purpose::Receipts;
    let media = flags.output.iter().map(|path| Medium::of(path)).collect::<Result<Vec<_>, _>>()?;
    let class = collect::collect(&flags.paths)?;
    let mut submissions = Vec::new();
    for path in &class.sources {
        let text = std::fs::read(path)
            .map_err(|error| Failure::io(format_args!("cannot read {}", path.display()), &error))?;
        let file = SourceFile::new(path.file_name().unwrap_or_default().as_ref(), &text);
        submissions.push((path.to_string_lossy().into_owned(), Sources::programs(&[file])));
    }
    signals::catch()?;
    let memory = flags.program_memory.unwrap_or((P::PROBLEM.mebibytes as usize) << 20);
    let runner = runner(&flags, memory)?;
    let compile_flags = flags.compile_flags.clone().unwrap_or_default().0;
    try_flags(&runner, submissions.iter().flat_map(|it| &it.1), &compile_flags)?;
    let tests = match problem_tests::make(context, flags.seed, false) {
        Ok(tests) => tests,
        Err(shortfall) => {
            context.printer.raise(shortfall.report(0));
            return Ok(());
        }
    };
    let terms = Terms {
        context,
        strictness: check::strictness(&flags.judging, context.task),
        timeout: flags.program_timeout.unwrap_or(Duration::from_secs(P::PROBLEM.seconds.into())),
    };
    let marker = Marker {
        terms,
        runner: &runner,
        tests,
        memory,
        compile_flags: &compile_flags,
        wants_examples: media.contains(&Medium::Page),
    };
    let marks = marker.mark(&submissions)?;

    let mut out = Buffer::new(&context.printer);
    if context.wants_json {
        marks.iter().for_each(|mark| json::line(&mut out, &mark.in_json()));
    } else {
        table::lines(&marks).iter().for_each(|line| out.line(line));
    }
    out.print();
    for mark in &marks {
        if let Standing::Unmarked(reason) = &mark.standing {
            console::error(format_args!("{} is not marked: {reason}", mark.name));
            context.printer.raise(Status::Refused);
        }
    }
    let report = page::Report {
        marker: &marker,
        seed: flags.seed,
        marks: &marks,
        passed_over: &class.passed_over,
    };
    for (path, medium) in flags.output.iter().zip(media) {
        let written = files::write_whole(path, &mut |file| match medium {
            Medium::Gradebook => gradebook::write(&marks, file),
            Medium::Page => report.write(file),
        });
        match written {
            Ok(()) => console::note(format_args!("wrote {}", path.display())),
            Err(failure) => context.printer.raise(failure.report()),
        }
    }
    Ok(())
}

fn runner(flags: &Flags, memory: usize) -> Result<Runner, Failure> {
    let settings = Settings { memory_limit: Some(memory), is_interrupted: signals::has_come };
    if flags.no_sandbox {
        return Ok(Runner::unconfined(settings)?);
    }
    Runner::confined(settings, &flags.paths).map_err(|error| match error {
        stumped_runner::Error::Unconfined(_) => format!(
            "{error}. Mark on Linux 5.13 or later, or in WSL 2; or, if you trust every program with \
             your files, add --no-sandbox"
        )
        .into(),
        error => error.into(),
    })
}

/// Flags that a compiler refuses would otherwise cost every student all their marks.
fn try_flags<'s>(
    runner: &Runner,
    programs: impl Iterator<Item = &'s Sources>,
    flags: &[String],
) -> Result<(), Failure> {
    let languages = programs.map(Sources::language).filter(|it| it.is_like_c && !flags.is_empty());
    for (name, language) in BTreeMap::from_iter(languages.map(|it| (it.name, it))) {
        if let Some(messages) = runner.refusal_of_flags(language, flags) {
            let cause = messages.lines().next().unwrap_or_default();
            return Err(
                format!("nothing compiles as {name} with those --compile-flags: {cause}").into()
            );
        }
    }
    Ok(())
}
