//! Confining a compiler or a program, on Linux and without privilege.
//!
//! The command is started through a helper process, which confines itself and then becomes the
//! command. Landlock limits the files that it can open, seccomp the system calls that it can make,
//! and it keeps no capability. All three pass to its children, and cannot be undone.
//!
//! `docs/marking.md` lists what this does and does not prevent.

cfg_select! {
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")) => {
        mod confine;
        mod self_test;
        mod syscalls;
        use confine::serve as serve_confine;
        use self_test::{run as self_test, serve as serve_self_test};
    }
    _ => {
        fn serve_confine(_: &[OsString]) -> Option<ExitCode> {
            None
        }

        fn serve_self_test(_: &[OsString]) -> Option<ExitCode> {
            None
        }

        fn self_test(_: &Sandbox, _: &Runner) -> Result<(), Error> {
            Err(Error::Unconfined("that needs Linux, on x86-64 or AArch64".to_owned()))
        }
    }
}

use std::ffi::OsString;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use crate::error::Error;
use crate::helper;
use crate::process::Run;
use crate::runner::Runner;

const CONFINE: &str = "confine";
const SELF_TEST: &str = "self-test";

/// The folders into which the system's tools are installed.
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
/// What else the tools read. A pattern that ends in `*` stands for all names that begin so.
const SYSTEM_PATHS: [&str; 16] = [
    "/usr/share",
    "/nix/store",
    "/etc/alternatives",
    "/etc/crypto-policies",
    "/etc/java*",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/pki/tls/openssl.cnf",
    "/etc/ssl/openssl.cnf",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/self",
    "/sys/devices/system/cpu",
];
const SYSTEM_COMMANDS: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];

/// What is being confined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    /// A compiler. It may set the modes and times of files, and write large ones.
    Build,
    Run,
}

/// What one command may use, beyond the system's tools.
pub(crate) struct Access {
    stage: Stage,
    /// The first is its home.
    pub(crate) writable: Vec<PathBuf>,
    pub(crate) readable: Vec<PathBuf>,
}

impl Access {
    pub(crate) fn to(home: &Path, stage: Stage) -> Self {
        Self { stage, writable: vec![home.to_owned()], readable: Vec::new() }
    }
}

/// A sandbox that has been seen to hold.
pub(crate) struct Sandbox {
    system: Vec<PathBuf>,
    /// The real paths that no command may be able to read.
    private: Vec<PathBuf>,
    /// The helper begins an error of its own with this. A program cannot learn it, so it cannot pass
    /// its own failure off as the machine's.
    error_mark: String,
}

impl Sandbox {
    pub(crate) fn new(runner: &Runner, private: &[PathBuf]) -> Result<Self, Error> {
        let tools = SYSTEM_PREFIXES.iter().flat_map(|prefix| tools_in(Path::new(prefix)));
        let sandbox = Self {
            system: tools.chain(SYSTEM_PATHS.into_iter().flat_map(matching)).collect(),
            private: private.iter().filter_map(|path| fs::canonicalize(path).ok()).collect(),
            error_mark: format!("{:016x}", RandomState::new().hash_one(())),
        };
        sandbox.check_privacy(&sandbox.system)?;
        self_test(&sandbox, runner)?;
        Ok(sandbox)
    }

    /// Refuses to go on if a private path lies in one that commands can read.
    pub(crate) fn check_privacy(&self, readable: &[PathBuf]) -> Result<(), Error> {
        for folder in readable.iter().filter_map(|path| fs::canonicalize(path).ok()) {
            if let Some(path) = self.private.iter().find(|path| path.starts_with(&folder)) {
                return Err(Error::Unconfined(format!(
                    "{} lies in {}, which compilers and programs must be able to read; move it",
                    path.display(),
                    folder.display()
                )));
            }
        }
        Ok(())
    }

    /// The command that runs `words` confined, with a bare environment and these `tool_folders` first
    /// on its PATH.
    pub(crate) fn command<'f>(
        &self,
        words: &[OsString],
        access: &Access,
        tool_folders: impl Iterator<Item = &'f Path>,
    ) -> Result<Command, Error> {
        let mut command =
            helper::command(CONFINE).map_err(Error::trying("find this program's file"))?;
        command
            .args([&*self.error_mark, if access.stage == Stage::Build { "build" } else { "run" }]);
        command.args(&access.writable).arg("--");
        command.args(&self.system).args(&access.readable).arg("--").args(words);
        let path = std::env::join_paths(tool_folders.chain(SYSTEM_COMMANDS.map(Path::new)));
        command.env_clear().env("PATH", path.unwrap_or_default());
        command.env("HOME", &access.writable[0]).env("LC_ALL", "C.UTF-8");
        Ok(command)
    }

    /// Fails if it was the helper that failed in `run`, before it became the command.
    pub(crate) fn check_start(&self, run: &Run) -> Result<(), Error> {
        match run.stderr.strip_prefix(&self.error_mark) {
            Some(cause) => Err(Error::Unconfined(cause.trim().to_owned())),
            None => Ok(()),
        }
    }
}

/// Does a helper's `job`, if it is one of the sandbox's.
pub(crate) fn serve(job: &str, arguments: &[OsString]) -> Option<ExitCode> {
    match job {
        CONFINE => serve_confine(arguments),
        SELF_TEST => serve_self_test(arguments),
        _ => None,
    }
}

/// The parts of an installation at `prefix` that tools need. The prefix itself may be a home folder.
pub(crate) fn tools_in(prefix: &Path) -> Vec<PathBuf> {
    const PARTS: [&str; 11] = [
        "bin",
        "include",
        "lib",
        "lib32",
        "lib64",
        "libexec",
        "conf",
        "release",
        "build.txt",
        "pyvenv.cfg",
        "ssl",
    ];
    // A GCC from conda keeps its system's headers in a folder that is named after the target.
    let is_part = |name: &str| PARTS.contains(&name) || name.contains("-linux-gnu");
    let entries = fs::read_dir(prefix).into_iter().flatten().flatten();
    let parts = entries.filter(|it| it.file_name().to_str().is_some_and(is_part));
    parts.flat_map(|part| without_this_program(part.path())).collect()
}

/// `folder`; or if this program is installed there, all else in it. A student's program could
/// otherwise run this one for the answers.
fn without_this_program(folder: PathBuf) -> Vec<PathBuf> {
    let own = std::env::current_exe().unwrap_or_default();
    if fs::canonicalize(&folder).ok().as_deref() != own.parent() {
        return vec![folder];
    }
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    entries
        .filter(|path| fs::canonicalize(path).is_ok_and(|real| real.is_file() && real != own))
        .collect()
}

fn matching(pattern: &str) -> Vec<PathBuf> {
    let Some(start) = pattern.strip_suffix('*') else { return vec![pattern.into()] };
    let entries = fs::read_dir(Path::new(start).with_file_name("")).into_iter().flatten().flatten();
    entries
        .map(|entry| entry.path())
        .filter(|path| path.to_string_lossy().starts_with(start))
        .collect()
}
