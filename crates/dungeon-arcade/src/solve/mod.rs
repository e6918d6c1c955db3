//! The solver: one wave from each door that may be the start.
//!
//! A route can be walked backward, though in a different time. So if the first wave finds no route
//! there is no need for a second, and otherwise the second stops as soon as it cannot win. A level
//! without walls costs 5 for every step but the first, either way, and needs one wave.

mod front;
mod plane;
mod wave;

use grid_core::{Cost, Dir, Found, Meter, Route, Rules, Solve};

use crate::{Level, Options, State};
use wave::Wave;

impl Solve for Level {
    fn find_route(&self, options: Options, meter: &mut Meter<'_>) -> Found<Route<Dir>> {
        self.fastest::<true>(&self.starts(options), meter)
    }

    fn find_route_from(
        &self,
        _: Options,
        state: &State,
        meter: &mut Meter<'_>,
    ) -> Found<Route<Dir>> {
        self.fastest::<true>(&[*state], meter)
    }

    fn find_cost(&self, options: Options, meter: &mut Meter<'_>) -> Found<Cost> {
        Ok(self.fastest::<false>(&self.starts(options), meter)?.map(|route| route.cost))
    }
}

impl Level {
    /// The fastest route from one start, or from either door. It has moves only if `TRACE`.
    fn fastest<const TRACE: bool>(
        &self,
        starts: &[State],
        meter: &mut Meter<'_>,
    ) -> Found<Route<Dir>> {
        let run = |start, before, meter: &mut Meter<'_>| {
            Wave::<TRACE>::new(self, start, meter)?.run(before, meter)
        };
        let &[forth, back] = starts else { return meter.scoped(|m| run(starts[0], Cost::MAX, m)) };
        if !self.has_walls() {
            return meter.scoped(|meter| run(forth, Cost::MAX, meter));
        }
        let (first, proven) = meter.aside(|meter| run(forth, Cost::MAX, meter));
        // Each step that costs 5 one way costs at least 3 the other, and one step is free.
        meter.prove(proven * 3 / 5);
        let Some(first) = first? else { return Ok(None) };
        meter.claim(first.moves.capacity())?;
        let second = meter.scoped(|meter| run(back, first.cost, meter))?;
        Ok(second.or(Some(first)))
    }
}
