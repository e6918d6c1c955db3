//! Boards from text: in the contest's format, or else in one of those that count in pegs.

mod cells;
mod pegs;
mod warnings;

use std::str::FromStr;

use grid_core::grid_file::GridReader;
use grid_core::text::{Departures, Fault, Text};
use grid_core::{Case, CaseReader, Parse, ParseError};

use crate::Board;

enum Reader<'t> {
    Cells(GridReader<'t, Board>),
    Pegs(pegs::Reader<'t>),
}

impl CaseReader<Board> for Reader<'_> {
    fn next_case(&mut self, departures: &mut Departures) -> Result<Option<Case<Board>>, Fault> {
        match self {
            Reader::Cells(reader) => reader.next_case(departures),
            Reader::Pegs(reader) => reader.next_case(departures),
        }
    }
}

impl Parse for Board {
    const NOUN: &'static str = "board";

    fn reader<'t>(text: &'t Text<'_>) -> impl CaseReader<Self> + 't {
        // A file is the contest's if its first board can be read as such, so that no title,
        // however it is worded, can make it anything else.
        if GridReader::new(text, cells::read_board).next_case(&mut Departures::ignored()).is_err()
            && let Some(reader) = pegs::Reader::of(text)
        {
            return Reader::Pegs(reader);
        }
        Reader::Cells(GridReader::new(text, cells::read_board))
    }

    fn file_opening(count: usize) -> Option<String> {
        Some(format!("{count}\n"))
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_one(text)
    }
}
