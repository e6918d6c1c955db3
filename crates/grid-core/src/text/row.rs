//! One row of a grid of characters: quickly if it is tidy, and in the contest's spelling if not.

use nom::Parser;
use nom::bytes::complete::take;
use nom::combinator::verify;
use nom::sequence::terminated;

use super::lex::{self, Parsed};
use super::{Departures, Diagnostic, Fault, GridFormat, Kind, Line, Span, quoted};

/// How much of a line is looked at to tell a row from a title.
const SAMPLED_CHARS: usize = 1000;

/// What a character stands for in a row.
#[derive(Clone, Copy, Debug)]
pub enum Spelling {
    /// These cells, for certain.
    Sure(&'static [u8]),
    /// This cell, if the row's width confirms it. Otherwise it may stand for two.
    Likely(u8),
    /// It cannot be told: what it may be, and the mend.
    Ambiguous(&'static str, &'static str),
}

/// A row of exactly `cols` cells in the contest's own characters, and its line end.
#[inline]
pub(super) fn tidy<F: GridFormat>(input: &[u8], cols: usize) -> Parsed<'_, &[u8]> {
    // Nothing here stops early, so that a long row compiles to vector comparisons. A short one is
    // quicker with a table.
    let is_cell = |byte: u8| F::CELLS.iter().fold(false, |found, &cell| found | (cell == byte));
    let table = &const {
        let (mut table, mut index) = ([false; 256], 0);
        while index < F::CELLS.len() {
            table[F::CELLS[index] as usize] = true;
            index += 1;
        }
        table
    };
    let all_cells = |row: &[u8]| match row.len() {
        ..32 => row.iter().fold(true, |all, &byte| all & table[usize::from(byte)]),
        _ => row.iter().fold(true, |all, &byte| all & is_cell(byte)),
    };
    terminated(verify(take(cols), all_cells), lex::line_end).parse(input)
}

fn spelling<F: GridFormat>(c: char) -> Option<Spelling> {
    if let Some(index) = F::CELLS.iter().position(|&cell| char::from(cell) == c) {
        return Some(Spelling::Sure(&F::CELLS[index..=index]));
    }
    match c {
        '¦' | '│' if F::CELLS.contains(&b'|') => Some(Spelling::Sure(b"|")),
        '…' if F::CELLS.contains(&b'.') => Some(Spelling::Sure(b"...")),
        _ => F::spelling(c),
    }
}

fn visible_chars(line: Line<'_>) -> impl Iterator<Item = (Span, char)> {
    let visible = lex::chars(line.bytes).filter(|&(_, c)| !lex::is_blank(c));
    visible.map(move |(span, c)| (line.start + span.start..line.start + span.end, c))
}

/// Whether at least half of a line is cells.
pub(super) fn is_mostly_cells<F: GridFormat>(line: Line<'_>) -> bool {
    let votes = visible_chars(line).take(SAMPLED_CHARS);
    votes.map(|(_, c)| if spelling::<F>(c).is_some() { 1 } else { -1 }).sum::<i32>() >= 0
}

/// The character that spells the cell in column `col`, or the end of a shorter row.
pub(super) fn cell_span<F: GridFormat>(line: Line<'_>, col: usize) -> Span {
    let mut width = 0;
    let found = visible_chars(line).find(|&(_, c)| {
        width += if let Some(Spelling::Sure(cells)) = spelling::<F>(c) { cells.len() } else { 1 };
        width > col
    });
    found.map_or(line.span().end..line.span().end, |(span, _)| span)
}

/// Rewrites `line` into `cells`, stopping once it is wider than any grid may be. If the row could
/// also be read with another width, returns the two readings.
pub(super) fn respell<F: GridFormat>(
    line: Line<'_>,
    cells: &mut Vec<u8>,
    departures: &mut Departures,
) -> Result<Option<Diagnostic>, Fault> {
    cells.clear();
    let (mut doubt, mut respelled, mut first_blank, mut any_adjacent) = (None, None, None, false);
    let mut previous_end = None;
    for (span, c) in visible_chars(line) {
        match previous_end.replace(span.end) {
            Some(end) if end < span.start => first_blank = first_blank.or(Some(end..span.start)),
            Some(_) => any_adjacent = true,
            None => {}
        }
        let shown = || quoted(c.to_string().as_bytes());
        match spelling::<F>(c) {
            Some(Spelling::Sure(meant)) => cells.extend_from_slice(meant),
            Some(Spelling::Likely(cell)) => {
                cells.push(cell);
                doubt.get_or_insert_with(|| one_or_two(span.clone(), &shown(), cell.into()));
            }
            Some(Spelling::Ambiguous(readings, mend)) => {
                return Diagnostic::new(span, format!("{} is {readings}", shown()))
                    .help(mend)
                    .refuse();
            }
            None => {
                let message = format!("{} is not a cell", shown());
                return Diagnostic::new(span, message).help(F::LEGEND).refuse();
            }
        }
        if respelled.is_none() && !F::CELLS.iter().any(|&cell| char::from(cell) == c) {
            respelled = Some((span, c));
        }
        if cells.len() > F::MAX_SIZE.cols {
            break;
        }
    }
    if let Some((span, c)) = respelled {
        let describe = || Diagnostic::new(span, format!("`{c}` is not the contest's character"));
        departures.add(Kind::SPELLING, describe);
    }
    if let Some(span) = first_blank.clone() {
        departures.add(Kind::SPACING, || Diagnostic::new(span, "blanks between the cells"));
    }
    Ok(doubt.or_else(|| first_blank.filter(|_| any_adjacent).map(padding_or_cell)))
}

fn one_or_two(span: Span, shown: &str, cell: char) -> Diagnostic {
    Diagnostic::new(span, format!("{shown} could stand for `{cell}` or for `{cell}{cell}`"))
        .help(format!("type each cell as a plain `{cell}`"))
}

fn padding_or_cell(span: Span) -> Diagnostic {
    Diagnostic::new(span, "a blank in a row could be padding, or stand for an empty cell")
        .help("type `.` for an empty cell, and delete other blanks")
}
