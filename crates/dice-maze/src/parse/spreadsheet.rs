//! Mazes in the cells of a spreadsheet or a Markdown table. An empty cell is padding at the end of
//! a row, and a fault inside it.

use grid_core::text::lex::{self, Fragment, Lines, markdown};
use grid_core::text::{Diagnostic, Fault, counted};

use super::header::{Header, NUMBERS, SIZE_LABEL};
use super::words::{Reading, Words};

/// Whether one of `lines` is a row of a Markdown table with enough numbers for a header.
pub(super) fn has_table(mut lines: Lines<'_>) -> bool {
    let is_number = |cell: &&str| lex::entire(lex::whole_number, cell).is_some();
    lines.rest().contains('|')
        && lines.any(|line| markdown::cells(line.text).filter(is_number).count() >= NUMBERS)
}

/// Refuses an empty cell among the numbers from `header` up to `end`, and a row of the wrong length:
/// without its dividers either would slide the later squares along.
#[inline]
pub(super) fn check_cells(end: &Words<'_>, header: &Header<'_>) -> Result<(), Fault> {
    if end.reading == Reading::Judge { Ok(()) } else { check_rows(end, header) }
}

fn check_rows(end: &Words<'_>, header: &Header<'_>) -> Result<(), Fault> {
    let numbers = header.numbers.at()..header.numbers.text().len();
    let maze = end.within(numbers.start..end.at());
    if memchr::memchr3(b',', b';', b'|', maze.lines.rest().as_bytes()).is_none() {
        return Ok(());
    }
    // Many mazes may share a line, and only the last of them can go on to another. So the search
    // for the line's start is made once a line.
    let mut margin = 0;
    if lex::first_line(maze.lines.rest()).len() < maze.lines.rest().len() {
        let before_header = maze.text()[..numbers.start].rsplit(lex::is_line_end).next();
        margin = dividers(before_header.unwrap_or_default(), maze.reading);
    }

    let mut lines = maze.lines.peekable();
    while let Some(line) = lines.next() {
        let cells = count_cells(line, margin, &maze)?;
        // The first line has the header on it, and the last may go on with the next maze.
        let is_whole_row = line.start > numbers.end && lines.peek().is_some();
        if is_whole_row
            && !cells.is_multiple_of(header.size().cols)
            && dividers(line.text, maze.reading) > 0
        {
            let found = counted(cells, "square");
            let wanted = counted(header.size().cols, "column");
            let message = format!("this row has {found}, but the maze has {wanted}");
            return Diagnostic::new(line.span(), message)
                .related(header.size_span(), SIZE_LABEL)
                .help("give each row one cell for each column, with `0` for a hole")
                .refuse();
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
            return Diagnostic::new(gap, "a cell is missing here")
                .help("fill it in, with `0` for a hole, or delete the extra separator")
                .refuse();
        }
        previous_end = word.end();
        cells += 1;
    }
    Ok(cells)
}

fn dividers(text: &str, reading: Reading) -> usize {
    text.bytes().filter(|&byte| reading.divides_cells(char::from(byte))).count()
}
