//! Lines and tokens, as the three peg formats share them.

use grid_core::Parse;
use grid_core::text::lex::{self, Fragment, Lines, markdown};
use grid_core::text::{Departures, Diagnostic, Fault, Span, quoted};

use crate::Board;

/// A format must show itself within this many lines.
pub(super) const SEARCHED_LINES: usize = 1100;

pub(super) struct Scanner<'t> {
    pub(super) lines: Lines<'t>,
    pub(super) has_read_a_board: bool,
    titles_skipped: usize,
}

impl<'t> Scanner<'t> {
    pub(super) fn new(text: &'t str) -> Self {
        Self { lines: Lines::new(text), has_read_a_board: false, titles_skipped: 0 }
    }

    /// The next line that is not blank, a comment or a fence. It does not move past it.
    pub(super) fn peek(&mut self, departures: &mut Departures) -> Option<Fragment<'t>> {
        loop {
            let line = self.lines.clone().next()?;
            if markdown::is_fence(line.text) {
                markdown::skip_fence(line, departures);
            } else if !line.text.starts_with('#') {
                return Some(line);
            }
            self.pass(line);
        }
    }

    /// Moves to the end of `line`.
    pub(super) fn pass(&mut self, line: Fragment<'_>) {
        self.lines.at = line.end();
    }

    /// The next line that `begins_a_board`, past any titles above the first board. It does not
    /// move past it. `expected` says what such a line is.
    pub(super) fn opening(
        &mut self,
        begins_a_board: impl Fn(Fragment<'_>) -> bool,
        expected: &str,
        departures: &mut Departures,
    ) -> Result<Option<Fragment<'t>>, Fault> {
        while let Some(line) = self.peek(departures) {
            if begins_a_board(line) {
                return Ok(Some(line));
            } else if self.has_read_a_board {
                return Err(unexpected(line, expected));
            }
            lex::skip_title(line, Board::NOUN, &mut self.titles_skipped, departures)?;
            self.pass(line);
        }
        Ok(None)
    }

    /// The line after the present one, with its indentation, and even if it is blank.
    pub(super) fn next_row(&mut self) -> Option<Fragment<'t>> {
        let rest = self.lines.rest();
        let (below, _) = lex::line_end(&rest[lex::first_line(rest).len()..]).ok()?;
        self.lines.leave(below);
        let row = Fragment { start: self.lines.at, text: lex::first_line(below).trim_end() };
        self.pass(row);
        (!below.is_empty()).then_some(row)
    }

    /// How many characters come before `line` on its line.
    pub(super) fn indent_of(&self, line: Fragment<'_>) -> usize {
        self.lines.text[..line.start].chars().rev().take_while(|&c| lex::is_blank(c)).count()
    }
}

/// The words and marks of `line`. A word is a run of letters and digits; a mark is any other
/// character that is not a space.
pub(super) fn tokens(line: Fragment<'_>) -> impl Iterator<Item = Fragment<'_>> + Clone {
    let mut rest = line.text;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let len =
            lex::prefix(rest, char::is_alphanumeric).len().max(rest.chars().next()?.len_utf8());
        let token = line.part(&rest[..len]);
        rest = &rest[len..];
        Some(token)
    })
}

/// The tokens of `line` before any comment, without the marks that only part them.
pub(super) fn words(line: Fragment<'_>) -> impl Iterator<Item = Fragment<'_>> + Clone {
    let before_comment = tokens(line).take_while(|token| token.text != "#");
    before_comment.filter(|token| !matches!(token.text, "," | ";" | ":" | "="))
}

pub(super) fn is_dash(token: Fragment<'_>) -> bool {
    token.text.chars().all(lex::is_dash)
}

pub(super) fn number(token: Fragment<'_>) -> Option<usize> {
    lex::entire(lex::number, token.text)
}

pub(super) fn unexpected(found: Fragment<'_>, expected: &str) -> Fault {
    let message = format!("expected {expected}, found {}", quoted(found.text));
    Diagnostic::new(found.span(), message).into()
}

/// The fault of a board that ends at `span` without something that it needs.
pub(super) fn lacking(span: Span, needed: &str) -> Fault {
    Diagnostic::new(span, format!("this board has no {needed}")).into()
}

/// The characters of `row`, less up to `indent` blanks at its start.
pub(super) fn unindented(row: Fragment<'_>, indent: usize) -> impl Iterator<Item = (Span, char)> {
    let blanks = row.chars().take(indent).take_while(|&(_, c)| lex::is_blank(c)).count();
    row.chars().skip(blanks)
}

/// Whether `c` is water in a row. A tab is not, as it could stand for any number of places.
pub(super) fn is_water(c: char) -> bool {
    c == '.' || (c != '\t' && lex::is_blank(c))
}
