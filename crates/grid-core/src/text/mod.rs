//! Reading files as people really save them.
//!
//! [`Text`] undoes the encoding. A puzzle's reader then yields its cases, adds each departure from
//! the contest's format to [`Departures`], and stops at the first [`Fault`]. A [`Locator`] turns
//! their spans into lines and columns.
//!
//! Reading takes time linear in the text. A whole file may be on one line, so no step that is taken
//! for each case looks for the start or the end of its line.
//!
//! The hidden items are the parts that the puzzle crates build their readers from. They are
//! unstable.

mod decode;
mod departures;
mod diagnostic;
mod escape;
mod file;
mod grid;
#[doc(hidden)]
pub mod lex;
mod line_numbers;
mod lines;
mod locate;
#[doc(hidden)]
pub mod markdown;
#[doc(hidden)]
pub mod memory;
mod titles;

#[doc(hidden)]
pub use decode::decode_output;
pub use departures::{Departure, Departures, Kind};
pub use diagnostic::{Diagnostic, Fault, Span};
#[doc(hidden)]
pub use escape::{counted, grouped, is_invisible, is_unprintable, printable, quoted};
#[doc(hidden)]
pub use file::OwnedText;
pub use file::{MAX_INPUT_BYTES, Text, Unreadable};
#[doc(hidden)]
pub use grid::{GridFormat, GridReader, Header, Spelling};
#[doc(hidden)]
pub use line_numbers::find_line_numbers;
#[doc(hidden)]
pub use lines::{Fragment, Lines};
pub use locate::{Locator, Place};
#[doc(hidden)]
pub use titles::Titles;
