//! A board's moves in words.

use grid_core::text::counted;
use grid_core::{Puzzle, Rules, Step};
use grid_view::Moment;

use super::handling::Handling;
use super::label::SHORT_LABELS;
use crate::{Board, Illegal, Metric, Move, Options, State};

pub(super) fn rules(options: Options) -> String {
    let touching =
        if options.step_across { " You may step between two stumps that touch." } else { "" };
    let counted = match options.metric {
        Metric::Moves => "Each walk along a log, each picking up and each putting down is a move.",
        Metric::Placements => "Only putting a log down counts: that is a placement.",
    };
    format!(
        "Cross from the square stump to the diamond. You can walk along any log that ends at \
             your stump, and pick such a log up, and carry one log at a time. You can put it down \
             from your stump to the next one in the same row or column, if it fits the gap exactly \
             and crosses no other log.{touching} {counted} Par is the fewest that will do."
    )
}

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

pub(super) fn refusal(board: &Board, reason: &Illegal) -> String {
    match *reason {
        Illegal::WrongLength { log, gap } => {
            Illegal::WrongLength { log: board.spoken_length(log), gap: board.spoken_length(gap) }
                .to_string()
        }
        Illegal::Finished => format!("the game ended at {}", board.label_at(board.end())),
        other => other.to_string(),
    }
}

pub(super) fn opening(board: &Board) -> String {
    let begin = board.place_name(board.begin());
    let end = board.place_name(board.end());
    if board.is_card() {
        format!("Cross from {begin} to {end}.")
    } else {
        format!("Cross from B, at {begin}, to E, at {end}.")
    }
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

pub(super) fn sum(options: Options, steps: impl Iterator<Item = Step<Board>>) -> Option<String> {
    let mut walks = 0;
    let mut placements = 0;
    for step in steps {
        match step.action {
            Move::Walk(_) => walks += 1,
            Move::PickUp(_) => {}
            Move::PutDown(_) => placements += 1,
        }
    }
    if options.metric != Metric::Moves || placements == 0 {
        return None;
    }
    let terms =
        [counted(walks, "walk"), counted(placements, "pick-up"), counted(placements, "put-down")];
    Some(terms.join(" + "))
}

pub(super) fn status(board: &Board, state: &State) -> String {
    let hands = match state.carried() {
        Some(len) if board.pitch() == 1 => format!("carrying a log of {}", counted(len, "cell")),
        Some(len) => format!("carrying a log of length {}", board.spoken_length(len)),
        None => "with empty hands".to_owned(),
    };
    format!("You are on {}, {hands}.", board.label_at(state.at()))
}

impl Board {
    /// `log from A–C to C–F`, if it has been put down.
    pub(super) fn placement(&self, Handling { from, to }: Handling) -> Option<String> {
        Some(format!("log from {} to {}", self.name_of(from), self.name_of(to?)))
    }
}
