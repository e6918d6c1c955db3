//! Chains of annealing. One that fails is followed by a longer one.

use std::cmp::Reverse;

use grid_core::{Budget, Meter};

use super::anneal::{Annealer, Entrant};
use super::appraise::Target;
use super::{Candidate, Cooling, Generate, Spec};
use crate::{Deadline, Rng};

/// The work of the first chain, in states. Each next chain has twice as much, up to a limit.
const FIRST_CHAIN: u64 = 1 << 18;
const MOST_DOUBLINGS: u32 = 16;
/// A chain often settles on a puzzle that cannot be made tight, so new starts are then worth more
/// than long ones.
const TIGHT_CHAINS_A_ROUND: u32 = 6;
/// About how many of the first chains one core runs in a second.
const FIRST_CHAINS_A_SECOND: f64 = 150.0;
/// The drafts that compete in each stage of a chain for the hardest puzzle.
const STAGES: [usize; 5] = [48, 20, 8, 4, 2];
/// The drafts and puzzles that one chain has in hand: the present, the next and the best; and a
/// puzzle from an earlier chain.
const IN_HAND: usize = 3;
/// The memory that a chain's drafts may take without a claim. Those of a contest's size do.
const UNCLAIMED_BYTES: usize = 512 << 10;

/// Searches for puzzles that meet a spec.
pub struct Generator<'g, P: Generate> {
    spec: &'g Spec<P>,
    deadline: &'g Deadline,
    budget: Budget,
}

impl<'g, P: Generate> Generator<'g, P> {
    /// A generator that stops at `deadline`.
    pub fn new(spec: &'g Spec<P>, deadline: &'g Deadline) -> Self {
        Self { spec, deadline, budget: deadline.budget() }
    }

    /// The memory that a chain claims for its drafts, before any search.
    pub fn draft_bytes(spec: &Spec<P>) -> usize {
        let drafts = if spec.hardest { IN_HAND + STAGES[0] } else { IN_HAND };
        P::draft_bytes(&spec.style, drafts).saturating_sub(UNCLAIMED_BYTES)
    }

    /// The puzzle that comes of one `stream` of the seed; or the nearest miss, once the deadline has passed.
    /// `on_best` sees each chain's best so far.
    pub fn make(
        &self,
        stream: u64,
        on_best: &dyn Fn(&Candidate<P>),
    ) -> Result<P, Option<Candidate<P>>> {
        let mut rng = Rng::new(self.spec.request.seed, stream);
        let mut nearest: Option<Candidate<P>> = None;
        let chains_a_round = if self.spec.request.tight { TIGHT_CHAINS_A_ROUND } else { 1 };
        for chain in (0..).take_while(|_| !self.deadline.has_passed()) {
            let round = chain / chains_a_round;
            let Some(best) = self.chain(round, &mut rng, on_best) else { continue };
            if best.merit.will_do {
                return Ok(best.puzzle);
            }
            if nearest.as_ref().is_none_or(|nearest| best.merit >= nearest.merit) {
                nearest = Some(best);
            }
        }
        Err(nearest)
    }

    /// The round whose chains suit a search for the `count` hardest puzzles: long, but short enough
    /// that one or two cool down before the time is up.
    pub fn round_for_hardest(&self, count: usize) -> u32 {
        let seconds = self.spec.request.duration.as_secs_f64() / count as f64;
        let first_chains = (seconds * FIRST_CHAINS_A_SECOND / 2.0) as u64;
        first_chains.max(1).ilog2()
    }

    /// The hardest puzzle that was found, made tight if that is wanted. That comes after the
    /// generator's deadline, and so is done under another `budget`.
    pub fn finish_hardest(&self, best: Candidate<P>, budget: &Budget) -> Option<Candidate<P>> {
        if !self.spec.request.tight || !best.merit.will_do {
            return Some(best);
        }
        let spec = Spec::new(self.spec.style.clone(), self.spec.options, self.spec.request.clone());
        let target = Target::without_sketch(&spec, i64::MIN, true);
        budget
            .search(|meter| target.appraise(best.puzzle.clone(), best.cost, meter))
            .outcome
            .solved()
    }

    /// The best that one chain finds. A later `round` has a longer chain.
    pub fn chain(
        &self,
        round: u32,
        rng: &mut Rng,
        on_best: &dyn Fn(&Candidate<P>),
    ) -> Option<Candidate<P>> {
        let work = FIRST_CHAIN << round.min(MOST_DOUBLINGS);
        // A chain that is crowded out runs again, and must then make the same choices.
        let first_rng = rng.clone();
        let report = self.budget.search(|meter| {
            let _drafts = meter.hold(Self::draft_bytes(self.spec))?;
            let Self { spec, deadline, .. } = *self;
            let slow_growth = P::slow_growth(spec);
            let cooling = slow_growth.unwrap_or(Cooling::USUAL);
            let mut annealer =
                Annealer { spec, deadline, cooling, rng: first_rng.clone(), on_best };
            let best = if spec.hardest && slow_growth.is_none() {
                tournament(&mut annealer, work, meter)
            } else {
                from_new_sketch(&mut annealer, work * cooling.length, meter)
            };
            *rng = annealer.rng;
            Ok(best.map(|entrant| entrant.candidate))
        });
        report.outcome.solved()
    }
}

fn from_new_sketch<P: Generate>(
    annealer: &mut Annealer<'_, P>,
    work: u64,
    meter: &mut Meter<'_>,
) -> Option<Entrant<P>> {
    let sketch = P::sketch(annealer.spec, &mut annealer.rng)?;
    annealer.anneal(sketch, work, meter)
}

/// Most sketches lead nowhere. So a crowd of them compete briefly, and the better go on for longer.
fn tournament<P: Generate>(
    annealer: &mut Annealer<'_, P>,
    work: u64,
    meter: &mut Meter<'_>,
) -> Option<Entrant<P>> {
    let work_for_each = |entrants: usize| work / (STAGES.len() * entrants) as u64;
    let [first_stage, later_stages @ ..] = STAGES;
    let mut survivors = Vec::new();
    for _ in 0..first_stage {
        if annealer.must_stop(meter) {
            break;
        }
        survivors.extend(from_new_sketch(annealer, work_for_each(first_stage), meter));
    }
    for entrants in later_stages {
        survivors.sort_by_key(|entrant| Reverse(entrant.candidate.merit));
        survivors.truncate(entrants);
        for entrant in &mut survivors {
            let further = annealer.anneal(entrant.sketch.clone(), work_for_each(entrants), meter);
            if let Some(further) = further
                && further.candidate.merit >= entrant.candidate.merit
            {
                *entrant = further;
            }
        }
    }
    survivors.into_iter().max_by_key(|entrant| entrant.candidate.merit)
}
