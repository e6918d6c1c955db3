//! Finding a language's tools, and the folders that they need to read.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::error::Error;
use crate::language::{Language, Locate};
use crate::process::{Limits, Run};
use crate::runner::Runner;
use crate::sandbox;

/// The words of a broken tool's message that are passed on.
const MOST_WORDS: usize = 40;
const LOCATING: Limits = Limits::of_time(Duration::from_secs(60));

/// The tools of one language.
pub(crate) struct Toolchain {
    /// The compiler or interpreter.
    pub(crate) tool: PathBuf,
    /// The language's [second tool](Language::second_tool), if that is installed.
    pub(crate) second_tool: Option<PathBuf>,
    /// What a sandbox must let them read, beyond the system's folders.
    pub(crate) readable: Vec<PathBuf>,
}

impl Toolchain {
    pub(crate) fn find(language: &'static Language, runner: &Runner) -> Result<Self, Error> {
        let Language { name, tools, package, .. } = *language;
        let mut error = Error::MissingTool { language: name, tool: tools[0], package };
        for found in tools.iter().flat_map(which::which_all).flatten() {
            match Self::behind(found, language, runner) {
                Err(broken @ Error::BrokenTool { .. }) => error = broken,
                result => return result,
            }
        }
        Err(error)
    }

    /// The toolchain behind a tool that was `found` on the PATH.
    fn behind(found: PathBuf, language: &'static Language, runner: &Runner) -> Result<Self, Error> {
        let ask = |arguments| {
            let mut command = Command::new(&found);
            // A file in the present folder, such as `rust-toolchain.toml`, must not choose the tool.
            command.args(arguments).current_dir(runner.folder());
            let run = runner.execute_tool(command, LOCATING)?;
            let printed = String::from_utf8_lossy(&run.stdout);
            let paths = Vec::from_iter(printed.lines().map(|line| PathBuf::from(line.trim())));
            match paths.first() {
                Some(path) if path.is_absolute() => Ok(paths),
                _ => Err(broken(language, &complaint(&run))),
            }
        };
        let (tool, mut readable) = match language.locate {
            Locate::OnThePath => (found.clone(), Vec::new()),
            Locate::PrintsPath(arguments) => {
                let paths = ask(arguments)?;
                (paths[0].clone(), paths[1..].iter().flat_map(|it| sandbox::tools_in(it)).collect())
            }
            Locate::PrintsRoot(arguments) => {
                let root = ask(arguments)?.swap_remove(0);
                // Debian's Go keeps links there to folders elsewhere.
                let inside = fs::read_dir(&root).into_iter().flatten().flatten();
                (root.join("bin").join(language.tools[0]), inside.map(|it| it.path()).collect())
            }
        };
        // A JDK's own `java` can run all that its compiler makes, and the one on the PATH may not.
        let second_tool = language.second_tool.and_then(|name| {
            let beside = fs::canonicalize(&tool).ok().map(|real| real.with_file_name(name));
            beside.filter(|path| path.is_file()).or_else(|| which::which(name).ok())
        });
        for path in [&tool].into_iter().chain(&second_tool) {
            readable.extend(needs_of(path));
            readable.extend(fs::canonicalize(path).iter().flat_map(|real| needs_of(real)));
        }
        readable.sort();
        readable.dedup();
        runner.sandbox.iter().try_for_each(|sandbox| sandbox.check_privacy(&readable))?;
        Ok(Self { tool, second_tool, readable })
    }

    /// The folders that hold the tools.
    pub(crate) fn folders(&self) -> impl Iterator<Item = &Path> {
        [&self.tool].into_iter().chain(&self.second_tool).filter_map(|tool| tool.parent())
    }
}

/// A tool, and what was installed with it if it is at `PREFIX/bin/NAME`.
fn needs_of(tool: &Path) -> Vec<PathBuf> {
    let prefix = tool.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
    [tool.to_owned()].into_iter().chain(prefix.into_iter().flat_map(sandbox::tools_in)).collect()
}

/// The error of a language whose tools gave these `messages` when they should have worked.
pub(crate) fn broken(language: &Language, messages: &str) -> Error {
    let said = Vec::from_iter(messages.split_whitespace().take(MOST_WORDS)).join(" ");
    let cause = if said.is_empty() { "they gave no message".to_owned() } else { said };
    Error::BrokenTool { language: language.name, cause, package: language.package }
}

/// All that a tool said in a `run` that failed.
pub(crate) fn complaint(run: &Run) -> String {
    format!("{}{}", run.stderr, String::from_utf8_lossy(&run.stdout))
}
