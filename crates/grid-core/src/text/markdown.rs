//! The parts of Markdown that come along when a puzzle is copied from a page: fences and tables.

use nom::bytes::complete::{is_a, tag};
use nom::combinator::opt;
use nom::sequence::delimited;

use super::{Departures, Diagnostic, Fragment, Kind, lex};

/// Whether `line` opens or closes a code block.
#[must_use]
pub fn is_fence(line: &[u8]) -> bool {
    let language = match line {
        [b'`', b'`', b'`', ..] => lex::trim_start(line, |c| c == '`'),
        [b'~', b'~', b'~', ..] => lex::trim_start(line, |c| c == '~'),
        _ => return false,
    };
    let is_plain = !lex::contains(language, |c| !lex::is_blank(c) && !c.is_ascii_alphanumeric());
    // Every case begins with two numbers or more, and a line that may hold one is not skipped.
    let numbers = lex::words(language).filter(|word| word[0].is_ascii_digit());
    is_plain && numbers.count() < 2
}

/// Warns that `line` is skipped as a code fence.
pub fn skip_fence(line: Fragment<'_>, departures: &mut Departures) {
    departures.add(Kind::SKIPPED, || skipped_fence(line));
}

/// What is said of a code fence.
#[must_use]
pub fn skipped_fence(line: Fragment<'_>) -> Diagnostic {
    Diagnostic::new(line.span(), "skipped a Markdown code fence").help("delete the line")
}

/// The cells of `line` as a row of a table, without their padding.
pub fn cells(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let line = line.strip_prefix(b"|").unwrap_or(line);
    let line = line.strip_suffix(b"|").unwrap_or(line);
    let padded = line.split(|&byte| byte == b'|');
    padded.map(|cell| lex::trim_end(lex::trim_start(cell, lex::is_blank), lex::is_blank))
}

/// Whether `cell` belongs in the delimiter row under a table's heading: `---`, `:-:` and the like.
#[must_use]
pub fn is_delimiter(cell: &[u8]) -> bool {
    lex::entire(delimited(opt(tag(":")), is_a("-"), opt(tag(":"))), cell).is_some()
}
