//! The format of stubbscroll's SOLVER: a size in pegs, and a map of cells in which water is blank.
//!
//! ```text
//! size 3 1
//! map
//! S-* T
//! ```

use grid_core::text::lex::{self, Fragment, markdown};
use grid_core::text::{Departures, Diagnostic, Fault, Span, quoted};
use grid_core::{Pos, Size};

use super::layout::{Layout, hexagonal};
use super::scan::{self, Scanner};
use crate::Cell;
use crate::board::notation::{Notation, is_peg};

const SIZE_LINE: &str = "`size`, a width and a height";
const LEGEND: &str =
    "the cells are a space, `*` stump, `S` start, `T` goal, and `-` or `|` for a plank";

pub(super) fn is_statement(line: Fragment<'_>) -> bool {
    line.is("map") || size_in(line).is_some()
}

/// The pegs that `size W H` gives.
fn size_in(line: Fragment<'_>) -> Option<Size> {
    let mut tokens = scan::words(line);
    tokens.next().filter(|keyword| keyword.is("size"))?;
    let cols = scan::number(tokens.next()?)?;
    let rows = scan::number(tokens.next()?)?;
    tokens.next().is_none().then_some(Size::new(rows, cols))
}

pub(super) fn read(
    scanner: &mut Scanner<'_>,
    departures: &mut Departures,
) -> Result<Option<Layout>, Fault> {
    let Some(opening) = scanner.opening(is_statement, SIZE_LINE, departures)? else {
        return Ok(None);
    };
    let pegs = size_in(opening).ok_or_else(|| scan::unexpected(opening, SIZE_LINE))?;
    let mut layout = Layout::new(pegs, opening.span(), Notation::Pegs)?;
    scanner.pass(opening);
    let keyword = scanner.peek(departures).ok_or_else(|| scan::lacking(opening.span(), "`map`"))?;
    if !keyword.is("map") {
        return Err(scan::unexpected(keyword, "`map`"));
    }
    scanner.pass(keyword);

    // A row may begin with water, so only as much indentation goes as the keyword has.
    let indent = scanner.indent_of(keyword);
    let mut row = 0;
    loop {
        let before = scanner.lines;
        let Some(line) = scanner.next_row() else { break };
        let trimmed = line.part(line.text.trim_start());
        if is_statement(trimmed) || markdown::is_fence(trimmed.text) {
            scanner.lines = before;
            break;
        } else if !trimmed.text.starts_with('#') {
            read_row(&mut layout, row, scan::unindented(line, indent))?;
            row += 1;
        }
    }
    Ok(Some(layout))
}

fn read_row(
    layout: &mut Layout,
    row: usize,
    characters: impl Iterator<Item = (Span, char)>,
) -> Result<(), Fault> {
    for (col, (span, character)) in characters.enumerate() {
        let cell = match character {
            _ if scan::is_water(character) => continue,
            '*' => Cell::Stump,
            'S' | 's' => Cell::Begin,
            'T' | 't' => Cell::End,
            '|' | '¦' | '│' => Cell::Along,
            '/' | '\\' => return Err(hexagonal(span)),
            _ if character == '-' || lex::is_short_dash(character) => Cell::Across,
            _ => {
                let found = quoted(character.to_string());
                return Diagnostic::new(span, format!("{found} is not a cell"))
                    .help(LEGEND)
                    .refuse();
            }
        };
        let pos = Pos::new(row, col);
        let size = layout.grid.size();
        if !size.contains(pos) {
            return Diagnostic::new(span, format!("this is off the map of {size} cells"))
                .related(layout.opening.clone(), "the size in pegs, width first")
                .refuse();
        } else if cell.is_stump() && !is_peg(pos) {
            return Diagnostic::new(span, "this stump is between two pegs")
                .help("pegs are in every other row and column, from the first; a blank row counts")
                .refuse();
        }
        layout.set(pos, cell, span);
    }
    Ok(())
}
