//! `package`: a whole problem for a judge, in the ICPC's legacy format.

use std::fs;
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use grid_core::text::counted;
use grid_lab::Contest;
use grid_lab::contest::collection;
use grid_lab::package::{File, TestText};
use grid_view::render::picture;
use serde::Serialize;

use super::generate::{Shortfall, Test, suite};
use super::{Command, seed};
use crate::App;
use crate::output::json::{self, SeedFields};
use crate::output::{Buffer, Failure, Purpose};
use crate::process::signals;
use crate::work::Context;

#[derive(Args)]
struct Flags {
    /// The seed of the tests [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Where the package's own folder is made
    #[arg(value_hint = ValueHint::DirPath)]
    dir: PathBuf,
}

#[derive(Serialize)]
struct Line {
    folder: String,
    #[serde(flatten)]
    seed: SeedFields,
    samples: usize,
    tests: usize,
    submissions: usize,
}

pub(crate) fn command<P: App + Contest>() -> Command<P> {
    Command::new("package", "Write the whole problem for a judge, as an ICPC package", run)
}

fn run<P: App + Contest>(context: &mut Context<P>, flags: Flags) -> Result<(), Failure> {
    context.refuse_case("package")?;
    context.printer.purpose = Purpose::Receipts;
    if let Some(flag) = context.rule_flags.first() {
        return Err(format!(
            "a package is for the contest's own rules, so `{flag}` cannot be used"
        )
        .into());
    }
    let target = flags.dir.join(P::SLUG.replace('-', ""));
    let cannot_write =
        |error| Failure::io(format_args!("cannot write {}", target.display()), &error);
    if fs::symlink_metadata(&target).is_ok() {
        return Err(format!("{} exists, and is never overwritten", target.display()).into());
    }
    fs::create_dir_all(&flags.dir).map_err(cannot_write)?;
    signals::catch()?;
    let seed = seed::given_or_new(flags.seed);
    let tests = samples(context).and_then(|samples| Ok((samples, secret_tests(context, seed)?)));
    let (samples, secret) = match tests {
        Ok(tests) => tests,
        Err(shortfall) => {
            context.printer.raise(shortfall.report(0));
            return Ok(());
        }
    };
    let svg = picture::of_puzzle(&samples[0].cases[0], context.options, &context.budget);
    let svg = svg.expect("the first sample is small");
    let files = P::PROBLEM.files(seed, &svg, &texts(&samples)?, &texts(&secret)?);
    write_folder(&flags.dir, &target, &files).map_err(cannot_write)?;

    let mut out = Buffer::new(&context.printer);
    secret.iter().for_each(|test| out.tally().add(test.tally));
    let submissions = files.iter().filter(|file| file.path.starts_with("submissions/")).count();
    if context.wants_json {
        let line = Line {
            folder: target.to_string_lossy().into_owned(),
            seed: SeedFields::new(seed),
            samples: samples.len(),
            tests: secret.len(),
            submissions,
        };
        json::line(&mut out, &line);
    } else {
        out.line(&format!(
            "wrote {}: {}, {} and {}",
            target.display(),
            counted(samples.len(), "sample"),
            counted(secret.len(), "secret test"),
            counted(submissions, "submission"),
        ));
    }
    out.print();
    Ok(())
}

fn samples<P: App + Contest>(context: &Context<P>) -> Result<Vec<Test<P>>, Shortfall> {
    let sample = |(name, cases): (&str, Vec<P>)| Test::new(context, name.into(), cases, true);
    collection::groups(P::PROBLEM.samples).map(sample).collect()
}

fn secret_tests<P: App + Contest>(
    context: &Context<P>,
    seed: u64,
) -> Result<Vec<Test<P>>, Shortfall> {
    let request =
        suite::Request { seed, rounds: 1, needs_answers: true, deadline: &context.deadline };
    let mut tests = Vec::new();
    suite::make(context, &request, &mut |made| {
        let has_failed = made.is_err();
        tests.push(made);
        if has_failed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    tests.into_iter().collect()
}

fn texts<P: App>(tests: &[Test<P>]) -> Result<Vec<TestText>, String> {
    let text = |test: &Test<P>| {
        let name = test.name.clone();
        let unsolved = || format!("the solver reached a limit on the test {name}");
        let answer = test.answer.clone().ok_or_else(unsolved)?;
        Ok(TestText { name, input: test.to_string(), answer })
    };
    tests.iter().map(text).collect()
}

/// Makes `target`, in `parent`, whole or not at all.
fn write_folder(parent: &Path, target: &Path, files: &[File]) -> io::Result<()> {
    let scratch = tempfile::tempdir_in(parent)?;
    // A temporary folder is private, so the package is one within it.
    let draft = scratch.path().join("draft");
    for file in files {
        let path = draft.join(&file.path);
        fs::create_dir_all(path.parent().expect("it is in the draft"))?;
        fs::write(path, &file.contents)?;
    }
    // This fails if a folder that is not empty has taken the name meanwhile.
    fs::rename(draft, target)
}
