//! The next move of a good route, from wherever the player stands.
//!
//! Each search that gives up may find another route, so hints that did not keep to one could lead
//! round in circles. That one is the record's plan.

use std::hash::BuildHasher;

use grid_core::{Budget, Cost, Route, Rules, Solve};
use rustc_hash::FxBuildHasher;

use super::{Event, Game};

/// The way on from where the player stands.
#[derive(Debug)]
pub struct Hint<P: Rules> {
    /// The next move of the best route that was found.
    pub action: P::Move,
    /// The cost of that route.
    pub to_go: Cost,
    /// Whether that route is proven to be optimal.
    pub is_optimal: bool,
}

impl<P: Solve> Game<P> {
    /// Searches for the best way on.
    pub fn hint(&mut self, budget: &Budget) -> Event<P> {
        if self.is_won() {
            return Event::Won;
        }
        let report = self.puzzle.solve_from(self.options, &self.state, budget);
        let mut found = report.outcome.into_result();
        let is_optimal = found.is_ok();
        let known = self.rest_of_plan().into_iter().chain(report.best_so_far);
        if !is_optimal && let Some(route) = known.min_by_key(|route| route.cost) {
            self.record.plan = [self.moment().moves, &route.moves].concat();
            found = Ok(Some(route));
        }
        let hint = found.map(|route| {
            let route = route?;
            Some(Hint { action: *route.moves.first()?, to_go: route.cost, is_optimal })
        });
        let event = match hint {
            Ok(None) => self.undos_to_a_route(budget).map_or(Event::Hint(hint), Event::Lost),
            _ => Event::Hint(hint),
        };
        let here = FxBuildHasher.hash_one(&self.state) as u32;
        let has_helped = matches!(event, Event::Hint(Ok(Some(_))) | Event::Lost(_));
        if has_helped && !self.record.hinted_in.contains(&here) {
            self.record.hinted_in.push(here);
            self.record.hints = self.record.hints.saturating_add(1);
        }
        event
    }

    /// The fewest undos after which a lost game is known to have a route again. A game that is lost
    /// stays lost, so this is a binary search.
    fn undos_to_a_route(&self, budget: &Budget) -> Option<usize> {
        let moves = self.moment().moves;
        let taps = (0..moves.len()).filter(|index| !self.record.continued.contains(index));
        let taps = Vec::from_iter(taps);
        let has_route = |&made: &usize| {
            let last =
                self.puzzle.replay(self.options, &self.start, &moves[..made]).flatten().last();
            let state = last.map_or_else(|| self.start.clone(), |step| step.after);
            self.puzzle.solve_from(self.options, &state, budget).outcome.solved().is_some()
        };
        taps.first().filter(|first| has_route(first))?;
        Some(taps.len() + 1 - taps.partition_point(has_route).max(1))
    }

    /// The plan from the last time that it passes where the player stands, if it does.
    fn rest_of_plan(&self) -> Option<Route<P::Move>> {
        let plan = &self.record.plan;
        let mut passed = (self.start == self.state).then_some(0);
        let steps = self.puzzle.replay(self.options, &self.start, plan).flatten();
        for (made, step) in (1..).zip(steps) {
            if step.after == self.state {
                passed = Some(made);
            }
        }
        let rest = &plan[passed?..];
        let last = self.puzzle.replay(self.options, &self.state, rest).last()?.ok()?;
        let route = Route::new(last.total, P::position(&self.state), rest.to_vec());
        self.puzzle.is_goal(&last.after).then_some(route)
    }
}
