//! `package`: a whole problem for a judge, in the ICPC's legacy format.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use grid_core::text::counted;
use grid_lab::Contest;
use grid_lab::contest::{Group, Plan};
use grid_lab::package::{BAPCTOOLS_FILE, BAPCTOOLS_SETTINGS, File, Package, TestText};
use grid_view::render::picture;
use serde::Serialize;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::generate::Test;
use super::{Command, problem_tests, seed};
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
    /// Write one zip file, as DOMjudge and Hydro import it, in place of a folder
    #[arg(long)]
    zip: bool,
    /// Give points for each group of tests, as `grade` does, in place of one verdict
    #[arg(long)]
    scored: bool,
    /// Where the package is made
    #[arg(value_hint = ValueHint::DirPath)]
    dir: PathBuf,
}

#[derive(Serialize)]
struct Line {
    #[serde(skip_serializing_if = "Option::is_none")]
    folder: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    zip: Option<String>,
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
    let name = P::SLUG.replace('-', "");
    let target = flags.dir.join(if flags.zip { name + ".zip" } else { name });
    let cannot_write =
        |error| Failure::io(format_args!("cannot write {}", target.display()), &error);
    if fs::symlink_metadata(&target).is_ok() {
        return Err(format!("{} exists, and is never overwritten", target.display()).into());
    }
    fs::create_dir_all(&flags.dir).map_err(cannot_write)?;
    signals::catch()?;
    let seed = seed::given_or_new(flags.seed);
    let mut tests = match problem_tests::make(context, seed, true) {
        Ok(tests) => tests,
        Err(shortfall) => {
            context.printer.raise(shortfall.report(0));
            return Ok(());
        }
    };
    let mut is_packaged = Plan::<P>::new(None).packaged().into_iter();
    tests.retain(|(group, _)| *group == Group::Samples || is_packaged.next() == Some(true));
    let (_, first_sample) = &tests[0];
    let svg = picture::of_puzzle(&first_sample.cases[0], context.options, &context.budget);
    let package = Package {
        problem: P::PROBLEM,
        seed,
        svg: svg.expect("the first sample is small"),
        tests: tests.iter().map(text).collect::<Result<_, _>>()?,
        is_scored: flags.scored,
    };
    let files = package.files();
    let write = if flags.zip { write_zip } else { write_folder };
    write(&flags.dir, &target, &files).map_err(cannot_write)?;
    if !flags.zip {
        write_if_absent(&flags.dir.join(BAPCTOOLS_FILE), BAPCTOOLS_SETTINGS)
            .map_err(cannot_write)?;
    }

    let mut out = Buffer::new(&context.printer);
    tests.iter().for_each(|(_, test)| out.tally().add(test.tally));
    let samples = tests.iter().filter(|(group, _)| *group == Group::Samples).count();
    let secret = tests.len() - samples;
    let submissions = files.iter().filter(|file| file.path.starts_with("submissions/")).count();
    if context.wants_json {
        let path = || target.to_string_lossy().into_owned();
        let line = Line {
            folder: (!flags.zip).then(path),
            zip: flags.zip.then(path),
            seed: SeedFields::new(seed),
            samples,
            tests: secret,
            submissions,
        };
        json::line(&mut out, &line);
    } else {
        out.line(&format!(
            "wrote {}: {}, {} and {}",
            target.display(),
            counted(samples, "sample"),
            counted(secret, "secret test"),
            counted(submissions, "submission"),
        ));
    }
    out.print();
    Ok(())
}

fn text<P: App>((group, test): &(Group, Test<P>)) -> Result<TestText, String> {
    let name = test.name.clone();
    let unsolved = || format!("the solver reached a limit on the test {name}");
    let answer = test.answer.clone().ok_or_else(unsolved)?;
    Ok(TestText { group: *group, name, input: test.to_string(), answer })
}

fn write_if_absent(path: &Path, text: &str) -> io::Result<()> {
    match fs::File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        created => created?.write_all(text.as_bytes()),
    }
}

/// Makes `target`, in `parent`, whole or not at all. Judges want the files at the root of the zip.
fn write_zip(parent: &Path, target: &Path, files: &[File]) -> io::Result<()> {
    let draft = tempfile::Builder::new().make_in(parent, |path| fs::File::create_new(path))?;
    let mut zip = ZipWriter::new(draft);
    for file in files {
        zip.start_file(&file.path, SimpleFileOptions::default())?;
        zip.write_all(&file.contents)?;
    }
    zip.finish()?.persist_noclobber(target)?;
    Ok(())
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
