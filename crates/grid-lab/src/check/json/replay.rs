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

    fn visit_seq<A: SeqAccess<'t>>(self, list: A) -> Result<Self::Value, A::Error> {
        let mut moves = Moves::<A, P> { list, meter: self.meter, read: 0, last: None, stop: None };
        let checked = self.puzzle.check_route(self.options, self.start, &mut moves);
        let replayed = match (moves.stop, checked) {
            (Some(Stop::Limit(limit)), _) => Err(limit),
            (Some(Stop::NotAMove(text)), _) => {
                Ok(Err(format!("move {}, {text}, is not a move", moves.read)))
            }
            (None, Err(RouteError::Illegal(misstep))) => Ok(Err(format!(
                "move {}, `{}` from {}, is illegal: {}",
                moves.read,
                moves.last.expect("an illegal move was read"),
                misstep.at,
                misstep.reason
            ))),
            (None, checked) => Ok(checked.map_err(|fault| fault.to_string())),
        };
        // The reader wants the whole list to be taken.
        while let Ok(Some(IgnoredAny)) = moves.list.next_element() {}
        Ok(replayed)
    }
}

/// The moves of a list, up to the first that cannot be read.
struct Moves<'m, 'b, A, P: Rules> {
    list: A,
    meter: &'m mut Meter<'b>,
    read: usize,
    last: Option<P::Move>,
    stop: Option<Stop>,
}

enum Stop {
    /// This text, which has been quoted, is not a move.
    NotAMove(String),
    Limit(Limit),
}

impl<'t, A: SeqAccess<'t>, P: Rules> Iterator for Moves<'_, '_, A, P> {
    type Item = P::Move;

    fn next(&mut self) -> Option<P::Move> {
        let item: &RawValue = self.list.next_element().ok()??;
        self.read += 1;
        if let Err(limit) = self.meter.count(1) {
            self.stop = Some(Stop::Limit(limit));
            return None;
        }
        let text = serde_json::from_str::<String>(item.get());
        self.last = text.as_ref().ok().and_then(|text| text.parse().ok());
        if self.last.is_none() {
            let shown = text.as_deref().unwrap_or(item.get());
            self.stop = Some(Stop::NotAMove(quoted(shown.as_bytes())));
        }
        self.last
    }
}
