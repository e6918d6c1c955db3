//! Writing files, whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::App;
use crate::exit::Failure;

/// Replaces the file at `path`, or at the end of a link there, only once all of it is written.
pub(crate) fn write_whole(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    let write = || -> io::Result<()> {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(&target).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            // A device or a pipe cannot be replaced, and a folder gives the right error.
            return fs::write(&target, contents);
        }
        let folder = target
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        let mut draft =
            tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        draft.write_all(contents)?;
        existing
            .into_iter()
            .try_for_each(|existing| draft.as_file().set_permissions(existing.permissions()))?;
        draft.persist(&target).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|error| Failure::io(format_args!("cannot write {}", path.display()), &error))
}

/// The folder `DIR/<puzzle>` that `--save DIR` fills with pairs of inputs and answers.
pub(crate) struct Pairs {
    pub(crate) folder: PathBuf,
    flags: String,
}

impl Pairs {
    pub(crate) fn create<P: App>(dir: &Path, options: P::Options) -> Result<Self, Failure> {
        let folder = dir.join(P::SLUG);
        fs::create_dir_all(&folder).map_err(|error| {
            Failure::io(format_args!("cannot create {}", folder.display()), &error)
        })?;
        Ok(Self { folder, flags: P::rule_flags(options).join(" ") })
    }

    /// Writes `NAME.in`, `NAME.out` and, under rule options, `NAME-flags`. No other test is ever
    /// replaced: if the name is taken, a number is added to it. Returns the input's path.
    pub(crate) fn save(&self, name: &str, input: &str, answer: &str) -> Result<PathBuf, Failure> {
        let flags = if self.flags.is_empty() { String::new() } else { format!("{}\n", self.flags) };
        let files = |name: String| {
            [("-flags", &*flags), (".out", answer), (".in", input)]
                .map(|(suffix, text)| (self.folder.join(format!("{name}{suffix}")), text))
        };
        let is_free = |(path, text): &(PathBuf, &str)| {
            fs::read(path).map_or(!path.exists(), |old| old == text.as_bytes())
        };
        let names =
            std::iter::once(name.to_owned()).chain((2..).map(|copy| format!("{name}-{copy}")));
        let [flags, answer, input] = names
            .map(files)
            .find(|files| files.iter().all(is_free))
            .expect("the names never run out");
        for (path, text) in
            [&flags, &answer, &input].into_iter().filter(|(_, text)| !text.is_empty())
        {
            write_whole(path, text.as_bytes())?;
        }
        Ok(input.0)
    }
}
