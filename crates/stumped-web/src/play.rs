//! One turn of a game: from its record and what the player does, to all that is then shown.

use grid_core::{Cost, Outcome, Pos};
use grid_view::game::{Event, Game, Record, words};
use grid_view::render::page::Cell;
use grid_view::render::screen;
use grid_view::{Gesture, Moment};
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

#[derive(Deserialize)]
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
    /// SVG of a hint's arrow.
    pointer: String,
    clips: Vec<Clip>,
    at: Cell,
    cost: Cost,
    /// There is none until it has been looked for.
    best: Option<String>,
    message: String,
    is_refused: bool,
    status: String,
    choices: String,
    as_text: String,
    can_undo: bool,
    can_redo: bool,
    win: Option<Win>,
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
/// JSON format, with spaces.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SavedGame {
    start: Cell,
    moves: String,
    made: usize,
    hints: usize,
    plan: String,
}

impl SavedGame {
    fn of<P: Shipped>(record: &Record<P::Move>) -> Self {
        let written =
            |moves: &[P::Move]| Vec::from_iter(moves.iter().map(P::Move::to_string)).join(" ");
        let Record { start, ref moves, made, hints, ref plan } = *record;
        Self { start: start.into(), moves: written(moves), made, hints, plan: written(plan) }
    }

    fn read<P: Shipped>(self) -> Record<P::Move> {
        let read = |moves: &str| moves.split(' ').map_while(|word| word.parse().ok()).collect();
        let Self { start, moves, made, hints, plan } = self;
        Record { start: start.into(), moves: read(&moves), made, hints, plan: read(&plan) }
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
    Turn {
        record: SavedGame::of::<P>(record),
        pieces: screen::pieces::<P>(&game.puzzle().pieces(now)),
        pointer: pointer(now, event),
        clips,
        at: P::position(now.state).into(),
        cost: game.cost(),
        best: game.best().as_ref().map(words::best),
        message: words::message(game, event),
        is_refused,
        status: game.puzzle().status(now.state),
        choices: words::choices(game),
        as_text: case::as_text(game.puzzle(), now),
        can_undo: record.made > 0,
        can_redo: record.made < record.moves.len(),
        win,
    }
}

/// The arrow of a hint.
fn pointer<P: Shipped>(now: Moment<'_, P>, event: &Event<P>) -> String {
    let Event::Hint(Ok(Some(hint))) = event else { return String::new() };
    let gesture = P::gesture_for(now.state, hint.action);
    gesture.map(|gesture| screen::pointer(P::position(now.state), gesture.dir)).unwrap_or_default()
}
