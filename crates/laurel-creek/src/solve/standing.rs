//! What is known of the best route.

use grid_core::{Cost, Meter, Pos};

use super::Solution;

#[derive(Clone)]
pub(super) struct Standing {
    /// No route costs less.
    pub(super) at_least: Cost,
    pub(super) best: Option<Solution>,
    /// Where every route begins.
    origin: Pos,
}

impl Standing {
    pub(super) fn new(origin: Pos) -> Self {
        Self { at_least: 0, best: None, origin }
    }

    /// The cost of the best route so far.
    pub(super) fn at_most(&self) -> Option<Cost> {
        self.best.as_ref().map(|best| best.cost)
    }

    /// Whether the best route so far meets the bound, and so is a best one.
    pub(super) fn is_settled(&self) -> bool {
        self.at_most().is_some_and(|cost| cost <= self.at_least)
    }

    pub(super) fn prove(&mut self, cost: Cost, meter: &mut Meter<'_>) {
        self.at_least = self.at_least.max(cost);
        meter.prove(cost);
    }

    /// A route of the same cost is taken too, since shortening it may lead elsewhere.
    pub(super) fn consider(&mut self, found: Solution, meter: &mut Meter<'_>) {
        if self.at_most().is_none_or(|cost| found.cost <= cost) {
            meter.offer(found.clone().into_route(self.origin));
            self.best = Some(found);
        }
    }

    /// Takes in what a method has added to its own copy.
    pub(super) fn merge(&mut self, other: Self) {
        self.at_least = self.at_least.max(other.at_least);
        if other.at_most().is_some_and(|theirs| self.at_most().is_none_or(|ours| theirs <= ours)) {
            self.best = other.best;
        }
    }
}
