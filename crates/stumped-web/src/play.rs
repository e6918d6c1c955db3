//! One turn of a game: from its record and what the player does, to all that is then shown.

use grid_core::{Cost, Outcome, Pos};
use grid_view::Gesture;
use grid_view::game::{Event, Game, Record, words};
use grid_view::render::page::Cell;
use grid_view::render::screen;
use serde::{Deserialize, Serialize};
use stumped_puzzles::Shipped;

use crate::animation::{Clip, Way, clips};
use crate::direction::Direction;
use crate::solve::Best;
use crate::{budget, case};

/// Less than for other searches, as the player is waiting in the middle of a game.
const HINT_SECONDS: u32 = 10;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Input {
    /// There is none before the first turn. It may come from storage, and so be anything.
    #[cfg_attr(test, ts(type = "unknown"))]
    record: Option<SavedGame>,
    /// There is none until it has been found.
    best: Option<Best>,
    action: Action,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Action {
    Look,
    Go(Direction),
    Act(Direction),
    Point(Cell),
    Undo,
    Redo,
    Restart,
    Hint,
    /// The solution has been looked at.
    Peek,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Turn {
    record: SavedGame,
    /// SVG.
    pieces: String,
    /// SVG of what helps with the next move, and of any hint's arrow.
    aids: String,
    hint: Option<HintedMove>,
    clips: Vec<Clip>,
    at: Cell,
    cost: Cost,
    /// There is none until it has been looked for.
    par: Option<String>,
    /// What has happened, in full sentences for a screen reader.
    message: String,
    /// The same in a few words, or in none.
    brief: String,
    is_stuck: bool,
    is_refused: bool,
    status: String,
    choices: String,
    as_text: String,
    /// How many hints count against the game.
    hints: usize,
    can_undo: bool,
    can_redo: bool,
    win: Option<Win>,
}

/// A tap on a hint's arrow makes its move, whatever lies under the arrow.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HintedMove {
    arrow: Cell,
    action: Action,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Win {
    cost: Cost,
    hints: u64,
    /// Of three, if the best cost is known.
    stars: Option<usize>,
}

/// A game as the browser stores it, which is a released format. Moves are in the notation of the
/// JSON format, with spaces. Version 1 lacks the fields that have defaults.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct SavedGame {
    start: Cell,
    moves: String,
    made: usize,
    hints: usize,
    plan: String,
    #[serde(default)]
    continued: Vec<usize>,
    #[serde(default)]
    hinted_in: Vec<u32>,
    #[serde(default)]
    has_seen_solution: bool,
}

impl SavedGame {
    fn of<P: Shipped>(record: &Record<P::Move>) -> Self {
        let written =
            |moves: &[P::Move]| Vec::from_iter(moves.iter().map(P::Move::to_string)).join(" ");
        Self {
            start: record.start.into(),
            moves: written(&record.moves),
            made: record.made,
            hints: record.hints,
            plan: written(&record.plan),
            continued: record.continued.clone(),
            hinted_in: record.hinted_in.clone(),
            has_seen_solution: record.has_seen_solution,
        }
    }

    fn read<P: Shipped>(self) -> Record<P::Move> {
        let read = |moves: &str| moves.split(' ').map_while(|word| word.parse().ok()).collect();
        Record {
            start: self.start.into(),
            moves: read(&self.moves),
            made: self.made,
            continued: self.continued,
            hints: self.hints,
            hinted_in: self.hinted_in,
            has_seen_solution: self.has_seen_solution,
            plan: read(&self.plan),
        }
    }
}

pub(crate) fn turn<P: Shipped>(puzzle: P, options: P::Options, input: Input) -> Turn {
    let Input { record, best, action } = input;
    let best_start = best.as_ref().and_then(|best| best.start).map(Pos::from);
    let record = match record {
        Some(saved) => saved.read::<P>(),
        None => Record::new(P::position(&puzzle.starts(options)[0])),
    };
    let mut game = Game::resume(puzzle, options, best.map(|best| best.outcome), record);
    if let Some(start) = best_start {
        game.begin_at(start);
    }
    let made_before = game.record().made;
    let state_before = game.moment().state.clone();
    let event = act(&mut game, action);
    let made = game.record().made;
    let clips = match event {
        Event::Undone => clips(&game, game.moment().state, made..made_before, Way::Backward),
        _ if made > made_before => clips(&game, &state_before, made_before..made, Way::Forward),
        _ => Vec::new(),
    };
    // Moves made before the best route was known may have begun at a worse start.
    if let Some(start) = best_start {
        game.begin_at(start);
    }
    show(&game, &event, clips)
}

fn act<P: Shipped>(game: &mut Game<P>, action: Action) -> Event<P> {
    match action {
        Action::Look if game.is_won() => Event::Won,
        Action::Look => Event::Began,
        Action::Go(direction) => game.try_move(Gesture::go(direction.into())),
        Action::Act(direction) => game.try_move(Gesture::act(direction.into())),
        Action::Point(target) if game.puzzle().size().contains(target.into()) => {
            game.point_at(target.into())
        }
        Action::Point(_) => Event::OutOfReach("That is off the map.".to_owned()),
        Action::Peek => {
            game.note_solution_seen();
            Event::Began
        }
        Action::Undo => game.undo(),
        Action::Redo => game.redo(),
        Action::Restart => game.restart(),
        Action::Hint => game.hint(&budget::timed(HINT_SECONDS)),
    }
}

fn show<P: Shipped>(game: &Game<P>, event: &Event<P>, clips: Vec<Clip>) -> Turn {
    let now = game.moment();
    // A run that ends at a wall has done what was asked.
    let is_refused =
        matches!(event, Event::Refused { .. } | Event::OutOfReach(_)) && clips.is_empty();
    let par = game.best().and_then(Outcome::solved);
    let win = game.is_won().then(|| {
        let win = game.win();
        Win { cost: win.cost, hints: win.hints, stars: par.map(|par| win.stars(par)) }
    });
    let record = game.record();
    let at = P::position(now.state);
    let aids = match win {
        Some(_) => String::new(),
        None => screen::shapes(&game.puzzle().aids(game.options(), now.state)),
    };
    let hint = match event {
        Event::Hint(Ok(Some(hint))) => P::gesture_for(now.state, hint.action),
        _ => None,
    };
    let hinted_move = |Gesture { dir, is_action }| {
        let action = if is_action { Action::Act(dir.into()) } else { Action::Go(dir.into()) };
        Some(HintedMove { arrow: game.puzzle().size().step(at, dir)?.into(), action })
    };
    Turn {
        record: SavedGame::of::<P>(record),
        pieces: screen::pieces::<P>(&game.puzzle().pieces(now)),
        aids: aids + &hint.map(|it| screen::pointer(at, it)).unwrap_or_default(),
        hint: hint.and_then(hinted_move),
        clips,
        at: at.into(),
        cost: game.cost(),
        par: game.best().as_ref().map(words::best),
        message: words::message(game, event),
        brief: words::brief(game, event),
        is_stuck: record.made > 0 && game.is_stuck(),
        is_refused,
        status: game.puzzle().status(now.state),
        choices: words::choices(game),
        as_text: case::as_text(game.puzzle(), now),
        hints: record.hints,
        can_undo: record.made > 0,
        can_redo: record.made < record.moves.len(),
        win,
    }
}
