//! Levels from text.

use std::str::FromStr;

use grid_core::text::{Departures, Diagnostic, Fault, GridFormat, GridReader, Lines, Span, Text};
use grid_core::{Case, CaseReader, Parse, ParseError, Size};

use crate::Level;
use crate::level::Packer;

struct Format;

impl GridFormat for Format {
    const NOUN: &'static str = "level";
    const CELLS: &'static [u8] = b".#|*";
    const LEGEND: &'static str = "the cells are `.` air, `#` wall, `|` ladder and `*` door";
    const MAX_SIZE: Size = Level::MAX_SIZE;
    const CONTEST_SIZE: Size = Level::CONTEST_SIZE;
    const COUNTED: bool = false;
}

struct Reader<'t>(GridReader<'t, Format>);

impl CaseReader<Level> for Reader<'_> {
    fn next_case(&mut self, departures: &mut Departures) -> Result<Option<Case<Level>>, Fault> {
        let mut packer = Packer::default();
        let Some(frame) = self.0.next_grid(departures, |row| packer.push_row(row))? else {
            return Ok(None);
        };
        if let Ok(level) = packer.finish(frame.size) {
            return Ok(Some(Case::new(level, frame.span)));
        }
        match packer.doors[..] {
            [] => Diagnostic::new(frame.header, "this level has no door; it needs two")
                .help("mark each door with `*`"),
            [only] => Diagnostic::new(frame.header, "this level has one door; it needs two")
                .related(self.0.locate(only), "the only door")
                .help("mark the other door with `*`"),
            [.., second, third] => {
                Diagnostic::new(self.0.locate(third), "a third door; a level has exactly two")
                    .related(self.0.locate(second), "the second door")
                    .help("keep two of the `*`, and make the others `.`")
            }
        }
        .refuse()
    }
}

impl Parse for Level {
    const NOUN: &'static str = Format::NOUN;

    fn reader<'t>(text: &'t Text<'_>) -> impl CaseReader<Self> + 't {
        Reader(GridReader::new(text))
    }

    fn write_file(levels: &[Self]) -> String {
        levels.iter().map(Level::to_string).collect()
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
    let rows = Lines { text: &text[..span.end], at: span.start };
    let walls = rows.filter_map(|row| Some(row.start + memchr::memchr(b'#', row.bytes)?));
    walls.map(|at| Diagnostic::new(at..at + 1, "a wall, in the task that has none")).collect()
}
