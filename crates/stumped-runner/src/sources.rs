//! A program as a set of files: the one that it starts in, and those that are built with it.

use std::ffi::OsStr;
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use regex_lite::Regex;
use walkdir::WalkDir;

use crate::code::{self, JavaOutline};
use crate::language::Language;

/// A name that every tool accepts, and that hides no standard module.
const PLAIN_NAME: &str = "stumped_entry";
/// Files that stand for their folder, and so are needed without being named.
const INDEX_FILES: [&str; 4] = ["__init__.py", "index.js", "mod.rs", "package.json"];

/// One file of a program.
#[derive(Clone, Debug)]
pub struct SourceFile {
    /// Its path within the program's folder, as its author knows it.
    pub(crate) name: PathBuf,
    /// The path of its copy, since some tools care what a file is called.
    pub(crate) copy: PathBuf,
    pub(crate) text: Arc<str>,
    /// Whether its text is byte for byte what its author saved.
    is_as_saved: bool,
}

impl SourceFile {
    /// A file of UTF-8, of UTF-16 with a byte-order mark, or else of Windows-1252. Whatever in
    /// `name` could lead out of the program's folder is dropped.
    pub fn new(name: &Path, bytes: &[u8]) -> Self {
        let name =
            PathBuf::from_iter(name.components().filter(|it| matches!(it, Component::Normal(_))));
        let is_utf8 = str::from_utf8(bytes).is_ok();
        let encoding = if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
        let mut text = encoding.decode(bytes).0.into_owned();
        let mut copy = name.clone();
        match Language::of(&name).map(|language| language.name) {
            Some("Java") => {
                if let Some(public_type) = JavaOutline::of(&text).public_type {
                    copy.set_file_name(public_type);
                }
                copy.set_extension("java");
            }
            // The copy is in UTF-8, whatever the file declares.
            Some("Python") => {
                let declaration = Regex::new(r"^((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+");
                text = declaration
                    .expect("the pattern is sound")
                    .replace(&text, "${1}utf-8")
                    .into_owned();
            }
            // An older Go refuses a newer manifest outright, though it may well build the code.
            _ if name.ends_with("go.mod") => {
                let wanted = Regex::new(r"(?m)^(?:module\s+\S+|go\s+\d+\.\d+)")
                    .expect("the pattern is sound");
                text = wanted.find_iter(&text).map(|line| format!("{}\n", line.as_str())).collect();
            }
            _ => {}
        }
        Self { name, copy, is_as_saved: text.as_bytes() == bytes, text: text.into() }
    }

    /// Its path within the program's folder.
    pub fn name(&self) -> &Path {
        &self.name
    }

    /// Whether its name, or its folder's, is that of a test.
    pub fn is_a_test(&self) -> bool {
        let stem = self.name.with_extension("");
        stem.iter().map(|part| part.to_string_lossy()).any(|part| {
            let mut words = part.split(['_', '-', '.', ' ']);
            let is_of_a_test = |word: &str| {
                word.to_lowercase().starts_with("test")
                    || word.trim_end_matches('s').ends_with("Test")
            };
            words.any(is_of_a_test)
        })
    }

    /// Whether it names the file at `path`, as it would to import or include that.
    pub fn names(&self, path: &Path) -> bool {
        path.file_stem().and_then(OsStr::to_str).is_some_and(|stem| code::names(&self.text, stem))
    }
}

/// The files of one program.
#[derive(Clone)]
pub struct Sources {
    pub(crate) language: &'static Language,
    /// The file that the program starts in, and then the others, the nearest first.
    pub(crate) files: Vec<SourceFile>,
    /// The folder that the user named its files in. Headers are also sought there.
    pub(crate) home: Option<PathBuf>,
}

impl Sources {
    /// Each program that `files` may hold, in their order.
    pub fn programs(files: &[SourceFile]) -> Vec<Self> {
        let entries = Self::entries(files).into_iter();
        entries.map(|(entry, language)| Self::new(language, entry, files)).collect()
    }

    /// The scripts, and the source files that have a `main`; or if there are none, all source files.
    fn entries(files: &[SourceFile]) -> Vec<(&SourceFile, &'static Language)> {
        let sources = files.iter().filter_map(|file| Some((file, Language::of(&file.name)?)));
        let can_start = |(file, language): &(&SourceFile, &Language)| {
            !language.is_compiled() || code::has_main(&file.text)
        };
        let mut entries = Vec::from_iter(sources.clone().filter(can_start));
        if entries.is_empty() {
            entries.extend(sources);
        }
        entries
    }

    /// The programs that the files at `paths` may hold, in their order. Each also gets the files
    /// beside it that it names, such as its headers and modules, and those that they name.
    pub fn programs_at(paths: &[&Path]) -> io::Result<Vec<Self>> {
        let paths = paths.iter().map(dunce::canonicalize).collect::<io::Result<Vec<_>>>()?;
        let holds_all = |folder: &&Path| paths.iter().all(|path| path.starts_with(folder));
        let Some(home) = paths.first().and_then(|first| first.ancestors().skip(1).find(holds_all))
        else {
            return Ok(Vec::new());
        };
        let read = |path: &Path| {
            io::Result::Ok(SourceFile::new(
                path.strip_prefix(home).unwrap_or(path),
                &fs::read(path)?,
            ))
        };
        let mut files = paths.iter().map(|path| read(path)).collect::<io::Result<Vec<_>>>()?;
        let given = files.clone();
        let entries = Self::entries(&given);
        loop {
            let is_wanted = |path: &Path| {
                INDEX_FILES.iter().any(|name| path.ends_with(name))
                    || files.iter().any(|file| file.names(path))
            };
            let is_new = |path: &Path| files.iter().all(|file| home.join(&file.name) != path);
            let named = WalkDir::new(home).min_depth(1).sort_by_file_name().into_iter();
            let named = named.filter_entry(|entry| is_wanted(entry.path())).flatten();
            let is_usable = |path: &Path| entries.iter().any(|(_, language)| language.uses(path));
            let named =
                named.filter(|it| is_usable(it.path()) && it.path().is_file() && is_new(it.path()));
            let more = Vec::from_iter(named.filter_map(|entry| read(entry.path()).ok()));
            if more.is_empty() {
                break;
            }
            files.extend(more);
        }
        let program = |(entry, language)| Self {
            home: Some(home.to_owned()),
            ..Self::new(language, entry, &files)
        };
        Ok(entries.into_iter().map(program).collect())
    }

    pub(crate) fn trivial(language: &'static Language) -> Self {
        let name = Path::new("trivial").with_extension(language.extensions[0]);
        Self::new(language, &SourceFile::new(&name, language.trivial_program.as_bytes()), &[])
    }

    fn new(language: &'static Language, entry: &SourceFile, all: &[SourceFile]) -> Self {
        let others = all.iter().filter(|file| file.name != entry.name && language.uses(&file.name));
        let mut others = Vec::from_iter(others.cloned());
        others.sort_by_key(|file| distance(&entry.name, &file.name));
        let mut entry = entry.clone();
        let needs_its_name = others.iter().any(|file| file.names(&entry.copy))
            || (language.name == "Java" && JavaOutline::of(&entry.text).public_type.is_some());
        if !needs_its_name {
            let extension = entry.name.extension().unwrap_or_default().to_ascii_lowercase();
            entry.copy.set_file_name(Path::new(PLAIN_NAME).with_extension(extension));
        }
        let mut files = vec![entry];
        for file in others {
            if files.iter().all(|earlier| earlier.copy != file.copy) {
                files.push(file);
            }
        }
        Self { language, files, home: None }
    }

    /// The program's language.
    pub fn language(&self) -> &'static Language {
        self.language
    }

    /// The file that the program starts in.
    pub fn entry(&self) -> &SourceFile {
        &self.files[0]
    }

    /// The user's own file, if it is a script that can be run where it lies. It then finds whatever
    /// it looks for beside itself.
    pub(crate) fn script_in_place(&self) -> Option<PathBuf> {
        let can_stay =
            !self.language.is_compiled() && self.files.iter().all(|file| file.is_as_saved);
        self.home.as_ref().filter(|_| can_stay).map(|home| home.join(&self.entry().name))
    }

    /// The name and the file of the library, if this is the binary of a Cargo project that has one.
    pub(crate) fn rust_library(&self) -> Option<(String, &Path)> {
        let file = |name: &str| self.files.iter().find(|file| file.copy.ends_with(name));
        let (library, manifest) = (file("lib.rs")?, file("Cargo.toml")?);
        let names =
            manifest.text.lines().filter_map(|line| line.strip_prefix("name")?.split('"').nth(1));
        let mut names = names.map(|name| name.replace('-', "_"));
        let name = names.find(|name| {
            name.chars().all(|c| c.is_alphanumeric() || c == '_')
                && code::names(&self.entry().text, name)
        })?;
        Some((name, &library.copy))
    }

    /// The sets of files to try compiling together, the likeliest first. A student's folder may
    /// also hold tests, or leftovers that do not compile.
    pub(crate) fn unit_sets(&self) -> Vec<Vec<&SourceFile>> {
        let units = self.units();
        let named = self.named_from_the_entry();
        let is_named = |file: &SourceFile| named.iter().any(|it| it.copy == file.copy);
        // Only in Java can a file with a `main` of its own be part of another program.
        let is_a_part = |file: &SourceFile| {
            let has_its_own_main = code::has_main(&file.text) && self.language.name != "Java";
            !has_its_own_main
                && (is_named(file) || !(file.is_a_test() || code::has_main(&file.text)))
        };
        let choices: [&dyn Fn(&SourceFile) -> bool; 4] =
            [&is_a_part, &|file| is_a_part(file) && is_named(file), &|_| false, &|_| true];
        let mut sets: Vec<Vec<&SourceFile>> = Vec::new();
        for is_chosen in choices {
            let others = units[1..].iter().copied().filter(|file| is_chosen(file));
            let set = Vec::from_iter([units[0]].into_iter().chain(others));
            if sets.iter().all(|earlier| earlier.len() != set.len()) {
                sets.push(set);
            }
        }
        sets
    }

    /// The entry, and the other files that could be given to the compiler.
    fn units(&self) -> Vec<&SourceFile> {
        let mut units = vec![self.entry()];
        for file in self.files[1..].iter().filter(|_| self.language.build.contains("UNITS")) {
            let name = file.copy.file_name().unwrap_or_default().to_string_lossy();
            let is_left_out = match self.language.name {
                "C" | "C++" => self.files.iter().any(|it| code::includes(&it.text, &name)),
                "Go" => {
                    file.copy.parent() != self.entry().copy.parent() || name.ends_with("_test.go")
                }
                _ => false,
            };
            // Of two files with one name and one package, the farther belongs to another attempt.
            let is_in_its_package =
                |unit: &SourceFile| code::package(&unit.text) == code::package(&file.text);
            let is_a_twin =
                units.iter().any(|unit| unit.copy.ends_with(&*name) && is_in_its_package(unit));
            if Language::of(&file.name) == Some(self.language) && !is_left_out && !is_a_twin {
                units.push(file);
            }
        }
        units
    }

    /// The entry, the files that it names, those that they name, and so on.
    fn named_from_the_entry(&self) -> Vec<&SourceFile> {
        let mut named = vec![self.entry()];
        let mut rest = Vec::from_iter(&self.files[1..]);
        let mut next = 0;
        while let Some(&namer) = named.get(next) {
            named.extend(rest.extract_if(.., |file| namer.names(&file.copy)));
            next += 1;
        }
        named
    }
}

/// How many folders must be left or entered to get from one file to the other.
fn distance(from: &Path, to: &Path) -> usize {
    let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    from.iter().count() + to.iter().count() - 2 * shared
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For each program in `files`, the names of the files that are compiled at the first try.
    fn first_tries(files: &[(&str, &str)]) -> Vec<String> {
        let file = |&(name, text): &(&str, &str)| SourceFile::new(Path::new(name), text.as_bytes());
        let programs = Sources::programs(&Vec::from_iter(files.iter().map(file)));
        let names = |program: &Sources| {
            let units = program.unit_sets().swap_remove(0);
            Vec::from_iter(units.iter().map(|unit| unit.name.to_str().unwrap())).join(" ")
        };
        programs.iter().map(names).collect()
    }

    #[test]
    fn each_main_is_a_program_with_the_nearest_other_files() {
        let main = "int main() {}";
        let files = [("1/a.cpp", main), ("1/die.cpp", ""), ("2/a.cpp", main), ("2/die.cpp", "")];
        assert_eq!(first_tries(&files), ["1/a.cpp 1/die.cpp", "2/a.cpp 2/die.cpp"]);
    }

    #[test]
    fn tests_are_left_out_and_packages_are_kept_apart() {
        let files = [
            ("Main.java", "class Main { void main() {} }"),
            ("a/Util.java", "package a;"),
            ("b/Util.java", "package b;"),
            ("DieTest.java", ""),
            ("test/Rolls.java", ""),
            ("Contest.java", ""),
        ];
        assert_eq!(first_tries(&files), ["Main.java Contest.java a/Util.java b/Util.java"]);
    }

    #[test]
    fn an_included_source_is_not_compiled_again() {
        let files =
            [("a.cpp", "#include \"die.cpp\"\nint main() {}"), ("die.cpp", ""), ("b.h", "")];
        assert_eq!(first_tries(&files), ["a.cpp"]);
    }

    #[test]
    fn a_name_cannot_leave_the_folder() {
        assert_eq!(SourceFile::new(Path::new("/../a/../b.c"), b"").copy, Path::new("a/b.c"));
    }

    #[test]
    fn a_copy_is_in_utf_8() {
        let text = |bytes| SourceFile::new(Path::new("a.py"), bytes).text.to_string();
        assert_eq!(text(b"\xFF\xFEa\0\xE9\0"), "aé");
        assert_eq!(text(b"# -*- coding: cp1252 -*-\n'\xE9'"), "# -*- coding: utf-8 -*-\n'é'");
    }
}
