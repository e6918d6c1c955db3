//! The commands of a build: their words, their environment, and what they may use in a sandbox.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::{Build, path_in};
use crate::code::JavaOutline;
use crate::error::Error;
use crate::process::stack;
use crate::sandbox::{Access, Stage};

impl Build<'_> {
    /// The command that runs `words` in `folder`, and if it is confined can write only there.
    pub(crate) fn command(
        &self,
        words: &[OsString],
        folder: &Path,
        stage: Stage,
    ) -> Result<Command, Error> {
        let mut command = match &self.runner.sandbox {
            Some(sandbox) => {
                let mut access = Access::to(folder, stage);
                access.readable.extend(self.toolchain.readable.iter().cloned());
                access.readable.push(self.folder.path().to_owned());
                access
                    .readable
                    .extend(self.flags.iter().filter_map(|flag| path_in(flag)).map(PathBuf::from));
                // Go keeps its compiled library in a cache, and runs none of a program's code to build it.
                let go_cache = self.runner.folder().join("go-cache");
                if stage == Stage::Build && self.sources.language.name == "Go" {
                    fs::create_dir_all(&go_cache)
                        .map_err(Error::trying("make a temporary folder"))?;
                    access.writable.push(go_cache.clone());
                }
                let mut command = sandbox.command(words, &access, self.toolchain.folders())?;
                command.env("GOCACHE", go_cache).env("CGO_ENABLED", "0");
                command
            }
            None => {
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]).env("LANGUAGE", "en");
                command
            }
        };
        // Python would otherwise order its sets anew in every run.
        command.env("PYTHONHASHSEED", "0").env("PYTHONPATH", self.python_path());
        command.current_dir(folder).env("TMPDIR", folder);
        Ok(command)
    }

    /// Each folder that holds the entry, since a package may be imported from any of them.
    fn python_path(&self) -> OsString {
        let own =
            self.sources.entry().copy.ancestors().skip(1).map(|it| self.folder.path().join(it));
        let own = own.filter(|_| self.sources.script_in_place().is_none());
        let users = env::var_os("PYTHONPATH").filter(|_| self.runner.sandbox.is_none());
        let users =
            users.iter().flat_map(env::split_paths).filter_map(|it| std::path::absolute(it).ok());
        env::join_paths(own.chain(users)).unwrap_or_default()
    }

    /// A tool's `messages`, with each file called what its author calls it.
    pub(crate) fn with_the_users_names(&self, messages: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.path().display());
        let mut messages = messages.replace(&folder, "");
        if let Some(home) = self.sources.home.as_ref().filter(|home| home.parent().is_some()) {
            messages = messages.replace(&format!("{}{MAIN_SEPARATOR}", home.display()), "");
        }
        for file in self.sources.files.iter().filter(|file| file.copy != file.name) {
            let [copy, name] = [&file.copy, &file.name]
                .map(|it| it.file_name().unwrap_or_default().to_string_lossy());
            messages = messages.replace(&*copy, &name);
        }
        messages
    }

    /// The words of one of the language's commands.
    pub(super) fn words(&self, command: &str) -> Vec<OsString> {
        let folder = self.folder.path();
        let entry = self.sources.entry();
        let tool = &self.toolchain.tool;
        let in_place = self.sources.script_in_place();
        let mut words = Vec::<OsString>::new();
        for word in command.split(' ') {
            match word {
                "TOOL" => words.push(tool.into()),
                "SCRIPT"
                    if entry.text.lines().any(|line| line.starts_with("from ."))
                        && in_place.is_none() =>
                {
                    let module = entry.copy.with_extension("");
                    let mut parts = Vec::from_iter(module.iter().rev().take(2));
                    parts.reverse();
                    words.extend(["-m".into(), parts.join(".".as_ref())]);
                }
                "ENTRY" | "SCRIPT" => {
                    words.push(in_place.clone().unwrap_or(folder.join(&entry.copy)).into())
                }
                "LIBRARY_SOURCE" => {
                    let library = self.sources.rust_library().into_iter();
                    words.extend(library.flat_map(|(name, file)| {
                        [format!("--crate-name={name}").into(), folder.join(file).into()]
                    }));
                }
                "LIBRARY" => {
                    let library = self.sources.rust_library().into_iter();
                    words.extend(library.flat_map(|(name, _)| {
                        [format!("--extern={name}").into(), "-L".into(), folder.into()]
                    }));
                }
                "UNITS" => words.extend(self.units.iter().map(|unit| folder.join(unit).into())),
                "FOLDER" => words.push(folder.into()),
                "PROGRAM" => words.push(
                    folder
                        .join("stumped-program")
                        .with_extension(std::env::consts::EXE_EXTENSION)
                        .into(),
                ),
                "JAR" => words.push(folder.join("stumped-program.jar").into()),
                "HEADERS" => words.extend(self.header_flags()),
                "PYCACHE" => words.push(format!("pycache_prefix={}", folder.display()).into()),
                "FLAGS" => {
                    words.extend(self.flag_of_standard().map(OsString::from));
                    words.extend(self.flags.iter().map(OsString::from));
                }
                "GCC_STACK" => words.extend(stack::GCC_FLAGS.iter().map(OsString::from)),
                "RUST_STACK" => words.extend(stack::rust_flag(tool).map(OsString::from)),
                "NODE_STACK" => words.push(stack::node_flag().into()),
                "JAVA" => {
                    words.push(self.toolchain.second_tool.clone().unwrap_or("java".into()).into());
                    words.extend(java_flags(self.runner.settings.memory_limit).map(OsString::from));
                }
                "CLASS" => {
                    let of_the_file = entry.copy.file_stem().unwrap_or_default().to_owned();
                    words.push(
                        JavaOutline::of(&entry.text).main_class.map_or(of_the_file, OsString::from),
                    );
                }
                _ => words.push(word.into()),
            }
        }
        words
    }

    /// A header is found in any of the program's folders. Those are searched after the system's for
    /// `<name>`, and so is `.include`, whose `bits/stdc++.h` serves a compiler that has none.
    fn header_flags(&self) -> Vec<OsString> {
        let folder = self.folder.path();
        let mut seen = BTreeSet::new();
        let own = self.sources.files.iter().flat_map(|file| file.copy.ancestors().skip(1));
        let own = own
            .filter(|it| seen.insert(*it))
            .map(|it| PathBuf::from_iter(folder.join(it).components()));
        let own = own.chain(self.sources.home.clone());
        let flags = own
            .flat_map(|it| ["-iquote".into(), it.clone().into(), "-idirafter".into(), it.into()]);
        flags.chain(["-idirafter".into(), folder.join(".include").into()]).collect()
    }
}

fn java_flags(memory_limit: Option<usize>) -> impl Iterator<Item = String> {
    let flags =
        ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.io.tmpdir=.", "-DONLINE_JUDGE=true"];
    // Unless it is told of the limit, Java lets garbage pile up past it.
    let heap = memory_limit.map(|limit| format!("-Xmx{}m", (limit >> 20).max(16) * 3 / 4));
    flags.map(str::to_owned).into_iter().chain([format!("-Xss{}", stack::LARGE)]).chain(heap)
}
