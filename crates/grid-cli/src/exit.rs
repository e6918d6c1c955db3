//! How a command ends.

use std::io;
use std::process::ExitCode;

/// A command's outcome. When several apply, the greatest stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    #[default]
    Done,
    /// A search reached a limit.
    GaveUp,
    /// The verdict is no.
    No,
    /// Bad usage, input or output.
    Refused,
    /// A signal cut it short.
    Interrupted,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Done => 0,
            Status::No => 1,
            Status::Refused => 2,
            Status::GaveUp => 3,
            Status::Interrupted => 130,
        })
    }
}

/// Why a command cannot go on.
#[derive(Debug)]
pub(crate) enum Failure {
    /// This is to be said as an error, with status 2.
    Said(String),
    /// The error has been shown already.
    Shown,
    /// Nobody is reading the output any more.
    ClosedPipe,
}

impl Failure {
    /// `what` could not be done because of `error`.
    pub(crate) fn io(what: impl std::fmt::Display, error: &io::Error) -> Self {
        let cause = error.to_string();
        Failure::Said(format!("{what}: {}", cause.split(" (os error").next().unwrap_or_default()))
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Failure::Said(message)
    }
}

pub(crate) type Ending = Result<Status, Failure>;
