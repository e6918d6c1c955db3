//! Several methods on one board, of which the first to decide it wins.
//!
//! No method is best everywhere, and which will be cannot be told beforehand:
//!
//! | Method | Is quickest when |
//! | --- | --- |
//! | A* ([`Refining`]) | The board is easy or narrow, or its long logs alone show that there is no route |
//! | [`Deepening`] | There are many logs to shuffle |
//! | The [`Scout`] | Any route will do, or one that meets the bound |
//! | [`Disproof`] by diagrams | There is no route, among very many states |
//!
//! A* starts alone, so an easy board pays for nothing else. Then come rounds, each longer than the
//! last, in which the methods run side by side. Between rounds they learn of the best route so far,
//! and from then on look only for cheaper ones. If there is none, that route is a best one.
//!
//! Effort is counted in states and never in time, so the result is the same on any machine and on
//! any number of threads.

mod entrant;
mod schedule;

use grid_core::{Found, Limit, Meter, Task};

use super::Solution;
use super::astar::Status;
use super::deepen::Deepening;
use super::graph::Graph;
use super::refine::Refining;
use super::river::River;
use super::scout::Scout;
use super::standing::Standing;
use super::symbolic::{Disproof, Verdict};
use crate::Metric;
use entrant::Entrant;
use schedule::Field;
pub(crate) use schedule::Schedule;

/// A best route, or `None` if it is proven that there is none.
type Decision = Option<Solution>;

/// A best route.
#[inline(never)]
pub(super) fn solve<const W: usize>(
    graph: &Graph<W>,
    river: &River,
    metric: Metric,
    schedule: Schedule,
    meter: &mut Meter<'_>,
) -> Found<Solution> {
    let _graph = meter.hold(graph.bytes())?;
    let mut standing = Standing::new(river.origin);
    let mut astar =
        Entrant::enter(meter, |meter| Refining::new(graph, schedule.first_pause, meter))?;
    if let Some(decision) = astar_turn(&mut astar, schedule.head_start, &mut standing, meter)? {
        return Ok(decision);
    }
    let deepening = match metric {
        Metric::Moves => Entrant::enter(meter, |meter| Deepening::new(graph, meter))?,
        Metric::Placements => Entrant::ABSENT,
    };
    let scout = Scout::new(river, metric, schedule.improve_from);
    let disproof = Entrant::ABSENT;
    let mut race = Race { graph, river, schedule, standing, astar, deepening, scout, disproof };
    match race.run(meter) {
        Err(_) if race.standing.is_settled() => Ok(race.standing.best),
        found => found,
    }
}

struct Race<'g, const W: usize> {
    graph: &'g Graph<W>,
    river: &'g River,
    schedule: Schedule,
    standing: Standing,
    astar: Entrant<Refining<'g, W>>,
    deepening: Entrant<Deepening<'g, W>>,
    scout: Scout<'g>,
    disproof: Entrant<Disproof>,
}

impl<const W: usize> Race<'_, W> {
    fn run(&mut self, meter: &mut Meter<'_>) -> Result<Decision, Limit> {
        let mut effort = self.schedule.first_round;
        let mut awaits_disproof = true;
        while self.astar.get().is_some() || self.deepening.get().is_some() {
            if self.standing.best.is_some() {
                self.disproof.retire();
            } else if awaits_disproof && effort >= self.schedule.disprove_from {
                self.disproof = Entrant::enter(meter, |meter| Disproof::new(self.river, meter))?;
                awaits_disproof = false;
            }
            if let Some(decision) = self.round(effort, meter)? {
                return Ok(decision);
            }
            if self.standing.is_settled() {
                return Ok(self.standing.best.take());
            }
            effort = Schedule::after(effort);
        }
        self.finish_alone(meter)
    }

    /// Gives each method a turn, in which it works on its own copy of the standing.
    fn round(&mut self, effort: u64, meter: &mut Meter<'_>) -> Found<Decision> {
        let field = Field {
            effort,
            astar: self.astar.get().map(Refining::at_least),
            deepening: self.deepening.get().map(Deepening::at_least),
            has_route: self.standing.best.is_some(),
            stumps: self.graph.stumps(),
        };
        let shares = field.shares();
        let mut copies = [(); 3].map(|()| self.standing.clone());
        let [for_astar, for_deepening, for_scout] = &mut copies;

        let mut astar =
            |meter: &mut Meter<'_>| astar_turn(&mut self.astar, shares.astar, for_astar, meter);
        let mut deepening = |meter: &mut Meter<'_>| {
            deepening_turn(&mut self.deepening, shares.deepening, for_deepening, meter)
        };
        let mut scout = |meter: &mut Meter<'_>| {
            self.scout.take_turn(shares.scout, for_scout, meter)?;
            Ok(decision_in(for_scout))
        };
        let has_disproof = self.disproof.get().is_some();
        let mut disproof =
            |meter: &mut Meter<'_>| disproof_turn(&mut self.disproof, shares.disproof, meter);

        // The leader goes first, and so has a thread to itself.
        let mut tasks: Vec<Task<'_, Decision>> = Vec::new();
        if field.astar.is_some() {
            tasks.push(&mut astar);
        }
        if field.deepening.is_some() {
            tasks.insert(if field.deepening_leads() { 0 } else { tasks.len() }, &mut deepening);
        }
        if has_disproof {
            tasks.insert(1, &mut disproof);
        }
        if effort >= self.schedule.scout_from {
            tasks.push(&mut scout);
        }
        let decision = meter.side_by_side(tasks);
        for copy in copies {
            self.standing.merge(copy);
        }
        decision
    }

    /// The exact methods have run out of their shares of the memory. The others get a last turn,
    /// and then A* gets the whole of it.
    fn finish_alone(&mut self, meter: &mut Meter<'_>) -> Result<Decision, Limit> {
        let effort = self.schedule.last_turn;
        self.disproof.retire();
        self.scout.take_turn(effort, &mut self.standing, meter)?;
        if let Some(decision) = decision_in(&self.standing) {
            return Ok(decision);
        }
        if self.standing.best.is_none() {
            self.disproof = Entrant::enter(meter, |meter| Disproof::new(self.river, meter))?;
            if let Some(decision) = disproof_turn(&mut self.disproof, effort, meter)? {
                return Ok(decision);
            }
            self.disproof.retire();
        }
        let first_pause = self.schedule.first_pause;
        self.astar = Entrant::enter(meter, |meter| Refining::new(self.graph, first_pause, meter))?;
        astar_turn(&mut self.astar, u64::MAX, &mut self.standing, meter)?.ok_or(Limit::Memory)
    }
}

fn astar_turn<const W: usize>(
    astar: &mut Entrant<Refining<'_, W>>,
    effort: u64,
    standing: &mut Standing,
    meter: &mut Meter<'_>,
) -> Found<Decision> {
    let status = astar.turn(meter, |astar, meter| {
        let status = astar.advance(effort, standing.at_most(), meter);
        standing.prove(astar.at_least(), meter);
        status
    })?;
    Ok(match status {
        Some(Status::Decided(found)) => Some(found.or_else(|| standing.best.take())),
        Some(Status::Paused) | None => decision_in(standing),
    })
}

fn deepening_turn<const W: usize>(
    deepening: &mut Entrant<Deepening<'_, W>>,
    effort: u64,
    standing: &mut Standing,
    meter: &mut Meter<'_>,
) -> Found<Decision> {
    deepening.turn(meter, |deepening, meter| deepening.advance(effort, standing, meter))?;
    if deepening.get().is_some_and(Deepening::has_disproof) {
        return Ok(Some(None));
    }
    if deepening.get().is_some_and(Deepening::is_exhausted) {
        deepening.retire();
    }
    Ok(decision_in(standing))
}

fn disproof_turn(
    disproof: &mut Entrant<Disproof>,
    effort: u64,
    meter: &mut Meter<'_>,
) -> Found<Decision> {
    let verdict = disproof.turn(meter, |disproof, meter| disproof.advance(effort, meter))?;
    if verdict == Some(Verdict::Solvable) {
        disproof.retire();
    }
    Ok((verdict == Some(Verdict::NoRoute)).then_some(None))
}

fn decision_in(standing: &Standing) -> Option<Decision> {
    standing.is_settled().then(|| standing.best.clone())
}
