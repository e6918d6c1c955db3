//! An opening in the contest's own layout, on which every reading agrees. This is the fast path.

use std::hint::select_unpredictable;

use grid_core::text::Fragment;
use grid_core::text::lex::{self, Scanned};
use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::sequence::terminated;

use super::ending::END;
use super::header::{NUMBERS, RawHeader};
use super::opening::Opening;
use super::words::Words;

/// A name on a line of its own above a line of six sound numbers, or else a last line `END`.
#[inline(always)]
pub(super) fn opening<'t>(words: &mut Words<'t>) -> Option<Opening<'t>> {
    let text = words.text();
    let ahead = words.lines.rest().trim_ascii_start();
    let start = text.len() - ahead.len();
    let (rest, bytes) = name_line(ahead).ok()?;
    if bytes == END {
        return rest.trim_ascii_start().is_empty().then_some(Opening::End);
    }
    let begins_line = matches!(text[..start].last(), None | Some(b'\n'));
    if !begins_line {
        return None;
    }
    let numbers_start = text.len() - rest.len();
    let (rest, values) = numbers(rest).ok()?;
    lex::line_end(rest).ok()?;
    words.lines.leave(rest);
    let numbers = words.within(numbers_start..words.at());
    let header = RawHeader { name: Fragment { start, bytes }, values, numbers };
    header.checked()?;
    Some(Opening::Maze(header))
}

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

#[inline]
fn name_line(input: &[u8]) -> Scanned<'_, &[u8]> {
    terminated(take_while1(|byte| IS_PLAIN[usize::from(byte)]), lex::line_end).parse(input)
}

#[inline]
fn numbers(mut input: &[u8]) -> Scanned<'_, [i64; NUMBERS]> {
    let mut values = [0; NUMBERS];
    for value in &mut values {
        (input, *value) = number(input.strip_prefix(b" ").unwrap_or(input))?;
    }
    Ok((input, values))
}

#[inline]
fn number(input: &[u8]) -> Scanned<'_, i64> {
    match *input {
        // One digit or two, with no branch on which: it would often be guessed wrong.
        [first @ b'0'..=b'9', second, third, ..]
            if !(second.is_ascii_digit() & third.is_ascii_digit()) =>
        {
            let has_two_digits = second.is_ascii_digit();
            let of_one_digit = i64::from(first - b'0');
            let of_two_digits = 10 * of_one_digit + i64::from(second % 16);
            let value = select_unpredictable(has_two_digits, of_two_digits, of_one_digit);
            Ok((&input[1 + usize::from(has_two_digits)..], value))
        }
        _ => lex::number.map(|number| i64::try_from(number).unwrap_or(i64::MAX)).parse(input),
    }
}
