//! Walking a text by lines and words, past blank lines and the blanks around each line.

use super::{Departures, Diagnostic, Kind, Span, lex};

/// A line, a word or a row, without the blanks around it.
#[derive(Clone, Copy, Debug)]
pub struct Fragment<'t> {
    /// Where its first character is.
    pub start: usize,
    /// Its text.
    pub bytes: &'t [u8],
}

impl Fragment<'_> {
    /// Where the character after it is.
    #[inline]
    #[must_use]
    pub fn end(&self) -> usize {
        self.start + self.bytes.len()
    }

    /// Its place.
    #[inline]
    #[must_use]
    pub fn span(&self) -> Span {
        self.start..self.end()
    }

    /// Each of its characters, with its place in the whole text.
    pub fn chars(self) -> impl Iterator<Item = (Span, char)> {
        let start = self.start;
        lex::chars(self.bytes).map(move |(span, c)| (start + span.start..start + span.end, c))
    }
}

/// A place in a text, which yields the lines that are not blank. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub struct Lines<'t> {
    /// The whole text.
    pub text: &'t [u8],
    /// How much of it has been read.
    pub at: usize,
}

impl<'t> Lines<'t> {
    /// The start of `text`.
    #[inline]
    #[must_use]
    pub fn new(text: &'t [u8]) -> Self {
        Self { text, at: 0 }
    }

    /// What has not been read.
    #[inline]
    #[must_use]
    pub fn rest(&self) -> &'t [u8] {
        &self.text[self.at..]
    }

    /// Moves on to where only `rest` is left.
    #[inline]
    pub fn leave(&mut self, rest: &[u8]) {
        self.at = self.text.len() - rest.len();
    }

    /// The empty place just after the last character that is not white space.
    #[must_use]
    pub fn end(&self) -> Span {
        let end = lex::trim_end(self.text, char::is_whitespace).len();
        end..end
    }

    /// Whether something has been read from the current line.
    pub(super) fn is_mid_line(&self) -> bool {
        !matches!(self.text[..self.at].last(), None | Some(b'\n' | b'\r'))
    }

    /// The characters from here to the next white space.
    pub(super) fn word(&self) -> &'t [u8] {
        lex::prefix(self.rest(), |c| !c.is_whitespace())
    }

    /// Moves past white space, which is a departure, and says whether any text follows.
    #[inline]
    pub(super) fn skip_space(&mut self, departures: &mut Departures) -> bool {
        self.rest().first().is_some_and(u8::is_ascii_graphic) || self.skip_blank_lines(departures)
    }

    fn skip_blank_lines(&mut self, departures: &mut Departures) -> bool {
        while !self.rest().is_empty() {
            let indent = self.skip_blanks();
            if !self.skip_line_end() {
                note_blanks(indent, "blanks before the line", departures);
                return true;
            }
            let start = indent.start;
            departures.add(Kind::SPACING, || Diagnostic::new(start..start, "a blank line"));
        }
        false
    }

    /// Takes the next `len` bytes. Then it moves on to the next word on the line, or else to the
    /// start of the next line. Blanks on the way are a departure.
    #[inline]
    pub(super) fn take_bytes(&mut self, len: usize, departures: &mut Departures) -> Fragment<'t> {
        let taken = Fragment { start: self.at, bytes: &self.rest()[..len] };
        self.at += len;
        if !self.skip_line_end() {
            self.skip_gap(departures);
        }
        taken
    }

    fn skip_gap(&mut self, departures: &mut Departures) {
        let gap = self.skip_blanks();
        if self.skip_line_end() {
            note_blanks(gap, "blanks after the line", departures);
        } else {
            let describe = || Diagnostic::new(gap, "the contest has a line break here");
            departures.add(Kind::SPACING, describe);
        }
    }

    /// Takes the rest of the current line.
    pub(super) fn take_line(&mut self, departures: &mut Departures) -> Fragment<'t> {
        let line = lex::trim_end(lex::first_line(self.rest()), lex::is_blank);
        self.take_bytes(line.len(), departures)
    }

    /// The next line that is not blank. The blanks that it passes are departures.
    pub(super) fn next_noting(&mut self, departures: &mut Departures) -> Option<Fragment<'t>> {
        if self.skip_space(departures) { Some(self.take_line(departures)) } else { None }
    }

    fn skip_blanks(&mut self) -> Span {
        let start = self.at;
        self.leave(lex::trim_start(self.rest(), lex::is_blank));
        start..self.at
    }

    /// Moves past a line end, and says whether there was one. The end of the text is one.
    #[inline]
    fn skip_line_end(&mut self) -> bool {
        let Ok((rest, _)) = lex::line_end(self.rest()) else { return false };
        self.leave(rest);
        true
    }
}

impl<'t> Iterator for Lines<'t> {
    type Item = Fragment<'t>;

    fn next(&mut self) -> Option<Fragment<'t>> {
        self.next_noting(&mut Departures::ignored())
    }
}

fn note_blanks(blanks: Span, message: &str, departures: &mut Departures) {
    if !blanks.is_empty() {
        departures.add(Kind::SPACING, || Diagnostic::new(blanks, message));
    }
}
