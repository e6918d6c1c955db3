//! Replaying a claim's moves as they are read, so that a route of any length takes no memory.

use std::fmt;

use grid_core::text::quoted;
use grid_core::{Cost, Limit, Meter, Pos, RouteError, Rules};
use serde::de::{Deserializer as _, IgnoredAny, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::claim::ClaimedRoute;

/// The cost of a route, or what is wrong with it.
type Replayed = Result<Cost, String>;

/// The cost of `route`, if it is legal and ends at the goal.
pub(super) fn cost<P: Rules>(
    route: &ClaimedRoute<'_>,
    puzzle: &P,
    options: P::Options,
    meter: &mut Meter<'_>,
) -> Result<Replayed, Limit> {
    let [row, col] = route.start;
    let start = Pos::new(row.wrapping_sub(1), col.wrapping_sub(1));
    if puzzle.start_at(options, start).is_none() {
        return Ok(Err(format!("a route cannot start at ({row},{col})")));
    }
    let replay = Replay { puzzle, options, start, meter };
    let replayed = serde_json::Deserializer::from_str(route.moves.get()).deserialize_seq(replay);
    replayed.unwrap_or_else(|_| Ok(Err("its `moves` cannot be read".to_owned())))
}

struct Replay<'r, 'b, P: Rules> {
    puzzle: &'r P,
    options: P::Options,
    start: Pos,
    meter: &'r mut Meter<'b>,
}

impl<'t, P: Rules> Visitor<'t> for Replay<'_, '_, P> {
    type Value = Result<Replayed, Limit>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of moves")
    }

    fn visit_seq<A: SeqAccess<'t>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut read = 0_usize;
        let mut last: Option<P::Move> = None;
        // What to say instead, if the moves break off before the list does.
        let mut interruption = None;
        let moves = std::iter::from_fn(|| {
            let item: &RawValue = list.next_element().ok()??;
            read += 1;
            if let Err(limit) = self.meter.count(1) {
                interruption = Some(Err(limit));
                return None;
            }
            let text = serde_json::from_str::<String>(item.get());
            last = text.as_ref().ok().and_then(|text| text.parse().ok());
            if last.is_none() {
                let shown = quoted(text.as_deref().unwrap_or(item.get()).as_bytes());
                interruption = Some(Ok(Err(format!("move {read}, {shown}, is not a move"))));
            }
            last
        });
        let checked = self.puzzle.check_route(self.options, self.start, moves);
        // The reader wants the whole list to be taken.
        while let Ok(Some(IgnoredAny)) = list.next_element() {}
        let describe = |fault: RouteError<P::Illegal>| match (fault, last) {
            (RouteError::Illegal(step), Some(last)) => {
                format!("move {read}, `{last}` from {}, is illegal: {}", step.at, step.reason)
            }
            (fault, _) => fault.to_string(),
        };
        Ok(interruption.unwrap_or_else(|| Ok(checked.map_err(describe))))
    }
}
