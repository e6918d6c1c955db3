//! Telling the students apart in a folder or a zip. Each entry at its top is one student's, and the
//! entries that a course site has named with one ID are the same student's.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use grid_core::text::printable;
use stumped_runner::Language;

use super::item::{Item, has_extension};
use super::programs::{NoProgram, Programs, is_of_a_tool};
use super::site::{Site, SiteName};
use crate::output::Failure;

pub(crate) struct Class {
    pub(crate) students: Vec<Student>,
    /// The entries that are nobody's work.
    pub(crate) passed_over: Vec<PathBuf>,
}

pub(crate) struct Student {
    /// No other student of the class has it, and it is safe to print.
    pub(crate) name: String,
    pub(crate) id: Option<(Site, String)>,
    /// The first entry that is theirs.
    pub(crate) path: PathBuf,
    pub(crate) programs: Result<Programs, NoProgram>,
}

/// A file or folder at the top of a class.
struct Entry {
    path: PathBuf,
    /// The names begin with the entry's own.
    items: io::Result<Vec<Item>>,
    site_name: Option<SiteName>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    Id(Site, String),
    Path(PathBuf),
}

impl Class {
    /// The students in the folders and zips at `paths`. Any other path is one student's work. Nobody's
    /// work is at the paths `of_results`, and none of those may replace it. The teacher may have
    /// named the `site`.
    pub(crate) fn gather(
        paths: &[PathBuf],
        of_results: &[&Path],
        site: Option<Site>,
    ) -> Result<Self, Failure> {
        let of_results =
            Vec::from_iter(of_results.iter().filter_map(|it| fs::canonicalize(it).ok()));
        let mut entries = Vec::new();
        for path in paths {
            let cannot_read =
                |error| Failure::io(format_args!("cannot read {}", path.display()), &error);
            let found = entries_at(path).map_err(cannot_read)?;
            // Among several paths, a zip that no site has made is one student's.
            let is_one_students =
                paths.len() > 1 && path.is_file() && found.iter().all(|it| it.site_name.is_none());
            entries.extend(if is_one_students {
                vec![Entry::on_disk(path.clone())]
            } else {
                found
            });
        }
        if site != Some(Site::Canvas) {
            doubt_canvas_names(&mut entries);
        }

        let mut passed_over = Vec::new();
        let mut seen = BTreeSet::new();
        let mut numbers = BTreeMap::new();
        let mut groups: Vec<Vec<Entry>> = Vec::new();
        for entry in entries {
            let absolute = std::path::absolute(&entry.path).unwrap_or_else(|_| entry.path.clone());
            if !seen.insert(absolute.clone()) {
                continue;
            } else if entry.is_nobodys(&of_results) {
                passed_over.push(entry.path);
                continue;
            }
            let real = fs::canonicalize(&entry.path).ok();
            if let Some(result) =
                of_results.iter().find(|it| real.as_ref().is_some_and(|real| it.starts_with(real)))
            {
                return Err(format!(
                    "cannot write {}: it is part of what is being marked",
                    result.display()
                )
                .into());
            }
            let owner = entry
                .site_name
                .as_ref()
                .map_or(Owner::Path(absolute), |it| Owner::Id(it.site, it.id.clone()));
            let number = *numbers.entry(owner).or_insert(groups.len());
            groups.resize_with(groups.len().max(number + 1), Vec::new);
            groups[number].push(entry);
        }
        let mut students = Vec::from_iter(groups.into_iter().map(Student::of));
        make_names_distinct(&mut students);
        Ok(Self { students, passed_over })
    }
}

impl Student {
    fn of(entries: Vec<Entry>) -> Self {
        let first = &entries[0];
        let (name, id) = match &first.site_name {
            Some(it) => (it.student.clone(), Some((it.site, it.id.clone()))),
            None if first.is_file() => (without_extensions(&first.path), None),
            None => (first.name().to_string_lossy().into_owned(), None),
        };
        let path = first.path.clone();
        let items = entries.into_iter().map(Entry::into_own_files).collect::<Result<Vec<_>, _>>();
        let programs =
            items.and_then(|items| Programs::among(items.into_iter().flatten().collect()));
        Self { name: printable(&name).into_owned(), id, path, programs }
    }
}

impl Entry {
    fn new(path: PathBuf, items: io::Result<Vec<Item>>) -> Self {
        let site_name = SiteName::parse(&path.file_name().unwrap_or_default().to_string_lossy());
        Self { path, items, site_name }
    }

    fn on_disk(path: PathBuf) -> Self {
        let items = Item::all_at(&path, path.file_name().unwrap_or_default().as_ref());
        Self::new(path, items)
    }

    fn name(&self) -> &OsStr {
        self.path.file_name().unwrap_or_default()
    }

    fn is_file(&self) -> bool {
        matches!(self.items.as_deref(), Ok([item]) if !item.is_folder() && item.name == self.name())
    }

    /// Whether it is hidden, a header, or the teacher's own: a read-me, or a sheet, page or folder of
    /// results.
    fn is_nobodys(&self, of_results: &[PathBuf]) -> bool {
        let is_a_header = Language::any_uses(&self.path) && Language::of(&self.path).is_none();
        let is_a_read_me = without_extensions(&self.path).eq_ignore_ascii_case("readme");
        let is_a_page = |path: &Path| has_extension(path, &["csv", "html", "htm"]);
        let mut files = self.items.iter().flatten().filter(|item| !item.is_folder());
        let holds_results = fs::canonicalize(&self.path)
            .is_ok_and(|real| of_results.contains(&real))
            && files.all(|item| is_a_page(&item.name));
        let is_no_work = self.is_file() && (is_a_header || is_a_read_me || is_a_page(&self.path));
        self.site_name.is_none() && (is_of_a_tool(self.name()) || is_no_work || holds_results)
    }

    /// The files, under the names that the student gave them.
    fn into_own_files(self) -> Result<Vec<Item>, NoProgram> {
        let (name, is_file) = (self.name().to_owned(), self.is_file());
        let unreadable = |cause| NoProgram::Unreadable { name: name.display().to_string(), cause };
        let mut items = self.items.map_err(unreadable)?;
        for item in &mut items {
            match &self.site_name {
                _ if !is_file => item.name = item.name.iter().skip(1).collect(),
                Some(site_name) if !site_name.own_name.is_empty() => {
                    item.name = site_name.own_name.clone().into();
                    item.unnumbered = site_name.unnumbered.as_ref().map(PathBuf::from);
                    item.changed.splice(..0, site_name.upload);
                }
                _ => {}
            }
        }
        Ok(items)
    }
}

fn entries_at(path: &Path) -> io::Result<Vec<Entry>> {
    let is_one_students = SiteName::parse(&path.file_name().unwrap_or_default().to_string_lossy())
        .is_some_and(|it| it.site == Site::Moodle);
    let is_folder = fs::metadata(path)?.is_dir();
    if is_one_students || !(is_folder || has_extension(path, &["zip"])) {
        return Ok(vec![Entry::on_disk(path.to_owned())]);
    }
    let entries = if is_folder {
        let mut paths =
            fs::read_dir(path)?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        Vec::from_iter(paths.into_iter().map(Entry::on_disk))
    } else {
        entries_among(Item::all_in_zip(Box::new(BufReader::new(File::open(path)?)), path)?, path)
    };
    unwrapped(entries, path)
}

/// Groups `items`, which are sorted and lie in the folder or zip at `path`, by the starts of their names.
fn entries_among(items: Vec<Item>, path: &Path) -> Vec<Entry> {
    let mut by_top = BTreeMap::<_, Vec<Item>>::new();
    for item in items {
        if let Some(top) = item.name.iter().next() {
            by_top.entry(path.join(top)).or_default().push(item);
        }
    }
    by_top.into_iter().map(|(path, items)| Entry::new(path, Ok(items))).collect()
}

/// The class itself, if the only one of `entries` is not a student but holds the class: a site's
/// download, or the folder that the zip at `path` was made of.
fn unwrapped(mut entries: Vec<Entry>, path: &Path) -> io::Result<Vec<Entry>> {
    let mut works = entries.iter_mut().filter(|entry| !entry.is_nobodys(&[]));
    let (Some(only), None) = (works.next(), works.next()) else { return Ok(entries) };
    let has_ids = |names: &mut dyn Iterator<Item = &OsStr>| {
        let ids = names.filter_map(|name| Some(SiteName::parse(&name.to_string_lossy())?.id));
        BTreeSet::from_iter(ids).len() > 1
    };
    if only.site_name.is_some() || (only.is_file() && !only.path.is_file()) {
        return Ok(entries);
    } else if only.path.is_file() {
        let inner = entries_at(&only.path).unwrap_or_default();
        return Ok(if has_ids(&mut inner.iter().map(Entry::name)) { inner } else { entries });
    }
    let holds_ids =
        has_ids(&mut only.items.iter().flatten().filter_map(|item| item.name.iter().nth(1)));
    match &mut only.items {
        Ok(items) if path.is_file() || holds_ids => {
            items.iter_mut().for_each(|item| item.name = item.name.iter().skip(1).collect());
            Ok(entries_among(std::mem::take(items), &only.path))
        }
        _ => Ok(entries),
    }
}

/// A name such as `lab_3_1_mine.cpp` only looks like Canvas's. In a real download no two students
/// have one ID, and not all have one name.
fn doubt_canvas_names(entries: &mut [Entry]) {
    let is_of_canvas = |name: &SiteName| name.site == Site::Canvas;
    let names = entries.iter().flat_map(|entry| &entry.site_name).filter(|name| is_of_canvas(name));
    let students =
        BTreeSet::from_iter(names.map(|name| (name.id.clone(), name.student.to_lowercase())));
    let (ids, names): (BTreeSet<_>, BTreeSet<_>) = students.iter().cloned().unzip();
    if ids.len() != students.len() || names.len() == 1 {
        entries
            .iter_mut()
            .for_each(|entry| drop(entry.site_name.take_if(|name| is_of_canvas(name))));
    }
}

/// `dice` for `dice.cpp`, and for `dice.cpp.txt`.
fn without_extensions(path: &Path) -> String {
    let stem = Path::new(path.file_stem().unwrap_or_default());
    let stem = if Language::of(stem).is_some() { stem.with_extension("") } else { stem.to_owned() };
    stem.to_string_lossy().into_owned()
}

/// Students who share a name get their IDs after it, or else their paths in its place. If even
/// those look the same, they are numbered.
fn make_names_distinct(students: &mut [Student]) {
    let mut counts = BTreeMap::<_, usize>::new();
    students.iter().for_each(|it| *counts.entry(it.name.to_lowercase()).or_default() += 1);
    let mut taken = BTreeSet::new();
    for student in students {
        if counts[&student.name.to_lowercase()] > 1 {
            student.name = match &student.id {
                Some((_, id)) => format!("{} ({id})", student.name),
                None => printable(&student.path.to_string_lossy()).into_owned(),
            };
        }
        let numbered = (2..).map(|number| format!("{} ({number})", student.name));
        let mut names = [student.name.clone()].into_iter().chain(numbered);
        student.name =
            names.find(|name| taken.insert(name.to_lowercase())).expect("there is no last number");
    }
}
