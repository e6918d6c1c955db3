//! Recognising the line numbers that come along when code is copied from a web page.

use super::characters::prefix;
use super::lines::{Fragment, Lines};
use super::markdown;
use super::numbers::{entire, number};
use crate::text::{Diagnostic, Fault};

/// How many lines must count up before they are believed to be numbered.
const LEAST_LINES: usize = 3;
/// How many lines are looked at.
const MOST_LINES: usize = 50;

/// The fault of a text whose lines are numbered, in a column either beside them or above them.
#[must_use]
pub fn find_line_numbers(text: &str) -> Option<Fault> {
    let lines: Vec<Fragment<'_>> = Lines::new(text)
        .filter(|line| !markdown::is_fence(line.text))
        .take(MOST_LINES)
        .skip_while(|line| leading_digits(line.text).is_empty())
        .collect();
    let first_digits = lines.first().map(|line| line.part(leading_digits(line.text)))?;
    let first = entire(number, first_digits.text)?;
    let count_rising = |digits_of: fn(&str) -> &str| {
        let numbers = lines.iter().map(|line| entire(number, digits_of(line.text)));
        numbers.zip(first..=usize::MAX).take_while(|&(found, due)| found == Some(due)).count()
    };

    let numbered = count_rising(leading_digits);
    // Two lines are enough if they are all there is, and are numbered 1 and 2.
    let is_enough = numbered >= LEAST_LINES || (numbered == 2 && first == 1);
    let is_beside = numbered == lines.len() && is_enough;
    let is_above = count_rising(|whole_line| whole_line) >= LEAST_LINES;
    let has_cells = lines.iter().any(|line| leading_digits(line.text) != line.text);
    (has_cells && (is_beside || is_above)).then(|| {
        Diagnostic::new(first_digits.span(), "the input has a column of line numbers")
            .help("they were probably copied from a web page; delete them, or copy the raw text")
            .into()
    })
}

fn leading_digits(line: &str) -> &str {
    prefix(line, |c| c.is_ascii_digit())
}
