//! The commands. Each module has its flags, whose doc comments are their help, and its work.

pub(crate) mod analyze;
pub(crate) mod check;
mod command;
pub(crate) mod draw;
mod examine;
pub(crate) mod explain;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod package;
pub(crate) mod play;
mod problem_tests;
mod seed;
pub(crate) mod solve;
pub(crate) mod stress;
pub(crate) mod validate;

pub(crate) use command::Command;
