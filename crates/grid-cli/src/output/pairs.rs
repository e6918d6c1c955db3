//! The folder `DIR/<puzzle>` that `--save DIR` fills with pairs of inputs and answers.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use super::{Failure, files};

pub(crate) struct Pairs {
    pub(crate) folder: PathBuf,
    /// What a file of flags holds. There is none under the default rules.
    flags: Option<String>,
}

impl Pairs {
    /// The folder for the puzzle `slug`, whose answers are found under `rule_flags`.
    pub(crate) fn create(dir: &Path, slug: &str, rule_flags: &[String]) -> Result<Self, Failure> {
        let folder = dir.join(slug);
        if let Err(error) = fs::create_dir_all(&folder) {
            return Err(Failure::io(format_args!("cannot create {}", folder.display()), &error));
        }
        let flags = (!rule_flags.is_empty()).then(|| rule_flags.join(" ") + "\n");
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
        // The input comes last, so that whoever finds it finds the rest.
        let parts = [
            ("-flags", self.flags.as_ref().map(|flags| flags as &dyn Display)),
            (".out", answer.map(|answer| answer as &dyn Display)),
            (".in", Some(input)),
        ];
        let path = |name: &str, suffix| self.folder.join(format!("{name}{suffix}"));
        let mut chosen = name.to_owned();
        let mut copies = 1;
        while !parts.iter().all(|&(suffix, text)| is_free(&path(&chosen, suffix), text)) {
            copies += 1;
            chosen = format!("{name}-{copies}");
        }
        let wanted =
            parts.iter().filter_map(|&(suffix, text)| Some((path(&chosen, suffix), text?)));
        files::write_set(&Vec::from_iter(wanted.filter(|(path, _)| !path.exists())))?;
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
