//! The files of other plank solvers, and River Crossing cards. All three count in pegs.

mod card;
mod layout;
mod lm_solve;
mod map;
mod scan;

use grid_core::text::lex::{Fragment, Lines};
use grid_core::text::{Departures, Diagnostic, Fault, Kind, Text};
use grid_core::{Case, CaseReader};

use crate::Board;
use layout::Layout;
use scan::{SEARCHED_LINES, Scanner};

const NOT_THE_CONTESTS: Kind = Kind::quiet("peg format");

#[derive(Clone, Copy)]
struct Format {
    name: &'static str,
    /// Whether a line shows that its file is in this format.
    is_statement: fn(Fragment<'_>) -> bool,
    read: fn(&mut Scanner<'_>, &mut Departures) -> Result<Option<Layout>, Fault>,
}

const FORMATS: [Format; 3] = [
    Format { name: "a card", is_statement: card::is_statement, read: card::read },
    Format { name: "a map of pegs", is_statement: map::is_statement, read: map::read },
    Format {
        name: "LM-Solve's format",
        is_statement: lm_solve::is_statement,
        read: lm_solve::read,
    },
];

pub(super) struct Reader<'t> {
    text: &'t Text<'t>,
    format: Format,
    scanner: Scanner<'t>,
}

impl<'t> Reader<'t> {
    /// A reader of `text`, if some line of it is of one of the formats.
    pub(super) fn of(text: &'t Text<'_>) -> Option<Self> {
        let format_of = |line| FORMATS.into_iter().find(|format| (format.is_statement)(line));
        let format = Lines::new(text.as_str()).take(SEARCHED_LINES).find_map(format_of)?;
        Some(Self { text, format, scanner: Scanner::new(text.as_str()) })
    }
}

impl CaseReader<Board> for Reader<'_> {
    fn next_case(&mut self, departures: &mut Departures) -> Result<Option<Case<Board>>, Fault> {
        if !self.scanner.has_read_a_board {
            self.text.note_form(departures);
        }
        let Format { name, read, .. } = self.format;
        let Some(layout) = read(&mut self.scanner, departures)? else { return Ok(None) };
        self.scanner.has_read_a_board = true;
        let span = layout.opening.start..self.scanner.lines.at;
        departures.add(NOT_THE_CONTESTS, || {
            let message = format!("{name}; the contest has a size and then rows of cells");
            Diagnostic::new(layout.opening.clone(), message)
        });
        Ok(Some(Case::new(layout.finish(departures)?, span)))
    }
}
