//! Comparing what is written with an answer that was given, without keeping it.

use std::io::{self, Write};

use grid_core::text::quoted;

use super::{Strictness, Verdict};

/// How much of the wanted text is kept from the first difference on.
const KEPT_BYTES: usize = 256;

/// Takes the wanted text, and finds where the given text first differs from it.
pub struct Comparer<'g> {
    given: &'g str,
    ignores_whitespace: bool,
    /// The length of the start that the two share.
    same: usize,
    /// The wanted text from there on.
    wanted_rest: Vec<u8>,
}

impl<'g> Comparer<'g> {
    /// Compares `given` with what `write_wanted` writes.
    pub fn of(
        given: &'g str,
        strictness: Strictness,
        write_wanted: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> Self {
        let Strictness { ignores_whitespace, .. } = strictness;
        let mut comparer = Self { given, ignores_whitespace, same: 0, wanted_rest: Vec::new() };
        comparer.skip_whitespace();
        write_wanted(&mut comparer).expect("a comparer takes all that is written");
        comparer
    }

    fn skip_whitespace(&mut self) {
        if self.ignores_whitespace {
            self.same =
                self.given.len() - self.given.as_bytes()[self.same..].trim_ascii_start().len();
        }
    }

    /// Whether the two are the same.
    pub fn is_equal(&self) -> bool {
        self.wanted_rest.is_empty() && self.same == self.given.len()
    }

    /// The verdict on an answer that is right in substance.
    pub fn verdict(&self) -> Verdict {
        if self.is_equal() {
            return Verdict::Right;
        }
        let (shared, given_rest) = self.given.split_at(self.given.floor_char_boundary(self.same));
        let line = shared.split('\n').count();
        let column = shared.chars().rev().take_while(|&c| c != '\n').count() + 1;
        let part_of_a_character = &self.given.as_bytes()[shared.len()..self.same];
        let wanted_rest = [part_of_a_character, &self.wanted_rest].concat();
        let wanted = first_thing(&String::from_utf8_lossy(&wanted_rest));
        let given = first_thing(given_rest);
        Verdict::Misformatted(format!(
            "expected {wanted}, found {given} (line {line} of this answer, column {column})"
        ))
    }
}

impl Write for Comparer<'_> {
    fn write(&mut self, wanted: &[u8]) -> io::Result<usize> {
        let mut rest = wanted;
        while self.wanted_rest.is_empty()
            && let [first, others @ ..] = rest
        {
            if self.given.as_bytes().get(self.same) == Some(first) {
                self.same += 1;
                self.skip_whitespace();
            } else if !(self.ignores_whitespace && first.is_ascii_whitespace()) {
                break;
            }
            rest = others;
        }
        let room = KEPT_BYTES - self.wanted_rest.len();
        self.wanted_rest.extend_from_slice(&rest[..rest.len().min(room)]);
        Ok(wanted.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What `text` begins with, in words.
fn first_thing(text: &str) -> String {
    match text.chars().next() {
        None => "the end of the answer".to_owned(),
        Some('\n') => "a line break".to_owned(),
        Some(' ') => "a space".to_owned(),
        Some(_) => quoted(text.split(['\n', ' ']).next().unwrap_or(text).as_bytes()),
    }
}
