//! Mazes saved by a spreadsheet: an empty cell is padding at the end of a row, and a fault inside it.

use grid_core::Size;
use grid_core::text::{Diagnostic, Fault, Line, Lines, counted, lex};

use super::header::RawHeader;
use super::words::{Words, is_comma};

/// Refuses an empty cell among the numbers from `header` up to `end`, and a row of the wrong length:
/// without its commas either would slide the later squares along.
pub(super) fn check_cells(
    end: &Words<'_>,
    header: &RawHeader<'_>,
    size: Size,
) -> Result<(), Fault> {
    let (text, first, squares) =
        (end.lines.text, header.numbers.at(), header.numbers.lines.text.len());
    if memchr::memchr2(b',', b';', &text[first..end.at()]).is_none() {
        return Ok(());
    }
    let margin =
        commas(&text[memchr::memrchr2(b'\n', b'\r', &text[..first]).map_or(0, |at| at + 1)..first]);
    let mut lines = Lines { text: &text[..end.at()], at: first }.peekable();
    while let Some(line) = lines.next() {
        let (mut previous_end, mut cells) = (line.start, 0);
        for word in end.within(line.span()) {
            let allowed = if cells == 0 { margin } else { 1 };
            if commas(&text[previous_end..word.start]) > allowed {
                return Diagnostic::new(previous_end..word.start, "a cell is missing here")
                    .help("fill it in, with `0` for a hole, or delete the extra separator")
                    .refuse();
            }
            (previous_end, cells) = (word.span().end, cells + 1);
        }
        let is_whole_row = line.start > squares && lines.peek().is_some() && commas(line.bytes) > 0;
        if is_whole_row && cells % size.cols != 0 {
            return ragged(line, cells, header, size).refuse();
        }
    }
    Ok(())
}

fn commas(text: &[u8]) -> usize {
    lex::chars(text).filter(|&(_, c)| is_comma(c)).count()
}

fn ragged(line: Line<'_>, cells: usize, header: &RawHeader<'_>, size: Size) -> Diagnostic {
    let (found, wanted) = (counted(cells, "square"), counted(size.cols, "column"));
    Diagnostic::new(line.span(), format!("this row has {found}, but the maze has {wanted}"))
        .related(header.span(0, 1), "its rows and columns")
        .help("give each row one cell for each column, with `0` for a hole")
}
