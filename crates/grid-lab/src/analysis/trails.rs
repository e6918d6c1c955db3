//! The false trails that leave a best route, and what else makes a puzzle tricky.

use std::cell::RefCell;

use grid_core::{Found, Limit, Meter, Metered, dijkstra};

use super::{Finding, Space, StateSet, Value};

/// A player can see to the end of a shorter trail, and so has no real choice.
const STEPS_OF_A_REAL_CHOICE: u64 = 3;
/// Nobody solves a larger puzzle by hand.
const MOST_STATES: u64 = 200_000;

/// The ways off one best route. A state belongs to the trail from the nearest state of the route.
#[derive(Clone, Copy, Debug)]
pub struct Trails {
    /// The states of the route from which a trail of some length leads off.
    pub real_choices: u64,
    /// The most steps that a player can be from the route.
    pub longest: u64,
}

impl Trails {
    /// Those of a best route from any of `starts`, if there is a route.
    pub fn of<S: Space>(space: S, starts: &[S::Node], meter: &mut Meter<'_>) -> Found<Self> {
        let space = RefCell::new(space);
        let steps = |&node: &S::Node| {
            let mut steps = Vec::new();
            space.borrow_mut().successors(node, &mut steps);
            steps.into_iter().map(|(next, cost)| (next, next, cost))
        };
        let is_goal = |&node: &S::Node| space.borrow().is_goal(node);
        let Some(route) = dijkstra::search(starts.iter().copied(), steps, is_goal, meter)? else {
            return Ok(None);
        };

        // Each state of a layer has the index of the route's state that its trail leaves.
        let mut seen = StateSet::new(&*space.borrow(), meter)?;
        let mut layer = Metered::EMPTY;
        for (fork, node) in [route.start].into_iter().chain(route.moves).enumerate() {
            seen.insert(&space.borrow(), node, meter)?;
            layer.push((node, fork), meter)?;
        }
        let mut trails = Self { real_choices: 0, longest: 0 };
        let (mut next_layer, mut found) = (Metered::EMPTY, Vec::new());
        loop {
            for (node, fork) in layer.iter().filter(|(node, _)| !is_goal(node)) {
                meter.count(1)?;
                space.borrow_mut().successors(*node, &mut found);
                for (next, _) in found.drain(..) {
                    if seen.insert(&space.borrow(), next, meter)? {
                        next_layer.push((next, *fork), meter)?;
                    }
                }
            }
            if next_layer.is_empty() {
                return Ok(Some(trails));
            }
            std::mem::swap(&mut layer, &mut next_layer);
            next_layer.clear();
            trails.longest += 1;
            if trails.longest == STEPS_OF_A_REAL_CHOICE {
                trails.real_choices = layer.chunk_by(|a, b| a.1 == b.1).count() as u64;
            }
        }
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
    let found: Result<_, Limit> =
        meter.within_states(MOST_STATES, |meter| super::part(meter, measure));
    found.ok().flatten().unwrap_or_default()
}
