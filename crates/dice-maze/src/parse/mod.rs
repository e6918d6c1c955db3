//! Mazes from text.
//!
//! A file can be read in several ways (see [`Reading`]), and the judge's way wins if it takes the
//! whole file. To know that would need a pass over the file before the first answer. But on tidy
//! mazes the readings agree, so the choice is put off until the first place where they might not.

mod bulk;
mod ending;
mod header;
mod lenient;
mod name;
mod opening;
mod pieces;
mod spreadsheet;
mod squares;
mod strict;
mod tidy;
mod title;
mod words;

use std::str::FromStr;

use grid_core::text::{Departures, Fault, Kind, Span, Text, find_line_numbers};
use grid_core::{Case, CaseReader, Parse, ParseError};

use crate::Maze;
use crate::maze::Goal;
use header::RawHeader;
use opening::Opening;
use words::{Reading, Words};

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
            // The tidy path notes no departures, so validation cannot take it.
            if !departures.wants(Kind::SPACING)
                && let Some(case) = self.tidy_case()
            {
                return Ok(Some(case));
            }
            self.text.note_form(departures);
            self.words.reading = self.choose_reading();
            self.is_reading_chosen = true;
        }
        let is_first = self.ahead.is_none();
        match self.untidy_case(departures) {
            // A fault in the first maze may be only a symptom of how the whole file was copied.
            Err(fault) if is_first => Err(find_line_numbers(self.text.bytes()).unwrap_or(fault)),
            result => result,
        }
    }
}

impl Reader<'_> {
    /// The next case, if it and what follows it mean the same under every reading. If not, the
    /// reader stays where it is.
    fn tidy_case(&mut self) -> Option<Case<Maze>> {
        let mut words = self.words;
        let opening = match self.ahead {
            Some(opening) => opening,
            None => tidy::opening(&mut words)?,
        };
        let Opening::Maze(header) = &opening else { return None };
        let case = read_maze(self.text, &mut words, header).ok()?;
        self.ahead = Some(tidy::opening(&mut words)?);
        self.words = words;
        Some(case)
    }

    fn choose_reading(&self) -> Reading {
        let mut as_judge = self.clone();
        let mut ignored = Departures::ignored();
        loop {
            match as_judge.untidy_case(&mut ignored) {
                Ok(Some(_)) => {}
                Ok(None) => return Reading::Judge,
                Err(_) if spreadsheet::has_table(self.words.lines) => return Reading::Table,
                Err(_) => return Reading::Lenient,
            }
        }
    }

    /// The next case under the current reading, however it is written.
    fn untidy_case(&mut self, departures: &mut Departures) -> Result<Option<Case<Maze>>, Fault> {
        let opening = match self.ahead.take() {
            Some(opening) => opening,
            None => opening::read(&mut self.words, None, departures)?,
        };
        let Opening::Maze(header) = opening else { return Ok(None) };
        if self.words.reading != Reading::Judge && header.checked().is_none() {
            // An empty cell slides the later numbers along, and so would explain the header.
            spreadsheet::check_cells(&self.words, &header)?;
        }
        let case = read_maze(self.text, &mut self.words, &header)?;
        name::note_warnings(header.name, self.text, departures);
        strict::note_departures(&case, &header, &self.words, departures);
        self.ahead = Some(opening::read(&mut self.words, Some(&header), departures)?);
        Ok(Some(case))
    }
}

/// Reads the squares that follow `header`.
#[inline(always)]
fn read_maze(
    text: &Text<'_>,
    words: &mut Words<'_>,
    header: &RawHeader<'_>,
) -> Result<Case<Maze>, Fault> {
    let checked = header.check()?;
    // A square takes one byte.
    let bytes = checked.size.area() + name::heap_bytes(header.name);
    let too_large = |shortage| header.too_large(shortage, bytes);
    text.check_room(bytes).map_err(too_large)?;
    let buffer = squares::allocate(words, checked.size).map_err(too_large)?;
    let squares::Squares { grid, goal } = squares::read(buffer, words, header, checked.size)?;
    let name = name::decode(header.name).map_err(too_large)?;
    let goal = goal.map(Goal::at);
    let maze = Maze { name, squares: grid, start: checked.start, die: checked.die, goal };
    Ok(Case::new(maze, header.name.start..words.at()))
}

impl Parse for Maze {
    const NOUN: &'static str = "maze";

    fn reader<'t>(text: &'t Text<'_>) -> impl CaseReader<Self> + 't {
        pieces::reader_after(text, 0)
    }

    fn piece_end(text: &Text<'_>, start: usize) -> Option<usize> {
        pieces::end(text, start)
    }

    fn read_piece(text: &Text<'_>, piece: Span) -> Option<Vec<Self>> {
        pieces::read(text, piece)
    }

    fn reader_after<'t>(text: &'t Text<'_>, start: usize) -> impl CaseReader<Self> + 't {
        pieces::reader_after(text, start)
    }

    fn write_file(mazes: &[Self]) -> String {
        let mut file: String = mazes.iter().map(Maze::to_string).collect();
        file.push_str("END\n");
        file
    }
}

impl FromStr for Maze {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_one(text)
    }
}
