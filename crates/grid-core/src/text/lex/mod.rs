//! What every reader is built from: characters, numbers, lines, and the text round a puzzle.

mod characters;
mod line_numbers;
mod lines;
pub mod markdown;
mod numbers;
mod titles;

pub use characters::{chars, first_line, is_blank, is_dash, is_line_end, is_short_dash, line_end};
pub use characters::{prefix, runs};
pub use line_numbers::find_line_numbers;
pub use lines::{Fragment, Lines};
pub use numbers::{entire, number, whole_number};
pub(crate) use titles::MOST_TITLES;
pub use titles::skip_title;

/// The result of a parser over bytes: the rest of the input, and what was read.
pub type Scanned<'t, T> = nom::IResult<&'t [u8], T>;
