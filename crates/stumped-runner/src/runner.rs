//! What all of a command's programs share: a temporary folder, the toolchains and the sandbox.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{OnceLock, PoisonError, RwLock};

use tempfile::TempDir;

use crate::error::Error;
use crate::language::{LANGUAGES, Language};
use crate::process::{End, Groups, Limits, Run, stack};
use crate::sandbox::Sandbox;
use crate::toolchain::Toolchain;

/// How programs are to be run.
pub struct Settings {
    /// The most bytes that one run may hold.
    pub memory_limit: Option<usize>,
    /// Whether the user wants everything to stop, as after Ctrl-C.
    pub is_interrupted: fn() -> bool,
}

/// Builds and runs programs, for any number of threads at once.
///
/// A process has one runner, since it ends any child process that it does not know. Nothing that it
/// made is left when it is dropped.
pub struct Runner {
    pub(crate) settings: Settings,
    pub(crate) sandbox: Option<Sandbox>,
    /// One for each of [`LANGUAGES`].
    toolchains: [OnceLock<Result<Toolchain, Error>>; LANGUAGES.len()],
    trials: [OnceLock<Result<(), Error>>; LANGUAGES.len()],
    /// Work holds it to read, and to write if it must have the disk to itself.
    disk: RwLock<()>,
    groups: Groups,
    folder: PathBuf,
    _removed_on_drop: TempDir,
}

impl Runner {
    /// A runner whose programs have the user's own rights.
    pub fn unconfined(settings: Settings) -> Result<Self, Error> {
        let cannot_make = Error::trying("make a temporary folder");
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let temporary = builder.prefix("stumped-").tempdir().map_err(&cannot_make)?;
        // Tools name files by their real paths.
        let folder = dunce::canonicalize(temporary.path()).map_err(&cannot_make)?;
        stack::enlarge(settings.memory_limit);
        Ok(Self {
            settings,
            sandbox: None,
            toolchains: Default::default(),
            trials: Default::default(),
            disk: RwLock::default(),
            groups: Groups::new(&folder).map_err(Error::trying("start a helper process"))?,
            folder,
            _removed_on_drop: temporary,
        })
    }

    /// A runner whose compilers and programs are confined, and cannot read the `private` paths. It
    /// has checked that the sandbox holds.
    pub fn confined(settings: Settings, private: &[PathBuf]) -> Result<Self, Error> {
        let mut runner = Self::unconfined(settings)?;
        let private = [private, std::slice::from_ref(&runner.folder)].concat();
        runner.sandbox = Some(Sandbox::new(&runner, &private)?);
        Ok(runner)
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// An empty folder, which is removed when it is dropped.
    pub(crate) fn new_folder(&self) -> Result<TempDir, Error> {
        let folder = tempfile::Builder::new().prefix("s").tempdir_in(&self.folder);
        folder.map_err(Error::trying("make a temporary folder"))
    }

    pub(crate) fn toolchain(&self, language: &'static Language) -> Result<&Toolchain, Error> {
        let found =
            self.toolchains[index_of(language)].get_or_init(|| Toolchain::find(language, self));
        found.as_ref().map_err(Error::clone)
    }

    /// Whether a language's tools can build and run a trivial program. They are tried only once.
    pub(crate) fn tools_work(&self, language: &'static Language) -> Result<(), Error> {
        self.trials[index_of(language)].get_or_init(|| self.try_tools(language)).clone()
    }

    /// Runs `command` within `limits`, until it ends or `is_cancelled`.
    pub(crate) fn execute(
        &self,
        mut command: Command,
        input: Option<File>,
        limits: Limits<'_>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let is_interrupted = self.settings.is_interrupted;
        command.stdin(input.map_or(Stdio::null(), Stdio::from));
        let run = self.groups.run(command, limits, &|| is_interrupted() || is_cancelled())?;
        if let Some(sandbox) = &self.sandbox {
            sandbox.check_start(&run)?;
        }
        Ok(run)
    }

    /// Runs a tool that takes no input. What it has done when it is interrupted means nothing.
    pub(crate) fn execute_tool(&self, command: Command, limits: Limits<'_>) -> Result<Run, Error> {
        let run = self.execute(command, None, limits, &|| false)?;
        if run.end == End::Cancelled { Err(Error::Interrupted) } else { Ok(run) }
    }

    /// Makes an `attempt` that may write `allowance` bytes, and does not let a full disk pass for
    /// its failure. Another program may have filled the disk, so it is made again alone.
    pub(crate) fn with_room<T>(
        &self,
        allowance: u64,
        attempt: impl Fn() -> Result<T, Error>,
        messages_of_failure: fn(&T) -> Option<&str>,
    ) -> Result<T, Error> {
        let blames_the_disk = |result: &Result<T, Error>| match result {
            Ok(outcome) => messages_of_failure(outcome).is_some_and(says_the_disk_is_full),
            Err(error) => matches!(error, Error::DiskFull),
        };
        let shared = self.disk.read().unwrap_or_else(PoisonError::into_inner);
        let result = attempt();
        drop(shared);
        if !blames_the_disk(&result) {
            return result;
        }
        let _alone = self.disk.write().unwrap_or_else(PoisonError::into_inner);
        let result = attempt();
        if blames_the_disk(&result) {
            // Anyone can print those words.
            let file = tempfile::tempfile_in(&self.folder);
            file.and_then(|mut file| io::copy(&mut io::repeat(1).take(allowance), &mut file))
                .map_err(Error::trying("write a temporary file"))?;
        }
        result
    }
}

fn index_of(language: &Language) -> usize {
    LANGUAGES.iter().position(|it| it == language).expect("every language is in the table")
}

fn says_the_disk_is_full(messages: &str) -> bool {
    let messages = messages.to_lowercase();
    ["no space left on device", "disk quota exceeded", "not enough space on the disk"]
        .iter()
        .any(|words| messages.contains(words))
}
