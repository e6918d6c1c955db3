//! The solver: one wave from each door that may be the start.
//!
//! A route can be walked backward, though in a different time. So if the first wave finds no route
//! there is no need for a second, and otherwise the second stops as soon as it cannot win. A level
//! without walls costs 5 for every step but the first, either way, and needs one wave.

mod corridor;
mod front;
mod plane;
mod wave;

use grid_core::{Cost, Dir, Found, Meter, Route, Rules, Solve};

use crate::{Level, Options, State};
use wave::{Proves, Wave};

impl Solve for Level {
    fn find_route(&self, options: Options, meter: &mut Meter<'_>) -> Found<Route<Dir>> {
        self.fastest::<true>(&self.starts(options), meter)
    }

    /// The options only choose where a game starts, and this one has started.
    fn find_route_from(
        &self,
        _: Options,
        state: &State,
        meter: &mut Meter<'_>,
    ) -> Found<Route<Dir>> {
        self.fastest::<true>(&[*state], meter)
    }

    fn find_cost(&self, options: Options, meter: &mut Meter<'_>) -> Found<Cost> {
        let route = self.fastest::<false>(&self.starts(options), meter)?;
        Ok(route.map(|route| route.cost))
    }
}

impl Level {
    /// The fastest route from one start, or from either door. It has moves only if `TRACE`.
    fn fastest<const TRACE: bool>(
        &self,
        starts: &[State],
        meter: &mut Meter<'_>,
    ) -> Found<Route<Dir>> {
        match *starts {
            [forth, back] if self.has_walls() => {
                meter.scoped(|meter| self.faster_way::<TRACE>(forth, back, meter))
            }
            _ => self.wave::<TRACE>(starts[0], Cost::MAX, Proves::ThisWay, meter),
        }
    }

    /// The faster of the routes from the two doors. On a tie it is the one from `forth`.
    fn faster_way<const TRACE: bool>(
        &self,
        forth: State,
        back: State,
        meter: &mut Meter<'_>,
    ) -> Found<Route<Dir>> {
        let Some(first) = self.wave::<TRACE>(forth, Cost::MAX, Proves::BothWays, meter)? else {
            return Ok(None);
        };
        meter.claim(first.moves.capacity() * size_of::<Dir>())?;
        // This wave stops at the first one's time, so what it proves is true of both.
        let second = self.wave::<TRACE>(back, first.cost, Proves::ThisWay, meter)?;
        Ok(Some(second.unwrap_or(first)))
    }

    /// The fastest route from `start`, if it takes less than `before` seconds.
    fn wave<const TRACE: bool>(
        &self,
        start: State,
        before: Cost,
        proves: Proves,
        meter: &mut Meter<'_>,
    ) -> Found<Route<Dir>> {
        meter.scoped(|meter| Wave::<TRACE>::new(self, start, meter)?.run(before, proves, meter))
    }
}
