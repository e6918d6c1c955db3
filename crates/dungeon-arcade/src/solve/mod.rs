//! The solver: one search from each door that may be the start.
//!
//! A route can be walked backward, though in a different time. So if the first search finds no
//! route there is no need for a second, and otherwise the second stops as soon as it cannot win. A
//! level without walls costs 5 for every step but the first, either way, and needs one search.
//!
//! On a large level the two searches run side by side: see [`pace`].

mod corridor;
mod dial;
mod front;
mod pace;
mod plane;

use grid_core::{Cost, Dir, Found, Limit, Meter, Metered, Route, Rules, Solve};

use crate::{Level, Options, State};
use dial::Search;
use pace::{Clock, Pace, Running};

/// On a smaller level, a search is over before a thread has started.
const CELLS_FOR_A_THREAD: usize = 1 << 17;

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
        let (forth, back) = match *starts {
            [forth, back] if self.has_walls() => (forth, back),
            _ => return self.search::<TRACE>(starts[0], Pace::Alone, meter),
        };
        if self.size().area() >= CELLS_FOR_A_THREAD {
            match self.faster_way::<TRACE>(forth, back, true, meter) {
                // In turn, each search may have all the memory.
                Err(Limit::Memory) if !meter.is_crowded_out() => {}
                found => return found,
            }
        }
        self.faster_way::<TRACE>(forth, back, false, meter)
    }

    /// The faster of the routes from the two doors. On a tie it is the one from `forth`.
    fn faster_way<const TRACE: bool>(
        &self,
        forth: State,
        back: State,
        side_by_side: bool,
        meter: &mut Meter<'_>,
    ) -> Found<Route<Dir>> {
        let clock = Clock::default();
        let mut first = None;
        let mut second = None;
        // It settles the whole search only if it finds that there is no route.
        let mut lead = |meter: &mut Meter<'_>| {
            let running = Running(&clock);
            let Some(route) = self.search::<TRACE>(forth, Pace::Leading(&clock), meter)? else {
                return Ok(Some(()));
            };
            running.stop_at(route.cost);
            let reservation = meter.hold(route.moves.capacity() * size_of::<Dir>())?;
            first = Some(Metered::new(route, reservation));
            Found::Ok(None)
        };
        let mut follow = |meter: &mut Meter<'_>| {
            second = self.search::<TRACE>(back, Pace::Following(&clock), meter)?;
            Found::Ok(None)
        };
        if side_by_side {
            meter.side_by_side(vec![&mut lead, &mut follow])?;
        } else if lead(meter)?.is_none() {
            follow(meter)?;
        }
        Ok(second.or(first.map(Metered::into_inner)))
    }

    fn search<const TRACE: bool>(
        &self,
        start: State,
        pace: Pace<'_>,
        meter: &mut Meter<'_>,
    ) -> Found<Route<Dir>> {
        Search::<TRACE>::new(self, start, meter)?.run(pace, meter)
    }
}
