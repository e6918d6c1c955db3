//! Writing files, whole or not at all.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use super::Failure;

/// Writes a file's contents.
type Contents<'c> = &'c mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

/// Replaces the file at `path`, or at the end of a link there, only once all of it is written.
pub(crate) fn write_whole(path: &Path, contents: Contents<'_>) -> Result<(), Failure> {
    replace_whole(path, contents).map_err(|error| cannot_write(path, &error))
}

/// Like [`write_whole`], for a caller that words the failure itself.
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

/// Copies the file at `path` to a new one beside it, such as `marks-old-1.csv`, and gives that path.
pub(crate) fn keep_a_copy(path: &Path) -> Result<PathBuf, Failure> {
    let [stem, extension] =
        [path.file_stem(), path.extension()].map(|it| it.unwrap_or_default().display());
    let mut names =
        (1..).map(|number| path.with_file_name(format!("{stem}-old-{number}.{extension}")));
    let copy =
        names.find(|name| name.symlink_metadata().is_err()).expect("there is no last number");
    fs::copy(path, &copy).map_err(|error| cannot_write(&copy, &error))?;
    Ok(copy)
}

/// Refuses an `output` that is the file at `input`, by whatever name. The input `-` is standard input.
pub(crate) fn refuse_own_input(output: &Path, input: &Path) -> Result<(), String> {
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if input == Path::new("-") { Handle::stdin().ok() } else { handle(input) };
    match handle(output) {
        Some(written) if Some(&written) == input.as_ref() => {
            Err(format!("cannot write {}: it is the input", output.display()))
        }
        _ => Ok(()),
    }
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
