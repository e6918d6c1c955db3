//! A maze's squares.

use grid_core::text::{Diagnostic, Fault, lex, quoted};
use grid_core::{Grid, Size};

use super::header::RawHeader;
use super::words::{Reading, Word, Words};
use super::{END, bulk, sheet};
use crate::Square;

/// Reads the `size.area()` squares that follow `header`.
#[inline]
pub(super) fn read(
    words: &mut Words<'_>,
    header: &RawHeader<'_>,
    size: Size,
) -> Result<Grid<Square>, Fault> {
    // A square takes two bytes, so a header cannot ask for more room than the text could fill.
    let mut squares =
        Vec::with_capacity(size.area().min(words.lines.rest().len() / 2) + bulk::MOST_IN_BLOCK);
    let mut fault = None;
    while squares.len() < size.area() && fault.is_none() {
        let rest = bulk::plain_squares(words.lines.rest(), &mut squares, size.area());
        words.lines.leave(rest);
        // Text that the bulk reader stops at tends to go on, so take a row before asking it again.
        for _ in 0..size.cols.min(size.area() - squares.len()) {
            let mut ahead = *words;
            let word = ahead.next();
            match word.and_then(|word| words.value(word)).and_then(Square::new) {
                Some(square) => squares.push(square),
                None => {
                    fault = Some(not_a_square(word, &ahead, header, size, squares.len()));
                    break;
                }
            }
            *words = ahead;
        }
    }
    if words.reading == Reading::Lenient {
        sheet::check_cells(words, header, size)?;
    }
    fault.map_or_else(|| Ok(Grid::new(size, squares).expect("the squares were counted")), Err)
}

#[cold]
fn not_a_square(
    word: Option<Word<'_>>,
    after: &Words<'_>,
    header: &RawHeader<'_>,
    size: Size,
    count: usize,
) -> Fault {
    let begins_something = |word: Word<'_>| {
        let is_alone =
            after.begins_line(word) && after.peek().is_none_or(|next| after.begins_line(next));
        let has_header =
            RawHeader::read(word, &mut { *after }).is_ok_and(|header| header.check().is_ok());
        let is_name = is_alone && after.value(word).is_none() && has_header;
        is_name || word.bytes.eq_ignore_ascii_case(END) || lex::is_fence(word.bytes)
    };
    let (span, what) = match word {
        None => (after.lines.end(), "the input ends".to_owned()),
        Some(word) if begins_something(word) => {
            (word.span(), format!("{} comes", quoted(word.bytes)))
        }
        Some(word) => {
            let mend = if word.bytes.starts_with("—".as_bytes()) {
                "an em dash is not a minus sign; type a star as `-1`"
            } else {
                "a square is 1 to 6, `0` for a hole or `-1` for a star"
            };
            let message = format!("{} is not a square", quoted(word.bytes));
            return Diagnostic::new(word.span(), message).help(mend).into();
        }
    };
    Diagnostic::new(span, format!("{what} after {count} of the maze's {} squares", size.area()))
        .related(header.span(0, 1), "its rows and columns")
        .help("add the missing squares, or correct the size")
        .into()
}
