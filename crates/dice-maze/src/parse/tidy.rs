//! The fast path: mazes in the contest's own layout, on which every reading agrees.

use std::hint::select_unpredictable;

use grid_core::text::lex::{self, Fragment, Scanned};
use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::sequence::terminated;

use super::header::{Header, NUMBERS, Next};
use super::words::{END, Words};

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
