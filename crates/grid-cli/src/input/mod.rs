//! Files, and the stream of cases in one.

mod cases;
mod file;

pub(crate) use cases::{CaseStream, Numbered, no_such_case, refuse, reread, warn_of_no_cases};
pub(crate) use file::{Input, read_whole};
