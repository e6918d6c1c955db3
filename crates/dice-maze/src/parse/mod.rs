//! Mazes from text.
//!
//! A maze is a name, a [`header`] of six numbers, and its [`squares`]. The numbers are the rows and
//! columns, the start's row and column, and the die's top and front. The judge takes it all as
//! [`words`] and ignores the lines. People also write titles and names with spaces ([`lenient`]),
//! and export from a [`spreadsheet`]. The [`reader`] chooses between those readings; a [`tidy`] maze
//! means the same in all of them, and has a fast path.

mod bulk;
mod ending;
mod header;
mod lenient;
mod name;
mod reader;
mod shape;
mod spreadsheet;
mod squares;
mod strict;
mod tidy;
mod title;
mod words;

use std::str::FromStr;

use grid_core::text::Text;
use grid_core::{CaseReader, Parse, ParseError};

use crate::Maze;
use reader::Reader;

impl Parse for Maze {
    const NOUN: &'static str = "maze";
    const FILE_ENDING: &'static str = "END\n";

    fn reader<'t>(text: &'t Text<'_>) -> impl CaseReader<Self> + 't {
        Reader::new(text)
    }
}

impl FromStr for Maze {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_one(text)
    }
}
