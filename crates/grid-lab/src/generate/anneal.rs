//! Simulated annealing toward a spec.
//!
//! It starts from a sketch and tries small changes. It keeps each one that loses no more than a
//! random allowance, which shrinks to nothing as its work runs out. Work is counted in states and
//! never in time, so only the deadline can make two runs differ.

use grid_core::{Cost, Count, Found, Limit, Meter, Solve};

use super::{Generate, Scale, Sketch, Spec};
use crate::{Analyze, Deadline, Rng};

/// Scores are in this fraction of a unit of cost, so that allowances can be fine.
const FINE: i64 = 16;
/// The score of a puzzle that is solvable when it should not be, or the other way round.
const HOPELESS: i64 = i64::MIN / 2;
/// The cost that a search for the hardest puzzle aims at.
const OUT_OF_REACH: Cost = 1 << 40;

/// A puzzle that the search has come across.
#[derive(Clone, Debug)]
pub struct Candidate<P> {
    /// The puzzle.
    pub puzzle: P,
    /// Its least cost, or `None` if it is unsolvable.
    pub cost: Option<Cost>,
    /// How good it is.
    pub merit: Merit,
}

/// How good a candidate is. The greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    /// Whether it meets the request.
    pub will_do: bool,
    /// How near it is to the aim, which is 0.
    score: i64,
}

/// A candidate, with the sketch from which annealing can go on.
pub(super) struct Entrant<P: Generate> {
    pub(super) candidate: Candidate<P>,
    pub(super) sketch: Sketch<P::Draft>,
}

/// What a candidate is measured against.
#[derive(Clone, Copy)]
struct Target {
    /// The cost, or for an unsolvable puzzle the resistance, that is enough.
    aim: Cost,
    /// The least score that is accepted.
    floor: i64,
    scale: Scale,
}

pub(super) struct Annealer<'a, P: Generate> {
    pub(super) spec: &'a Spec<P>,
    pub(super) deadline: &'a Deadline,
    pub(super) rng: Rng,
    pub(super) on_best: &'a dyn Fn(&Candidate<P>),
}

impl<P: Generate + Solve + Analyze> Annealer<'_, P> {
    pub(super) fn must_stop(&self, meter: &Meter<'_>) -> bool {
        self.deadline.has_passed() || meter.is_crowded_out()
    }

    /// The best that `work` states make of `sketch`.
    pub(super) fn anneal(
        &mut self,
        Sketch { mut draft, scale }: Sketch<P::Draft>,
        work: u64,
        meter: &mut Meter<'_>,
    ) -> Option<Entrant<P>> {
        let aim = self.aim(scale);
        let mut spent = 0;
        let mut score = i64::MIN;
        let mut best: Option<Entrant<P>> = None;
        while spent < work && score != 0 && !self.must_stop(meter) {
            let first_heat = u128::from(scale.heat * FINE as u64);
            let heat = first_heat * u128::from(work - spent) / u128::from(work);
            let floor = score.saturating_sub_unsigned(self.rng.exponential(heat as u64));
            let target = Target { aim, floor, scale };

            let states_before = meter.stats().states;
            let tried = meter.within_states(scale.most_states, |meter| {
                meter.apart(|meter| self.try_change(&draft, spent == 0, target, meter))
            });
            spent += scale.try_work + (meter.stats().states - states_before);

            // A try that reaches a limit is passed over, like one that scores too low.
            let Ok(Some(entrant)) = tried else { continue };
            let merit = entrant.candidate.merit;
            score = merit.score;
            if best.as_ref().is_none_or(|best| merit > best.candidate.merit) {
                (self.on_best)(&entrant.candidate);
                draft = entrant.sketch.draft.clone();
                best = Some(entrant);
            } else {
                draft = entrant.sketch.draft;
            }
        }
        best
    }

    fn aim(&mut self, scale: Scale) -> Cost {
        let request = &self.spec.request;
        let usual = if request.unsolvable { scale.real_search } else { scale.par };
        let varied = usual + self.rng.below(usual as usize + 1) as Cost;
        let aim = if self.spec.hardest { OUT_OF_REACH } else { request.min_cost.unwrap_or(varied) };
        aim.min(self.spec.most()).min(OUT_OF_REACH)
    }

    /// Changes `draft` a little, unless this `is_first` try, and appraises the result.
    fn try_change(
        &mut self,
        draft: &P::Draft,
        is_first: bool,
        target: Target,
        meter: &mut Meter<'_>,
    ) -> Found<Entrant<P>> {
        let changed = if is_first {
            Some(draft.clone())
        } else {
            meter.apart(|meter| P::mutate(draft, self.spec, &mut self.rng, meter))
        };
        let Some(draft) = changed else { return Ok(None) };
        let Some(puzzle) = P::realize(&draft) else { return Ok(None) };
        let Some(candidate) = self.appraise(puzzle, target, meter)? else { return Ok(None) };
        Ok(Some(Entrant { candidate, sketch: Sketch { draft, scale: target.scale } }))
    }

    /// Scores a puzzle, unless it is unsound or scores below the floor. Dear checks come last.
    fn appraise(&self, puzzle: P, target: Target, meter: &mut Meter<'_>) -> Found<Candidate<P>> {
        let options = self.spec.options;
        let states_before = meter.stats().states;
        let cost = meter.scoped(|meter| puzzle.find_cost(options, meter))?;
        let states = meter.stats().states - states_before;
        let mut merit = match (cost, self.spec.request.unsolvable) {
            (Some(cost), false) => self.merit_of_cost(cost, target),
            (None, true) => merit_of_resistance(puzzle.resistance(options, states, meter)?, target),
            _ => Merit { will_do: false, score: HOPELESS },
        };
        if let Some(cost) = cost
            && self.spec.request.unique
            && merit.score >= target.floor
        {
            let doublings = self.route_doublings(&puzzle, cost, meter)?;
            merit.score -= FINE * target.scale.heat as i64 * i64::from(doublings);
            merit.will_do &= doublings == 0;
        }
        if merit.score < target.floor || !puzzle.is_sound(options, meter)? {
            return Ok(None);
        }
        Ok(Some(Candidate { puzzle, cost, merit }))
    }

    fn merit_of_cost(&self, cost: Cost, target: Target) -> Merit {
        let shortfall = target.aim.saturating_sub(cost);
        let excess = cost.saturating_sub(self.spec.most());
        Merit { will_do: self.spec.admits(cost), score: -FINE * shortfall.max(excess) as i64 }
    }

    /// How often one route must be doubled to give as many optimal routes as the puzzle has.
    fn route_doublings(&self, puzzle: &P, cost: Cost, meter: &mut Meter<'_>) -> Result<u32, Limit> {
        Ok(match puzzle.count_routes(self.spec.options, cost, meter)? {
            Count::Exactly(0 | 1) => 0,
            Count::Exactly(routes) => (routes - 1).ilog2() + 1,
            _ => u64::BITS + 1,
        })
    }
}

fn merit_of_resistance(resistance: u64, target: Target) -> Merit {
    let shortfall = target.aim.saturating_sub(resistance);
    Merit { will_do: resistance >= target.scale.real_search, score: -FINE * shortfall as i64 }
}
