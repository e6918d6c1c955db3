//! Recognising the line numbers that come along when code is copied from a web page.

use super::{Diagnostic, Fault, Fragment, Lines, lex, markdown};

/// How many lines must count up before they are believed to be numbered.
const LEAST_LINES: usize = 3;
/// How many lines are looked at.
const MOST_LINES: usize = 50;

/// The fault of a text whose lines are numbered, in a column either beside them or above them.
#[must_use]
pub fn find_line_numbers(text: &[u8]) -> Option<Fault> {
    let lines: Vec<Fragment<'_>> = Lines::new(text)
        .filter(|line| !markdown::is_fence(line.bytes))
        .take(MOST_LINES)
        .skip_while(|line| leading_number(line).is_none())
        .collect();
    let first_line = lines.first()?;
    let first = leading_number(first_line)?;

    let numbered = count_rising(&lines, first, leading_number);
    // Two lines are enough if they are all there is, and are numbered 1 and 2.
    let is_enough = numbered >= LEAST_LINES || (numbered == 2 && first == 1);
    let is_beside = numbered == lines.len() && is_enough;
    let is_above = count_rising(&lines, first, only_number) >= LEAST_LINES;
    let has_cells = lines.iter().any(|line| !line.bytes.iter().all(u8::is_ascii_digit));
    if !has_cells || !(is_beside || is_above) {
        return None;
    }

    let digits = lex::prefix(first_line.bytes, |c| c.is_ascii_digit());
    let span = first_line.start..first_line.start + digits.len();
    let diagnostic = Diagnostic::new(span, "the input has a column of line numbers")
        .help("they were probably copied from a web page; delete them, or copy the raw text");
    Some(diagnostic.into())
}

/// How many lines in a row have the numbers `first`, `first + 1`, and so on.
fn count_rising(
    lines: &[Fragment<'_>],
    first: usize,
    number_of: fn(&Fragment<'_>) -> Option<usize>,
) -> usize {
    let expected = first..=usize::MAX;
    lines.iter().zip(expected).take_while(|&(line, number)| number_of(line) == Some(number)).count()
}

fn leading_number(line: &Fragment<'_>) -> Option<usize> {
    let (_, number) = lex::number(line.bytes).ok()?;
    Some(number)
}

fn only_number(line: &Fragment<'_>) -> Option<usize> {
    lex::entire(lex::number, line.bytes)
}
