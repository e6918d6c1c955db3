//! Walking a text line by line, past blank lines and the blanks around each line.

use super::{Departures, Diagnostic, Kind, Span, lex};

/// The most lines above the first case that are taken for titles.
const MOST_TITLES: usize = 1000;

/// A line that is not blank, without the blanks around it.
#[derive(Clone, Copy, Debug)]
pub struct Line<'t> {
    /// Where its first character is.
    pub start: usize,
    /// Its text.
    pub bytes: &'t [u8],
}

impl Line<'_> {
    /// Its place.
    pub fn span(&self) -> Span {
        self.start..self.start + self.bytes.len()
    }

    /// Warns that this line is skipped as a code fence.
    pub fn skip_as_fence(&self, departures: &mut Departures) {
        departures.add(Kind::SKIPPED, || {
            Diagnostic::new(self.span(), "skipped a Markdown code fence").help("delete the line")
        });
    }

    /// Warns that this line is skipped as a title, when `earlier` titles have been.
    pub fn skip_as_title(
        &self,
        earlier: usize,
        noun: &str,
        departures: &mut Departures,
    ) -> Result<(), super::Fault> {
        if earlier == MOST_TITLES {
            let message = format!("no {noun} begins in the first {MOST_TITLES} lines of text");
            return Diagnostic::new(self.span(), message).help("is this the right file?").refuse();
        }
        departures.add(Kind::SKIPPED, || {
            Diagnostic::new(self.span(), format!("skipped a title above the first {noun}"))
                .help("delete the line; a contest's program would trip over it")
        });
        Ok(())
    }
}

/// A place in a text. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub struct Lines<'t> {
    /// The whole text.
    pub text: &'t [u8],
    /// How much of it has been read.
    pub at: usize,
}

impl<'t> Lines<'t> {
    /// The start of `text`.
    pub fn new(text: &'t [u8]) -> Self {
        Self { text, at: 0 }
    }

    /// What has not been read.
    #[inline]
    pub fn rest(&self) -> &'t [u8] {
        &self.text[self.at..]
    }

    /// Moves on to where only `rest` is left.
    #[inline]
    pub fn leave(&mut self, rest: &[u8]) {
        self.at = self.text.len() - rest.len();
    }

    /// The next line that is not blank. The blanks that it passes are departures.
    pub fn next_noting(&mut self, departures: &mut Departures) -> Option<Line<'t>> {
        loop {
            let start = self.at;
            let (rest, whole) = lex::line(self.rest()).ok()?;
            self.leave(rest);
            let (unindented, indent) = lex::split_run(whole, lex::is_blank);
            let bytes = lex::trim_end(unindented, lex::is_blank);
            let mut note = |span: Span, message| {
                departures.add(Kind::SPACING, || Diagnostic::new(span, message));
            };
            if bytes.is_empty() {
                note(start..start, "a blank line");
                continue;
            }
            let line = Line { start: start + indent.len(), bytes };
            if !indent.is_empty() {
                note(start..line.start, "blanks before the line");
            }
            if bytes.len() < unindented.len() {
                note(line.span().end..start + whole.len(), "blanks after the line");
            }
            return Some(line);
        }
    }

    /// The empty place just after the last character that is not white space.
    pub fn end(&self) -> Span {
        let end = lex::trim_end(self.text, char::is_whitespace).len();
        end..end
    }
}

impl<'t> Iterator for Lines<'t> {
    type Item = Line<'t>;

    fn next(&mut self) -> Option<Line<'t>> {
        self.next_noting(&mut Departures::ignored())
    }
}
