//! Writing files, whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::process::Failure;

/// Writes a file's contents.
pub(crate) type Contents<'c> = &'c mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

/// Replaces the file at `path`, or at the end of a link there, only once all of it is written.
pub(crate) fn write_whole(path: &Path, contents: Contents<'_>) -> Result<(), Failure> {
    replace_whole(path, contents).map_err(|error| cannot_write(path, &error))
}

/// The same, for a caller that words the failure itself.
pub(crate) fn replace_whole(path: &Path, contents: Contents<'_>) -> io::Result<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&target).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe cannot be replaced, and a folder gives the right error.
        return fill(&File::create(target)?, contents);
    }
    let draft = draft_beside(&target, contents)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.persist(target)?;
    Ok(())
}

/// New files that belong together. Either all of them are written, or none is.
#[derive(Default)]
pub(crate) struct FileSet {
    drafts: Vec<(PathBuf, NamedTempFile)>,
}

impl FileSet {
    /// Writes the contents of `path`, which does not yet get its name.
    pub(crate) fn add(&mut self, path: PathBuf, contents: Contents<'_>) -> Result<(), Failure> {
        let draft = draft_beside(&path, contents).map_err(|error| cannot_write(&path, &error))?;
        self.drafts.push((path, draft));
        Ok(())
    }

    /// Gives the files their names, in order.
    pub(crate) fn finish(self) -> Result<(), Failure> {
        let mut named = Vec::new();
        for (path, draft) in self.drafts {
            // Even a name takes room on a disk.
            if let Err(refusal) = draft.persist(&path) {
                for path in named {
                    let _ = fs::remove_file(path);
                }
                return Err(cannot_write(&path, &refusal.error));
            }
            named.push(path);
        }
        Ok(())
    }
}

/// A file in the folder of `target`, which is removed unless it is given a name.
fn draft_beside(target: &Path, contents: Contents<'_>) -> io::Result<NamedTempFile> {
    let folder = match target.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    };
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    fill(draft.as_file(), contents)?;
    Ok(draft)
}

fn fill(file: &File, contents: Contents<'_>) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    contents(&mut out)?;
    out.flush()
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::io(format_args!("cannot write {}", path.display()), error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_whose_last_file_cannot_be_written_or_named_leaves_none() {
        let folder = tempfile::tempdir().unwrap();
        let with_answer = || {
            let mut set = FileSet::default();
            set.add(folder.path().join("1.out"), &mut |out| writeln!(out, "7")).unwrap();
            set
        };
        let input = folder.path().join("1.in");

        let full =
            with_answer().add(input.clone(), &mut |_| Err(io::ErrorKind::StorageFull.into()));
        assert!(full.is_err());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

        let mut set = with_answer();
        set.add(input.clone(), &mut |out| writeln!(out, "1 1")).unwrap();
        fs::create_dir(&input).unwrap();
        assert!(set.finish().is_err());
        fs::remove_dir(&input).unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}
