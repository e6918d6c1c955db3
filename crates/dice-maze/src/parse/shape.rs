//! Squares whose lines contradict their header's size. The judge ignores the lines, and so gets
//! another maze than the one that its author sees.

use grid_core::Size;
use grid_core::text::{Departures, Diagnostic, Kind, counted};

use super::bulk;
use super::header::Header;
use super::words::Words;

const OTHER_SHAPE: Kind = Kind::warning("maze shape");

/// Warns of a contradiction. `after` is the place after the maze's last square.
#[inline]
pub(super) fn note(header: &Header<'_>, after: &Words<'_>, departures: &mut Departures) {
    if let Some(shape) = contradiction(header, after) {
        departures.add(OTHER_SHAPE, || describe(header, shape));
    }
}

/// The grid that the lines of squares make, if they make one and it is not the header's.
#[inline(always)]
pub(super) fn contradiction(header: &Header<'_>, after: &Words<'_>) -> Option<Size> {
    let start = header.numbers.text().len();
    if bulk::digits_on_next_line(&after.text().as_bytes()[start..]) == Some(header.size().cols) {
        return None;
    }
    other_grid(header, after.within(start..after.at()))
}

#[cold]
fn other_grid(header: &Header<'_>, mut squares: Words<'_>) -> Option<Size> {
    let size = header.size();
    // Unless the header has its own line, the lines are not meant as rows.
    let is_header_split = header.words()[1..].iter().any(|&word| squares.begins_line(word));
    let first = squares.next()?;
    if is_header_split || !squares.begins_line(first) {
        return None;
    }
    let lines = squares;
    let mut line_starts = (1..).zip(squares).filter(|&(_, word)| lines.begins_line(word));
    let cols = line_starts.next().map_or(size.area(), |(index, _)| index);
    let shape = Size::new(size.area() / cols, cols);
    // One line of all the squares, or a line for each, is only a list.
    let is_a_list = (shape.rows == 1 || shape.cols == 1) && shape.rows != size.cols;
    if cols == size.cols || shape.area() != size.area() || is_a_list {
        return None;
    }
    line_starts.map(|(index, _)| index).eq((2..shape.rows).map(|row| row * cols)).then_some(shape)
}

#[cold]
fn describe(header: &Header<'_>, shape: Size) -> Diagnostic {
    let size = header.size();
    let message = format!(
        "the size says {} of {}, but the squares are in {} of {}",
        counted(size.rows, "row"),
        size.cols,
        counted(shape.rows, "line"),
        shape.cols,
    );
    let help = format!(
        "the judge goes by the size, and so does the answer; if each line is a row, write `{} {}`",
        shape.rows, shape.cols,
    );
    Diagnostic::new(header.size_span(), message).help(help)
}
