//! How near a puzzle comes to a spec.

use grid_core::{Cost, Found, Limit, Meter};

use super::{Candidate, Generate, Merit, Scale, Spec};
use crate::Count;

/// Scores are in this fraction of a unit of cost, so that allowances can be fine.
pub(super) const FINE: i64 = 16;
/// The score of a puzzle that is solvable when it should not be, or the other way round.
const HOPELESS: i64 = i64::MIN / 2;

/// What a candidate is measured against.
pub(super) struct Target<'t, P: Generate> {
    pub(super) spec: &'t Spec<P>,
    /// The cost, or for an unsolvable puzzle the resistance, that is enough.
    pub(super) aim: Cost,
    /// The least score that is accepted.
    pub(super) floor: i64,
    pub(super) scale: Scale,
    /// Whether a puzzle must keep the contest's promises.
    pub(super) needs_soundness: bool,
}

impl<'t, P: Generate> Target<'t, P> {
    /// The target for a puzzle that was not made from a sketch.
    pub(super) fn without_sketch(spec: &'t Spec<P>, floor: i64, needs_soundness: bool) -> Self {
        let scale = Scale { par: 0, real_search: 0, heat: 1, try_work: 0, most_states: u64::MAX };
        Self { spec, aim: spec.least(), floor, scale, needs_soundness }
    }

    /// Scores a puzzle, unless it is unsound or scores below the floor. Dear checks come last. It is
    /// solved here unless its cost is `known`.
    pub(super) fn appraise(
        &self,
        mut puzzle: P,
        known: Option<Cost>,
        meter: &mut Meter<'_>,
    ) -> Found<Candidate<P>> {
        let Spec { options, ref request, .. } = *self.spec;
        let states_before = meter.stats().states;
        let cost = match known {
            Some(cost) => Some(cost),
            None => puzzle.find_cost(options, meter)?,
        };
        let states = meter.stats().states - states_before;
        let mut merit = match (cost, request.unsolvable) {
            (Some(cost), false) => self.merit_of_cost(cost),
            (None, true) => self.merit_of_resistance(puzzle.resistance(options, states, meter)?),
            _ => Merit { will_do: false, score: HOPELESS },
        };
        if let Some(cost) = cost.filter(|_| merit.score >= self.floor) {
            let mut dullness = self.dullness(&puzzle, meter)?;
            // Tightening takes many searches, so it waits until all else is right. The hardest
            // puzzle is tightened at the end.
            let wants_tight = request.tight && !self.spec.hardest;
            if wants_tight && merit.score == 0 && dullness == 0 {
                let slack = puzzle.tighten(self.spec, cost, meter)?;
                merit.score -= (slack as i64).saturating_mul(FINE / 4);
                merit.will_do &= slack == 0;
                dullness = self.dullness(&puzzle, meter)?;
            } else if wants_tight {
                merit.will_do = false;
            }
            merit.score -= FINE * self.price_of_dullness(cost) as i64 * dullness as i64;
            merit.will_do &= dullness == 0;
            if request.unique && (!request.tricky || merit.score >= self.floor) {
                let doublings = self.route_doublings(&puzzle, cost, meter)?;
                merit.score -= FINE * self.scale.heat as i64 * i64::from(doublings);
                merit.will_do &= doublings == 0;
            }
        }
        if merit.score < self.floor || (self.needs_soundness && !puzzle.is_sound(options, meter)?) {
            return Ok(None);
        }
        Ok(Some(Candidate { puzzle, cost, merit }))
    }

    /// The easiest way to a longer route is a duller one, which must not pay.
    fn price_of_dullness(&self, cost: Cost) -> Cost {
        self.scale.heat + if self.spec.hardest { cost.isqrt() } else { 0 }
    }

    fn dullness(&self, puzzle: &P, meter: &mut Meter<'_>) -> Result<usize, Limit> {
        if self.spec.request.tricky { puzzle.dullness(self.spec, meter) } else { Ok(0) }
    }

    fn merit_of_cost(&self, cost: Cost) -> Merit {
        let shortfall = self.aim.saturating_sub(cost);
        let excess = cost.saturating_sub(self.spec.most());
        Merit { will_do: self.spec.admits(cost), score: -FINE * shortfall.max(excess) as i64 }
    }

    fn merit_of_resistance(&self, resistance: u64) -> Merit {
        let shortfall = self.aim.saturating_sub(resistance);
        Merit { will_do: resistance >= self.scale.real_search, score: -FINE * shortfall as i64 }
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
