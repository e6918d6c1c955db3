//! Levels from text.
//!
//! A level is a size, and then rows of `.` air, `#` wall, `|` ladder and exactly two `*` doors.
//! A `GridReader` reads the rows, and a `Packer` packs each as it comes and notes the doors.

use std::str::FromStr;

use grid_core::grid_file::{GridFormat, GridReader, Header};
use grid_core::text::{Departures, Diagnostic, Fault, Span, Text, out_of_memory};
use grid_core::{CaseReader, Parse, ParseError, Pos, Size};

use crate::level::{self, Packer};
use crate::{InvalidLevel, Level};

impl GridFormat for Level {
    const CELLS: &'static [u8] = b".#|*";
    const LEGEND: &'static str = "the cells are `.` air, `#` wall, `|` ladder and `*` door";
    const BAR: &'static str = "ladder";
    const MAX_SIZE: Size = Level::MAX_SIZE;
    const CONTEST_SIZE: Size = Level::CONTEST_SIZE;
}

fn read_level(
    grids: &mut GridReader<'_, Level>,
    header: &Header,
    departures: &mut Departures,
) -> Result<Level, Fault> {
    let row_bytes = level::row_bytes(header.size);
    let mut packer = Packer::new(grids.allocate(header, row_bytes)?);
    grids.read_rows(header, departures, |row| packer.push_row(row))?;
    let span = header.span.clone();
    packer.finish(header.size).map_err(|invalid| match invalid {
        InvalidLevel::Doors(_) => wrong_doors(grids, &packer.doors, span).into(),
        // The size is within the limit, so this is a 32-bit target that cannot index its bits.
        InvalidLevel::TooLarge => out_of_memory(Level::NOUN, header.size.rows * row_bytes, span),
    })
}

fn wrong_doors(grids: &GridReader<'_, Level>, doors: &[Pos], header: Span) -> Diagnostic {
    match *doors {
        [] => Diagnostic::new(header, "this level has no door; it needs two")
            .help("mark each door with `*`"),
        [only] => Diagnostic::new(header, "this level has one door; it needs two")
            .related(grids.locate(only), "the only door")
            .help("mark the other door with `*`"),
        [.., second, third] => {
            Diagnostic::new(grids.locate(third), "a third door; a level has exactly two")
                .related(grids.locate(second), "the second door")
                .help("keep two of the `*`, and make the others `.`")
        }
    }
}

impl Parse for Level {
    const NOUN: &'static str = "level";

    fn reader<'t>(text: &'t Text<'_>) -> impl CaseReader<Self> + 't {
        GridReader::new(text, read_level)
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_one(text)
    }
}
