//! `grade`: a mark for each student of a class.

mod gradebook;
mod marking;
mod marks;
mod page;
mod results;
mod table;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueHint};
use grid_lab::Contest;
use stumped_runner::{Language, Runner, Settings, Sources};

use super::examine::Terms;
use super::{Command, check, problem_tests};
use crate::App;
use crate::args::{Judging, values};
use crate::handin::Class;
use crate::output::{Buffer, Failure, Purpose, Status, console, json};
use crate::process::signals;
use crate::work::Context;
use marking::Marker;
use marks::{Mark, Standing};
use results::Results;
use table::Table;

#[derive(Args)]
struct Flags {
    /// A course site's zip, or a folder. Each file, folder or zip at its top is one student's
    #[arg(required = true, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    results: Results,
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

pub(crate) fn command<P: App + Contest>() -> Command<P> {
    Command::new("grade", "Mark a class's programs, each in a sandbox", run)
}

fn run<P: App + Contest>(context: &mut Context<P>, flags: Flags) -> Result<(), Failure> {
    context.refuse_case("grade")?;
    context.printer.purpose = Purpose::Receipts;
    flags.results.check_paths()?;
    let class = gather(&flags)?;
    signals::catch()?;
    let memory = flags.program_memory.unwrap_or((P::PROBLEM.mebibytes as usize) << 20);
    let runner = runner(&flags, memory)?;
    let compile_flags = flags.compile_flags.clone().unwrap_or_default().0;
    try_flags(&runner, &class, &compile_flags)?;
    let tests = match problem_tests::make(context, flags.seed, true) {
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
    let wants_examples = flags.results.has_pages();
    let marker = Marker {
        terms,
        runner: &runner,
        tests,
        memory,
        compile_flags: &compile_flags,
        wants_examples,
    };
    let marks = marker.mark(&class.students)?;

    print(context, &marks);
    let report = page::Report {
        marker: &marker,
        seed: flags.seed,
        marks: &marks,
        passed_over: &class.passed_over,
    };
    for failure in flags.results.write(&report) {
        context.printer.raise(failure.report());
    }
    Ok(())
}

fn gather(flags: &Flags) -> Result<Class, Failure> {
    let class = Class::gather(&flags.paths, &flags.results.paths(), flags.results.site)?;
    for path in &class.passed_over {
        console::note(format_args!("passed over {}, which is no student's work", path.display()));
    }
    if class.students.is_empty() {
        return Err(format!("found no source file ({})", Language::usual_extensions()).into());
    }
    flags.results.check_ids(&class)?;
    Ok(class)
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
fn try_flags(runner: &Runner, class: &Class, flags: &[String]) -> Result<(), Failure> {
    let programs =
        class.students.iter().flat_map(|student| &student.programs).flat_map(|it| &it.all);
    let languages = programs.map(Sources::language).filter(|it| it.is_like_c && !flags.is_empty());
    for (name, language) in BTreeMap::from_iter(languages.map(|it| (it.name, it))) {
        if let Some(messages) = runner.refusal_of_flags(language, flags)? {
            let cause = messages.lines().next().unwrap_or_default();
            return Err(
                format!("nothing compiles as {name} with those --compile-flags: {cause}").into()
            );
        }
    }
    Ok(())
}

fn print<P: App>(context: &Context<P>, marks: &[Mark<'_, P>]) {
    let mut out = Buffer::new(&context.printer);
    if context.wants_json {
        marks.iter().for_each(|mark| json::line(&mut out, &mark.in_json()));
    } else {
        Table::of(marks, Mark::short_path).lines().iter().for_each(|line| out.line(line));
    }
    out.print();
    for mark in marks {
        if let Standing::Unmarked(reason) = &mark.standing {
            console::error(format_args!("{} is not marked: {reason}", mark.student.name));
            context.printer.raise(Status::Refused);
        }
    }
}
