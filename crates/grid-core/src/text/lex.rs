//! The nom parsers for characters, blanks, lines and numbers that every format is built from.

use std::sync::LazyLock;

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{digit1, one_of};
use nom::combinator::{all_consuming, eof, opt};
use nom::error::{Error, ErrorKind};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::Span;

/// The most bytes in one character of UTF-8.
const LONGEST_CHAR: usize = 4;

/// The character that each byte stands for.
static WINDOWS_1252: LazyLock<Vec<char>> =
    LazyLock::new(|| windows_1252(&Vec::from_iter(0..=u8::MAX)).chars().collect());

/// The result of a parser over bytes: the rest of the input, and what was read.
pub type Scanned<'t, T> = IResult<&'t [u8], T>;

/// The failure of a hand-written parser at `input`.
#[inline]
pub fn mismatch<T>(input: &[u8]) -> Scanned<'_, T> {
    Err(nom::Err::Error(Error::new(input, ErrorKind::Satisfy)))
}

/// What `parser` reads, if it reads all of `input`.
#[inline]
pub fn entire<'t, T>(
    parser: impl Parser<&'t [u8], Output = T, Error = Error<&'t [u8]>>,
    input: &'t [u8],
) -> Option<T> {
    let (_, value) = all_consuming(parser).parse(input).ok()?;
    Some(value)
}

/// One character: UTF-8 where the bytes allow it, or else one byte of Windows-1252.
#[inline]
pub fn character(input: &[u8]) -> Scanned<'_, char> {
    match input {
        [] => mismatch(input),
        [byte, rest @ ..] if byte.is_ascii() => Ok((rest, char::from(*byte))),
        _ => {
            let (c, len) = beyond_ascii(input);
            Ok((&input[len..], c))
        }
    }
}

/// The first character of `input`, and how many bytes it takes there.
fn beyond_ascii(input: &[u8]) -> (char, usize) {
    let head = &input[..input.len().min(LONGEST_CHAR)];
    if let Some(chunk) = head.utf8_chunks().next()
        && let Some(c) = chunk.valid().chars().next()
    {
        return (c, c.len_utf8());
    }
    (WINDOWS_1252[usize::from(input[0])], 1)
}

/// Each character of `input`, with its span.
#[inline]
pub fn chars(input: &[u8]) -> impl Iterator<Item = (Span, char)> + Clone {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end;
        let (rest, c) = character(&input[start..]).ok()?;
        end = input.len() - rest.len();
        Some((start..end, c))
    })
}

/// Whether some character of `input` passes `test`.
pub fn contains(input: &[u8], test: impl Fn(char) -> bool) -> bool {
    chars(input).any(|(_, c)| test(c))
}

/// `input` read wholly as Windows-1252.
#[must_use]
pub fn windows_1252(input: &[u8]) -> String {
    let (text, _) = encoding_rs::WINDOWS_1252.decode_without_bom_handling(input);
    text.into_owned()
}

/// Whether `c` is LF or CR.
#[inline]
#[must_use]
pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// Whether `c` is any of Unicode's white space, other than a line end.
#[inline]
#[must_use]
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() && !is_line_end(c)
}

/// Whether `c` is an en dash or a Unicode minus, which word processors put for `-`.
#[inline]
#[must_use]
pub fn is_short_dash(c: char) -> bool {
    matches!(c, '–' | '−')
}

/// `input` without the characters at its start that pass `test`.
#[inline]
pub fn trim_start(mut input: &[u8], test: impl Fn(char) -> bool) -> &[u8] {
    while let Ok((rest, c)) = character(input)
        && test(c)
    {
        input = rest;
    }
    input
}

/// `input` without the characters at its end that pass `test`.
#[inline]
pub fn trim_end(mut input: &[u8], test: impl Fn(char) -> bool) -> &[u8] {
    while let Some((before, c)) = last_character(input)
        && test(c)
    {
        input = before;
    }
    input
}

/// The text before the last character, and that character.
#[inline]
fn last_character(input: &[u8]) -> Option<(&[u8], char)> {
    let (&byte, before) = input.split_last()?;
    if byte.is_ascii() {
        return Some((before, char::from(byte)));
    }
    let tail = &input[input.len().saturating_sub(LONGEST_CHAR)..];
    let (span, c) = chars(tail).last()?;
    Some((&input[..input.len() - span.len()], c))
}

/// The characters at the start of `input` that pass `test`. There may be none.
#[inline]
pub fn prefix(input: &[u8], test: impl Fn(char) -> bool) -> &[u8] {
    &input[..input.len() - trim_start(input, test).len()]
}

/// A parser of one or more characters that pass `test`.
#[inline]
pub fn run_of(test: impl Fn(char) -> bool) -> impl Fn(&[u8]) -> Scanned<'_, &[u8]> {
    move |input| match prefix(input, &test) {
        [] => mismatch(input),
        run => Ok((&input[run.len()..], run)),
    }
}

/// Each longest run of characters in `input` that pass `test`.
pub fn runs(mut input: &[u8], test: impl Fn(char) -> bool) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (rest, run) = run_of(&test)(trim_start(input, |c| !test(c))).ok()?;
        input = rest;
        Some(run)
    })
}

/// Each run of characters between the white space of `input`.
pub fn words(input: &[u8]) -> impl Iterator<Item = &[u8]> {
    runs(input, |c| !c.is_whitespace())
}

/// LF, CRLF, CR, or the end of the input.
#[inline]
pub fn line_end(input: &[u8]) -> Scanned<'_, &[u8]> {
    alt((tag("\n"), tag("\r\n"), tag("\r"), eof)).parse(input)
}

/// `input` up to its first line end.
#[inline]
#[must_use]
pub fn first_line(input: &[u8]) -> &[u8] {
    &input[..memchr::memchr2(b'\n', b'\r', input).unwrap_or(input.len())]
}

/// A number in plain digits. One too large to hold becomes `usize::MAX`, which is over every limit.
#[inline]
pub fn number(input: &[u8]) -> Scanned<'_, usize> {
    digit1.map(|digits| append_digits(0, digits)).parse(input)
}

/// A [`number`], or a decimal that equals one: `7`, `7.00` or `1.2e+01`, but not `7.5`.
#[inline]
pub fn whole_number(input: &[u8]) -> Scanned<'_, usize> {
    let (rest, integer) = number(input)?;
    match rest {
        // Without a point the exponent needs its sign, since `1e5` may well be a name.
        [b'.', ..] | [b'e' | b'E', b'+', ..] => whole_decimal(integer, rest),
        _ => Ok((rest, integer)),
    }
}

/// The fraction and the exponent that may follow `integer`, if they leave it whole.
fn whole_decimal(integer: usize, input: &[u8]) -> Scanned<'_, usize> {
    let (rest, fraction) = opt(preceded(tag("."), digit1)).parse(input)?;
    let (rest, exponent) = opt(preceded((one_of("eE"), opt(tag("+"))), number)).parse(rest)?;
    let fraction = fraction.unwrap_or_default();
    let exponent = exponent.unwrap_or(0);
    let (before_point, after_point) = fraction.split_at(exponent.min(fraction.len()));
    if after_point.iter().any(|&digit| digit != b'0') {
        return mismatch(input);
    }
    let zeros = u32::try_from(exponent - before_point.len()).unwrap_or(u32::MAX);
    let scale = 10_usize.saturating_pow(zeros);
    Ok((rest, append_digits(integer, before_point).saturating_mul(scale)))
}

#[inline]
fn append_digits(mut value: usize, digits: &[u8]) -> usize {
    for digit in digits {
        value = value.saturating_mul(10).saturating_add(usize::from(digit - b'0'));
    }
    value
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(text: &str) -> Option<usize> {
        entire(whole_number, text.as_bytes())
    }

    #[test]
    fn a_decimal_is_a_number_only_if_it_is_whole() {
        for twelve in ["12", "012", "12.0", "12.000", "1.2e1", "1.200000E+01", "12.0e+00", "12E+00"]
        {
            assert_eq!(value(twelve), Some(12), "{twelve}");
        }
        for other in ["1.5", "1.01", "1.", ".0", "1.0.0", "1.25e1", "1.0e-1", "1e1"] {
            assert_eq!(value(other), None, "{other}");
        }
        assert_eq!(value("1.0e3"), Some(1000));
        assert_eq!(value("1.0e99999999999999999999"), Some(usize::MAX));
    }
}
