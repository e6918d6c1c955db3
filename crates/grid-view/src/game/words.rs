//! What a game says to its player.

use grid_core::text::counted;
use grid_core::{Cost, Outcome};

use super::{Event, Game, Hint};
use crate::{Gesture, Moment, View};

const STUCK: &str = "You are stuck: undo, or start again.";

/// What is known of the best cost: `14`, `no route` or `at least 40`.
pub fn best(outcome: &Outcome<Cost>) -> String {
    match outcome {
        Outcome::Solved(best) => best.to_string(),
        Outcome::Unsolvable => "no route".to_owned(),
        Outcome::GaveUp { at_least, at_most: Some(at_most), .. } => {
            format!("{at_least} to {at_most}")
        }
        Outcome::GaveUp { at_least, .. } => format!("at least {at_least}"),
    }
}

/// What has just happened.
pub fn message<P: View>(game: &Game<P>, event: &Event<P>) -> String {
    let now = game.moment();
    match event {
        Event::Began => game.puzzle().opening(&game.start),
        Event::MovedFrom(state) => {
            let (&action, moves) = now.moves.split_last().expect("a move was made");
            let told = format!("You {}.", tell(game, Moment { state, moves }, action));
            if game.is_stuck() { format!("{told} {STUCK}") } else { told }
        }
        Event::Won => format!("{} {}", win(game), hints_used(game.record().hints)),
        Event::Refused { dir, reason } => {
            format!("Not {}: {}.", dir.word(), game.puzzle().refusal(reason))
        }
        Event::OutOfReach(reason) => reason.clone(),
        Event::Undone => "Undone.".to_owned(),
        Event::NothingToUndo => "Nothing to undo.".to_owned(),
        Event::NothingToRedo => "Nothing to redo.".to_owned(),
        Event::Restarted if game.record().moves.is_empty() => "Back at the start.".to_owned(),
        Event::Restarted => "Back at the start; redo replays your moves.".to_owned(),
        Event::Hint(Ok(Some(Hint { action, to_go, is_optimal }))) => {
            let to_go = P::units(game.options(), *to_go);
            let advice = tell(game, now, *action);
            if *is_optimal {
                format!("Hint: {advice}. At best, {to_go} to go.")
            } else {
                format!("Hint: {advice}. That way, {to_go} to go; there may be a shorter one.")
            }
        }
        Event::Hint(Ok(None)) => "There is no route from here.".to_owned(),
        Event::Lost(1) => "There is no route from here. Undo once.".to_owned(),
        Event::Lost(undos) => format!("There is no route from here. Undo {undos} times."),
        Event::Hint(Err(limit)) => format!("No hint: the solver gave up at {limit}."),
    }
}

/// The same in a few words, for someone who has watched the board. It is empty if that says it all.
pub fn brief<P: View>(game: &Game<P>, event: &Event<P>) -> String {
    match event {
        Event::Won => cheer(game),
        Event::Hint(Ok(Some(hint))) => match P::gesture_for(game.moment().state, hint.action) {
            Some(Gesture { dir, is_action }) => {
                let key = ['↑', '↓', '←', '→'][dir as usize];
                match is_action {
                    false => format!("Follow the arrow. Tap it, or press {key}."),
                    true => format!("{} Tap the ring, or press Shift+{key}.", P::deed(hint.action)),
                }
            }
            None => message(game, event),
        },
        Event::Lost(_) => message(game, event),
        _ if game.record().made > 0 && game.is_stuck() => STUCK.to_owned(),
        Event::Began | Event::MovedFrom(_) | Event::Undone | Event::Restarted => String::new(),
        _ => message(game, event),
    }
}

fn cheer<P: View>(game: &Game<P>) -> String {
    let Some(Outcome::Solved(par)) = game.best() else { return "Solved!".to_owned() };
    match game.record().hints {
        _ if game.cost() > par => format!("Solved, {} over par!", game.cost() - par),
        0 => "Perfect!".to_owned(),
        hints => format!("Par, with {}!", counted(hints, "hint")),
    }
}

/// Every legal move, for someone who cannot see the board.
pub fn choices<P: View>(game: &Game<P>) -> String {
    let now = game.moment();
    let is_legal =
        |action: &P::Move| game.puzzle().apply(game.options(), now.state, *action).is_ok();
    let legal = P::MOVES.iter().copied().filter(is_legal);
    let told = Vec::from_iter(legal.map(|action| tell(game, now, action)));
    if told.is_empty() {
        "No move is open.".to_owned()
    } else {
        format!("You can {}.", told.join("; or "))
    }
}

/// One legal move, in words.
fn tell<P: View>(game: &Game<P>, before: Moment<'_, P>, action: P::Move) -> String {
    let moves = [action];
    let steps = game.puzzle().replay(game.options(), before.state, &moves).flatten();
    game.puzzle().tell(before, steps)
}

fn win<P: View>(game: &Game<P>) -> String {
    let cost = P::units(game.options(), game.cost());
    match game.best() {
        Some(Outcome::Solved(best)) if best >= game.cost() => {
            format!("Solved in {cost}: the best there is!")
        }
        Some(Outcome::Solved(best)) => {
            format!("Solved in {cost}, {} more than the best.", game.cost() - best)
        }
        _ => format!("Solved in {cost}."),
    }
}

fn hints_used(hints: usize) -> String {
    match hints {
        0 => "You used no hints.".to_owned(),
        _ => format!("You used {}.", counted(hints, "hint")),
    }
}

/// What every character of a game's board means.
pub fn legend<P: View>(puzzle: &P, separator: &str) -> String {
    let parts = std::iter::once(puzzle.legend()).chain(P::APPEARANCE.piece_legend);
    Vec::from_iter(parts).join(separator)
}
