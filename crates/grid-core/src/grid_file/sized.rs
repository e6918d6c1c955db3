//! The rows of a grid that has a size line.
//!
//! The size settles where the rows end even when their line breaks have been lost, in two layouts:
//!
//! ```text
//! 2 3 B-E ...      each row is one word
//! 2 3 B-E...       the whole grid is one word
//! ```
//!
//! No other line is cut into rows. One with twice the cells that it should have is more likely to
//! mean that the size is wrong.

use super::format::GridFormat;
use super::size_line::{self, Header};
use super::{row, table};
use crate::Size;
use crate::text::lex::{Fragment, Lines, markdown};
use crate::text::{Departures, Diagnostic, Fault, Span, counted};

/// Adds each row below `header` to `rows`, and calls `on_row` with its cells.
pub(super) fn read<'t, F: GridFormat>(
    lines: &mut Lines<'t>,
    header: &Header,
    rows: &mut Vec<Fragment<'t>>,
    departures: &mut Departures,
    mut on_row: impl FnMut(&[u8]),
) -> Result<(), Fault> {
    let cols = header.size.cols;
    let mut cells = Vec::new();
    let mut one_word_end = None;
    while rows.len() < header.size.rows {
        if let Some(row) = row::take_tidy::<F>(lines, cols) {
            rows.push(row);
            on_row(row.text.as_bytes());
            continue;
        }
        let is_mid_line = lines.is_mid_line();
        if !lines.skip_space(departures) {
            return too_few_rows("input", lines.end(), rows.len(), header);
        }
        if rows.is_empty() {
            one_word_end = end_of_one_word_grid::<F>(lines, header.size);
        }
        let is_next_size = size_line::size::<F>(lines.rest()).is_ok();
        let row = take_untidy::<F>(lines, cols, one_word_end, is_mid_line, departures);
        if is_next_size || markdown::is_fence(row.text) || size_line::is_numbers(row.text) {
            return too_few_rows(F::NOUN, row.span(), rows.len(), header);
        }
        row::respell::<F>(row, &mut cells, departures)?;
        if cells.len() != cols {
            return Err(wrong_width::<F>(row, rows.is_empty(), header));
        }
        rows.push(row);
        on_row(&cells);
    }
    check_no_more_rows::<F>(*lines, header)
}

/// Where the next word ends, if it is the whole grid.
fn end_of_one_word_grid<F: GridFormat>(lines: &Lines<'_>, size: Size) -> Option<usize> {
    let word = lines.word();
    // One column in one word is just what one row looks like, with its size swapped.
    let is_whole_grid = size.cols > 1 && size.rows > 1 && row::width::<F>(word) == size.area();
    is_whole_grid.then_some(lines.at + word.len())
}

/// Takes the next row: part of a word, a word, or the rest of the line.
fn take_untidy<'t, F: GridFormat>(
    lines: &mut Lines<'t>,
    cols: usize,
    one_word_end: Option<usize>,
    is_mid_line: bool,
    departures: &mut Departures,
) -> Fragment<'t> {
    if let Some(end) = one_word_end.filter(|&end| lines.at < end) {
        let rest_of_word = Fragment { start: lines.at, text: &lines.text[lines.at..end] };
        let last_cell = row::cell_span::<F>(rest_of_word, cols - 1);
        return lines.take_bytes(last_cell.end - lines.at, departures);
    }
    let word = lines.word();
    let width = row::width::<F>(word);
    // Among joined rows, a word of the wrong width is a faulty row, and not the start of a row
    // that has blanks in it. A word of one cell is how a row of spaced cells begins.
    if width == cols || (is_mid_line && width > 1) {
        lines.take_bytes(word.len(), departures)
    } else {
        lines.take_line(departures)
    }
}

fn check_no_more_rows<F: GridFormat>(mut lines: Lines<'_>, header: &Header) -> Result<(), Fault> {
    // A number begins the next size. Its line is not looked at, as it may be all the file.
    if size_line::number_word(lines.rest().trim_start()).is_ok() {
        return Ok(());
    }
    match lines.next() {
        Some(line) if row::is_like_rows::<F>(line.text) && !size_line::is_numbers(line.text) => {
            let rows = header.size.rows;
            Diagnostic::new(
                line.span(),
                format!("more rows than the {rows} that the size line says"),
            )
            .related(header.span.clone(), size_line::LABEL)
            .help(format!("correct the size line, or give the next {} its own", F::NOUN))
            .refuse()
        }
        _ => Ok(()),
    }
}

fn wrong_width<F: GridFormat>(row: Fragment<'_>, is_first: bool, header: &Header) -> Fault {
    let Size { rows, cols } = header.size;
    let width = row::width::<F>(row.text);
    if width == 2 * cols + 1 && table::has_a_bar_round_each_cell(row.text) {
        return table::fault::<F>(row);
    }
    let mut fault = row::wrong_width::<F>(row, cols, "the size line says", row::doubt::<F>(row));
    if is_first && width == rows {
        fault = fault.help(format!("rows and columns may be swapped: try `{cols} {rows}`"));
    }
    fault.related(header.span.clone(), size_line::LABEL).into()
}

/// The fault of `what`, which ends at `span` after only `read` rows.
fn too_few_rows(what: &str, span: Span, read: usize, header: &Header) -> Result<(), Fault> {
    let rows = counted(header.size.rows, "row");
    Diagnostic::new(span, format!("the {what} ends after {read} of {rows}"))
        .related(header.span.clone(), size_line::LABEL)
        .help("add the missing rows, or correct the size line")
        .refuse()
}
