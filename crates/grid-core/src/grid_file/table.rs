//! Refusing a grid that is laid out as a Markdown table. Its bars are also cells:
//!
//! ```text
//! | * | . | * |      three cells of a table, or seven spaced cells
//! ```

use super::format::GridFormat;
use super::row;
use crate::text::lex::{self, Fragment, Lines, markdown};
use crate::text::{Diagnostic, Fault};

/// How many lines are searched for the signs of a table.
const MOST_LINES: usize = 50;

/// The fault of a text in which `line` shows a table.
pub(super) fn fault<F: GridFormat>(line: Fragment<'_>) -> Fault {
    let message = format!("this is a Markdown table, whose bars cannot be told from {}s", F::BAR);
    Diagnostic::new(line.span(), message)
        .help("delete the table's own bars, and put the rows and columns on a line above the cells")
        .into()
}

/// The fault of a text that has a table's size row or delimiter row near its start.
pub(super) fn find<F: GridFormat>(text: &str) -> Option<Fault> {
    let mut above = None;
    for line in Lines::new(text).take(MOST_LINES) {
        if is_numbers(line.text) {
            return Some(fault::<F>(line));
        }
        if let Some(heading) = above
            && is_delimiter_under(heading, line.text)
        {
            return Some(fault::<F>(heading));
        }
        above = Some(line);
    }
    None
}

/// Refuses `rows` if they could be a table's. No size line says which they are.
pub(super) fn check_bare<F: GridFormat>(text: &str, rows: &[Fragment<'_>]) -> Result<(), Fault> {
    if !rows.iter().all(|row| has_outer_bars(row.text)) {
        return Ok(());
    }
    let is_padded_table_row = |row: &Fragment<'_>| {
        has_a_bar_round_each_cell(row.text) && row.text.contains(lex::is_blank)
    };
    if rows.iter().all(is_padded_table_row) {
        return Err(fault::<F>(rows[0]));
    }
    // Without padding they are an ordinary grid, unless a delimiter row shows otherwise.
    let heading_end = rows.get(1).unwrap_or(&rows[0]).end();
    find::<F>(&text[..heading_end]).map_or(Ok(()), Err)
}

/// Whether `line` is a table's row of numbers, such as `| 10 | 10 | |`.
pub(super) fn is_numbers(line: &str) -> bool {
    let is_number = |word: &str| lex::entire(lex::whole_number, word).is_some();
    line.contains('|')
        && line.contains(|c: char| c.is_ascii_digit())
        && markdown::cells(line).flat_map(str::split_whitespace).all(is_number)
}

/// Whether the first, the last and every other character of `line` is a bar, blanks aside.
pub(super) fn has_a_bar_round_each_cell(line: &str) -> bool {
    let marks = row::marks(line);
    let count = marks.clone().count();
    count >= 3 && count % 2 == 1 && marks.step_by(2).all(|c| c == '|')
}

fn has_outer_bars(line: &str) -> bool {
    matches!(line.as_bytes(), [b'|', .., b'|'])
}

fn is_delimiter_under(heading: Fragment<'_>, line: &str) -> bool {
    // A row of a grid may look like `-|-`, so a table must also have outer bars or padding.
    let has_table_bars =
        |line: &str| has_outer_bars(line) || (line.contains('|') && line.contains(lex::is_blank));
    has_table_bars(heading.text)
        && has_table_bars(line)
        && markdown::cells(line).all(markdown::is_delimiter)
}
