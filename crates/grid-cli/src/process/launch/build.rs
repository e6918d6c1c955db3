//! Building a source file as a judge does, in a folder of its own.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use grid_lab::check::decode;
use tempfile::TempDir;

use super::java;
use super::language::{Language, Standard};
use crate::output::Failure;
use crate::process::child::{self, End};
use crate::process::{resources, signals};

/// A compiler is stopped after this long. Kotlin's may need a minute on a busy machine.
const LONGEST_BUILD: Duration = Duration::from_secs(180);

/// A source file, and what it is to be built with.
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) language: &'static Language,
    /// The user's own flags for the compiler.
    pub(crate) flags: Vec<String>,
    /// Whether the files beside it are other people's, which its interpreter must not find.
    pub(crate) stands_alone: bool,
}

/// Why a source file did not become a program.
pub(crate) enum Unbuilt {
    /// The fault is its own, and this is what the compiler said.
    DoesNotCompile(String),
    /// The fault is not its own.
    Failed(Failure),
}

impl From<Failure> for Unbuilt {
    fn from(failure: Failure) -> Self {
        Unbuilt::Failed(failure)
    }
}

/// The building of one source file. Its program runs in the same folder, so that it overwrites no
/// file of the user's.
pub(super) struct Build {
    pub(super) source: Source,
    pub(super) folder: TempDir,
    tool: OsString,
    /// The file that the tool is given: the source itself, or a copy.
    pub(super) file: PathBuf,
    /// The standard that it is built to, unless the user's flags choose one.
    pub(super) standard: Option<&'static Standard>,
    /// The usual standard, if the source does not compile as that.
    pub(super) failed_standard: Option<&'static Standard>,
}

/// What came of running the compiler once.
pub(super) struct Compiled {
    pub(super) is_built: bool,
    pub(super) messages: String,
}

impl Build {
    pub(super) fn new(source: Source) -> Result<Self, Unbuilt> {
        let Language { name, tools, package, standard_flag, standards, .. } = *source.language;
        let Some(tool) = source.language.find_tool() else {
            return Err(Unbuilt::Failed(Failure::Said(format!(
                "a source file in {name} needs `{}`, which is not installed or not on the PATH; \
                 install {package}",
                tools[0]
            ))));
        };
        let folder = tempfile::tempdir().map_err(|error| cannot_build(&source, &error))?;
        let file = std::path::absolute(&source.path);
        let file = file.map_err(|error| cannot_build(&source, &error))?;
        let mut build = Self { source, folder, tool, file, standard: None, failed_standard: None };

        let chooses_standard =
            |flag: &String| flag.starts_with(standard_flag.trim_end_matches('='));
        let is_chosen = build.source.flags.iter().any(chooses_standard);
        let mut standards = standards.iter().filter(|_| !is_chosen);
        build.standard = standards.next();
        let mut first_try = build.compile_first()?;
        while build.lacks_the_standard(&first_try)
            && let Some(older) = standards.next()
        {
            build.standard = Some(older);
            first_try = build.compile(&[])?;
        }
        if first_try.is_built {
            return Ok(build);
        }
        build.failed_standard = build.standard;
        for standard in standards {
            build.standard = Some(standard);
            if build.compile(&[])?.is_built {
                return Ok(build);
            }
        }
        Err(Unbuilt::DoesNotCompile(first_try.messages))
    }

    /// Whether the compiler is too old for the standard, and so has refused its flag.
    fn lacks_the_standard(&self, compiled: &Compiled) -> bool {
        let first_line = compiled.messages.lines().next().unwrap_or_default();
        !compiled.is_built && self.flag_of_standard().is_some_and(|flag| first_line.contains(&flag))
    }

    fn flag_of_standard(&self) -> Option<String> {
        Some(format!("{}{}", self.source.language.standard_flag, self.standard?.value))
    }

    fn compile_first(&mut self) -> Result<Compiled, Unbuilt> {
        let Source { ref path, language, stands_alone, .. } = self.source;
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let name = match language.copy {
            Some(name) => name.to_owned(),
            None if stands_alone && language.is_interpreted() => {
                format!("solution.{}", extension.display())
            }
            None => return self.compile(&[]),
        };
        self.copy_as(&name)?;
        let compiled = self.compile(&[])?;
        let Some(name) = java::wanted_file_name(&compiled.messages) else { return Ok(compiled) };
        self.copy_as(name)?;
        self.compile(&[])
    }

    fn copy_as(&mut self, name: &str) -> Result<(), Failure> {
        self.file = self.folder.path().join(name);
        let copied =
            fs::read(&self.source.path).and_then(|text| fs::write(&self.file, decode(text)));
        copied.map_err(|error| cannot_build(&self.source, &error))
    }

    /// Runs the compiler, with `more_flags` after the user's.
    pub(super) fn compile(&self, more_flags: &[&str]) -> Result<Compiled, Unbuilt> {
        let words = self.words(self.source.language.build, None)?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).args(more_flags).stdin(Stdio::null());
        let must_stop = |elapsed| elapsed > LONGEST_BUILD || signals::has_come();
        let run = child::run(command, None, &must_stop);
        let run = run.map_err(|error| cannot_build(&self.source, &error))?;
        match run.end {
            _ if signals::has_come() => Err(Failure::Interrupted.into()),
            End::Exited(status) => Ok(Compiled {
                is_built: status.success(),
                messages: self.as_the_user_knows_it(&decode(run.stderr)),
            }),
            _ => Err(Unbuilt::DoesNotCompile("The compiler did not finish.".to_owned())),
        }
    }

    /// A tool's `messages`, with the source file called what the user calls it.
    pub(super) fn as_the_user_knows_it(&self, messages: &str) -> String {
        messages.replace(&*self.file.to_string_lossy(), &self.source.path.to_string_lossy())
    }

    /// The words of one of the language's commands, for a program that may take so much `memory`.
    pub(super) fn words(
        &self,
        command: &str,
        memory: Option<usize>,
    ) -> Result<Vec<OsString>, Unbuilt> {
        let folder = self.folder.path();
        let mut words = Vec::<OsString>::new();
        for word in command.split(' ') {
            match word {
                "TOOL" => words.push(self.tool.clone()),
                "SOURCE" => words.push(self.file.clone().into()),
                "BESIDE" => words.push(self.source.path.with_file_name(".").into()),
                "STACK" => words.extend(resources::LINKER_FLAGS.iter().map(OsString::from)),
                "FOLDER" => words.push(folder.into()),
                "PROGRAM" => words.push(program_in(folder).into()),
                "JAR" => words.push(folder.join("solution.jar").into()),
                "PYCACHE" => words.push(format!("pycache_prefix={}", folder.display()).into()),
                "FLAGS" => {
                    words.extend(self.flag_of_standard().map(OsString::from));
                    words.extend(self.source.flags.iter().map(OsString::from));
                }
                "JAVA" => words.extend(java::machine(memory).map(OsString::from)),
                "CLASS" => {
                    let class = java::main_class(&self.file, folder)?;
                    let no_main =
                        || Unbuilt::DoesNotCompile("No class has a `main` method.".to_owned());
                    words.push(class.ok_or_else(no_main)?.into());
                }
                _ => words.push(word.into()),
            }
        }
        Ok(words)
    }
}

pub(super) fn program_in(folder: &Path) -> PathBuf {
    folder.join("solution").with_extension(std::env::consts::EXE_EXTENSION)
}

fn cannot_build(source: &Source, error: &io::Error) -> Failure {
    Failure::io(format_args!("cannot build {}", source.path.display()), error)
}
