//! What makes a board tricky or dull.
//!
//! A route may be long only because one log is carried on and on: laid, crossed, lifted behind, and
//! laid again. Of the placements on the 40 cards of the toy River Crossing, 14% carry on like that,
//! and no log is laid more than five times running.

use grid_core::{Found, Meter, Solve};
use grid_lab::analysis::{Finding, Share, Trails, Value};

use super::space::Placements;
use crate::solve::river::River;
use crate::solve::with_graph;
use crate::{Board, Move, Options};

const MOST_CARRYING_PERCENT: usize = 20;
const LONGEST_RUN: usize = 5;
/// The placements that the toy's easiest card takes.
const FEWEST_PLACEMENTS: usize = 3;

/// How a best route moves its logs.
pub(crate) struct Carrying {
    /// The placements that only carry on with the log just laid.
    placements: Share,
    /// The most times running that one log is laid so.
    longest_run: usize,
}

impl Carrying {
    pub(crate) fn of(board: &Board, options: Options, meter: &mut Meter<'_>) -> Found<Self> {
        Ok(board.find_route(options, meter)?.map(|route| Self::of_moves(&route.moves)))
    }

    fn of_moves(moves: &[Move]) -> Self {
        let mut carrying = Self { placements: Share { count: 0, of: 0 }, longest_run: 0 };
        let mut run = 0;
        let mut carries_on = false;
        for (index, &action) in moves.iter().enumerate() {
            let Move::PutDown(dir) = action else { continue };
            run = if carries_on { run + 1 } else { 1 };
            carrying.placements.of += 1;
            carrying.placements.count += usize::from(carries_on);
            carrying.longest_run = carrying.longest_run.max(run);
            carries_on =
                moves[index + 1..].starts_with(&[Move::Walk(dir), Move::PickUp(dir.opposite())]);
        }
        carrying
    }

    /// The placements that would have to change for it to be tricky.
    pub(crate) fn dullness(&self) -> usize {
        self.placements.excess_over(MOST_CARRYING_PERCENT)
            + self.longest_run.saturating_sub(LONGEST_RUN)
            + FEWEST_PLACEMENTS.saturating_sub(self.placements.of)
    }
}

/// The trails are measured in placements, under either metric, since a walk is no choice.
pub(super) fn findings(
    board: &Board,
    options: Options,
    meter: &mut Meter<'_>,
) -> Found<Vec<Finding>> {
    let Some(carrying) = Carrying::of(board, options, meter)? else { return Ok(None) };
    let river = River::at_start(board, options.step_across);
    let trails = with_graph!(&river, crate::Metric::Placements, |graph| {
        let mut placements = Placements::new(&graph);
        let start = placements.settled(graph.start);
        Trails::of(placements, &[start], meter)
    })?;
    let run = Value::Cost { cost: Some(carrying.longest_run as u64), unit: "placement" };
    let mut findings = vec![
        Finding::new(
            "carrying_on",
            "placements that carry on",
            Ok(Value::Share(carrying.placements)),
        ),
        Finding::new("longest_run", "longest run of one log", Ok(run)),
    ];
    findings.extend(trails.into_iter().flat_map(|trails| trails.findings("placement")));
    findings.push(Finding::tricky(carrying.dullness()));
    Ok(Some(findings))
}
