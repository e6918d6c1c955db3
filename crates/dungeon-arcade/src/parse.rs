//! Levels from text.

use std::str::FromStr;

use grid_core::text::{Departures, Diagnostic, Fault, GridFormat, GridReader, Header};
use grid_core::text::{Shortage, Span, Text};
use grid_core::{Case, CaseReader, Parse, ParseError, Pos, Size};

use crate::level::{self, Packer};
use crate::{InvalidLevel, Level};

struct Format;

impl GridFormat for Format {
    const NOUN: &'static str = "level";
    const CELLS: &'static [u8] = b".#|*";
    const LEGEND: &'static str = "the cells are `.` air, `#` wall, `|` ladder and `*` door";
    const BARS: &'static str = "ladders";
    const MAX_SIZE: Size = Level::MAX_SIZE;
    const CONTEST_SIZE: Size = Level::CONTEST_SIZE;
}

struct Reader<'t> {
    grids: GridReader<'t, Format>,
}

impl CaseReader<Level> for Reader<'_> {
    fn next_case(&mut self, departures: &mut Departures) -> Result<Option<Case<Level>>, Fault> {
        let Some(header) = self.grids.next_header(departures)? else { return Ok(None) };
        let row_bytes = level::row_bytes(header.size);
        let mut packer = Packer::new(self.grids.allocate(&header, row_bytes)?);
        let span = self.grids.read_rows(&header, departures, |row| packer.push_row(row))?;
        match packer.finish(header.size) {
            Ok(level) => Ok(Some(Case::new(level, span))),
            Err(InvalidLevel::Doors(_)) => self.wrong_doors(packer.doors(), header).refuse(),
            // The size is within the limit, so this is a 32-bit target that cannot index its bits.
            Err(InvalidLevel::TooLarge) => {
                let bytes = header.size.rows * row_bytes;
                Err(Shortage::OutOfMemory.fault(Format::NOUN, bytes, header.span))
            }
        }
    }
}

impl Reader<'_> {
    fn wrong_doors(&self, doors: &[Pos], header: Header) -> Diagnostic {
        match *doors {
            [] => Diagnostic::new(header.span, "this level has no door; it needs two")
                .help("mark each door with `*`"),
            [only] => Diagnostic::new(header.span, "this level has one door; it needs two")
                .related(self.grids.locate(only), "the only door")
                .help("mark the other door with `*`"),
            [.., second, third] => {
                Diagnostic::new(self.grids.locate(third), "a third door; a level has exactly two")
                    .related(self.grids.locate(second), "the second door")
                    .help("keep two of the `*`, and make the others `.`")
            }
        }
    }
}

impl Parse for Level {
    const NOUN: &'static str = Format::NOUN;

    fn reader<'t>(text: &'t Text<'_>) -> impl CaseReader<Self> + 't {
        Reader { grids: GridReader::new(text) }
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_one(text)
    }
}

/// The first wall of each row in `span`, which the task without walls does not allow.
pub(crate) fn walls(text: &[u8], span: Span) -> Vec<Diagnostic> {
    let mut walls = Vec::new();
    let mut at = span.start;
    for row in text[span].split(|byte| matches!(byte, b'\n' | b'\r')) {
        if let Some(col) = memchr::memchr(b'#', row) {
            walls
                .push(Diagnostic::new(at + col..at + col + 1, "a wall, in the task that has none"));
        }
        at += row.len() + 1;
    }
    walls
}
