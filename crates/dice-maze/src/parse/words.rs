//! A text as words and numbers.

use grid_core::text::lex::{self, Parsed};
use grid_core::text::{Line, Lines, Span};
use nom::Parser;
use nom::combinator::{all_consuming, opt, verify};

/// A way to read a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    /// As the judge does: words between ASCII white space, whatever the lines.
    Judge,
    /// As people write: also commas, semicolons, stars, titles, and names with spaces.
    Lenient,
}

impl Reading {
    pub(super) fn separates(self, c: char) -> bool {
        matches!(c, ' ' | '\t'..='\r')
            || self == Reading::Lenient && (lex::is_blank(c) || is_comma(c))
    }
}

/// Whether `c` stands between the cells of a spreadsheet.
pub(super) fn is_comma(c: char) -> bool {
    matches!(c, ',' | ';')
}

/// A word, and where it is.
pub(super) type Word<'t> = Line<'t>;

/// A place in a text, which yields the words from there on. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Words<'t> {
    pub(super) lines: Lines<'t>,
    pub(super) reading: Reading,
}

impl<'t> Words<'t> {
    pub(super) fn new(text: &'t [u8]) -> Self {
        Self { lines: Lines::new(text), reading: Reading::Judge }
    }

    pub(super) fn at(&self) -> usize {
        self.lines.at
    }

    /// The words of one part of the same text.
    pub(super) fn within(&self, span: Span) -> Self {
        Self { lines: Lines { text: &self.lines.text[..span.end], at: span.start }, ..*self }
    }

    /// The next word. It does not move on.
    pub(super) fn peek(mut self) -> Option<Word<'t>> {
        self.next()
    }

    /// The rest of the line that the next word is on. It does not move on.
    pub(super) fn peek_line(mut self) -> Option<Line<'t>> {
        self.lines.at = self.next()?.start;
        self.lines.next()
    }

    /// The same words, from just after `line`.
    pub(super) fn after(mut self, line: Line<'_>) -> Self {
        self.lines.at = line.span().end;
        self
    }

    /// Whether only separators come before `word` on its line.
    pub(super) fn begins_line(&self, word: Word<'_>) -> bool {
        let is_padding = |c| lex::is_blank(c) || is_comma(c);
        matches!(
            lex::trim_end(&self.lines.text[..word.start], is_padding).last(),
            None | Some(b'\n' | b'\r')
        )
    }

    /// The whole number that `word` is.
    pub(super) fn integer(&self, word: Word<'_>) -> Option<i64> {
        all_consuming(|input| integer(input, self.reading)).parse(word.bytes).ok().map(|(_, n)| n)
    }

    /// Like [`integer`](Self::integer), but a lenient reading also takes `*` for −1.
    pub(super) fn value(&self, word: Word<'_>) -> Option<i64> {
        let is_star = self.reading == Reading::Lenient && word.bytes == b"*";
        if is_star { Some(-1) } else { self.integer(word) }
    }
}

impl<'t> Iterator for Words<'t> {
    type Item = Word<'t>;

    fn next(&mut self) -> Option<Word<'t>> {
        let reading = self.reading;
        let (rest, _) = lex::split_run(self.lines.rest(), |c| reading.separates(c));
        let start = self.lines.text.len() - rest.len();
        let (rest, bytes) = lex::split_run(rest, |c| !reading.separates(c));
        (!bytes.is_empty()).then(|| {
            self.lines.leave(rest);
            Word { start, bytes }
        })
    }
}

fn integer(input: &[u8], reading: Reading) -> Parsed<'_, i64> {
    let is_sign =
        |&c: &char| matches!(c, '+' | '-') || reading == Reading::Lenient && lex::is_short_dash(c);
    let signed = |(sign, digits): (Option<char>, usize)| {
        let size = i64::try_from(digits).unwrap_or(i64::MAX);
        if matches!(sign, None | Some('+')) { size } else { -size }
    };
    (opt(verify(lex::character, is_sign)), lex::number).map(signed).parse(input)
}
