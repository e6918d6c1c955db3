//! Finding the submissions in what a course site exports.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use stumped_runner::Language;
use walkdir::{DirEntry, WalkDir};

use crate::output::{Failure, console};

#[derive(Default)]
pub(super) struct Class {
    pub(super) sources: Vec<PathBuf>,
    /// Each other file, with the reason.
    pub(super) passed_over: Vec<String>,
}

/// The source files at or under `paths`, in the order of their names.
pub(super) fn collect(paths: &[PathBuf]) -> Result<Class, Failure> {
    let mut class = Class::default();
    let mut seen = HashSet::new();
    for path in paths {
        let mut entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) if error.depth() > 0 && error.path().is_some_and(Path::is_symlink) => {
                    class.pass_over(error.path().unwrap_or(path), "a link that leads nowhere new");
                    continue;
                }
                Err(error) => {
                    let what = format!("cannot read {}", error.path().unwrap_or(path).display());
                    return Err(Failure::io(
                        what,
                        &error.into_io_error().unwrap_or(ErrorKind::Other.into()),
                    ));
                }
            };
            let path = entry.path();
            let is_folder = entry.file_type().is_dir();
            if is_hidden(&entry) {
                class.pass_over(path, "hidden");
                if is_folder {
                    entries.skip_current_dir();
                }
            } else if !is_folder
                && seen.insert(std::path::absolute(path).unwrap_or(path.to_owned()))
            {
                match Language::of(path).filter(|_| entry.file_type().is_file()) {
                    Some(_) => class.sources.push(path.to_owned()),
                    None if is_archive(path) => {
                        class.pass_over(path, "an archive; unpack it first")
                    }
                    None => class.pass_over(path, "not a source file that is built here"),
                }
            }
        }
    }
    if class.sources.is_empty() {
        return Err(format!("found no source file ({})", Language::usual_extensions()).into());
    }
    Ok(class)
}

impl Class {
    fn pass_over(&mut self, path: &Path, reason: &str) {
        let words = format!("{} ({reason})", path.display());
        console::note(format_args!("passed over {words}"));
        self.passed_over.push(words);
    }
}

/// A Mac's zip has a twin `._NAME` of each file, which is no source.
fn is_hidden(entry: &DirEntry) -> bool {
    entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn is_archive(path: &Path) -> bool {
    let is = |known: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(known));
    ["zip", "tar", "gz", "tgz", "7z", "rar"].into_iter().any(is)
}
