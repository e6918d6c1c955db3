//! Kinds of character, and runs of them.

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::combinator::eof;
use nom::{Compare, IResult, Input, Parser};

use crate::text::Span;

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

/// Whether `c` is `-`, a [short dash](is_short_dash) or an em dash.
#[inline]
#[must_use]
pub fn is_dash(c: char) -> bool {
    c == '-' || c == '—' || is_short_dash(c)
}

/// The characters at the start of `text` that pass `test`. There may be none.
#[inline]
pub fn prefix(text: &str, test: impl Fn(char) -> bool) -> &str {
    &text[..text.len() - text.trim_start_matches(test).len()]
}

/// Each longest run of characters in `text` that pass `test`.
pub fn runs(text: &str, test: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    text.split(move |c| !test(c)).filter(|run| !run.is_empty())
}

/// LF, CRLF, CR, or the end of the input.
#[inline]
pub fn line_end<I: Input + Compare<&'static str>>(input: I) -> IResult<I, I> {
    alt((tag("\n"), tag("\r\n"), tag("\r"), eof)).parse(input)
}

/// `text` up to its first line end.
#[inline]
#[must_use]
pub fn first_line(text: &str) -> &str {
    &text[..memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())]
}

/// Each character in some whole lines of a [`Text`](crate::text::Text)'s bytes, with its span.
pub fn chars(lines: &[u8]) -> impl Iterator<Item = (Span, char)> + Clone {
    let text = str::from_utf8(lines).unwrap_or_default();
    text.char_indices().map(|(start, c)| (start..start + c.len_utf8(), c))
}
