//! What is known of the best route.

use grid_core::{Cost, Meter, Pos};

use super::{Solution, Wanted};

#[derive(Clone)]
pub(crate) struct Bounds {
    /// No route costs less.
    at_least: Cost,
    best: Option<Solution>,
    /// It is proven that no route is cheaper than `best`, or that there is none.
    is_closed: bool,
    /// Where every route begins.
    origin: Pos,
    wanted: Wanted,
}

impl Bounds {
    pub(crate) fn new(origin: Pos) -> Self {
        Self { at_least: 0, best: None, is_closed: false, origin, wanted: Wanted::Route }
    }

    pub(super) fn wanting(self, wanted: Wanted) -> Self {
        Self { wanted, ..self }
    }

    pub(super) fn at_least(&self) -> Cost {
        self.at_least
    }

    pub(crate) fn best(&self) -> Option<&Solution> {
        self.best.as_ref()
    }

    pub(crate) fn into_best(self) -> Option<Solution> {
        self.best
    }

    /// The cost of the best route so far.
    pub(super) fn at_most(&self) -> Option<Cost> {
        self.best().map(|best| best.cost)
    }

    /// Whether the best route so far, or the lack of one, tells what is wanted.
    pub(crate) fn is_settled(&self) -> bool {
        let is_ruled_out =
            |cost| self.at_least > cost || self.at_most().is_some_and(|it| it < cost);
        self.is_closed
            || self.at_most().is_some_and(|cost| cost <= self.at_least)
            || matches!(self.wanted, Wanted::Whether(cost) if is_ruled_out(cost))
    }

    /// Records that no route costs less than `cost`.
    pub(super) fn prove(&mut self, cost: Cost, meter: &mut Meter<'_>) {
        self.at_least = self.at_least.max(cost);
        meter.prove(cost);
    }

    /// Records that there is no route but those that are known, or dearer ones.
    pub(super) fn close(&mut self) {
        self.is_closed = true;
    }

    pub(super) fn consider(&mut self, found: Solution, meter: &mut Meter<'_>) {
        if self.at_most().is_none_or(|cost| found.cost < cost) {
            meter.offer(found.clone().into_route(self.origin));
            self.best = Some(found);
        }
    }

    /// Takes in what a method has added to its own copy.
    pub(super) fn merge(&mut self, other: Self) {
        self.at_least = self.at_least.max(other.at_least);
        self.is_closed |= other.is_closed;
        if other.at_most().is_some_and(|theirs| self.at_most().is_none_or(|ours| theirs < ours)) {
            self.best = other.best;
        }
    }
}
