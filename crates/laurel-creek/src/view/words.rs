//! A route's moves, in words and in shorthand.

use grid_core::{Rules, Step};
use grid_view::Moment;

use super::handling::Handling;
use super::label::SHORT_LABELS;
use crate::{Board, Move, Options, State};

/// Only the placements are given, as the walks between them are plain.
pub(super) fn shorthand(board: &Board, start: &State, moves: &[Move]) -> String {
    let joiner = if board.is_card() { "-" } else { "→" };
    let name = |gap| {
        let [first, second] = board.labels_of(gap);
        let is_long = board.stumps().len() > SHORT_LABELS && !board.is_card();
        format!("{first}{}{second}", if is_long { "–" } else { "" })
    };
    let mut placements = Vec::new();
    let mut lifted = None;
    // The widest rules allow any route that was found.
    for step in board.replay(Options::default().step_across(true), start, moves).flatten() {
        let gap = || board.gap_beside(step.after.at(), step.action.dir());
        match (step.action, lifted) {
            (Move::PickUp(_), _) => lifted = Some(gap()),
            (Move::PutDown(_), Some(from)) => {
                placements.push(format!("{}{joiner}{}", name(from), name(gap())));
            }
            _ => {}
        }
    }
    if placements.is_empty() { "walk across".to_owned() } else { placements.join(", ") }
}

pub(super) fn tell(
    board: &Board,
    before: Moment<'_, Board>,
    mut steps: impl Iterator<Item = Step<Board>>,
) -> String {
    let Some(first) = steps.next() else { return String::new() };
    let at = before.state.at();
    let way = first.action.dir().word();
    match first.action {
        Move::Walk(_) => {
            let verb = if before.state.carried().is_some() { "carry the log" } else { "walk" };
            let stumps =
                [at, first.after.at()].into_iter().chain(steps.map(|step| step.after.at()));
            let labels = Vec::from_iter(stumps.map(|stump| board.label_at(stump).to_string()));
            match &labels[..] {
                [from, to] => format!("{verb} {way} from {from} to {to}"),
                _ => format!("{verb} {}", labels.join(" → ")),
            }
        }
        Move::PickUp(dir) => {
            format!("pick up the log {} ({way})", board.name_of(board.gap_beside(at, dir)))
        }
        Move::PutDown(dir) => {
            let to = Some(board.gap_beside(at, dir));
            let handling = board.latest_handling(before).map(|lifted| Handling { to, ..lifted });
            let placement = handling.and_then(|handling| board.placement(handling));
            format!("put it down ({way}): {}", placement.unwrap_or_default())
        }
    }
}

impl Board {
    /// `log from A–C to C–F`, if it has been put down.
    pub(super) fn placement(&self, Handling { from, to }: Handling) -> Option<String> {
        Some(format!("log from {} to {}", self.name_of(from), self.name_of(to?)))
    }
}
