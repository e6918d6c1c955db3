//! Writing one JSON object a line, as it is serialised, so that none is ever whole in memory.

use std::fmt::Display;
use std::io::{self, Write};

use grid_core::text::is_unprintable;
use grid_core::{Cost, Outcome, Report, Route};
use grid_lab::check::Label;
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use super::Buffer;

pub(crate) fn line(out: &mut Buffer<'_>, object: &impl Serialize) {
    let mut serializer = serde_json::Serializer::with_formatter(&mut *out, SafeStrings);
    object.serialize(&mut serializer).expect("plain data can be written to a buffer");
    out.push(b"\n");
}

/// The fields that begin the line of every case.
#[derive(Serialize)]
pub(crate) struct CaseFields<'c> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'c str>,
    case: usize,
    status: &'static str,
    #[serde(flatten)]
    label: Fields<Option<(&'c str, &'c str)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<Cost>,
}

impl<'c> CaseFields<'c> {
    pub(crate) fn new<T>(
        file: Option<&'c str>,
        case: usize,
        label: Option<Label<'c>>,
        outcome: &Outcome<T>,
    ) -> Self {
        let (status, at_least) = match *outcome {
            Outcome::Solved(_) => ("solved", None),
            Outcome::Unsolvable => ("unsolvable", None),
            Outcome::GaveUp { at_least, .. } => ("gave-up", Some(at_least)),
        };
        let label = Fields(label.map(|label| (label.key, label.text)));
        Self { file, case, status, label, at_least }
    }
}

/// The optimal route's fields; or else, under `best`, those of the best that was found.
#[derive(Serialize)]
#[serde(untagged, bound = "M: Display")]
pub(crate) enum RouteFields<'r, M> {
    Optimal(JsonRoute<'r, M>),
    Unproven { best: JsonRoute<'r, M> },
}

impl<'r, M> RouteFields<'r, M> {
    pub(crate) fn of(report: &'r Report<Route<M>>) -> Option<Self> {
        let in_json = |route: &'r Route<M>| JsonRoute {
            cost: route.cost,
            start: route.start.one_based(),
            moves: &route.moves,
        };
        match &report.outcome {
            Outcome::Solved(route) => Some(Self::Optimal(in_json(route))),
            _ => Some(Self::Unproven { best: in_json(report.best_so_far.as_ref()?) }),
        }
    }
}

#[derive(Serialize)]
#[serde(bound = "M: Display")]
pub(crate) struct JsonRoute<'r, M> {
    cost: Cost,
    start: [usize; 2],
    #[serde(serialize_with = "as_texts")]
    moves: &'r [M],
}

fn as_texts<S: Serializer>(moves: &[impl Display], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.iter().map(AsText))
}

/// A seed, and its digits as a string: JavaScript, and many another reader, rounds a number past 2⁵³.
#[derive(Serialize)]
pub(crate) struct SeedFields {
    seed: u64,
    seed_exact: AsText<u64>,
}

impl SeedFields {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, seed_exact: AsText(seed) }
    }
}

/// Fields whose keys the puzzle chooses.
pub(crate) struct Fields<I>(pub(crate) I);

impl<I, K: Serialize, V: Serialize> Serialize for Fields<I>
where
    I: IntoIterator<Item = (K, V)> + Clone,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}

/// A value that is written as the string that it prints.
pub(crate) struct AsText<T>(pub(crate) T);

impl<T: Display> Serialize for AsText<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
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
