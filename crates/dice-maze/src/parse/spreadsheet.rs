//! Mazes in the cells of a spreadsheet or a Markdown table. An empty cell is padding at the end of
//! a row, and a fault inside it.

use grid_core::text::{Diagnostic, Fault, Fragment, Lines, Span, counted, lex, markdown};

use super::header::{NUMBERS, RawHeader, SIZE_LABEL};
use super::words::{Reading, Words};

/// Whether one of `lines` is a row of a Markdown table with enough numbers for a header.
pub(super) fn has_table(mut lines: Lines<'_>) -> bool {
    let is_number = |cell: &&[u8]| lex::entire(lex::whole_number, cell).is_some();
    memchr::memchr(b'|', lines.rest()).is_some()
        && lines.any(|line| markdown::cells(line.bytes).filter(is_number).count() >= NUMBERS)
}

/// Refuses an empty cell among the numbers from `header` up to `end`, and a row of the wrong length:
/// without its dividers either would slide the later squares along.
pub(super) fn check_cells(end: &Words<'_>, header: &RawHeader<'_>) -> Result<(), Fault> {
    let numbers = header.numbers_span();
    let maze = end.within(numbers.start..end.at());
    if memchr::memchr3(b',', b';', b'|', maze.lines.rest()).is_none() {
        return Ok(());
    }
    let is_one_line = lex::first_line(maze.lines.rest()).len() == maze.lines.rest().len();
    // Many mazes may share a line, and only the last of them can go on to another. So the search
    // for the line's start is made once a line.
    let margin = if is_one_line { 0 } else { dividers_before(numbers.start, &maze) };

    let mut lines = maze.lines.peekable();
    while let Some(line) = lines.next() {
        let cells = count_cells(line, margin, &maze)?;
        // The first line has the header on it, and the last may go on with the next maze.
        let is_whole_row = line.start > numbers.end && lines.peek().is_some();
        if is_whole_row
            && !cells.is_multiple_of(header.size().cols)
            && dividers(line.bytes, maze.reading) > 0
        {
            return ragged(line, cells, header).refuse();
        }
    }
    Ok(())
}

/// How many cells on `line` are filled. At most `margin` dividers come before the first.
fn count_cells(line: Fragment<'_>, margin: usize, words: &Words<'_>) -> Result<usize, Fault> {
    let mut previous_end = line.start;
    let mut cells = 0;
    for word in words.within(line.span()) {
        let gap = previous_end..word.start;
        let allowed = if cells == 0 { margin } else { 1 };
        if dividers(&words.text()[gap.clone()], words.reading) > allowed {
            return missing_cell(gap).refuse();
        }
        previous_end = word.end();
        cells += 1;
    }
    Ok(cells)
}

/// How many dividers come before `at` on its line.
fn dividers_before(at: usize, words: &Words<'_>) -> usize {
    let before = &words.text()[..at];
    let line_start = memchr::memrchr2(b'\n', b'\r', before).map_or(0, |line_end| line_end + 1);
    dividers(&before[line_start..], words.reading)
}

fn dividers(text: &[u8], reading: Reading) -> usize {
    text.iter().filter(|&&byte| reading.divides_cells(char::from(byte))).count()
}

fn missing_cell(gap: Span) -> Diagnostic {
    Diagnostic::new(gap, "a cell is missing here")
        .help("fill it in, with `0` for a hole, or delete the extra separator")
}

fn ragged(line: Fragment<'_>, cells: usize, header: &RawHeader<'_>) -> Diagnostic {
    let found = counted(cells, "square");
    let wanted = counted(header.size().cols, "column");
    Diagnostic::new(line.span(), format!("this row has {found}, but the maze has {wanted}"))
        .related(header.size_span(), SIZE_LABEL)
        .help("give each row one cell for each column, with `0` for a hole")
}
