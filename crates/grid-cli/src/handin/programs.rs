//! Finding the programs among one person's files, as a teaching assistant would.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use stumped_runner::{Language, SourceFile, Sources};

use super::item::{Item, has_extension};

/// The limits on one person's zips, all together: their bytes, their entries, and how deeply one
/// lies in others.
const ZIP_BYTES: usize = 100 << 20;
const ZIP_ENTRIES: usize = 50_000;
const ZIP_DEPTH: usize = 3;
/// The limits on their source files and headers.
const SOURCE_BYTES: usize = 8 << 20;
const SOURCE_FILES: usize = 500;

/// Folders that tools fill with other people's code.
const OF_TOOLS: [&str; 7] = [
    "__MACOSX",
    "__pycache__",
    "_deps",
    "CMakeFiles",
    "dist-packages",
    "node_modules",
    "site-packages",
];
/// The folders of a virtual environment, which stand beside its `pyvenv.cfg`.
const OF_A_VENV: [&str; 6] = ["bin", "include", "lib", "lib64", "scripts", "share"];
/// Folders that usually hold a build.
const OF_A_BUILD: [&str; 4] = ["build", "dist", "out", "target"];
/// Words in the name of an earlier attempt.
const OF_A_BACKUP: [&str; 4] = ["backup", "bak", "copy", "old"];
/// The most files that are named when none is a program.
const MOST_NAMED: usize = 3;

/// The programs that one person's files may hold. There is at least one.
pub(crate) struct Programs {
    /// The latest comes first, except that tests and the contents of build folders come last.
    pub(crate) all: Vec<Sources>,
    /// Why a zip beside them was not opened.
    pub(crate) refusal: Option<NoProgram>,
    /// The path for the teacher of each source file, by its name.
    paths: BTreeMap<PathBuf, PathBuf>,
}

/// Why no program was taken from someone's files.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NoProgram {
    #[error("nothing was handed in")]
    Empty,
    /// With the names of some files that were handed in.
    #[error("no source file was found, only {}", .0.join(", "))]
    OnlyOtherFiles(Vec<String>),
    #[error("{name} cannot be read: {cause}")]
    Unreadable { name: String, cause: io::Error },
    #[error("the zips take over {} MiB", ZIP_BYTES >> 20)]
    LargeZips,
    #[error("the zips have over {ZIP_ENTRIES} entries")]
    ManyEntries,
    #[error("zips lie more than {ZIP_DEPTH} deep in one another")]
    DeepZips,
    #[error("the source files take over {} MiB", SOURCE_BYTES >> 20)]
    LargeSources,
    #[error("there are over {SOURCE_FILES} source files")]
    ManySources,
}

impl Programs {
    pub(crate) fn among(items: Vec<Item>) -> Result<Self, NoProgram> {
        let mut unzipper =
            Unzipper { bytes_left: ZIP_BYTES, entries_left: ZIP_ENTRIES, refusal: None };
        let mut items = unzipper.open_all(items, 0);
        let others = items.iter().take(MOST_NAMED).map(|item| item.name.display().to_string());
        let others =
            Vec::from_iter(others.chain((items.len() > MOST_NAMED).then(|| "and more".to_owned())));
        for item in &mut items {
            if has_extension(&item.name, &["txt"]) {
                item.name.set_extension("");
            }
        }
        items.retain(|item| Language::any_uses(&item.name));
        if items.len() > SOURCE_FILES {
            return Err(NoProgram::ManySources);
        }
        // Of two that are as late, such as `v1` and `v2` from one upload, the later name is taken.
        items.sort_by_cached_key(|item| {
            let order =
                (item.changed.clone(), !has_word(item, &OF_A_BACKUP), item.name.with_extension(""));
            (has_word(item, &OF_A_BUILD), Reverse(order))
        });

        let mut bytes_left = SOURCE_BYTES;
        let mut texts = Vec::new();
        for item in &items {
            let bytes = read(item, bytes_left)?.ok_or(NoProgram::LargeSources)?;
            bytes_left -= bytes.len();
            texts.push(bytes);
        }
        let as_sent = Vec::from_iter(
            items.iter().zip(&texts).map(|(item, bytes)| SourceFile::new(&item.name, bytes)),
        );
        let mut files = Vec::new();
        let mut paths = BTreeMap::new();
        for ((item, bytes), as_sent_alone) in items.into_iter().zip(&texts).zip(&as_sent) {
            // The number is the student's own if their code uses it.
            let unnumbered =
                item.unnumbered.filter(|_| !as_sent.iter().any(|file| file.names(&item.name)));
            let mut name = unnumbered.unwrap_or(item.name);
            while paths.contains_key(&name) {
                name = Path::new("earlier").join(name);
            }
            let keeps_its_name = name == as_sent_alone.name();
            files.push(if keeps_its_name {
                as_sent_alone.clone()
            } else {
                SourceFile::new(&name, bytes)
            });
            paths.insert(name, item.path);
        }
        let mut all = Sources::programs(&files);
        all.sort_by_key(|program| program.entry().is_a_test());
        match unzipper.refusal {
            refusal if !all.is_empty() => Ok(Self { all, refusal, paths }),
            Some(refusal) => Err(refusal),
            None if others.is_empty() => Err(NoProgram::Empty),
            None => Err(NoProgram::OnlyOtherFiles(others)),
        }
    }

    /// The teacher's path of the file that `program` starts in.
    pub(crate) fn path_of<'p>(&'p self, program: &'p Sources) -> &'p Path {
        let name = program.entry().name();
        self.paths.get(name).map_or(name, PathBuf::as_path)
    }
}

/// What is left of the limits on one person's zips.
struct Unzipper {
    bytes_left: usize,
    entries_left: usize,
    /// Why the first zip that was not opened was refused.
    refusal: Option<NoProgram>,
}

impl Unzipper {
    /// The files among `items` that a person wrote, with those of each zip in its place.
    fn open_all(&mut self, items: Vec<Item>, depth: usize) -> Vec<Item> {
        let venvs = items.iter().filter(|item| item.name.ends_with("pyvenv.cfg"));
        let venvs = Vec::from_iter(venvs.map(|item| item.name.with_file_name("")));
        let is_in_a_venv = |item: &Item| {
            let folders =
                venvs.iter().filter_map(|venv| item.name.strip_prefix(venv).ok()?.iter().next());
            folders
                .into_iter()
                .any(|it| OF_A_VENV.iter().any(|known| it.eq_ignore_ascii_case(known)))
        };
        let mut files = Vec::new();
        for item in items {
            if item.is_folder() || item.name.iter().any(is_of_a_tool) || is_in_a_venv(&item) {
                continue;
            } else if !item.is_zip() {
                files.push(item);
            } else {
                match if depth < ZIP_DEPTH { self.open(&item) } else { Err(NoProgram::DeepZips) } {
                    Ok(inside) => files.extend(self.open_all(inside, depth + 1)),
                    Err(refusal) => self.refusal = self.refusal.take().or(Some(refusal)),
                }
            }
        }
        files
    }

    fn open(&mut self, zip: &Item) -> Result<Vec<Item>, NoProgram> {
        /// Each entry's record begins so. To count these is far quicker than to read the records.
        const ENTRY: &[u8] = b"PK\x01\x02";
        let bytes = read(zip, self.bytes_left)?;
        // What was read of a zip that is too large counts too, so that many of those take no longer.
        self.bytes_left -= bytes.as_ref().map_or(self.bytes_left, Vec::len);
        let bytes = bytes.ok_or(NoProgram::LargeZips)?;
        let entries = memchr::memmem::find_iter(&bytes, ENTRY).count();
        self.entries_left = self.entries_left.checked_sub(entries).ok_or(NoProgram::ManyEntries)?;
        let mut items =
            Item::all_in_zip(Box::new(Cursor::new(bytes)), &zip.path).map_err(unreadable(zip))?;
        for item in &mut items {
            item.name = zip.name.join(&item.name);
            item.changed = [&zip.changed[..], &item.changed].concat();
        }
        Ok(items)
    }
}

fn read(item: &Item, most: usize) -> Result<Option<Vec<u8>>, NoProgram> {
    item.read(most).map_err(unreadable(item))
}

fn unreadable(item: &Item) -> impl FnOnce(io::Error) -> NoProgram {
    move |cause| NoProgram::Unreadable { name: item.name.display().to_string(), cause }
}

/// Whether a file or folder of this name is hidden, or was made by a tool. A Mac's zip has a hidden
/// twin `._NAME` of each file.
pub(super) fn is_of_a_tool(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with('.') || name.starts_with("cmake-build-") || OF_TOOLS.contains(&&*name)
}

/// Whether any of `words` stands alone in an item's name.
fn has_word(item: &Item, words: &[&str]) -> bool {
    let name = item.name.to_string_lossy().to_lowercase();
    name.split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&word))
}
