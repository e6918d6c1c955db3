//! A text as words and numbers.

use grid_core::text::Span;
use grid_core::text::lex::{self, Fragment, Lines, markdown};

/// The name that ends a file.
pub(super) const END: &str = "END";

/// A way to read a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    /// As the judge does: words between ASCII white space, whatever the lines.
    Judge,
    /// As people write: also commas, semicolons, stars, decimals, titles, and names with spaces.
    Lenient,
    /// Leniently, and with the bars and delimiter rows of a Markdown table.
    Table,
}

impl Reading {
    /// Whether `c` stands between words.
    #[inline]
    pub(super) fn separates(self, c: char) -> bool {
        match self {
            Reading::Judge => matches!(c, ' ' | '\t'..='\r'),
            Reading::Lenient | Reading::Table => c.is_whitespace() || self.divides_cells(c),
        }
    }

    /// Whether `c` stands between the cells of a spreadsheet or a table.
    #[inline]
    pub(super) fn divides_cells(self, c: char) -> bool {
        matches!(c, ',' | ';') || (c == '|' && self == Reading::Table)
    }
}

/// A place in a text, which yields the words from there on. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Words<'t> {
    pub(super) lines: Lines<'t>,
    pub(super) reading: Reading,
}

impl<'t> Words<'t> {
    pub(super) fn new(text: &'t str) -> Self {
        Self { lines: Lines { text, at: 0 }, reading: Reading::Judge }
    }

    pub(super) fn at(&self) -> usize {
        self.lines.at
    }

    pub(super) fn text(&self) -> &'t str {
        self.lines.text
    }

    /// The words of one part of the same text.
    pub(super) fn within(&self, span: Span) -> Self {
        let lines = Lines { text: &self.text()[..span.end], at: span.start };
        Self { lines, reading: self.reading }
    }

    /// The same words, from just after `fragment`.
    pub(super) fn after(mut self, fragment: Fragment<'_>) -> Self {
        self.lines.at = fragment.end();
        self
    }

    /// The next word. It does not move on.
    pub(super) fn peek(mut self) -> Option<Fragment<'t>> {
        self.next()
    }

    /// The rest of the line that the next word is on. It does not move on.
    pub(super) fn peek_line(mut self) -> Option<Fragment<'t>> {
        self.lines.at = self.peek()?.start;
        self.lines.next()
    }

    /// Whether only separators come before `word` on its line.
    pub(super) fn begins_line(&self, word: Fragment<'_>) -> bool {
        let is_padding = |c| lex::is_blank(c) || self.reading.divides_cells(c);
        let before = self.text()[..word.start].trim_end_matches(is_padding);
        before.is_empty() || before.ends_with(lex::is_line_end)
    }

    /// Whether only separators come after `word` on its line.
    pub(super) fn ends_line(&self, word: Fragment<'_>) -> bool {
        self.after(word).next().is_none_or(|next| self.begins_line(next))
    }

    /// The whole number that `word` is. One too large to hold becomes the largest of its sign.
    pub(super) fn integer(&self, word: &str) -> Option<i64> {
        let is_judge = self.reading == Reading::Judge;
        let is_sign = |c| matches!(c, '+' | '-') || (!is_judge && lex::is_short_dash(c));
        let digits = word.strip_prefix(is_sign).unwrap_or(word);
        let parsed = if is_judge { lex::number(digits) } else { lex::whole_number(digits) };
        let Ok(("", magnitude)) = parsed else { return None };
        let magnitude = i64::try_from(magnitude).unwrap_or(i64::MAX);
        let is_negative = digits.len() < word.len() && !word.starts_with('+');
        Some(if is_negative { -magnitude } else { magnitude })
    }

    /// Whether the next word is a whole number.
    pub(super) fn is_at_integer(&self) -> bool {
        self.peek().is_some_and(|word| self.integer(word.text).is_some())
    }

    /// Like [`integer`](Self::integer), but `*` is −1 to all but the judge.
    pub(super) fn value(&self, word: &str) -> Option<i64> {
        if self.reading != Reading::Judge && word == "*" { Some(-1) } else { self.integer(word) }
    }

    /// The value of a square that is marked as the goal, such as `4G`.
    pub(super) fn goal_value(&self, word: &str) -> Option<i64> {
        self.value(word.strip_suffix(['G', 'g'])?)
    }

    /// Whether `word` is a cell in the delimiter row of a table.
    fn is_delimiter(&self, word: Fragment<'_>) -> bool {
        let before = self.text()[..word.start].trim_end_matches(lex::is_blank);
        let after = self.text()[word.end()..].trim_start_matches(lex::is_blank);
        markdown::is_delimiter(word.text) && (before.ends_with('|') || after.starts_with('|'))
    }
}

impl<'t> Iterator for Words<'t> {
    type Item = Fragment<'t>;

    fn next(&mut self) -> Option<Fragment<'t>> {
        let reading = self.reading;
        loop {
            let rest = self.lines.rest();
            let mut chars = rest.char_indices();
            let (start, _) = chars.find(|&(_, c)| !reading.separates(c))?;
            let end = chars.find(|&(_, c)| reading.separates(c)).map_or(rest.len(), |(end, _)| end);
            let word = Fragment { start: self.at() + start, text: &rest[start..end] };
            self.lines.at = word.end();
            if reading != Reading::Table || !self.is_delimiter(word) {
                return Some(word);
            }
        }
    }
}
