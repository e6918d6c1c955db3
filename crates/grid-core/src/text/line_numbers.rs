//! Recognising the line numbers that come along when code is copied from a web page.

use super::{Diagnostic, Fault, Line, Lines, lex};

/// How many lines must count up before they are believed to be numbered.
const LEAST_LINES: usize = 3;
/// How many lines are looked at.
const MOST_LINES: usize = 50;

/// Refuses a text whose lines are numbered, in a column either beside them or above them.
pub fn line_numbers(text: &[u8]) -> Result<(), Fault> {
    let lines: Vec<_> =
        Lines::new(text).filter(|line| !lex::is_fence(line.bytes)).take(MOST_LINES).collect();
    let titles = lines.iter().take_while(|line| leading_number(line).is_none()).count();
    let lines = &lines[titles..];
    let Some((first, digits)) = lines.first().and_then(leading_number) else { return Ok(()) };
    let counting = lines.iter().enumerate().take_while(|(index, line)| {
        leading_number(line).is_some_and(|(number, _)| Some(number) == first.checked_add(*index))
    });
    let beside = counting.clone().count();
    let above = counting.take_while(|(_, line)| lex::only_number(line.bytes).is_some()).count();
    let has_cells = lines.iter().flat_map(|line| line.bytes).any(|byte| !byte.is_ascii_digit());
    let is_beside = beside == lines.len() && (beside >= LEAST_LINES || (beside, first) == (2, 1));
    if has_cells && (is_beside || above >= LEAST_LINES) {
        let start = lines[0].start;
        return Diagnostic::new(start..start + digits, "the input has a column of line numbers")
            .help("they were probably copied from a web page; delete them, or copy the raw text")
            .refuse();
    }
    Ok(())
}

/// The number that a line begins with, and its length.
fn leading_number(line: &Line<'_>) -> Option<(usize, usize)> {
    let (rest, number) = lex::number(line.bytes).ok()?;
    Some((number, line.bytes.len() - rest.len()))
}
