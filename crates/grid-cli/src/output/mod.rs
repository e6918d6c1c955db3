//! Results go to standard output or to files; everything else goes to standard error.

mod buffer;
pub(crate) mod console;
mod exit;
pub(crate) mod figures;
pub(crate) mod files;
pub(crate) mod json;
pub(crate) mod paint;
mod pairs;
mod printer;
pub(crate) mod progress;
pub(crate) mod screen;
pub(crate) mod spool;
mod tally;

pub(crate) use buffer::Buffer;
pub(crate) use exit::{Failure, Status};
pub(crate) use pairs::Pairs;
pub(crate) use printer::{Pending, Printer, Purpose};
pub(crate) use tally::Tally;
