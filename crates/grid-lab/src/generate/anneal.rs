//! Simulated annealing toward a spec.
//!
//! It starts from a sketch and tries small changes. It keeps each one that loses no more than a
//! random allowance, which shrinks as its work runs out. Work is counted in states and
//! never in time, so only the deadline can make two runs differ.

use grid_core::{Cost, Found, Meter};

use super::appraise::{FINE, Target};
use super::{Candidate, Cooling, Generate, Scale, Sketch, Spec};
use crate::{Deadline, Rng};

/// A try that may have to tighten its puzzle gets the states of this many searches.
const SEARCHES_TO_TIGHTEN: u64 = 32;
/// The cost that a search for the hardest puzzle aims at.
const OUT_OF_REACH: Cost = 1 << 40;

/// A candidate, with the sketch from which annealing can go on.
pub(super) struct Entrant<P: Generate> {
    pub(super) candidate: Candidate<P>,
    pub(super) sketch: Sketch<P::Draft>,
}

pub(super) struct Annealer<'a, P: Generate> {
    pub(super) spec: &'a Spec<P>,
    pub(super) deadline: &'a Deadline,
    pub(super) cooling: Cooling,
    pub(super) rng: Rng,
    pub(super) on_best: &'a dyn Fn(&Candidate<P>),
}

impl<P: Generate> Annealer<'_, P> {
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
        let searches =
            if self.spec.request.tight && !self.spec.hardest { SEARCHES_TO_TIGHTEN } else { 1 };
        let most_states = scale.most_states.saturating_mul(searches);
        let mut spent = 0;
        let mut score = i64::MIN;
        let mut best: Option<Entrant<P>> = None;
        while spent < work && score != 0 && !self.must_stop(meter) {
            let first_heat = u128::from(scale.heat * FINE as u64);
            let last_heat = first_heat * u128::from(self.cooling.last_percent) / 100;
            let heat =
                last_heat + (first_heat - last_heat) * u128::from(work - spent) / u128::from(work);
            let floor = score.saturating_sub_unsigned(self.rng.exponential(heat as u64));
            let target = Target { spec: self.spec, aim, floor, scale, needs_soundness: true };

            let states_before = meter.stats().states;
            let tried = meter.within_states(most_states, |meter| {
                meter.apart(|meter| self.try_change(&draft, spent == 0, target, meter))
            });
            spent += scale.try_work + (meter.stats().states - states_before);

            // A try that reaches a limit is passed over, like one that scores too low.
            let Ok(Some(entrant)) = tried else { continue };
            let merit = entrant.candidate.merit;
            score =
                if merit.score == 0 { 0 } else { merit.score - burden::<P>(&entrant.sketch.draft) };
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
        mut target: Target<'_, P>,
        meter: &mut Meter<'_>,
    ) -> Found<Entrant<P>> {
        let changed = if is_first {
            Some(draft.clone())
        } else {
            meter.apart(|meter| P::mutate(draft, self.spec, &mut self.rng, meter))
        };
        let Some(draft) = changed else { return Ok(None) };
        let Some(puzzle) = P::realize(&draft) else { return Ok(None) };
        target.floor = target.floor.saturating_add(burden::<P>(&draft));
        let candidate = target.appraise(puzzle, P::known_cost(&draft), meter)?;
        let sketch = Sketch { draft, scale: target.scale };
        Ok(candidate.map(|candidate| Entrant { candidate, sketch }))
    }
}

/// What is taken off a draft's score as the search moves on from it, but not as it picks the best.
fn burden<P: Generate>(draft: &P::Draft) -> i64 {
    FINE * P::burden_percent(draft) as i64 / 100
}
