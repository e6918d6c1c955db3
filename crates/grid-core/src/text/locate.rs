//! From a byte offset to the line and column that an editor shows.

use super::{Span, lex};

/// Where a byte of a text is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Place {
    /// The line, counted from 1. LF, CRLF and CR each end one.
    pub line: usize,
    /// The column, in characters, counted from 1.
    pub column: usize,
    /// The whole line, without its end.
    pub line_span: Span,
}

/// Finds places in a text. Offsets in rising order take one pass over it in all.
///
/// ```
/// use grid_core::text::Locator;
///
/// let text = "one\r\n…x";
/// let place = Locator::new(text.as_bytes()).locate(text.find('x').unwrap());
/// assert_eq!((place.line, place.column), (2, 2));
/// ```
#[derive(Clone, Debug)]
pub struct Locator<'t> {
    text: &'t [u8],
    /// The last offset asked for.
    offset: usize,
    /// Its place. The line is 0 until an offset has been asked for.
    place: Place,
}

impl<'t> Locator<'t> {
    /// A locator for `text`.
    #[must_use]
    pub fn new(text: &'t [u8]) -> Self {
        Self { text, offset: 0, place: Place { line: 0, column: 1, line_span: 0..0 } }
    }

    /// The place of the character at `offset`.
    pub fn locate(&mut self, offset: usize) -> Place {
        let offset = offset.min(self.text.len());
        if self.place.line == 0 || offset < self.offset {
            self.enter_line(1, 0);
        }
        while let Some(start) = self.next_line_start()
            && start <= offset
        {
            self.enter_line(self.place.line + 1, start);
        }
        for chunk in self.text[self.offset..offset].utf8_chunks() {
            self.place.column += chunk.valid().chars().count() + chunk.invalid().len();
        }
        self.offset = offset;
        self.place.clone()
    }

    fn next_line_start(&self) -> Option<usize> {
        let end = self.place.line_span.end;
        let (_, line_end) = lex::line_end(&self.text[end..]).ok()?;
        if line_end.is_empty() { None } else { Some(end + line_end.len()) }
    }

    fn enter_line(&mut self, line: usize, start: usize) {
        let rest = &self.text[start..];
        let len = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        self.offset = start;
        self.place = Place { line, column: 1, line_span: start..start + len };
    }
}
