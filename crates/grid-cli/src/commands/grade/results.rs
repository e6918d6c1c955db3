//! The files that marks are written to.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use grid_core::text::counted;
use grid_lab::Contest;

use super::gradebook;
use super::page::Report;
use crate::App;
use crate::handin::{Class, Site};
use crate::output::{Failure, console, files};

/// The most characters of a student's name that the name of their page has.
const LONGEST_STEM: usize = 50;

#[derive(Args)]
pub(super) struct Results {
    /// Also write a gradebook (F.csv) or a report (F.html). Give it twice for both
    #[arg(long, short, value_name = "F")]
    output: Vec<PathBuf>,
    /// Write the gradebook as this course site imports it
    #[arg(long = "for", value_name = "SITE", value_enum)]
    pub(super) site: Option<Site>,
    /// The name of the assignment, for Canvas [default: the puzzle's]
    #[arg(long, value_name = "NAME")]
    assignment: Option<String>,
    /// Write a page for each student in DIR, which shows nothing of anyone else
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    feedback: Option<PathBuf>,
}

/// The kinds of file that `--output` writes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Medium {
    Gradebook,
    Page,
}

impl Medium {
    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_string_lossy().to_lowercase().as_str() {
            "csv" => Some(Medium::Gradebook),
            "html" | "htm" => Some(Medium::Page),
            _ => None,
        }
    }
}

impl Results {
    pub(super) fn paths(&self) -> Vec<&Path> {
        self.output.iter().chain(&self.feedback).map(PathBuf::as_path).collect()
    }

    fn has(&self, medium: Medium) -> bool {
        self.output.iter().any(|path| Medium::of(path) == Some(medium))
    }

    pub(super) fn has_pages(&self) -> bool {
        self.feedback.is_some() || self.has(Medium::Page)
    }

    /// Marking takes a while, so what plainly cannot be written is refused before it.
    pub(super) fn check_paths(&self) -> Result<(), String> {
        for path in &self.output {
            let name = path.display();
            if !path.with_file_name(".").is_dir() {
                return Err(format!("cannot write {name}: there is no such folder"));
            } else if Medium::of(path).is_none() {
                return Err(format!(
                    "cannot tell what {name} should be: end its name in .csv or .html"
                ));
            }
        }
        if let Some(path) = self.feedback.as_ref().filter(|path| path.is_file()) {
            Err(format!("cannot write pages in {}: it is a file, not a folder", path.display()))
        } else if self.site.is_some() && !self.has(Medium::Gradebook) {
            Err("`--for` needs a sheet to write; add `-o marks.csv`".to_owned())
        } else if self.assignment.is_some() && self.site != Some(Site::Canvas) {
            Err("`--assignment` has a bearing only on `--for canvas`".to_owned())
        } else {
            Ok(())
        }
    }

    /// A site imports only the students to whom it gave an ID.
    pub(super) fn check_ids(&self, class: &Class) -> Result<(), String> {
        let Some(site) = self.site else { return Ok(()) };
        let strangers =
            class.students.iter().filter(|it| it.id.as_ref().is_none_or(|id| id.0 != site));
        let strangers = Vec::from_iter(strangers);
        if strangers.len() == class.students.len() {
            return Err(format!(
                "no submission has a name that {site:?} gives; mark the zip that it made"
            ));
        }
        for student in strangers {
            console::warning(format_args!(
                "{} has no ID of {site:?}'s, and gets no row in its sheet",
                student.name
            ));
        }
        Ok(())
    }

    /// Writes each file. One that fails does not stop the rest.
    pub(super) fn write<P: App + Contest>(&self, report: &Report<'_, P>) -> Vec<Failure> {
        let write = |path: &PathBuf| {
            match Medium::of(path) {
                Some(Medium::Gradebook) => self.write_gradebook(path, report)?,
                _ => files::write_whole(path, &mut |file| report.write_class(file))?,
            }
            console::note(format_args!("wrote {}", path.display()));
            Ok(())
        };
        let pages = self.feedback.iter().map(|folder| write_feedback(folder, report));
        self.output.iter().map(write).chain(pages).filter_map(Result::err).collect()
    }

    /// The teacher may have edited a sheet that is already there, so that is kept.
    fn write_gradebook<P: App + Contest>(
        &self,
        path: &Path,
        report: &Report<'_, P>,
    ) -> Result<(), Failure> {
        let mut sheet = Vec::new();
        let assignment = self.assignment.as_deref().unwrap_or(P::TITLE);
        match self.site {
            Some(site) => gradebook::write_for_site(site, assignment, report.marks, &mut sheet),
            None => gradebook::write_table(report.marks, &mut sheet),
        }
        .expect("memory can be written to");
        if path.is_file() && fs::read(path).ok().is_none_or(|old| old != sheet) {
            let kept = files::keep_a_copy(path)?;
            console::note(format_args!(
                "kept the earlier {} as {}",
                path.display(),
                kept.display()
            ));
        }
        files::write_whole(path, &mut |file| file.write_all(&sheet))
    }
}

fn write_feedback<P: App + Contest>(folder: &Path, report: &Report<'_, P>) -> Result<(), Failure> {
    fs::create_dir_all(folder)
        .map_err(|error| Failure::io(format_args!("cannot create {}", folder.display()), &error))?;
    let mut taken = BTreeSet::new();
    for mark in report.marks {
        let stem = plain_stem(&mark.student.name, mark.id());
        let mut stems =
            [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        let stem =
            stems.find(|stem| taken.insert(stem.to_lowercase())).expect("there is no last number");
        files::write_whole(&folder.join(stem + ".html"), &mut |file| {
            report.write_feedback(mark, file)
        })?;
    }
    console::note(format_args!(
        "wrote {} in {}",
        counted(report.marks.len(), "page"),
        folder.display()
    ));
    Ok(())
}

/// A student's `name` and `id`, as a file's name that any system and any shell takes for text.
fn plain_stem(name: &str, id: Option<&str>) -> String {
    let name = String::from_iter(name.chars().take(LONGEST_STEM));
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let words = Vec::from_iter(words.filter(|&word| Some(word) != id).chain(id));
    if words.is_empty() { "student".to_owned() } else { words.join("-") }
}
