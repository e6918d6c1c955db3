//! One line of the JSON format, read without copying its moves or any field that is not needed.

use std::fmt;

use grid_core::Cost;
use serde_core::de::{Deserializer as _, Error, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

#[derive(Clone, Copy, Debug)]
pub(super) enum Status {
    Solved,
    Unsolvable,
    GaveUp,
}

/// What a line says of a case.
#[derive(Debug)]
pub(super) struct Claim<'t> {
    pub(super) case: Option<usize>,
    pub(super) status: Status,
    pub(super) cost: Option<Cost>,
    pub(super) start: Option<[usize; 2]>,
    pub(super) moves: Option<&'t RawValue>,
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

struct Fields<'k> {
    label_key: Option<&'k str>,
}

impl<'t> Visitor<'t> for Fields<'_> {
    type Value = Claim<'t>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'t>>(self, mut fields: A) -> Result<Claim<'t>, A::Error> {
        let mut claim = Claim {
            case: None,
            status: Status::GaveUp,
            cost: None,
            start: None,
            moves: None,
            label: None,
        };
        let mut status = None;
        while let Some(key) = fields.next_key::<String>()? {
            match key.as_str() {
                "case" => claim.case = fields.next_value()?,
                "status" => status = Some(fields.next_value::<String>()?),
                "cost" => claim.cost = fields.next_value()?,
                "start" => claim.start = fields.next_value()?,
                "moves" => claim.moves = fields.next_value()?,
                key if Some(key) == self.label_key => claim.label = Some(fields.next_value()?),
                _ => drop(fields.next_value::<IgnoredAny>()?),
            }
        }
        claim.status = match status.as_deref() {
            Some("solved") => Status::Solved,
            Some("unsolvable") => Status::Unsolvable,
            Some("gave-up") => Status::GaveUp,
            Some(_) => return Err(Error::custom("`status` is not solved, unsolvable or gave-up")),
            None => return Err(Error::missing_field("status")),
        };
        Ok(claim)
    }
}
