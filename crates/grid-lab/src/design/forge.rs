//! Simulated annealing toward a brief.
//!
//! A chain starts from a sketch and tries small changes. It keeps each one that loses no more than a
//! random allowance, which shrinks to nothing as the chain's work runs out. A chain that fails is
//! followed by a longer one. Work is counted in states and never in time, so only the deadline can
//! make two runs differ.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use grid_core::{Budget, Cost, Limit, Meter};

use super::{Brief, Design, Scale};
use crate::Rng;
use crate::analysis::Count;

/// The work of the first chain, in states. Each next chain has twice as much, up to a limit.
const FIRST_CHAIN: u64 = 1 << 18;
const MOST_DOUBLINGS: u32 = 12;
/// About how many of the first chains one core runs in a second.
const FIRST_CHAINS_A_SECOND: f64 = 150.0;
/// The drafts that compete in each stage of a chain for the hardest puzzle.
const STAGES: [usize; 5] = [48, 20, 8, 4, 2];
/// Scores are in this fraction of a unit of cost, so that allowances can be fine.
const FINE: i64 = 16;
/// The score of a puzzle that is solvable when it should not be, or the other way round.
const HOPELESS: i64 = i64::MIN / 2;
/// The cost that a search for the hardest puzzle aims at.
const OUT_OF_REACH: Cost = 1 << 40;

/// When a generator must stop, and the limits on its searches.
#[derive(Clone)]
pub struct Workshop {
    should_stop: Arc<dyn Fn() -> bool + Send + Sync>,
    memory: usize,
}

impl Workshop {
    /// A workshop that closes when `should_stop`, and gives each search `memory` bytes.
    pub fn new(memory: usize, should_stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { should_stop: Arc::new(should_stop), memory }
    }

    /// A workshop that closes after `duration`.
    pub fn lasting(duration: Duration) -> Self {
        let began = Instant::now();
        Self::new(2 << 30, move || began.elapsed() >= duration)
    }

    /// Whether it is time to stop.
    pub fn is_closed(&self) -> bool {
        (self.should_stop)()
    }

    fn budget(&self, states: u64) -> Budget {
        let should_stop = Arc::clone(&self.should_stop);
        let watcher = move |_: &_| {
            if should_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        Budget::unlimited().memory(self.memory).states(states).watch(watcher)
    }
}

/// A puzzle that the search has come across.
#[derive(Clone, Debug)]
pub struct Candidate<P> {
    /// The puzzle.
    pub puzzle: P,
    /// Its least cost, or `None` if it is unsolvable.
    pub cost: Option<Cost>,
    /// Whether it meets the request.
    pub will_do: bool,
    /// How near it is to the chain's aim, which is 0.
    score: i64,
}

impl<P> Candidate<P> {
    /// Orders candidates from worst to best.
    pub fn merit(&self) -> (bool, i64) {
        (self.will_do, self.score)
    }
}

/// Searches for puzzles that meet a brief.
pub struct Forge<'f, P: Design> {
    brief: &'f Brief<P>,
    workshop: &'f Workshop,
}

impl<'f, P: Design> Forge<'f, P> {
    /// A forge for `brief`.
    pub fn new(brief: &'f Brief<P>, workshop: &'f Workshop) -> Self {
        Self { brief, workshop }
    }

    /// The puzzle numbered `index`, from 0; or the nearest miss, once the workshop closes.
    /// `on_best` sees each chain's best so far.
    pub fn make(
        &self,
        index: usize,
        on_best: &mut dyn FnMut(&Candidate<P>),
    ) -> Result<P, Option<Candidate<P>>> {
        let mut rng = Rng::new(self.brief.request.seed, index as u64);
        let mut nearest = None;
        for round in (0..).take_while(|_| !self.workshop.is_closed()) {
            match self.chain(round, &mut rng, on_best) {
                Some(Candidate { mut puzzle, will_do: true, .. }) => {
                    puzzle.set_number(index + 1);
                    return Ok(puzzle);
                }
                miss => nearest = nearest.into_iter().chain(miss).max_by_key(Candidate::merit),
            }
        }
        Err(nearest)
    }

    /// The round whose chains suit a search for the `count` hardest puzzles: long, but short enough
    /// that one or two cool down before the time is up.
    pub fn round_for_hardest(&self, count: usize) -> u32 {
        let seconds = self.brief.request.duration.as_secs_f64() / count as f64;
        ((seconds * FIRST_CHAINS_A_SECOND / 2.0) as u64).max(1).ilog2()
    }

    /// The best that one chain finds. A later `round` has a longer chain.
    pub fn chain(
        &self,
        round: u32,
        rng: &mut Rng,
        on_best: &mut dyn FnMut(&Candidate<P>),
    ) -> Option<Candidate<P>> {
        let allowed = FIRST_CHAIN << round.min(MOST_DOUBLINGS);
        let mut attempt = |allowed| {
            let (draft, scale) = P::sketch(self.brief, rng)?;
            self.anneal(draft, scale, allowed, rng, on_best)
        };
        if !self.brief.hardest {
            return attempt(allowed).map(|(best, ..)| best);
        }
        // Most sketches lead nowhere, so many compete briefly, and the better go on for longer.
        let share = |entrants: usize| allowed / (STAGES.len() * entrants) as u64;
        let entries = (0..STAGES[0]).take_while(|_| !self.workshop.is_closed());
        let mut field = Vec::from_iter(entries.filter_map(|_| attempt(share(STAGES[0]))));
        for &entrants in &STAGES[1..] {
            field.sort_by_key(|(best, ..)| Reverse(best.merit()));
            field.truncate(entrants);
            for entrant in &mut field {
                let further =
                    self.anneal(entrant.1.clone(), entrant.2, share(entrants), rng, on_best);
                if let Some(further) =
                    further.filter(|(best, ..)| best.merit() >= entrant.0.merit())
                {
                    *entrant = further;
                }
            }
        }
        field.into_iter().map(|(best, ..)| best).max_by_key(Candidate::merit)
    }

    /// The best that `allowed` work makes of `draft`, and its own draft.
    fn anneal(
        &self,
        mut draft: P::Draft,
        scale: Scale,
        allowed: u64,
        rng: &mut Rng,
        on_best: &mut dyn FnMut(&Candidate<P>),
    ) -> Option<(Candidate<P>, P::Draft, Scale)> {
        let (aim, budget) = (self.aim(scale, rng), self.workshop.budget(scale.most_states));
        let (mut spent, mut score, mut best) = (0, i64::MIN, None::<(Candidate<P>, _, _)>);
        while spent < allowed && !self.workshop.is_closed() {
            let heat = u128::from(scale.heat * FINE as u64) * u128::from(allowed - spent)
                / u128::from(allowed);
            let floor = score.saturating_sub_unsigned(rng.exponential(heat as u64));
            let report = budget.search(|meter| {
                let next = if spent == 0 {
                    Some(draft.clone())
                } else {
                    meter.aside(|meter| P::mutate(&draft, self.brief, rng, meter)).0
                };
                let Some((puzzle, next)) = next.and_then(|next| P::realize(&next).zip(Some(next)))
                else {
                    return Ok(None);
                };
                Ok(self.appraise(puzzle, aim, scale, floor, meter)?.zip(Some(next)))
            });
            spent += scale.try_work + report.stats.states;
            let Some((candidate, next)) = report.outcome.solved() else { continue };
            (draft, score) = (next, candidate.score);
            if best.as_ref().is_none_or(|(best, ..)| candidate.merit() > best.merit()) {
                on_best(&candidate);
                best = Some((candidate, draft.clone(), scale));
            }
            if score == 0 {
                break;
            }
        }
        best
    }

    /// The cost, or for an unsolvable puzzle the resistance, at which a chain is content.
    fn aim(&self, scale: Scale, rng: &mut Rng) -> Cost {
        let request = &self.brief.request;
        let usual = if request.unsolvable { scale.real_search } else { scale.par };
        let varied = usual + rng.below(usual as usize + 1) as Cost;
        let aim =
            if self.brief.hardest { OUT_OF_REACH } else { request.min_cost.unwrap_or(varied) };
        aim.min(request.most()).min(OUT_OF_REACH)
    }

    /// Scores a puzzle, unless it is unsound or scores below `floor`. Dear checks come last.
    fn appraise(
        &self,
        puzzle: P,
        aim: Cost,
        scale: Scale,
        floor: i64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Candidate<P>>, Limit> {
        let Brief { request, options, .. } = self.brief;
        let before = meter.stats().states;
        let cost = meter.scoped(|meter| puzzle.find_cost(*options, meter))?;
        let (mut score, mut will_do) = match (cost, request.unsolvable) {
            (Some(cost), false) => {
                let miss = aim.saturating_sub(cost).max(cost.saturating_sub(request.most()));
                (-FINE * miss as i64, (request.least()..=request.most()).contains(&cost))
            }
            (None, true) => {
                let resistance = puzzle.resistance(meter.stats().states - before, meter)?;
                (-FINE * aim.saturating_sub(resistance) as i64, resistance >= scale.real_search)
            }
            _ => (HOPELESS, false),
        };
        if let Some(cost) = cost.filter(|_| request.unique && score >= floor) {
            let doublings = match puzzle.count_routes(*options, cost, meter)? {
                Count::Exactly(routes) => {
                    (routes.max(1) - 1).checked_ilog2().map_or(0, |log| log + 1)
                }
                Count::TooMany => u64::BITS + 1,
            };
            score -= FINE * scale.heat as i64 * i64::from(doublings);
            will_do &= doublings == 0;
        }
        Ok((score >= floor && puzzle.is_sound(meter)?).then_some(Candidate {
            puzzle,
            cost,
            will_do,
            score,
        }))
    }
}
