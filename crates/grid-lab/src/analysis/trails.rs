//! The false trails that leave a best route, and what else makes a puzzle tricky.

use std::cell::RefCell;

use grid_core::{Found, Limit, Meter, dijkstra};

use super::flood::Flood;
use super::{Finding, Space, StateSet, Value};

/// A player can see to the end of a shorter trail, and so has no real choice.
const STEPS_OF_A_REAL_CHOICE: u64 = 3;
/// Nobody solves a puzzle of more states by hand, so it is not called tricky or dull.
pub const MOST_STATES_BY_HAND: u64 = 200_000;

/// The ways off one best route. A state belongs to the trail from the nearest state of the route.
#[derive(Clone, Copy, Debug)]
pub struct Trails {
    /// The states of the route from which a trail of some length leads off.
    pub real_choices: u64,
    /// The most steps that a player can be from the route.
    pub longest: u64,
}

impl Trails {
    /// Those of the first best route from any of `starts`, if there is a route.
    pub fn of<S: Space>(space: S, starts: &[S::Node], meter: &mut Meter<'_>) -> Found<Self> {
        let space = RefCell::new(space);
        let steps = |&node: &S::Node| {
            let mut steps = Vec::new();
            space.borrow_mut().successors(node, &mut steps);
            steps.into_iter().map(|(next, cost)| (next, next, cost))
        };
        let is_goal = |&node: &S::Node| space.borrow().is_goal(node);
        let Some(path) = dijkstra::search(starts.iter().copied(), steps, is_goal, meter)? else {
            return Ok(None);
        };
        let route = Vec::from_iter([path.start].into_iter().chain(path.moves));
        Ok(Some(Self::off(&route, &mut space.into_inner(), meter)?.0))
    }

    /// Those that leave `route`, which is given as its states; and every state that can be reached.
    pub fn off<S: Space>(
        route: &[S::Node],
        space: &mut S,
        meter: &mut Meter<'_>,
    ) -> Result<(Self, StateSet<S>), Limit> {
        // Each state is tagged with the index of the route's state that its trail leaves.
        let mut flood = Flood::new(space, route.iter().copied().zip(0u32..), meter)?;
        let mut trails = Self { real_choices: 0, longest: 0 };
        while flood.advance(space, meter)? {
            trails.longest += 1;
            if trails.longest == STEPS_OF_A_REAL_CHOICE {
                trails.real_choices = flood.layer.chunk_by(|a, b| a.1 == b.1).count() as u64;
            }
        }
        Ok((trails, flood.reached))
    }

    /// Its findings, where one step is a `unit`.
    pub fn findings(self, unit: &'static str) -> [Finding; 2] {
        let choices = Value::Cost { cost: Some(self.real_choices), unit: "place" };
        let longest = Value::Cost { cost: Some(self.longest), unit };
        [
            Finding::new("real_choices", "a real choice at", Ok(choices)),
            Finding::new("longest_false_trail", "longest false trail", Ok(longest)),
        ]
    }
}

/// What `measure` finds of a puzzle's trickiness. That is nothing if the puzzle has no route, or is
/// too large for it to matter.
pub fn trickiness(
    meter: &mut Meter<'_>,
    measure: impl FnOnce(&mut Meter<'_>) -> Found<Vec<Finding>>,
) -> Vec<Finding> {
    // A state is counted once on the way to the route, and once on a trail.
    let found: Result<_, Limit> =
        meter.within_states(2 * MOST_STATES_BY_HAND, |meter| super::part(meter, measure));
    found.ok().flatten().unwrap_or_default()
}
