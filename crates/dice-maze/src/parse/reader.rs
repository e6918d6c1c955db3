//! The mazes of a file in turn.
//!
//! The judge's [`Reading`] wins if it takes the whole file. To know that would need a pass over the
//! file before the first answer, so the choice is put off until the first maze that is not tidy.

use grid_core::text::lex::find_line_numbers;
use grid_core::text::{Departures, Fault, Kind, Text};
use grid_core::{Case, CaseReader};

use super::header::{Header, Next};
use super::words::{Reading, Words};
use super::{ending, lenient, name, shape, spreadsheet, squares, strict, tidy};
use crate::Maze;

#[derive(Clone)]
pub(super) struct Reader<'t> {
    text: &'t Text<'t>,
    words: Words<'t>,
    is_reading_chosen: bool,
    /// What follows the last maze. A maze is yielded only once this has been read, which shows that
    /// the maze was whole.
    ahead: Option<Next<'t>>,
}

impl CaseReader<Maze> for Reader<'_> {
    fn next_case(&mut self, departures: &mut Departures) -> Result<Option<Case<Maze>>, Fault> {
        if !self.is_reading_chosen {
            // `validate` wants every slip of spacing, which the tidy path does not note.
            if !departures.wants(Kind::SPACING)
                && let Some(case) = self.tidy_case(departures)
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
            Err(fault) if is_first => Err(find_line_numbers(self.text.as_str()).unwrap_or(fault)),
            result => result,
        }
    }
}

impl<'t> Reader<'t> {
    pub(super) fn new(text: &'t Text<'_>) -> Self {
        Self { text, words: Words::new(text.as_str()), is_reading_chosen: false, ahead: None }
    }

    /// The next case, if it and what follows it are tidy. If not, the reader stays where it is.
    fn tidy_case(&mut self, departures: &mut Departures) -> Option<Case<Maze>> {
        let mut words = self.words;
        let Next::Maze(header) = self.ahead.or_else(|| tidy::next(&mut words))? else {
            return None;
        };
        let case = squares::read_maze(self.text, &mut words, &header).ok()?;
        let after = words;
        self.ahead = Some(tidy::next(&mut words)?);
        shape::note(&header, &after, departures);
        self.words = words;
        Some(case)
    }

    fn choose_reading(&self) -> Reading {
        let mut as_judge = self.clone();
        loop {
            match as_judge.untidy_case(&mut Departures::ignored()) {
                Ok(Some(_)) => {}
                Ok(None) => return Reading::Judge,
                Err(_) if spreadsheet::has_table(self.words.lines) => return Reading::Table,
                Err(_) => return Reading::Lenient,
            }
        }
    }

    /// The next case under the current reading, however it is written.
    fn untidy_case(&mut self, departures: &mut Departures) -> Result<Option<Case<Maze>>, Fault> {
        let next = match self.ahead {
            Some(next) => next,
            None => self.untidy_next(None, departures)?,
        };
        let Next::Maze(header) = next else { return Ok(None) };
        if header.start().is_none() {
            // An empty cell slides the later numbers along, and so would explain the header.
            spreadsheet::check_cells(&self.words, &header)?;
        }
        let case = squares::read_maze(self.text, &mut self.words, &header)?;
        name::note_warnings(header.name, self.text, departures);
        shape::note(&header, &self.words, departures);
        strict::note_maze(&case, &header, &self.words, departures);
        self.ahead = Some(self.untidy_next(Some(&header), departures)?);
        Ok(Some(case))
    }

    /// Reads the header or the ending that follows the maze whose header was `previous`.
    fn untidy_next(
        &mut self,
        previous: Option<&Header<'t>>,
        departures: &mut Departures,
    ) -> Result<Next<'t>, Fault> {
        let words = &mut self.words;
        let gap_start = words.at();
        let name = match words.reading {
            Reading::Judge => words.next(),
            Reading::Lenient | Reading::Table => lenient::name(words, previous, departures)?,
        };
        strict::note_gap(words, gap_start..name.map_or(words.at(), |name| name.start), departures);

        if let Some(name) = name
            && !ending::is_ending(name, words)
        {
            if previous.is_some() {
                squares::check_no_late_goal(name, words)?;
            }
            return Header::read(name, words).map(Next::Maze);
        }
        if previous.is_none() {
            ending::check_meant_empty(name, words)?;
        }
        ending::finish(name, words, departures)?;
        Ok(Next::End)
    }
}
