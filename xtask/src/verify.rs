//! `cargo xtask verify`: the release binaries against fixtures.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use clap::Args;
use grid_core::text::printable;
use similar::TextDiff;

use crate::fixture::Fixture;
use crate::project::{self, Programs};

/// The most lines of one failure's diff that are shown.
const DIFF_LINES: usize = 40;

#[derive(Args)]
pub struct Verify {
    /// Folders that hold, or are, folders named after the puzzles [default: fixtures]
    #[arg(value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// Run the programs in this folder, and build none
    #[arg(long, value_name = "DIR")]
    programs: Option<PathBuf>,
}

impl Verify {
    pub fn run(&self) -> Result<()> {
        check_all(&find(&self.folders)?, &project::programs_in_or_built(self.programs.as_deref())?)
    }
}

/// The fixtures in `folders`, or else the project's own.
pub fn find(folders: &[PathBuf]) -> Result<Vec<Fixture>> {
    let own = [project::root().join("fixtures")];
    let mut fixtures = Vec::new();
    for folder in if folders.is_empty() { &own[..] } else { folders } {
        let found = Fixture::find(folder)?;
        ensure!(!found.is_empty(), "found no <puzzle>/NAME.in in {}", folder.display());
        fixtures.extend(found);
    }
    Ok(fixtures)
}

pub fn check_all(fixtures: &[Fixture], programs: &Programs) -> Result<()> {
    let mut failures = Vec::new();
    println!("{:6} {:>10}  fixture", "result", "time");
    for fixture in fixtures {
        let began = Instant::now();
        let result = check(fixture, &programs[fixture.puzzle]);
        let milliseconds = began.elapsed().as_secs_f64() * 1e3;
        let name = fixture.input.strip_prefix(project::root()).unwrap_or(&fixture.input).display();
        let word = if result.is_ok() { "ok" } else { "FAILED" };
        println!("{word:6} {milliseconds:7.1} ms  {name}");
        if let Err(error) = result {
            failures.push(format!("{name}: {error:#}"));
        }
    }
    for failure in &failures {
        println!("\n{failure}");
    }
    ensure!(failures.is_empty(), "{} of {} fixtures failed", failures.len(), fixtures.len());
    println!("\nall {} fixtures passed", fixtures.len());
    Ok(())
}

fn check(fixture: &Fixture, binary: &Path) -> Result<()> {
    let answer = fixture.answer()?;
    let status = fixture.status()?;
    let output =
        Command::new(binary).args(fixture.flags()?).stdin(File::open(&fixture.input)?).output()?;
    let mut faults = Vec::new();
    if output.status.code() != Some(status) {
        faults.push(format!(
            "expected status {status}, and got {}\n{}",
            output.status,
            String::from_utf8_lossy(&output.stderr)
        ));
    }
    if output.stdout != answer {
        faults.push(format!("the output differs\n{}", diff(&answer, &output.stdout)));
    }
    if faults.is_empty() { Ok(()) } else { bail!(faults.join("\n")) }
}

fn diff(expected: &[u8], actual: &[u8]) -> String {
    let expected = String::from_utf8_lossy(expected);
    let actual = String::from_utf8_lossy(actual);
    let diff = TextDiff::from_lines(&*expected, &*actual)
        .unified_diff()
        .context_radius(2)
        .header("expected", "actual")
        .to_string();
    let lines = diff.split_terminator('\n').take(DIFF_LINES);
    Vec::from_iter(lines.map(printable)).join("\n")
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// Checks a fixture whose files are `files` against `cat`, which answers with its input.
    fn against_cat(files: &[(&str, &str)]) -> Result<(), String> {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join(stumped_puzzles::SLUGS[0]);
        std::fs::create_dir(&folder).unwrap();
        files.iter().for_each(|(name, text)| std::fs::write(folder.join(name), text).unwrap());
        let [fixture] = &Fixture::find(root.path()).unwrap()[..] else {
            panic!("expected one fixture")
        };
        check(fixture, Path::new("cat")).map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn every_part_of_a_fixture_can_fail_it() {
        let input = ("a.b.in", "1\n");
        let same = ("a.b.out", "1\n");
        assert_eq!(against_cat(&[input, same]), Ok(()));
        assert!(against_cat(&[input, ("a.b.out", "2\n")]).unwrap_err().contains("-2\n+1"));
        assert!(against_cat(&[input]).unwrap_err().contains("cannot read"));
        assert!(
            against_cat(&[input, same, ("a.b-status", "2")])
                .unwrap_err()
                .contains("expected status 2")
        );
        assert!(against_cat(&[input, same, ("a.b-flags", "-n")]).unwrap_err().contains("differs"));
    }
}
