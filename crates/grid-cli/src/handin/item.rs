//! A file that was handed in. It is read only if it is needed.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use walkdir::WalkDir;

pub(crate) struct Item {
    /// Its path within what was handed in.
    pub(super) name: PathBuf,
    /// The greater, the later it was changed.
    pub(super) age: u64,
    path: PathBuf,
}

impl Item {
    /// The file at `path`, under this `name`.
    pub(crate) fn on_disk(path: &Path, name: &Path) -> Self {
        let changed = path.metadata().and_then(|metadata| metadata.modified());
        let since = changed.ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Self {
            name: name.to_owned(),
            age: since.map_or(0, |it| it.as_secs()),
            path: path.to_owned(),
        }
    }

    /// The files under `folder`. A link is left out, as it could lead to someone else's work.
    pub(crate) fn all_in(folder: &Path) -> io::Result<Vec<Self>> {
        let mut items = Vec::new();
        for entry in WalkDir::new(folder).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(folder).unwrap_or(entry.path());
                items.push(Self::on_disk(entry.path(), name));
            }
        }
        Ok(items)
    }

    pub(super) fn read(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(&self.path)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
