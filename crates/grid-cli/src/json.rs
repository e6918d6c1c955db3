//! Writing one JSON object a line.

use std::fmt::Display;
use std::io::Write;

use grid_core::text::is_unprintable;
use grid_core::{Cost, Outcome, Route};
use grid_lab::Judge;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use crate::source::Numbered;

/// One object, written as its fields are added.
pub(crate) struct Line<'o> {
    out: &'o mut Vec<u8>,
    start: usize,
}

impl<'o> Line<'o> {
    /// An object that begins with the file, if that is named.
    pub(crate) fn new(out: &'o mut Vec<u8>, file: Option<&str>) -> Self {
        let line = Self { start: out.len(), out };
        match file {
            Some(file) => line.field("file", file),
            None => line,
        }
    }

    /// An object about one case, up to its status.
    pub(crate) fn of_case<P: Judge, T>(
        out: &'o mut Vec<u8>,
        file: Option<&str>,
        case: &Numbered<P>,
        options: P::Options,
        outcome: &Outcome<T>,
    ) -> Self {
        let status = match outcome {
            Outcome::Solved(_) => "solved",
            Outcome::Unsolvable => "unsolvable",
            Outcome::GaveUp { .. } => "gave-up",
        };
        let mut line = Self::new(out, file).field("case", case.number).field("status", status);
        if let Some((key, text)) = case.puzzle.label(options) {
            line = line.field(key, text);
        }
        if let Outcome::GaveUp { at_least, .. } = outcome {
            line.field::<Cost>("at_least", *at_least)
        } else {
            line
        }
    }

    pub(crate) fn field<T: Serialize>(self, key: &str, value: T) -> Self {
        self.out.push(if self.out.len() == self.start { b'{' } else { b',' });
        let result = serde_json::to_writer(&mut *self.out, key).and_then(|()| {
            self.out.push(b':');
            serde_json::to_writer(&mut *self.out, &value)
        });
        result.expect("plain data can be written to memory");
        self
    }

    /// Adds the field, unless there is no value.
    pub(crate) fn maybe<T: Serialize>(self, key: &str, value: Option<T>) -> Self {
        value.into_iter().fold(self, |line, value| line.field(key, value))
    }

    pub(crate) fn fields(self, fields: Map<String, Value>) -> Self {
        fields.into_iter().fold(self, |line, (key, value)| line.field(&key, value))
    }

    /// Adds the cost, the start and the moves, if there is a route.
    pub(crate) fn route<M: Display>(self, outcome: &Outcome<Route<M>>) -> Self {
        let Outcome::Solved(route) = outcome else { return self };
        self.field("cost", route.cost)
            .field("start", route.start.one_based())
            .field("moves", Moves(&route.moves))
    }

    /// Ends the line. JSON allows some control characters raw, but a terminal should not get them.
    pub(crate) fn end(self) {
        if self.out[self.start..].iter().any(|&byte| byte >= 0x7F) {
            for c in String::from_utf8_lossy(&self.out.split_off(self.start)).chars() {
                let result = if is_unprintable(c) {
                    write!(self.out, "\\u{:04x}", u32::from(c))
                } else {
                    write!(self.out, "{c}")
                };
                result.expect("memory can be written to");
            }
        }
        self.out.extend_from_slice(b"}\n");
    }
}

struct Moves<'m, M>(&'m [M]);

impl<M: Display> Serialize for Moves<'_, M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Notation))
    }
}

struct Notation<'m, M>(&'m M);

impl<M: Display> Serialize for Notation<'_, M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self.0)
    }
}
