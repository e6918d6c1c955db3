//! The numbers above a grid: a count, and a size. Either may share its line with what follows.

use nom::bytes::complete::take_while1;
use nom::character::complete::satisfy;
use nom::combinator::{fail, not};
use nom::sequence::{separated_pair, terminated};
use nom::{IResult, Parser};

use super::format::GridFormat;
use super::row;
use crate::Size;
use crate::text::lex::{self, Fragment};
use crate::text::{Diagnostic, Fault, Span, quoted};

/// What a size line is called when a fault elsewhere points back to it.
pub(super) const LABEL: &str = "the size line: rows, then columns";

/// What is known of a grid before its rows are handed over.
#[derive(Clone, Debug)]
pub struct Header {
    /// Its size, which is within the limit.
    pub size: Size,
    /// Its size line, or else its first row.
    pub span: Span,
}

/// A whole number that is a word of its own.
#[inline]
pub(super) fn number_word(input: &str) -> IResult<&str, usize> {
    terminated(lex::whole_number, not(satisfy(|c| !c.is_whitespace()))).parse(input)
}

#[inline]
fn is_at_line_end(input: &str) -> bool {
    input.chars().find(|&c| !lex::is_blank(c)).is_none_or(lex::is_line_end)
}

/// Rows and columns, followed by the end of the line or by the rows themselves.
pub(super) fn size<F: GridFormat>(input: &str) -> IResult<&str, Size> {
    let (rest, (rows, cols)) =
        separated_pair(number_word, take_while1(char::is_whitespace), number_word).parse(input)?;
    if is_at_line_end(rest) || begins_with_rows::<F>(rest) {
        Ok((rest, Size::new(rows, cols)))
    } else {
        fail().parse(input)
    }
}

fn begins_with_rows<F: GridFormat>(input: &str) -> bool {
    // It stops at the next grid's size, since the line may hold all the rest of the file.
    let rows = lex::prefix(input, |c| !c.is_ascii_digit() && !lex::is_line_end(c)).trim_start();
    !rows.is_empty() && row::is_like_rows::<F>(rows)
}

/// The number of grids: one that comes before a size, or else one that is alone on its line.
pub(super) fn count<F: GridFormat>(input: &str) -> IResult<&str, usize> {
    let (rest, count) = number_word(input)?;
    let is_before_a_size = size::<F>(rest.trim_start()).is_ok();
    // A number alone on its line is also how a size looks when it is broken over two lines.
    if is_before_a_size || (is_at_line_end(rest) && size::<F>(input).is_err()) {
        Ok((rest, count))
    } else {
        fail().parse(input)
    }
}

/// Whether `input` begins with a size, or with a count and a size.
pub(super) fn is_ahead<F: GridFormat>(input: &str) -> bool {
    match count::<F>(input) {
        Ok((rest, _)) if F::COUNTED => size::<F>(rest.trim_start()).is_ok(),
        _ => size::<F>(input).is_ok(),
    }
}

/// Whether a line is numbers and what may stand between them, and so is no title and no row.
pub(super) fn is_numbers(line: &str) -> bool {
    let unsigned = line.strip_prefix('-').unwrap_or(line);
    let may_stand = |c: char| c.is_ascii_digit() || lex::is_blank(c) || ",;.x×X-+".contains(c);
    // `1.` and `1 -` are how a title is numbered.
    unsigned.starts_with(|c: char| c.is_ascii_digit())
        && !unsigned.ends_with(['.', '-'])
        && unsigned.chars().all(may_stand)
}

/// The fault of a line that stands where a size line should.
pub(super) fn expected<F: GridFormat>(line: Fragment<'_>) -> Fault {
    let help = if is_numbers(line.text) {
        "a size line is two whole numbers with a space between: the rows, then the columns".into()
    } else {
        format!("delete any text that is not part of a {}", F::NOUN)
    };
    let message = format!("expected a {}'s size line, found {}", F::NOUN, quoted(line.text));
    Diagnostic::new(line.span(), message).help(help).into()
}

/// Refuses a size that is empty or over the limit.
pub(super) fn check<F: GridFormat>(size: Size, span: Span) -> Result<(), Fault> {
    if size.rows == 0 || size.cols == 0 {
        let message = format!("a {} needs at least one row and one column", F::NOUN);
        Diagnostic::new(span, message).help("correct the size line, or delete it").refuse()
    } else if !size.fits(F::MAX_SIZE) {
        let message = format!("this {} is over the limit of {}", F::NOUN, F::MAX_SIZE);
        Diagnostic::new(span, message).help("check the size: rows, then columns").refuse()
    } else {
        Ok(())
    }
}
