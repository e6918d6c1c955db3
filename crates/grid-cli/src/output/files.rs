//! Writing files, whole or not at all.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::Failure;

/// Writes a file's contents.
type Contents<'c> = &'c mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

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

/// Writes new files that belong together, and names them in order. It writes all or none.
pub(super) fn write_set(files: &[(PathBuf, &dyn Display)]) -> Result<(), Failure> {
    let mut drafts = Vec::new();
    for (path, text) in files {
        let draft = draft_beside(path, &mut |out| write!(out, "{text}"));
        drafts.push((path, draft.map_err(|error| cannot_write(path, &error))?));
    }
    for (named, (path, draft)) in drafts.into_iter().enumerate() {
        // Even a name takes room on a disk.
        if let Err(refusal) = draft.persist(path) {
            for (path, _) in &files[..named] {
                let _ = fs::remove_file(path);
            }
            return Err(cannot_write(path, &refusal.error));
        }
    }
    Ok(())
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
        let write_with_answer = |input: &Path| {
            write_set(&[(folder.path().join("1.out"), &"7\n"), (input.to_owned(), &"1 1\n")])
        };

        assert!(write_with_answer(&folder.path().join("missing/1.in")).is_err());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

        let input = folder.path().join("1.in");
        fs::create_dir(&input).unwrap();
        assert!(write_with_answer(&input).is_err());
        fs::remove_dir(&input).unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}
