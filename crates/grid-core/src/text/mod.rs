//! Reading files as people really save them.
//!
//! [`Text`] undoes the encoding. A puzzle's reader then yields its cases, adds each departure from
//! the contest's letter to [`Departures`], and stops at the first [`Fault`]. A [`Locator`] turns
//! their spans into lines and columns.
//!
//! The hidden items are the parts that the puzzle crates build their readers from. They are
//! unstable.

mod decode;
mod departures;
mod diagnostic;
mod escape;
mod grid_reader;
#[doc(hidden)]
pub mod lex;
mod line_numbers;
mod lines;
mod locate;
mod row;

pub use decode::{MAX_INPUT_BYTES, Text, Unreadable};
pub use departures::{Departure, Departures, Kind};
pub use diagnostic::{Diagnostic, Fault, Span};
#[doc(hidden)]
pub use escape::{counted, is_unprintable, printable, quoted};
#[doc(hidden)]
pub use grid_reader::{Frame, GridFormat, GridReader};
#[doc(hidden)]
pub use line_numbers::line_numbers;
#[doc(hidden)]
pub use lines::{Line, Lines};
pub use locate::{Locator, Place};
#[doc(hidden)]
pub use row::Spelling;
