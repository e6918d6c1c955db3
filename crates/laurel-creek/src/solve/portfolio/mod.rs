//! Several methods on one board, of which the first to decide it wins (Gomes and Selman, "Algorithm
//! Portfolios", 2001).
//!
//! A* starts alone, so an easy board pays for nothing else. Then come rounds, in which the methods
//! take turns side by side, each for its share of the [`Schedule`]. Between rounds they learn of the
//! best route so far, and from then on look only for cheaper ones. If there is none, that route is a
//! best one.
//!
//! Effort is counted in states and never in time, so the result is the same on any machine and on
//! any number of threads.

mod member;
mod schedule;

use grid_core::{Found, Limit, Meter, Task};

use super::astar::AStar;
use super::beam::Beam;
use super::bounds::Bounds;
use super::graph::Graph;
use super::lns::Lns;
use super::method::{Method, Turn};
use super::pdr::Pdr;
use super::river::River;
use super::sat::Sat;
use super::saturation::Saturation;
use super::{Solution, Wanted, with_graph};
use crate::Metric;
use member::{Member, Start};
pub use schedule::Kind;
use schedule::Round;
pub(crate) use schedule::Schedule;

pub(crate) struct Portfolio<'p> {
    pub(crate) river: &'p River,
    pub(crate) metric: Metric,
    pub(crate) wanted: Wanted,
    pub(crate) schedule: Schedule,
    /// Is shown the best route after each round, and panics if the rules do not allow it. A route
    /// from A*'s head start is spared this, which would slow the easy boards.
    pub(crate) replay: &'p dyn Fn(&Solution),
}

impl Portfolio<'_> {
    /// A best route.
    #[inline(never)]
    pub(crate) fn solve(&self, meter: &mut Meter<'_>) -> Found<Solution> {
        let Self { river, metric, schedule, .. } = *self;
        let mut bounds = Bounds::new(river.origin).wanting(self.wanted);
        let ended = with_graph!(river, metric, |graph| {
            let _graph = meter.hold(graph.bytes())?;
            let start: Start<'_> =
                &|kind, meter| start(kind, &graph, river, metric, schedule.first_pause, meter);
            self.settle(start, &mut bounds, meter)
        });
        match ended {
            Err(limit) if !bounds.is_settled() => Err(limit),
            _ => Ok(bounds.into_best()),
        }
    }

    fn settle(
        &self,
        start: Start<'_>,
        bounds: &mut Bounds,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let mut astar = Member::new(Kind::AStar, start);
        astar.take_turn(self.schedule.head_start(self.river.stumps), bounds, meter)?;
        if bounds.is_settled() {
            return Ok(());
        }
        let mut astar = Some(astar);
        let member =
            |kind| astar.take_if(|_| kind == Kind::AStar).unwrap_or(Member::new(kind, start));
        let mut members = Vec::from(Kind::ALL.map(member));

        let mut spent = 0;
        while !bounds.is_settled() {
            let round = self.schedule.round(spent, self.metric, bounds);
            members.retain(|member| member.is_in() && self.takes_part(member.kind, &round));
            if !members.iter().any(|member| self.can_go_on(member.kind)) {
                drop(members);
                return self.finish_alone(start, spent, bounds, meter);
            }
            let played = self.play(&round, &mut members, bounds, meter);
            bounds.best().map(self.replay);
            played?;
            spent += round.length;
        }
        Ok(())
    }

    fn takes_part(&self, kind: Kind, round: &Round) -> bool {
        kind.is_needed(self.metric, round.stage) && Some(kind) != self.schedule.left_out
    }

    /// Whether there are more rounds while a method of this kind is in.
    fn can_go_on(&self, kind: Kind) -> bool {
        kind.must_end() || (kind == Kind::Sat && self.schedule.left_out == Some(Kind::AStar))
    }

    /// Gives each member a turn, in which it works on its own copy of the bounds. One that raises
    /// the bound goes to the front.
    fn play(
        &self,
        round: &Round,
        members: &mut [Member<'_>],
        bounds: &mut Bounds,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let kinds = Vec::from_iter(members.iter().map(|member| member.kind));
        let efforts = round.efforts(&kinds, self.metric, self.river.stumps);
        let mut copies = vec![bounds.clone(); members.len()];
        let mut turns = Vec::new();
        for ((member, copy), effort) in members.iter_mut().zip(&mut copies).zip(efforts) {
            if effort > 0 {
                turns.push(move |meter: &mut Meter<'_>| {
                    member.take_turn(effort, copy, meter)?;
                    Ok(copy.is_settled().then(|| copy.clone()))
                });
            }
        }
        let ended = meter.side_by_side(turns.iter_mut().map(|turn| turn as Task<'_, _>).collect());
        if let Ok(Some(settled)) = ended {
            // How far the later members came depends on the threads, so only the winner is heard.
            *bounds = settled;
            return Ok(());
        }
        let mut leader = 0;
        for (index, copy) in copies.into_iter().enumerate() {
            if copy.at_least() > bounds.at_least() {
                leader = index;
            }
            bounds.merge(copy);
        }
        members[..=leader].rotate_right(1);
        ended.map(drop)
    }

    /// The methods have run out of their shares of the memory. Those that might never end have one
    /// more turn, each with the whole of it, and then A* has.
    fn finish_alone(
        &self,
        start: Start<'_>,
        spent: u64,
        bounds: &mut Bounds,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        for kind in [Kind::Sat, Kind::Beam, Kind::Lns, Kind::Saturation] {
            if self.takes_part(kind, &self.schedule.round(spent, self.metric, bounds)) {
                let ended = Member::new(kind, start).take_turn(
                    self.schedule.last_turn(spent),
                    bounds,
                    meter,
                );
                bounds.best().map(self.replay);
                ended?;
            }
            if bounds.is_settled() {
                return Ok(());
            }
        }
        start(Kind::AStar, meter)?.take_turn(Turn::ENDLESS, bounds, meter)?;
        bounds.best().map(self.replay);
        Ok(())
    }
}

#[inline(never)]
fn start<'r, const W: usize>(
    kind: Kind,
    graph: &'r Graph<W>,
    river: &'r River,
    metric: Metric,
    first_pause: usize,
    meter: &mut Meter<'_>,
) -> Result<Box<dyn Method + 'r>, Limit> {
    Ok(match kind {
        Kind::AStar => Box::new(AStar::new(graph, first_pause, meter)?),
        Kind::Sat => Box::new(Sat::new(river, metric, meter)?),
        Kind::Pdr => Box::new(Pdr::new(graph, meter)?.without_patterns()),
        Kind::GuidedPdr => Box::new(Pdr::new(graph, meter)?),
        Kind::Saturation => Box::new(Saturation::new(river, meter)?),
        Kind::Beam => Box::new(Beam::new(graph, meter)?),
        Kind::Lns => Box::new(Lns::new(river, metric, meter)?),
    })
}
