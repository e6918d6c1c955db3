//! How a command ends.

use std::fmt::Display;
use std::io;

use super::console;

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

impl Status {
    pub(crate) fn code(self) -> u8 {
        match self {
            Status::Done => 0,
            Status::No => 1,
            Status::Refused => 2,
            Status::GaveUp => 3,
            Status::Interrupted => 130,
        }
    }
}

/// Why a command cannot go on.
#[derive(Debug)]
pub(crate) enum Failure {
    /// A message, to be printed as an error.
    Said(String),
    /// The error has been shown already.
    Shown,
    /// A signal has come.
    Interrupted,
}

impl Failure {
    /// `what` could not be done because of `error`.
    pub(crate) fn io(what: impl Display, error: &io::Error) -> Self {
        let cause = error.to_string();
        let without_code = cause.split(" (os error").next().unwrap_or_default();
        Failure::Said(format!("{what}: {without_code}"))
    }

    /// Says what it has to say, and gives its status.
    pub(crate) fn report(self) -> Status {
        match self {
            Failure::Said(message) => console::error(message),
            Failure::Shown => {}
            Failure::Interrupted => {
                console::error("interrupted");
                return Status::Interrupted;
            }
        }
        Status::Refused
    }
}

impl From<stumped_runner::Error> for Failure {
    fn from(error: stumped_runner::Error) -> Self {
        match error {
            stumped_runner::Error::Interrupted => Failure::Interrupted,
            error => Failure::Said(error.to_string()),
        }
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Failure::Said(message)
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Self {
        Failure::Said(message.to_owned())
    }
}
