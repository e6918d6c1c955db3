//! A line of text whose parts have styles.

use crate::scene::Ink;

/// How some characters stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// Not at all.
    Plain,
    /// As a heading.
    Heading,
    /// By their colour.
    Ink(Ink),
}

/// One line, which is safe to print.
#[derive(Debug, Default)]
pub struct StyledLine {
    text: String,
    /// The byte at which each style begins.
    styles: Vec<(usize, Emphasis)>,
}

impl StyledLine {
    /// The characters, without their styles.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Each run of characters of one style.
    pub fn runs(&self) -> impl Iterator<Item = (&str, Emphasis)> {
        let ends = self.styles.iter().skip(1).map(|&(start, _)| start).chain([self.text.len()]);
        self.styles.iter().zip(ends).map(|(&(start, style), end)| (&self.text[start..end], style))
    }

    /// The text, for adding characters in the style `emphasis`.
    #[inline]
    pub(super) fn styled(&mut self, emphasis: Emphasis) -> &mut String {
        if self.styles.last().is_none_or(|&(_, last)| last != emphasis) {
            self.styles.push((self.text.len(), emphasis));
        }
        &mut self.text
    }

    pub(super) fn push_plain(&mut self, text: &str) {
        self.styled(Emphasis::Plain).push_str(text);
    }

    /// Adds `count` spaces.
    pub(super) fn pad(&mut self, count: usize) {
        self.styled(Emphasis::Plain).extend(std::iter::repeat_n(' ', count));
    }

    pub(super) fn trim_end(&mut self) {
        self.text.truncate(self.text.trim_ascii_end().len());
        while self.styles.pop_if(|&mut (start, _)| start >= self.text.len()).is_some() {}
    }

    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.styles.clear();
    }
}
