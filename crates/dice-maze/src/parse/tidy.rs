//! The fast path: mazes in the contest's own layout, on which every reading agrees.
//!
//! A long run of them is cut into pieces that several threads can read at once. A cut is a guess:
//! the start of a line that begins with a letter. It is shown to be right when the piece before it
//! ends just there. So if every piece up to some cut has been read, their mazes are those that one
//! reader would have found, and it can go on from there.

use std::hint::select_unpredictable;

use grid_core::text::lex::{self, Fragment, Scanned};
use grid_core::text::{Span, Text};
use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::sequence::terminated;

use super::header::{Header, NUMBERS, Next};
use super::words::{END, Words};
use super::{shape, squares};
use crate::Maze;

/// A piece has at least this much text, and at most twice as much.
const PIECE_BYTES: usize = 64 << 10;

/// For each byte, whether it may be in a name that no reading takes for padding or a code fence.
const IS_PLAIN: [bool; 256] = {
    let mut is_plain = [false; 256];
    let mut byte = b'!';
    while byte <= b'~' {
        is_plain[byte as usize] = !matches!(byte, b',' | b';' | b'|' | b'`' | b'~');
        byte += 1;
    }
    is_plain
};

/// Where the piece that begins at `start` ends, unless the text ends first or its mazes are large.
pub(super) fn piece_end(text: &Text<'_>, start: usize) -> Option<usize> {
    let ahead = text.bytes().get(start + PIECE_BYTES..)?;
    let ahead = &ahead[..ahead.len().min(PIECE_BYTES)];
    let begins_name =
        |&line_end: &usize| ahead.get(line_end + 1).is_some_and(u8::is_ascii_alphabetic);
    let line_end = memchr::memchr_iter(b'\n', ahead).find(begins_name)?;
    Some(start + PIECE_BYTES + line_end + 1)
}

/// The mazes of `piece`, if they and the header after them are tidy, and none needs a warning.
pub(super) fn read_piece(text: &Text<'_>, piece: Span) -> Option<Vec<Maze>> {
    let mut words = Words::new(text.as_str(), piece.start);
    let mut mazes = Vec::with_capacity(piece.len() / 64);
    loop {
        let Next::Maze(header) = next(&mut words)? else { return None };
        if header.name.start >= piece.end {
            return (header.name.start == piece.end && !mazes.is_empty()).then_some(mazes);
        }
        // A maze that cannot fit in the piece is not allocated.
        if header.size().area() > piece.len() {
            return None;
        }
        mazes.push(squares::read_maze(text, &mut words, &header).ok()?.puzzle);
        if shape::contradiction(&header, &words).is_some() {
            return None;
        }
    }
}

/// A name on a line of its own above a line of six sound numbers, or else a last line `END`.
#[inline(always)]
pub(super) fn next<'t>(words: &mut Words<'t>) -> Option<Next<'t>> {
    let text = words.text();
    let ahead = words.lines.rest().trim_ascii_start();
    let start = text.len() - ahead.len();
    let (below, name) = name_line(ahead.as_bytes()).ok()?;
    if name == END.as_bytes() {
        return below.trim_ascii_start().is_empty().then_some(Next::End);
    }
    let begins_line = matches!(text.as_bytes()[..start].last(), None | Some(b'\n'));
    if !begins_line {
        return None;
    }
    let (rest, values) = numbers_line(below).ok()?;
    words.lines.leave(rest);
    let name = Fragment { start, text: &ahead[..name.len()] };
    let numbers = words.within(text.len() - below.len()..words.at());
    let header = Header { name, values, numbers };
    header.start().is_some().then_some(Next::Maze(header))
}

#[inline]
fn name_line(input: &[u8]) -> Scanned<'_, &[u8]> {
    terminated(take_while1(|byte| IS_PLAIN[usize::from(byte)]), lex::line_end).parse(input)
}

/// The line's end is left unread.
#[inline]
fn numbers_line(mut input: &[u8]) -> Scanned<'_, [usize; NUMBERS]> {
    let mut values = [0; NUMBERS];
    for value in &mut values {
        (input, *value) = number(input.strip_prefix(b" ").unwrap_or(input))?;
    }
    lex::line_end(input)?;
    Ok((input, values))
}

#[inline]
fn number(input: &[u8]) -> Scanned<'_, usize> {
    match *input {
        // One digit or two, with no branch on which: it would often be guessed wrong.
        [first @ b'0'..=b'9', second, third, ..]
            if !(second.is_ascii_digit() & third.is_ascii_digit()) =>
        {
            let has_two_digits = second.is_ascii_digit();
            let of_one_digit = usize::from(first - b'0');
            let of_two_digits = 10 * of_one_digit + usize::from(second % 16);
            let value = select_unpredictable(has_two_digits, of_two_digits, of_one_digit);
            Ok((&input[1 + usize::from(has_two_digits)..], value))
        }
        _ => lex::number(input),
    }
}
