//! Finding fixtures: `<puzzle>/NAME.in` with `NAME.out`, and perhaps `NAME-flags` and `NAME-status`.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

pub struct Fixture {
    pub puzzle: &'static str,
    pub input: PathBuf,
}

impl Fixture {
    /// The fixtures in `folder` and below, in the order of their paths.
    pub fn find(folder: &Path) -> Result<Vec<Self>> {
        let mut fixtures = Vec::new();
        for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
            let entry = entry.with_context(|| format!("cannot list {}", folder.display()))?;
            let is_input = entry.path().extension().is_some_and(|extension| extension == "in");
            if is_input && let Some(puzzle) = puzzle_of(entry.path())? {
                fixtures.push(Self { puzzle, input: entry.into_path() });
            }
        }
        Ok(fixtures)
    }

    pub fn answer(&self) -> Result<Vec<u8>> {
        let path = self.input.with_extension("out");
        fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
    }

    /// The program's arguments.
    pub fn flags(&self) -> Result<Vec<String>> {
        Ok(self
            .beside("flags")?
            .unwrap_or_default()
            .split_whitespace()
            .map(str::to_owned)
            .collect())
    }

    /// The exit status that the program should have.
    pub fn status(&self) -> Result<i32> {
        self.beside("status")?.map_or(Ok(0), |text| {
            text.trim().parse().context("the expected status is not a number")
        })
    }

    /// These have no extension, as online-judge-tools refuses a folder with ones it does not know.
    fn beside(&self, suffix: &str) -> Result<Option<String>> {
        let mut path = self.input.with_extension("").into_os_string();
        path.push(format!("-{suffix}"));
        match fs::read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            text => text.map(Some).with_context(|| format!("cannot read {}", path.display())),
        }
    }
}

/// The puzzle that the folder of `input` is named after.
fn puzzle_of(input: &Path) -> Result<Option<&'static str>> {
    let folder = input.parent().context("an input has no folder")?;
    // The folder may be a link, or be called `.`, so either of its names will do.
    let real = folder.canonicalize()?;
    Ok(stumped_puzzles::SLUGS
        .iter()
        .copied()
        .find(|name| folder.ends_with(name) || real.ends_with(name)))
}
