//! Mazes from text.
//!
//! A file can be read in two ways (see [`Reading`]), and the judge's way wins if it takes the whole
//! file. To know that would need a pass over the file before the first answer. But on tidy mazes
//! the two readings agree, so the choice is put off until the first place where they might not.

mod bulk;
mod header;
mod letter;
mod opening;
mod sheet;
mod squares;
mod words;

use std::str::FromStr;

use grid_core::text::{Departures, Fault, Kind, Text, line_numbers};
use grid_core::{Case, CaseReader, Parse, ParseError};

use crate::Maze;
use header::RawHeader;
use opening::Opening;
use words::{Reading, Words};

/// The name that ends a file.
const END: &[u8] = b"END";

#[derive(Clone)]
struct Reader<'t> {
    text: &'t Text<'t>,
    words: Words<'t>,
    is_reading_chosen: bool,
    /// What follows the last maze. It is read first, as it shows that the maze was whole.
    ahead: Option<Opening<'t>>,
}

impl CaseReader<Maze> for Reader<'_> {
    fn next_case(&mut self, departures: &mut Departures) -> Result<Option<Case<Maze>>, Fault> {
        if !self.is_reading_chosen {
            let before = self.clone();
            if !departures.wants(Kind::SPACING)
                && let Some(case) = self.tidy_case()
            {
                return Ok(case);
            }
            *self = before;
            self.choose_reading(departures);
        }
        if self.ahead.is_some() {
            return self.case(departures);
        }
        self.case(departures)
            .map_err(|fault| line_numbers(self.text.bytes()).err().unwrap_or(fault))
    }
}

impl<'t> Reader<'t> {
    /// The next case, if it and what follows it mean the same under both readings.
    fn tidy_case(&mut self) -> Option<Option<Case<Maze>>> {
        let header = match self.ahead.take().or_else(|| opening::tidy(&mut self.words))? {
            Opening::Maze(header) => header,
            Opening::End => return Some(None),
        };
        let case = self.maze(&header, &mut Departures::ignored()).ok()?;
        self.ahead = Some(opening::tidy(&mut self.words)?);
        Some(Some(case))
    }

    fn choose_reading(&mut self, departures: &mut Departures) {
        self.is_reading_chosen = true;
        self.text.note_form(departures);
        let (mut trial, mut ignored) = (self.clone(), Departures::ignored());
        let mut results = std::iter::from_fn(|| trial.case(&mut ignored).transpose());
        if results.any(|result| result.is_err()) {
            self.words.reading = Reading::Lenient;
        }
    }

    fn case(&mut self, departures: &mut Departures) -> Result<Option<Case<Maze>>, Fault> {
        let opening = match self.ahead.take() {
            Some(opening) => opening,
            None => opening::read(&mut self.words, None, departures)?,
        };
        let Opening::Maze(header) = opening else { return Ok(None) };
        let case = self.maze(&header, departures)?;
        letter::note_departures(&case, &header, self.text.bytes(), departures);
        self.ahead = Some(opening::read(&mut self.words, Some(&header), departures)?);
        Ok(Some(case))
    }

    /// Reads the squares that follow `header`.
    fn maze(
        &mut self,
        header: &RawHeader<'t>,
        departures: &mut Departures,
    ) -> Result<Case<Maze>, Fault> {
        let (size, start, die) = header.check()?;
        let squares = squares::read(&mut self.words, header, size)?;
        let maze = Maze { name: header.name(departures), squares, start, die };
        Ok(Case::new(maze, header.name.start..self.words.at()))
    }
}

impl Parse for Maze {
    const NOUN: &'static str = "maze";

    fn reader<'t>(text: &'t Text<'_>) -> impl CaseReader<Self> + 't {
        Reader { text, words: Words::new(text.bytes()), is_reading_chosen: false, ahead: None }
    }

    fn write_file(mazes: &[Self]) -> String {
        mazes.iter().map(Maze::to_string).chain(["END\n".to_owned()]).collect()
    }
}

impl FromStr for Maze {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_one(text)
    }
}
