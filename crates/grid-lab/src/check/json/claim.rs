//! One line of the JSON format, read without copying its moves or any field that is not needed.

use std::fmt;

use grid_core::Cost;
use serde::Deserialize;
use serde::de::{Deserializer as _, Error, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

#[derive(Debug)]
pub(super) enum Status<'t> {
    Solved(ClaimedRoute<'t>),
    Unsolvable,
    GaveUp,
}

#[derive(Debug)]
pub(super) struct ClaimedRoute<'t> {
    pub(super) cost: Cost,
    /// Its row and column, counted from 1.
    pub(super) start: [usize; 2],
    /// A list.
    pub(super) moves: &'t RawValue,
}

/// What a line says of a case.
#[derive(Debug)]
pub(super) struct Claim<'t> {
    pub(super) status: Status<'t>,
    label: Option<&'t RawValue>,
}

impl<'t> Claim<'t> {
    /// Reads `line`, in which the puzzle's label may stand under `label_key`.
    pub(super) fn parse(line: &'t str, label_key: Option<&str>) -> serde_json::Result<Self> {
        let mut reader = serde_json::Deserializer::from_str(line);
        let claim = reader.deserialize_map(Fields { label_key })?;
        reader.end()?;
        Ok(claim)
    }

    /// Whether it has a label, and that is not `text`.
    pub(super) fn contradicts(&self, text: &str) -> bool {
        let is_same = |label: &RawValue| {
            serde_json::from_str::<String>(label.get()).is_ok_and(|given| given == text)
        };
        self.label.is_some_and(|label| !is_same(label))
    }
}

/// The case that `line` says it answers, whatever else is wrong with it.
pub(super) fn case_of(line: &str) -> Option<usize> {
    #[derive(Deserialize)]
    struct Numbered {
        case: usize,
    }
    serde_json::from_str::<Numbered>(line).ok().map(|line| line.case)
}

struct Fields<'k> {
    label_key: Option<&'k str>,
}

impl<'t> Visitor<'t> for Fields<'_> {
    type Value = Claim<'t>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'t>>(self, mut fields: A) -> Result<Claim<'t>, A::Error> {
        let mut status: Option<String> = None;
        let mut cost: Option<Cost> = None;
        let mut start: Option<[usize; 2]> = None;
        let mut moves: Option<&RawValue> = None;
        let mut label = None;
        while let Some(key) = fields.next_key::<String>()? {
            match key.as_str() {
                "case" => drop(fields.next_value::<Option<usize>>()?),
                "status" => status = fields.next_value()?,
                "cost" => cost = fields.next_value()?,
                "start" => start = fields.next_value()?,
                "moves" => moves = fields.next_value()?,
                key if Some(key) == self.label_key => label = Some(fields.next_value()?),
                _ => drop(fields.next_value::<IgnoredAny>()?),
            }
        }
        let status = match status.ok_or_else(|| Error::missing_field("status"))?.as_str() {
            "solved" if moves.is_some_and(|moves| !moves.get().starts_with('[')) => {
                return Err(Error::custom("its `moves` are not a list"));
            }
            "solved" => Status::Solved(ClaimedRoute {
                start: start.ok_or_else(|| Error::missing_field("start"))?,
                moves: moves.ok_or_else(|| Error::missing_field("moves"))?,
                cost: cost.ok_or_else(|| Error::missing_field("cost"))?,
            }),
            "unsolvable" => Status::Unsolvable,
            "gave-up" => Status::GaveUp,
            _ => return Err(Error::custom("`status` is not solved, unsolvable or gave-up")),
        };
        Ok(Claim { status, label })
    }
}
