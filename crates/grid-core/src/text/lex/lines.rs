//! Walking a text by lines, past blank lines and the blanks around each line.

use nom::Offset;

use super::characters::{first_line, is_blank, is_line_end, line_end, prefix};
use crate::text::{Departures, Diagnostic, Kind, Span};

/// A line, a word or a row, and its place.
#[derive(Clone, Copy, Debug)]
pub struct Fragment<'t> {
    /// Where its first character is.
    pub start: usize,
    /// Its text.
    pub text: &'t str,
}

impl<'t> Fragment<'t> {
    /// Where the character after it is.
    #[inline]
    #[must_use]
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// Its place.
    #[inline]
    #[must_use]
    pub fn span(self) -> Span {
        self.start..self.end()
    }

    /// The fragment for `part`, which is a slice of this one's text.
    #[inline]
    #[must_use]
    pub fn part(self, part: &'t str) -> Self {
        Self { start: self.start + self.text.offset(part), text: part }
    }

    /// Each of its characters, with its place.
    pub fn chars(self) -> impl Iterator<Item = (Span, char)> {
        let start = self.start;
        self.text.char_indices().map(move |(at, c)| (start + at..start + at + c.len_utf8(), c))
    }

    /// Whether it is `keyword`, in any case.
    #[must_use]
    pub fn is(self, keyword: &str) -> bool {
        self.text.eq_ignore_ascii_case(keyword)
    }
}

/// A place in a text, which yields the lines that are not blank, without the blanks around them.
/// Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub struct Lines<'t> {
    /// The whole text.
    pub text: &'t str,
    /// How much of it has been read.
    pub at: usize,
}

impl<'t> Lines<'t> {
    /// The start of `text`.
    #[inline]
    #[must_use]
    pub fn new(text: &'t str) -> Self {
        Self { text, at: 0 }
    }

    /// What has not been read.
    #[inline]
    #[must_use]
    pub fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    /// Moves on to where only `rest` is left.
    #[inline]
    pub fn leave(&mut self, rest: impl AsRef<[u8]>) {
        self.at = self.text.len() - rest.as_ref().len();
    }

    /// The empty place just after the last character that is not white space.
    #[must_use]
    pub fn end(&self) -> Span {
        let end = self.text.trim_end().len();
        end..end
    }

    /// Whether something has been read from the current line.
    pub(crate) fn is_mid_line(&self) -> bool {
        self.text[..self.at].ends_with(|c| !is_line_end(c))
    }

    /// The characters from here to the next white space.
    pub(crate) fn word(&self) -> &'t str {
        prefix(self.rest(), |c| !c.is_whitespace())
    }

    /// Moves past white space, which is a departure, and says whether any text follows.
    #[inline]
    pub(crate) fn skip_space(&mut self, departures: &mut Departures) -> bool {
        while self.rest().starts_with(char::is_whitespace) {
            let indent = self.skip_blanks();
            if self.skip_line_end() {
                note_spacing(indent.start..indent.start, "a blank line", departures);
            } else {
                note_spacing(indent, "blanks before the line", departures);
            }
        }
        !self.rest().is_empty()
    }

    /// Takes the next `len` bytes. Then it moves on to the next word on the line, or else to the
    /// start of the next line. Blanks on the way are a departure.
    pub(crate) fn take_bytes(&mut self, len: usize, departures: &mut Departures) -> Fragment<'t> {
        let taken = Fragment { start: self.at, text: &self.rest()[..len] };
        self.at += len;
        if self.skip_line_end() {
            return taken;
        }
        let gap = self.skip_blanks();
        if self.skip_line_end() {
            note_spacing(gap, "blanks after the line", departures);
        } else {
            note_spacing(gap, "the contest has a line break here", departures);
        }
        taken
    }

    /// Takes the rest of the current line.
    pub(crate) fn take_line(&mut self, departures: &mut Departures) -> Fragment<'t> {
        self.take_bytes(first_line(self.rest()).trim_end().len(), departures)
    }

    fn skip_blanks(&mut self) -> Span {
        let start = self.at;
        self.leave(self.rest().trim_start_matches(is_blank));
        start..self.at
    }

    /// Moves past a line end, and says whether there was one. The end of the text is one.
    #[inline]
    fn skip_line_end(&mut self) -> bool {
        line_end(self.rest().as_bytes()).map(|(rest, _)| self.leave(rest)).is_ok()
    }
}

impl<'t> Iterator for Lines<'t> {
    type Item = Fragment<'t>;

    fn next(&mut self) -> Option<Fragment<'t>> {
        let ignored = &mut Departures::ignored();
        self.skip_space(ignored).then(|| self.take_line(ignored))
    }
}

fn note_spacing(span: Span, message: &str, departures: &mut Departures) {
    departures.add(Kind::SPACING, || Diagnostic::new(span, message));
}
