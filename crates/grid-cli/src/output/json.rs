//! Writing one JSON object a line, field by field, so that none is ever whole in memory.

use std::fmt::Display;
use std::io::{self, Write};

use grid_core::text::is_unprintable;
use grid_core::{Outcome, Report, Route};
use grid_lab::check::Label;
use serde_core::{Serialize, Serializer};
use serde_json::ser::Formatter;

use super::Buffer;

/// One object, written as its fields are added.
pub(crate) struct Object<'o, 'b> {
    out: &'o mut Buffer<'b>,
    is_empty: bool,
}

/// Writes a line with the object that `fill` fills. It begins with the `file`, if that is named.
pub(crate) fn line(
    out: &mut Buffer<'_>,
    file: Option<&str>,
    fill: impl FnOnce(&mut Object<'_, '_>),
) {
    Object::write(out, |object| {
        object.maybe("file", file);
        fill(object);
    });
    out.push(b"\n");
}

impl<'b> Object<'_, 'b> {
    #[inline]
    fn write(out: &mut Buffer<'b>, fill: impl FnOnce(&mut Object<'_, 'b>)) {
        out.push(b"{");
        fill(&mut Object { out, is_empty: true });
        out.push(b"}");
    }

    /// Adds a field. Its key needs no escapes.
    #[inline]
    pub(crate) fn field(&mut self, key: &str, value: impl Serialize) {
        self.key(key);
        let mut serializer = serde_json::Serializer::with_formatter(&mut *self.out, SafeStrings);
        value.serialize(&mut serializer).expect("plain data can be written to a buffer");
    }

    /// Adds the field, unless there is no value.
    pub(crate) fn maybe(&mut self, key: &str, value: Option<impl Serialize>) {
        if let Some(value) = value {
            self.field(key, value);
        }
    }

    /// Adds a number, and under `KEY_exact` its digits as a string: JavaScript, and many another
    /// reader, rounds a number past 2⁵³.
    pub(crate) fn exact_number(&mut self, key: &str, number: u64) {
        self.field(key, number);
        self.field(&format!("{key}_exact"), AsText(number));
    }

    /// Adds a field that is itself an object.
    pub(crate) fn object(&mut self, key: &str, fill: impl FnOnce(&mut Object<'_, 'b>)) {
        self.key(key);
        Self::write(self.out, fill);
    }

    /// Adds a list with an object for each of `items`.
    pub(crate) fn objects<T>(
        &mut self,
        key: &str,
        items: impl IntoIterator<Item = T>,
        fill: impl Fn(T, &mut Object<'_, 'b>),
    ) {
        self.key(key);
        self.out.push(b"[");
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.out.push(b",");
            }
            Self::write(self.out, |object| fill(item, object));
        }
        self.out.push(b"]");
    }

    /// Adds what is said of every case: its number, its status and its label.
    pub(crate) fn case<T>(
        &mut self,
        number: usize,
        label: Option<Label<'_>>,
        outcome: &Outcome<T>,
    ) {
        let status = match outcome {
            Outcome::Solved(_) => "solved",
            Outcome::Unsolvable => "unsolvable",
            Outcome::GaveUp { .. } => "gave-up",
        };
        self.field("case", number);
        self.field("status", status);
        if let Some(Label { key, text }) = label {
            self.field(key, text);
        }
        if let Outcome::GaveUp { at_least, .. } = outcome {
            self.field("at_least", *at_least);
        }
    }

    /// Adds the optimal route, or else under `best` the best that was found, if there is either.
    pub(crate) fn route<M: Display>(&mut self, report: &Report<Route<M>>) {
        if let Outcome::Solved(route) = &report.outcome {
            self.route_fields(route);
        } else if let Some(route) = &report.best_so_far {
            self.object("best", |best| best.route_fields(route));
        }
    }

    fn route_fields<M: Display>(&mut self, route: &Route<M>) {
        self.field("cost", route.cost);
        self.field("start", route.start.one_based());
        self.field("moves", Moves(&route.moves));
    }

    #[inline]
    fn key(&mut self, key: &str) {
        if !std::mem::take(&mut self.is_empty) {
            self.out.push(b",");
        }
        self.out.push(b"\"");
        self.out.push(key.as_bytes());
        self.out.push(b"\":");
    }
}

/// A value that is written as the string that it prints.
pub(crate) struct AsText<T>(pub(crate) T);

impl<T: Display> Serialize for AsText<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

struct Moves<'m, M>(&'m [M]);

impl<M: Display> Serialize for Moves<'_, M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(AsText))
    }
}

/// JSON allows some control characters raw, but a terminal should not get them.
struct SafeStrings;

impl Formatter for SafeStrings {
    #[inline]
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7F) {
            return out.write_all(text.as_bytes());
        }
        for c in text.chars() {
            if !is_unprintable(c) {
                write!(out, "{c}")?;
                continue;
            }
            for unit in c.encode_utf16(&mut [0; 2]) {
                write!(out, "\\u{unit:04x}")?;
            }
        }
        Ok(())
    }
}
