//! The parts of the command line that commands share.

pub(crate) mod completions;
pub(crate) mod rules;
mod shared;
pub(crate) mod values;

pub(crate) use shared::{Files, Format, Judging, OneFile, Shared};
