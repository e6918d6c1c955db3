//! The numbers above a grid: a count, and a size. Either may share its line with what follows.

use nom::Parser;
use nom::combinator::{not, verify};
use nom::sequence::{separated_pair, terminated};

use super::{GridFormat, row, title};
use crate::Size;
use crate::text::lex::{self, Scanned};
use crate::text::{Departures, Diagnostic, Fault, Fragment, Kind, Span, quoted};

/// What a size line is called when a fault elsewhere points back to it.
pub(super) const LABEL: &str = "the size line: rows, then columns";

/// A whole number that is a word of its own.
#[inline]
pub(super) fn number_word(input: &[u8]) -> Scanned<'_, usize> {
    let more_of_the_word = verify(lex::character, |c: &char| !c.is_whitespace());
    terminated(lex::whole_number, not(more_of_the_word)).parse(input)
}

/// Rows and columns, followed by the end of the line or by the rows themselves.
#[inline]
pub(super) fn size<F: GridFormat>(input: &[u8]) -> Scanned<'_, Size> {
    let (rest, (rows, cols)) =
        separated_pair(number_word, lex::run_of(char::is_whitespace), number_word).parse(input)?;
    let after = lex::trim_start(rest, lex::is_blank);
    if lex::line_end(after).is_ok() || begins_with_rows::<F>(after) {
        Ok((rest, Size::new(rows, cols)))
    } else {
        lex::mismatch(input)
    }
}

fn begins_with_rows<F: GridFormat>(input: &[u8]) -> bool {
    // It stops at the next grid's size, since the line may hold all the rest of the file.
    let rows = lex::prefix(input, |c| !c.is_ascii_digit() && !lex::is_line_end(c));
    !rows.is_empty() && row::is_mostly_cells::<F>(rows) && !title::has_a_word::<F>(rows)
}

/// The number of grids: one that comes before a size, or else one that is alone on its line.
pub(super) fn count<F: GridFormat>(input: &[u8]) -> Scanned<'_, usize> {
    let (rest, count) = number_word(input)?;
    let is_before_a_size = size::<F>(lex::trim_start(rest, char::is_whitespace)).is_ok();
    let is_alone = lex::line_end(lex::trim_start(rest, lex::is_blank)).is_ok();
    // A number alone on its line is also how a size looks when it is broken over two lines.
    if is_before_a_size || (is_alone && size::<F>(input).is_err()) {
        Ok((rest, count))
    } else {
        lex::mismatch(input)
    }
}

/// Whether `input` begins with a size, or with a count and a size.
pub(super) fn is_ahead<F: GridFormat>(input: &[u8]) -> bool {
    let after_count = match count::<F>(input) {
        Ok((rest, _)) if F::COUNTED => lex::trim_start(rest, char::is_whitespace),
        _ => input,
    };
    size::<F>(after_count).is_ok()
}

/// Whether a line is numbers and what may stand between them, and so is no title and no row.
pub(super) fn is_numbers(line: &[u8]) -> bool {
    let unsigned = line.strip_prefix(b"-").unwrap_or(line);
    let may_stand = |c: char| c.is_ascii_digit() || lex::is_blank(c) || ",;.x×X-+".contains(c);
    // `1.` and `1 -` are how a title is numbered.
    let ends_like_a_title = matches!(unsigned.last(), Some(b'.' | b'-'));
    unsigned.first().is_some_and(u8::is_ascii_digit)
        && !ends_like_a_title
        && lex::trim_start(unsigned, may_stand).is_empty()
}

/// The fault of a line that stands where a size line should.
pub(super) fn expected<F: GridFormat>(line: Fragment<'_>) -> Fault {
    let help = if is_numbers(line.bytes) {
        "a size line is two whole numbers with a space between: the rows, then the columns".into()
    } else {
        format!("delete any text that is not part of a {}", F::NOUN)
    };
    let message = format!("expected a {}'s size line, found {}", F::NOUN, quoted(line.bytes));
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

/// Notes that `written` is not how the contest writes `numbers`.
#[inline]
pub(super) fn note_spelling(written: Fragment<'_>, numbers: &[usize], departures: &mut Departures) {
    if !departures.wants(Kind::SPACING) {
        return;
    }
    let plain = numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
    if plain.as_bytes() != written.bytes {
        departures.add(Kind::SPACING, || {
            Diagnostic::new(written.span(), format!("the contest writes `{plain}`"))
        });
    }
}
