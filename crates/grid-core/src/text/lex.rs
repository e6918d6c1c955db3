//! The nom parsers for characters, blanks, lines and numbers that every format is built from.

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::digit1;
use nom::combinator::{all_consuming, eof};
use nom::error::{Error, ErrorKind};
use nom::sequence::separated_pair;
use nom::{IResult, Parser};

use super::Span;

/// The result of a parser over bytes.
pub type Parsed<'t, T> = IResult<&'t [u8], T>;

/// The failure of a hand-written parser at `input`.
pub fn mismatch<T>(input: &[u8]) -> Parsed<'_, T> {
    Err(nom::Err::Error(Error::new(input, ErrorKind::Satisfy)))
}

/// One character: UTF-8 where the bytes allow it, or else one byte of Windows-1252.
#[inline]
pub fn character(input: &[u8]) -> Parsed<'_, char> {
    match input {
        [] => mismatch(input),
        [byte, rest @ ..] if byte.is_ascii() => Ok((rest, char::from(*byte))),
        _ => {
            let (c, len) = beyond_ascii(input);
            Ok((&input[len..], c))
        }
    }
}

fn beyond_ascii(input: &[u8]) -> (char, usize) {
    let chunk = input[..input.len().min(4)].utf8_chunks().next();
    if let Some(c) = chunk.and_then(|chunk| chunk.valid().chars().next()) {
        return (c, c.len_utf8());
    }
    let (text, _) = encoding_rs::WINDOWS_1252.decode_without_bom_handling(&input[..1]);
    (text.chars().next().unwrap_or(char::REPLACEMENT_CHARACTER), 1)
}

/// Each character of `input`, with its span.
pub fn chars(input: &[u8]) -> impl Iterator<Item = (Span, char)> + Clone {
    let mut at = 0;
    std::iter::from_fn(move || {
        let (rest, c) = character(&input[at..]).ok()?;
        let start = std::mem::replace(&mut at, input.len() - rest.len());
        Some((start..at, c))
    })
}

/// `input` read wholly as Windows-1252.
pub fn windows_1252(input: &[u8]) -> String {
    encoding_rs::WINDOWS_1252.decode_without_bom_handling(input).0.into_owned()
}

/// Whether `c` is a space, a tab, a page break or a no-break space.
#[inline]
pub fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\x0B' | '\x0C' | '\u{A0}' | '\u{2007}' | '\u{202F}')
}

/// Whether `c` is an en dash or a Unicode minus, which word processors put for `-`.
pub fn is_short_dash(c: char) -> bool {
    matches!(c, '–' | '−')
}

/// Splits `input` before the first character that fails `test`: the rest, and then the run.
#[inline]
pub fn split_run(input: &[u8], test: impl Fn(char) -> bool) -> (&[u8], &[u8]) {
    let mut rest = input;
    while let Ok((next, c)) = character(rest)
        && test(c)
    {
        rest = next;
    }
    (rest, &input[..input.len() - rest.len()])
}

/// `input` without the characters at its end that pass `test`.
pub fn trim_end(mut input: &[u8], test: impl Fn(char) -> bool) -> &[u8] {
    loop {
        let tail = input.len().saturating_sub(4);
        let last = match input.last() {
            Some(&byte) if byte.is_ascii() => Some((1, char::from(byte))),
            _ => chars(&input[tail..]).last().map(|(span, c)| (span.len(), c)),
        };
        match last {
            Some((len, c)) if test(c) => input = &input[..input.len() - len],
            _ => return input,
        }
    }
}

/// One or more blanks.
pub fn blanks(input: &[u8]) -> Parsed<'_, &[u8]> {
    match split_run(input, is_blank) {
        (_, []) => mismatch(input),
        split => Ok(split),
    }
}

/// LF, CRLF, CR, or the end of the input.
#[inline]
pub fn line_end(input: &[u8]) -> Parsed<'_, &[u8]> {
    alt((tag("\n"), tag("\r\n"), tag("\r"), eof)).parse(input)
}

/// A line without its end. There is none in an empty input.
#[inline]
pub fn line(input: &[u8]) -> Parsed<'_, &[u8]> {
    if input.is_empty() {
        return mismatch(input);
    }
    let (line, rest) = input.split_at(memchr::memchr2(b'\n', b'\r', input).unwrap_or(input.len()));
    Ok((line_end(rest)?.0, line))
}

/// A whole number. One too large to hold becomes `usize::MAX`, which is over every limit.
#[inline]
pub fn number(input: &[u8]) -> Parsed<'_, usize> {
    let append = |n: usize, digit: &u8| n.saturating_mul(10).saturating_add((digit - b'0').into());
    digit1.map(|digits: &[u8]| digits.iter().fold(0, append)).parse(input)
}

/// The number that is all of `line`.
pub fn only_number(line: &[u8]) -> Option<usize> {
    all_consuming(number).parse(line).ok().map(|(_, n)| n)
}

/// The two numbers that are all of `line`.
pub fn two_numbers(line: &[u8]) -> Option<(usize, usize)> {
    all_consuming(separated_pair(number, blanks, number)).parse(line).ok().map(|(_, pair)| pair)
}

/// Whether `line` opens or closes a Markdown code block.
pub fn is_fence(line: &[u8]) -> bool {
    let info = |mark| split_run(line, |c| c == mark);
    [info('`'), info('~')].iter().any(|(language, marks)| {
        marks.len() >= 3
            && split_run(language, |c| is_blank(c) || c.is_ascii_alphanumeric()).0.is_empty()
    })
}
