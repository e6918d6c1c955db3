//! Making sure that a line holds no maze before it is skipped as a title.
//!
//! A maze in a form that is not read, such as `[3, 3, 1, 2, 5, 1]` or `3.5 3.5 1.5 …`, has no word
//! that is a number, and so looks like text. It is known by the digits of its header.

use grid_core::text::lex::{self, Fragment};
use grid_core::text::{Diagnostic, Fault, quoted};

use super::header::{LAYOUT, NUMBERS};
use super::words::Words;

/// Refuses `line` if it holds what looks like a maze's header.
pub(super) fn check(line: Fragment<'_>, words: &Words<'_>) -> Result<(), Fault> {
    if !holds_a_header(line.text) {
        return Ok(());
    }
    let is_garbled = |word: &Fragment<'_>| {
        word.text.contains(char::is_numeric) && words.value(word.text).is_none()
    };
    let diagnostic = match words.within(line.span()).find(is_garbled) {
        Some(word) => {
            let found = quoted(word.text);
            let message =
                format!("this line holds a maze's numbers, but {found} is not a whole number");
            Diagnostic::new(word.span(), message)
        }
        None => Diagnostic::new(line.span(), "this line holds a maze's numbers among other text"),
    };
    diagnostic.help(LAYOUT).refuse()
}

fn holds_a_header(line: &str) -> bool {
    let mut latest = [0; NUMBERS];
    let mut numbers = 0;
    let mut has_header = false;
    for number in loose_numbers(line) {
        latest.rotate_left(1);
        latest[NUMBERS - 1] = number;
        numbers += 1;
        has_header |= numbers >= NUMBERS && could_be_a_header(latest);
    }
    // A paragraph may have such numbers in it by chance. A header has at most a label for each.
    let labels = lex::runs(line, char::is_alphabetic).count();
    has_header && labels <= 2 * numbers
}

/// Dates, times and numbered columns all fail this.
fn could_be_a_header([rows, cols, start_row, start_col, top, front]: [u32; NUMBERS]) -> bool {
    let is_face = |number| (1..=6).contains(&number);
    start_row <= rows && start_col <= cols && is_face(top) && is_face(front)
}

/// The whole part of each number in `line`, whatever is round it. One that is padded with a zero,
/// as in a date, is given as 0.
fn loose_numbers(line: &str) -> impl Iterator<Item = u32> {
    lex::runs(line, |c| c.is_numeric() || c == '.').filter_map(|run| {
        let digits = lex::runs(run, char::is_numeric).next()?;
        // A digit of another script counts as 1, which is sound anywhere in a header.
        let values = digits.chars().map(|c| c.to_digit(10).unwrap_or(1));
        let number = values.fold(0, |sum: u32, digit| sum.saturating_mul(10).saturating_add(digit));
        Some(if digits.starts_with('0') { 0 } else { number })
    })
}
