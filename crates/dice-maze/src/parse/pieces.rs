//! Cutting a long, tidy file into pieces that several threads can read at once.
//!
//! A cut is a guess: the start of a line that begins with a letter. It is shown to be right when the
//! piece before it, read by the [`tidy`] path, ends just there. So if every piece up to some cut
//! has been read, their mazes are those that one reader would have found, and it can go on from there.

use grid_core::text::{Span, Text};

use super::opening::Opening;
use super::words::Words;
use super::{Reader, read_maze, tidy};
use crate::Maze;

/// A piece has at least this much text, and at most twice as much.
const PIECE_BYTES: usize = 64 << 10;

/// Where the piece that begins at `start` ends, unless the text ends first or its mazes are large.
pub(super) fn end(text: &Text<'_>, start: usize) -> Option<usize> {
    let ahead = text.bytes().get(start + PIECE_BYTES..)?;
    let ahead = &ahead[..ahead.len().min(PIECE_BYTES)];
    let begins_name =
        |&line_end: &usize| ahead.get(line_end + 1).is_some_and(u8::is_ascii_alphabetic);
    let line_end = memchr::memchr_iter(b'\n', ahead).find(begins_name)?;
    Some(start + PIECE_BYTES + line_end + 1)
}

/// The mazes of `piece`, if they and the opening after them are tidy.
pub(super) fn read(text: &Text<'_>, piece: Span) -> Option<Vec<Maze>> {
    let mut words = words_from(text, piece.start);
    let mut mazes = Vec::with_capacity(piece.len() / 64);
    loop {
        let Opening::Maze(header) = tidy::opening(&mut words)? else { return None };
        if header.name.start >= piece.end {
            return (header.name.start == piece.end && !mazes.is_empty()).then_some(mazes);
        }
        // A maze that cannot fit in the piece is not allocated.
        if header.checked()?.size.area() > piece.len() {
            return None;
        }
        mazes.push(read_maze(text, &mut words, &header).ok()?.puzzle);
    }
}

/// The reader that has read all the pieces before `start`.
pub(super) fn reader_after<'t>(text: &'t Text<'_>, start: usize) -> Reader<'t> {
    let mut words = words_from(text, start);
    let ahead = if start == 0 { None } else { tidy::opening(&mut words) };
    Reader { text, words, is_reading_chosen: false, ahead }
}

fn words_from<'t>(text: &'t Text<'_>, start: usize) -> Words<'t> {
    let mut words = Words::new(text.bytes());
    if start > 0 {
        words.lines.leave(&text.bytes()[start..]);
    }
    words
}
