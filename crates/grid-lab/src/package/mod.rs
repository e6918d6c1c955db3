//! A puzzle as a problem package for a judge.

mod files;
mod settings;
mod statement;

use crate::contest::Group;
pub use files::{File, Package};
pub use settings::{BAPCTOOLS_FILE, BAPCTOOLS_SETTINGS};

/// One test.
#[derive(Debug)]
pub struct TestText {
    /// The group that it counts in.
    pub group: Group,
    /// The stem of its files' names.
    pub name: String,
    /// Its input.
    pub input: String,
    /// The jury's answer.
    pub answer: String,
}
