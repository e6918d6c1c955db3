//! A file or folder that was handed in, on disk or in a zip. It is read only if it is needed.

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::UNIX_EPOCH;

use walkdir::WalkDir;
use zip::ZipArchive;

pub(super) trait Stream: Read + Seek {}

impl<T: Read + Seek> Stream for T {}

pub(crate) struct Item {
    /// The path within what is being searched.
    pub(super) name: PathBuf,
    /// The name without the number that Canvas adds to a file that is sent again, if it has one.
    pub(super) unnumbered: Option<PathBuf>,
    /// The path for the teacher, in which a zip stands as a folder.
    pub(super) path: PathBuf,
    /// When it was changed, after the same of each zip that it is in. The later is the greater.
    pub(super) changed: Vec<u64>,
    contents: Contents,
}

enum Contents {
    Folder,
    OnDisk,
    /// The zip, and an index in it.
    Zipped(Rc<RefCell<ZipArchive<Box<dyn Stream>>>>, usize),
}

impl Item {
    /// What is at `path` and under it, as `name` and under that. A link below `path` is left out, as
    /// it could lead to someone else's work.
    pub(crate) fn all_at(path: &Path, name: &Path) -> io::Result<Vec<Self>> {
        let mut items = Vec::new();
        let mut entries = WalkDir::new(path).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            let entry = entry?;
            let metadata =
                if entry.depth() == 0 { fs::metadata(path)? } else { entry.metadata()? };
            let inner = entry.path().strip_prefix(path).unwrap_or(entry.path());
            if metadata.is_dir() && inner.file_name().is_some_and(super::programs::is_of_a_tool) {
                entries.skip_current_dir();
            } else if metadata.is_dir() || metadata.is_file() {
                let since =
                    metadata.modified().ok().and_then(|it| it.duration_since(UNIX_EPOCH).ok());
                items.push(Self {
                    name: name.iter().chain(inner).collect(),
                    unnumbered: None,
                    path: entry.into_path(),
                    changed: vec![since.map_or(0, |since| since.as_secs())],
                    contents: if metadata.is_dir() { Contents::Folder } else { Contents::OnDisk },
                });
            }
        }
        Ok(items)
    }

    /// What the zip at `path` holds, in the order of the names. Links are left out.
    pub(super) fn all_in_zip(stream: Box<dyn Stream>, path: &Path) -> io::Result<Vec<Self>> {
        let shared = Rc::new(RefCell::new(ZipArchive::new(stream)?));
        let mut zip = shared.borrow_mut();
        let mut items = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index)?;
            // A Mac writes names in UTF-8 without saying so, and PowerShell writes backslashes.
            let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
            let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
            let name = PathBuf::from_iter(parts);
            let changed = entry.last_modified().unwrap_or_default();
            if !entry.is_symlink() && name.file_name().is_some() {
                items.push(Self {
                    unnumbered: None,
                    path: path.join(&name),
                    name,
                    changed: vec![
                        u64::from(changed.datepart()) << 16 | u64::from(changed.timepart()),
                    ],
                    contents: if entry.is_dir() {
                        Contents::Folder
                    } else {
                        Contents::Zipped(Rc::clone(&shared), index)
                    },
                });
            }
        }
        items.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(items)
    }

    pub(super) fn is_folder(&self) -> bool {
        matches!(self.contents, Contents::Folder)
    }

    pub(super) fn is_zip(&self) -> bool {
        !self.is_folder() && has_extension(&self.name, &["zip"])
    }

    /// The file's bytes, unless it has more than `most`. The size that a zip states is not trusted.
    pub(super) fn read(&self, most: usize) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        let mut read = |stream: &mut dyn Read| stream.take(most as u64 + 1).read_to_end(&mut bytes);
        match &self.contents {
            Contents::Zipped(zip, index) => read(&mut zip.borrow_mut().by_index(*index)?)?,
            _ => read(&mut File::open(&self.path)?)?,
        };
        Ok((bytes.len() <= most).then_some(bytes))
    }
}

pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|it| extensions.iter().any(|known| it.eq_ignore_ascii_case(known)))
}
