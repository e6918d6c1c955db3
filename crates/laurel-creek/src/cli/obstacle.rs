//! Why a board has no route.

use grid_cli::scene::Obstacle;
use grid_core::text::counted;
use grid_core::{Budget, Limit, Meter, Pos};

use crate::gap::Gap;
use crate::solve::river::River;
use crate::{Board, Options};

/// The most states that are visited to find the stumps that can be reached.
const MOST_STATES: u64 = 3_000_000;

pub(super) fn find(
    board: &Board,
    options: Options,
    meter: &mut Meter<'_>,
) -> Result<Obstacle, Limit> {
    let budget = Budget::unlimited().memory(meter.spare_bytes()).states(MOST_STATES);
    let reach = budget.search(|meter| board.reach(options, meter).map(Some)).outcome.solved();
    let flooded = River::at_start(board, options.step_across).flood();
    let (stumps, extent) = match reach {
        Some(reach) => {
            let extent = format!(
                "You can reach {} of the {}.",
                reach.stumps.len(),
                counted(board.stumps().len(), "stump")
            );
            (reach.stumps, extent)
        }
        None => {
            let stumps = board
                .stumps()
                .iter()
                .zip(flooded)
                .filter(|&(&stump, is_flooded)| is_flooded && stump != board.end());
            let caveat = "There are too many positions to list, so a marked stump may in fact be out of reach.";
            (stumps.map(|(&stump, _)| stump).collect(), caveat.to_owned())
        }
    };
    Ok(Obstacle { reason: format!("{} {extent}", cause(board, &stumps)), reached: stumps })
}

/// What keeps the player in the stumps `reached`.
fn cause(board: &Board, reached: &[Pos]) -> String {
    let touches = |gap: &Gap, stump| board.ends(*gap).contains(&stump);
    let into_end =
        Vec::from_iter(board.gaps.iter().copied().filter(|gap| touches(gap, board.end())));
    let is_lacking = |gap: &Gap| gap.len > 0 && !board.logs().any(|log| log.len == gap.len);
    if into_end.is_empty() {
        return "No other stump is in E's row or column.".to_owned();
    } else if into_end.iter().all(is_lacking) {
        let needs =
            into_end.iter().map(|&gap| format!("{} needs {}", board.name(Some(gap)), gap.len));
        return format!(
            "Every gap into E needs a log of a length that the board lacks: {}.",
            Vec::from_iter(needs).join(", ")
        );
    } else if reached.len() == 1
        && !board.gaps.iter().any(|gap| gap.len == 0 && touches(gap, board.begin()))
    {
        return "No log touches B, so there is no first move.".to_owned();
    }
    let is_reached = |gap: &Gap| board.ends(*gap).iter().any(|stump| reached.contains(stump));
    let leads_out = |gap: &&Gap| {
        is_reached(gap) && !board.ends(**gap).iter().all(|stump| reached.contains(stump))
    };
    let doors = Vec::from_iter(into_end.iter().filter(leads_out));
    let (opening, exits) = if doors.is_empty() {
        (
            "No stump in line with E can be reached",
            Vec::from_iter(board.gaps.iter().filter(leads_out)),
        )
    } else {
        ("You can get in line with E, but not across", doors)
    };
    let why = |&gap: &Gap| {
        let is_barred = board.logs().any(|log| log.crosses(gap) && !is_reached(&log));
        let reason = match gap.len {
            0 => "is between stumps that touch (see --step-across)".to_owned(),
            _ if board.flaws.blocks(gap) => "is blocked by loose wood".to_owned(),
            len if is_lacking(&gap) => format!("needs a log of {len}, which the board lacks"),
            len if !board.logs().any(|log| log.len == len && is_reached(&log)) => {
                format!("needs a log of {len}, and none is within reach")
            }
            _ if is_barred => "is crossed by a log that is out of reach".to_owned(),
            len => format!("needs a log of {len}, and no order of moves lays one there"),
        };
        format!("{} {reason}", board.name(Some(gap)))
    };
    match &Vec::from_iter(exits.iter().take(4).copied().map(why))[..] {
        [] => format!("{opening}, and no gap leads toward one."),
        reasons => format!(
            "{opening}: {}{}.",
            reasons.join("; "),
            if exits.len() > reasons.len() { "; and so on" } else { "" }
        ),
    }
}
