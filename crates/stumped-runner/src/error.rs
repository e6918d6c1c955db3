//! The faults of the machine.

use std::io::{self, ErrorKind};

/// Why a program could not be judged. None of these is a fault in its source.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// A language's compiler or interpreter was not found.
    #[error(
        "a source file in {language} needs `{tool}`, which is not installed or not on the PATH; \
         install {package}"
    )]
    MissingTool {
        /// The language's name.
        language: &'static str,
        /// The tool's usual name.
        tool: &'static str,
        /// What to install.
        package: &'static str,
    },
    /// A language's tools were found, but cannot build and run a trivial program.
    #[error(
        "the tools for {language} fail on a trivial program ({cause}); repair or install {package}"
    )]
    BrokenTool {
        /// The language's name.
        language: &'static str,
        /// What they said.
        cause: String,
        /// What to install.
        package: &'static str,
    },
    /// The temporary folder has no room.
    #[error("the disk of the temporary folder is full; make room, or set TMPDIR to another folder")]
    DiskFull,
    /// The sandbox is not available, or does not hold, for this reason.
    #[error("programs cannot be confined here: {0}")]
    Unconfined(String),
    /// A command did not start.
    #[error("cannot start `{name}`: {cause}")]
    CannotStart {
        /// The command's first word.
        name: String,
        /// The likely reason, or the system's.
        cause: String,
    },
    /// A file or a process could not be handled.
    #[error("cannot {action}: {cause}")]
    System {
        /// What was tried.
        action: String,
        /// The system's reason.
        cause: String,
    },
    /// [`Settings::is_interrupted`](crate::Settings::is_interrupted) held.
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    /// For `map_err`: the error of trying this `action`.
    pub(crate) fn trying(action: &str) -> impl Fn(io::Error) -> Self {
        move |error| match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Error::DiskFull,
            _ => Error::System { action: action.to_owned(), cause: without_code(&error) },
        }
    }
}

/// The system's words for `error`, without its number.
pub(crate) fn without_code(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().to_owned()
}
