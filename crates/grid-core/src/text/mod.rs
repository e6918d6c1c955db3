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
#[doc(hidden)]
pub mod lex;
mod locate;
mod memory;

#[doc(hidden)]
pub use self::{
    decode::decode_output,
    escape::{counted, grouped, is_invisible, is_unprintable, printable, quoted},
    file::OwnedText,
    memory::out_of_memory,
};
pub use departures::{Departure, Departures, Kind};
pub use diagnostic::{Diagnostic, Fault, Span};
pub use file::{MAX_INPUT_BYTES, Text, Unreadable};
pub use locate::{Locator, Place};
