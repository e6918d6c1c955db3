//! The folder `DIR/<puzzle>` that `--save DIR` fills with pairs of inputs and answers.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use super::files::FileSet;
use crate::process::Failure;

pub(crate) struct Pairs {
    pub(crate) folder: PathBuf,
    /// What a file of flags holds. It is empty under the default rules.
    flags: String,
}

/// One file of a pair.
struct Part<'p> {
    suffix: &'static str,
    /// There is none if the file is not to be written.
    text: Option<&'p dyn Display>,
}

impl Pairs {
    /// The folder for the puzzle `slug`, whose answers are found under `rule_flags`.
    pub(crate) fn create(dir: &Path, slug: &str, rule_flags: &[String]) -> Result<Self, Failure> {
        let folder = dir.join(slug);
        if let Err(error) = fs::create_dir_all(&folder) {
            return Err(Failure::io(format_args!("cannot create {}", folder.display()), &error));
        }
        let flags = if rule_flags.is_empty() { String::new() } else { rule_flags.join(" ") + "\n" };
        Ok(Self { folder, flags })
    }

    /// Writes `NAME.in`, `NAME.out` if there is an answer and, under rule options, `NAME-flags`. No
    /// other test is ever replaced: if the name is taken, a number is added to it. Either all
    /// are written or none is. Returns the input's path.
    pub(crate) fn save(
        &self,
        name: &str,
        input: &dyn Display,
        answer: Option<&String>,
    ) -> Result<PathBuf, Failure> {
        let flags = Some(&self.flags).filter(|flags| !flags.is_empty());
        // The input comes last, so that whoever finds it finds the rest.
        let parts = [
            Part { suffix: "-flags", text: flags.map(|flags| flags as &dyn Display) },
            Part { suffix: ".out", text: answer.map(|answer| answer as &dyn Display) },
            Part { suffix: ".in", text: Some(input) },
        ];
        let path = |name: &str, suffix| self.folder.join(format!("{name}{suffix}"));
        let mut chosen = name.to_owned();
        let mut copies = 1;
        while !parts.iter().all(|part| is_free(&path(&chosen, part.suffix), part.text)) {
            copies += 1;
            chosen = format!("{name}-{copies}");
        }
        let mut files = FileSet::default();
        for Part { suffix, text } in parts {
            let path = path(&chosen, suffix);
            if let Some(text) = text.filter(|_| !path.exists()) {
                files.add(path, &mut |out| write!(out, "{text}"))?;
            }
        }
        files.finish()?;
        Ok(path(&chosen, ".in"))
    }
}

/// Whether `path` does not exist, or already holds just `text`.
fn is_free(path: &Path, text: Option<&dyn Display>) -> bool {
    let Ok(file) = File::open(path) else { return !path.exists() };
    let mut unmatched = Unmatched(BufReader::new(file));
    write!(unmatched, "{}", text.unwrap_or(&"")).is_ok()
        && unmatched.0.fill_buf().is_ok_and(<[u8]>::is_empty)
}

/// The rest of a file. Writing the same bytes uses it up, and writing any others fails.
struct Unmatched(BufReader<File>);

impl Write for Unmatched {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let old = self.0.fill_buf()?;
        let same = old.iter().zip(bytes).take_while(|(old, new)| old == new).count();
        self.0.consume(same);
        Ok(same)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
