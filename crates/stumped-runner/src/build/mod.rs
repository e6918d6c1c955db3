//! Building a program from copies of its files, in a folder of its own.

mod command;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use crate::error::Error;
use crate::language::{Language, Standard};
use crate::process::{End, Limits};
use crate::program::Program;
use crate::runner::Runner;
use crate::sandbox::Stage;
use crate::sources::Sources;
use crate::toolchain::{self, Toolchain};

/// The CPU time of a compiler. Kotlin's may need a minute.
const BUILD_TIME: Duration = Duration::from_secs(180);
const BUILD_MEMORY: usize = 2 << 30;
const BUILD_DISK: u64 = 512 << 20;
/// The CPU time of a trivial program.
const TRIAL_TIME: Duration = Duration::from_secs(30);
/// The command that builds a Cargo project's library.
const RUST_LIBRARY: &str =
    "TOOL -O --crate-type=rlib --cfg=ONLINE_JUDGE LIBRARY_SOURCE --out-dir FOLDER FLAGS";
/// GCC's flags that name a folder to search, with or without a space before it.
const FOLDER_FLAGS: [&str; 4] = ["-I", "-L", "-isystem", "-iquote"];

/// What came of building a program.
pub enum Built<'r> {
    /// The program is ready to run.
    Ready(Program<'r>),
    /// The fault is in the source, and this is what the compiler said.
    DoesNotCompile(String),
}

impl Runner {
    /// Builds a program, with the user's own `flags` for its compiler.
    pub fn build(&self, sources: &Sources, flags: &[String]) -> Result<Built<'_>, Error> {
        std::thread::scope(|scope| {
            // Trying the tools can take seconds, so it is done meanwhile if there is a thread for it.
            let _ = std::thread::Builder::new()
                .spawn_scoped(scope, || self.tools_work(sources.language));
            let built = self.build_untried(sources, flags);
            self.tools_work(sources.language).and(built)
        })
    }

    /// What the compiler says, if nothing in `language` compiles with these `flags`. It is an error
    /// if they would let a confined compiler read what is private.
    pub fn refusal_of_flags(
        &self,
        language: &'static Language,
        flags: &[String],
    ) -> Result<Option<String>, Error> {
        let paths =
            Vec::from_iter(flags.iter().filter_map(|flag| path_in(flag)).map(PathBuf::from));
        self.sandbox.iter().try_for_each(|sandbox| sandbox.check_privacy(&paths))?;
        Ok(match self.build(&Sources::trivial(language), flags) {
            Ok(Built::DoesNotCompile(messages)) => Some(messages),
            _ => None,
        })
    }

    pub(crate) fn try_tools(&self, language: &'static Language) -> Result<(), Error> {
        let program = match self.build_untried(&Sources::trivial(language), &[])? {
            Built::Ready(program) => program,
            Built::DoesNotCompile(messages) => return Err(toolchain::broken(language, &messages)),
        };
        let run = program.run_within("", Limits::of_time(TRIAL_TIME), &|_| false)?;
        match run.stdout.trim_ascii() {
            _ if run.end == End::Cancelled => Err(Error::Interrupted),
            b"ok" => Ok(()),
            _ => Err(toolchain::broken(language, &toolchain::complaint(&run))),
        }
    }

    fn build_untried(&self, sources: &Sources, flags: &[String]) -> Result<Built<'_>, Error> {
        let toolchain = self.toolchain(sources.language)?;
        let attempt = || Build::new(self, toolchain, sources, flags)?.try_each_way();
        self.with_room(BUILD_DISK, attempt, |built| match built {
            Built::Ready(_) => None,
            Built::DoesNotCompile(messages) => Some(messages),
        })
    }
}

/// The copies of a program's files, and the way in which they are compiled.
pub(crate) struct Build<'r> {
    runner: &'r Runner,
    toolchain: &'r Toolchain,
    pub(crate) sources: Sources,
    folder: TempDir,
    /// The user's flags, in which paths have been made absolute.
    flags: Vec<String>,
    /// The copies that are given to the compiler.
    units: Vec<PathBuf>,
    /// The standard that it is built to, unless the user's flags choose one.
    pub(crate) standard: Option<&'static Standard>,
    /// The usual standard, if the source does not compile as that.
    pub(crate) failed_standard: Option<&'static Standard>,
}

/// What came of running the compiler once.
pub(crate) struct Compiled {
    pub(crate) is_built: bool,
    has_hit_a_limit: bool,
    pub(crate) messages: String,
}

impl<'r> Build<'r> {
    fn new(
        runner: &'r Runner,
        toolchain: &'r Toolchain,
        sources: &Sources,
        flags: &[String],
    ) -> Result<Self, Error> {
        let folder = runner.new_folder()?;
        let write = |name: &Path, text: &str| {
            let path = folder.path().join(name);
            fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(path, text))
        };
        let copied: io::Result<()> =
            sources.files.iter().try_for_each(|file| write(&file.copy, &file.text));
        copied.map_err(Error::trying("copy a source file"))?;
        if sources.language.is_like_c {
            write(Path::new(".include/bits/stdc++.h"), include_str!("stdc++.h"))
                .map_err(Error::trying("write a header"))?;
        }
        Ok(Self {
            runner,
            toolchain,
            sources: sources.clone(),
            folder,
            flags: flags.iter().map(|flag| with_absolute_path(flag)).collect(),
            units: Vec::new(),
            standard: None,
            failed_standard: None,
        })
    }

    /// A copy of this build in a new folder, with `more_flags`. It is still to be compiled.
    pub(crate) fn again_with(&self, more_flags: &str) -> Result<Self, Error> {
        let mut build = Self::new(self.runner, self.toolchain, &self.sources, &self.flags)?;
        build.flags.extend(more_flags.split_whitespace().map(str::to_owned));
        Ok(Self { units: self.units.clone(), standard: self.standard, ..build })
    }

    /// Compiles the likeliest set of files to the usual standard. If that fails it tries the other
    /// sets, and then the other standards.
    fn try_each_way(mut self) -> Result<Built<'r>, Error> {
        let Language { standard_flag, standards, .. } = *self.sources.language;
        let is_chosen =
            self.flags.iter().any(|flag| flag.starts_with(standard_flag.trim_end_matches('=')));
        let mut standards = standards.iter().filter(|_| !is_chosen);
        let unit_sets = self.sources.unit_sets().into_iter();
        let unit_sets = Vec::from_iter(
            unit_sets.map(|set| Vec::from_iter(set.iter().map(|it| it.copy.clone()))),
        );

        self.units = unit_sets[0].clone();
        self.standard = standards.next();
        let mut first_try = self.compile()?;
        while self.lacks_the_standard(&first_try)
            && let Some(older) = standards.next()
        {
            self.standard = Some(older);
            first_try = self.compile()?;
        }
        if first_try.is_built {
            return Ok(Built::Ready(self.into_program()));
        }
        let usual = self.standard;
        let other_sets = unit_sets[1..].iter().map(|units| (units, usual, None));
        let standards = standards.filter(|_| !first_try.has_hit_a_limit);
        let other_standards = standards.map(|standard| (&unit_sets[0], Some(standard), usual));
        for (units, standard, failed) in other_sets.chain(other_standards) {
            (self.units, self.standard, self.failed_standard) = (units.clone(), standard, failed);
            if self.compile()?.is_built {
                return Ok(Built::Ready(self.into_program()));
            }
        }
        Ok(Built::DoesNotCompile(first_try.messages))
    }

    pub(crate) fn into_program(self) -> Program<'r> {
        Program::of_build(self.runner, self.words(self.sources.language.run), self)
    }

    /// Whether the compiler is too old for the standard, and so has refused its flag.
    fn lacks_the_standard(&self, compiled: &Compiled) -> bool {
        let first_line = compiled.messages.lines().next().unwrap_or_default();
        !compiled.is_built && self.flag_of_standard().is_some_and(|flag| first_line.contains(&flag))
    }

    fn flag_of_standard(&self) -> Option<String> {
        Some(format!("{}{}", self.sources.language.standard_flag, self.standard?.value))
    }

    pub(crate) fn compile(&self) -> Result<Compiled, Error> {
        if self.sources.rust_library().is_some() {
            let library = self.run_compiler(RUST_LIBRARY)?;
            if !library.is_built {
                return Ok(library);
            }
        }
        self.run_compiler(self.sources.language.build)
    }

    fn run_compiler(&self, command: &str) -> Result<Compiled, Error> {
        let folder = self.folder.path();
        let mut command = self.command(&self.words(command), folder, Stage::Build)?;
        // Go looks for its module from the present folder upward.
        command.current_dir(folder.join(&self.sources.entry().copy).with_file_name(""));
        let limits = Limits {
            memory: Some(BUILD_MEMORY),
            disk: Some((folder, BUILD_DISK)),
            ..Limits::of_time(BUILD_TIME)
        };
        let run = self.runner.execute_tool(command, limits)?;
        let messages = match run.end {
            End::Exited(_) => self.with_the_users_names(&toolchain::complaint(&run)),
            end => format!("The compiler was stopped: {end}."),
        };
        let has_hit_a_limit = !matches!(run.end, End::Exited(_));
        Ok(Compiled { is_built: run.has_succeeded(), has_hit_a_limit, messages })
    }
}

/// The file or folder that a compiler's `flag` names, if that exists.
fn path_in(flag: &str) -> Option<&str> {
    let path = FOLDER_FLAGS.iter().find_map(|prefix| flag.strip_prefix(prefix)).unwrap_or(flag);
    Path::new(path).exists().then_some(path)
}

/// The compiler runs in another folder than the one in which `flag` was typed.
fn with_absolute_path(flag: &str) -> String {
    let absolute = |path| {
        Some(format!("{}{}", flag.strip_suffix(path)?, std::path::absolute(path).ok()?.display()))
    };
    path_in(flag).and_then(absolute).unwrap_or_else(|| flag.to_owned())
}
