//! Writing files, whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::process::Failure;

/// Writes a file's contents.
pub(crate) type Contents<'c> = &'c mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

/// Replaces the file at `path`, or at the end of a link there, only once all of it is written.
pub(crate) fn write_whole(path: &Path, contents: Contents<'_>) -> Result<(), Failure> {
    replace_whole(path, contents)
        .map_err(|error| Failure::io(format_args!("cannot write {}", path.display()), &error))
}

/// The same, for a caller that words the failure itself.
pub(crate) fn replace_whole(path: &Path, contents: Contents<'_>) -> io::Result<()> {
    replace(&fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()), contents)
}

fn replace(target: &Path, contents: Contents<'_>) -> io::Result<()> {
    let existing = fs::metadata(target).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe cannot be replaced, and a folder gives the right error.
        return fill(&File::create(target)?, contents);
    }
    let folder = match target.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    };
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    fill(draft.as_file(), contents)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.persist(target)?;
    Ok(())
}

fn fill(file: &File, contents: Contents<'_>) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    contents(&mut out)?;
    out.flush()
}
