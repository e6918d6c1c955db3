//! What a designer wants to know about a board.

mod space;

use grid_core::{Cost, Found, Limit, Meter, Pos, Solve};
use grid_lab::analysis::{self, Count, Findings, Value};
use grid_lab::{Analyze, Judge};

use crate::solve::river::River;
use crate::solve::with_graph;
use crate::{Board, Metric, Options};
use space::{Moves, Placements};

/// What a player can get to.
pub(crate) struct Reach {
    pub(crate) states: u64,
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only `explain` shows them"))]
    pub(crate) stumps: Vec<Pos>,
}

impl Board {
    /// Visits every state. Unlike the solver, it does not leave out moves that are merely useless.
    pub(crate) fn reach(&self, options: Options, meter: &mut Meter<'_>) -> Result<Reach, Limit> {
        let mut river = River::at_start(self, options.step_across);
        river.flood();
        with_graph!(&river, Metric::Moves, |graph| {
            let mut moves = Moves::new(&graph);
            let states =
                meter.scoped(|meter| analysis::flood(&mut moves, &[graph.start], meter))?.count();
            Ok(Reach {
                states,
                stumps: moves.stood_on.iter().map(|stump| self.stumps()[stump]).collect(),
            })
        })
    }

    /// Those of `pieces` whose removal, which gives `without`, leaves the answer `best`.
    fn spare<T>(
        pieces: impl Iterator<Item = (T, Option<Board>)>,
        options: Options,
        best: Option<Cost>,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<T>, Limit> {
        let mut spare = Vec::new();
        for (piece, without) in pieces {
            if let Some(board) = without
                && meter.aside(|meter| board.find_cost(options, meter)).0? == best
            {
                spare.push(piece);
            }
        }
        Ok(spare)
    }
}

impl Analyze for Board {
    fn count_routes(
        &self,
        options: Options,
        best: Cost,
        meter: &mut Meter<'_>,
    ) -> Result<Count, Limit> {
        let mut river = River::at_start(self, options.step_across);
        river.simplify();
        meter.scoped(|meter| {
            with_graph!(&river, options.metric, |graph| match options.metric {
                Metric::Moves =>
                    analysis::count_routes(&mut Moves::new(&graph), graph.start, best, meter),
                Metric::Placements => {
                    let mut placements = Placements::new(&graph);
                    let start = placements.settled(graph.start);
                    analysis::count_routes(&mut placements, start, best, meter)
                }
            })
        })
    }

    fn survey(&self, options: Options, best: Found<Cost>, findings: &mut Findings<'_, '_>) {
        for (label, metric) in
            [("fewest moves", Metric::Moves), ("fewest placements", Metric::Placements)]
        {
            let other = options.metric(metric);
            let cost = if other == options {
                best
            } else {
                findings.search(|meter| self.find_cost(other, meter))
            };
            findings.add(
                metric.name(),
                label,
                cost.map(|cost| Value::Cost(cost, Self::unit(other))),
            );
        }
        let stumps = self.stumps().iter().map(|&stump| (stump, self.without_stump(stump)));
        let stumps = findings.search(|meter| Self::spare(stumps, options, best?, meter));
        findings.add(
            "removable_stumps",
            "removable stumps",
            stumps.map(|stumps| Value::places(stumps.into_iter())),
        );
        let logs = self.logs().map(|log| (self.ends(log), self.without_log(log)));
        let logs = findings.search(|meter| Self::spare(logs, options, best?, meter));
        findings.add("removable_logs", "removable logs", logs.map(Value::Links));
        // This one comes last, since on a large board it is the one that reaches a limit.
        let states = findings.search(|meter| self.reach(options, meter));
        findings.add_states(states.map(|reach| reach.states));
    }
}
