//! The parts of Markdown that come along when a puzzle is copied from a page: fences and tables.

use nom::bytes::complete::{is_a, tag};
use nom::combinator::opt;
use nom::sequence::delimited;

use super::characters::is_blank;
use super::lines::Fragment;
use super::numbers::entire;
use crate::text::{Departures, Diagnostic, Kind};

/// Whether `line` opens or closes a code block.
#[must_use]
pub fn is_fence(line: &str) -> bool {
    let language = match line.get(..3) {
        Some("```") => line.trim_start_matches('`'),
        Some("~~~") => line.trim_start_matches('~'),
        _ => return false,
    };
    let is_plain = language.chars().all(|c| is_blank(c) || c.is_ascii_alphanumeric());
    // Every case begins with two numbers or more, and a line that may hold one is not skipped.
    let numbers = language.split_whitespace().filter(|word| word.starts_with(char::is_numeric));
    is_plain && numbers.count() < 2
}

/// Warns that `line` is skipped as a code fence.
pub fn skip_fence(line: Fragment<'_>, departures: &mut Departures) {
    departures.add(Kind::SKIPPED, || {
        Diagnostic::new(line.span(), "skipped a Markdown code fence").help("delete the line")
    });
}

/// The cells of `line` as a row of a table, without their padding.
pub fn cells(line: &str) -> impl Iterator<Item = &str> {
    let line = line.strip_prefix('|').unwrap_or(line);
    let line = line.strip_suffix('|').unwrap_or(line);
    line.split('|').map(str::trim)
}

/// Whether `cell` belongs in the delimiter row under a table's heading: `---`, `:-:` and the like.
#[must_use]
pub fn is_delimiter(cell: &str) -> bool {
    entire(delimited(opt(tag(":")), is_a("-"), opt(tag(":"))), cell).is_some()
}
