//! One turn of a game: from its record and what the player does, to all that is then shown.

use grid_core::{Cost, Dir, Outcome, Pos};
use grid_view::Moment;
use grid_view::game::{Event, Game, Gesture, Record, words};
use grid_view::render::screen;
use grid_view::scene::Motion;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::OnProgress;
use crate::puzzle::Puzzle;
use crate::searching;
use crate::subject::{self, Subject};

const HINT_SECONDS: u32 = 10;
const FRAME_MILLISECONDS: u32 = 16;
/// More moves than this in one turn are hurried into the same time.
const UNHURRIED_MOVES: usize = 8;

#[derive(Deserialize)]
pub(crate) struct Turn {
    /// There is none before the first turn.
    record: Option<StoredRecord>,
    /// There is none until it has been found.
    best: Option<Best>,
    action: Action,
}

/// The best route's cost, and where it begins.
#[derive(Deserialize, Serialize)]
pub(crate) struct Best {
    pub(crate) outcome: Outcome<Cost>,
    pub(crate) start: Option<Pos>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Action {
    Look,
    Go(Side),
    Act(Side),
    Point(Pos),
    Undo,
    Redo,
    Restart,
    Hint,
    /// The solution has been looked at.
    Peek,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Side {
    Up,
    Down,
    Left,
    Right,
}

impl From<Side> for Dir {
    fn from(side: Side) -> Self {
        match side {
            Side::Up => Dir::Up,
            Side::Down => Dir::Down,
            Side::Left => Dir::Left,
            Side::Right => Dir::Right,
        }
    }
}

/// A game as the browser stores it. Moves are in the notation of the JSON format, with spaces.
#[derive(Deserialize, Serialize)]
struct StoredRecord {
    start: Pos,
    moves: String,
    made: usize,
    hints: usize,
    plan: String,
}

impl StoredRecord {
    fn of<P: Puzzle>(record: &Record<P::Move>) -> Self {
        let written =
            |moves: &[P::Move]| Vec::from_iter(moves.iter().map(P::Move::to_string)).join(" ");
        let Record { start, ref moves, made, hints, ref plan } = *record;
        Self { start, moves: written(moves), made, hints, plan: written(plan) }
    }

    fn read<P: Puzzle>(self) -> Record<P::Move> {
        let read = |moves: &str| moves.split(' ').map_while(|word| word.parse().ok()).collect();
        let Self { start, moves, made, hints, plan } = self;
        Record { start, moves: read(&moves), made, hints, plan: read(&plan) }
    }
}

pub(crate) fn take<P: Puzzle>(subject: Subject<P>, turn: Turn, on_progress: OnProgress) -> Value {
    let best_start = turn.best.as_ref().and_then(|best| best.start);
    let mut game = resume(subject, turn.record, turn.best);
    if let Some(start) = best_start {
        game.begin_at(start);
    }
    let made_before = game.record().made;
    let state_before = game.moment().state.clone();
    let event = match turn.action {
        Action::Look if game.is_won() => Event::Won,
        Action::Look => Event::Began,
        Action::Go(side) => game.try_move(Gesture::go(side.into())),
        Action::Act(side) => game.try_move(Gesture::act(side.into())),
        Action::Point(target) if game.puzzle().size().contains(target) => game.point_at(target),
        Action::Point(_) => Event::OutOfReach("That is off the map.".to_owned()),
        Action::Peek => {
            game.note_solution_seen();
            Event::Began
        }
        Action::Undo => game.undo(),
        Action::Redo => game.redo(),
        Action::Restart => game.restart(),
        Action::Hint => game.hint(&searching::budget(Some(HINT_SECONDS), on_progress)),
    };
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
    let now = game.moment();
    // A run that ends at a wall has done what was asked.
    let is_refused =
        matches!(event, Event::Refused { .. } | Event::OutOfReach(_)) && clips.is_empty();
    let par = game.best().and_then(Outcome::solved);
    let win = game.is_won().then(|| {
        let win = game.win();
        json!({ "cost": win.cost, "hints": win.hints, "stars": par.map(|par| win.medal(par).stars()) })
    });
    json!({
        "record": StoredRecord::of::<P>(game.record()),
        "pieces": screen::pieces::<P>(&game.puzzle().pieces(now)),
        "pointer": pointer(now, &event),
        "clips": clips,
        "at": P::position(now.state),
        "cost": game.cost(),
        "best": game.best().as_ref().map(words::best),
        "message": words::message(&game, &event),
        "isRefused": is_refused,
        "status": game.puzzle().status(now.state),
        "choices": words::choices(&game),
        "asText": subject::as_text(game.puzzle(), now),
        "canUndo": made > 0,
        "canRedo": made < game.record().moves.len(),
        "win": win,
    })
}

fn resume<P: Puzzle>(
    subject: Subject<P>,
    record: Option<StoredRecord>,
    best: Option<Best>,
) -> Game<P> {
    let Subject { puzzle, options } = subject;
    let first_start = P::position(&puzzle.starts(options)[0]);
    let record = record.map_or(Record::new(first_start), StoredRecord::read::<P>);
    Game::resume(puzzle, options, best.map(|best| best.outcome), record)
}

/// The arrow of a hint.
fn pointer<P: Puzzle>(now: Moment<'_, P>, event: &Event<P>) -> String {
    let Event::Hint(Ok(Some(hint))) = event else { return String::new() };
    let gesture = Gesture::of::<P>(now.state, hint.action);
    gesture.map(|gesture| screen::pointer(P::position(now.state), gesture.dir)).unwrap_or_default()
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Forward,
    Backward,
}

/// The frames of each of some recorded `moves`, the first of which is made in `state`.
fn clips<P: Puzzle>(
    game: &Game<P>,
    state: &P::State,
    moves: std::ops::Range<usize>,
    way: Way,
) -> Vec<Value> {
    let puzzle = game.puzzle();
    let all = &game.record().moves;
    let haste = moves.len().div_ceil(UNHURRIED_MOVES) as u32;
    let mut before = state.clone();
    let mut clips = Vec::new();
    let mut shown = None;
    let steps = puzzle.replay(game.options(), state, &all[moves.clone()]).flatten();
    for (index, step) in moves.zip(steps) {
        let motion = Motion {
            before: Moment { state: &before, moves: &all[..index] },
            action: step.action,
            after: Moment { state: &step.after, moves: &all[..=index] },
        };
        let milliseconds = P::milliseconds(step.action) / haste;
        let count = milliseconds.div_ceil(FRAME_MILLISECONDS).max(1);
        let frame =
            |frame| screen::shapes(&puzzle.pose(motion, (frame as f32 + 0.5) / count as f32));
        let mut frames = Vec::from_iter((0..count).map(frame));
        if way == Way::Backward {
            frames.reverse();
        }
        // A long walk among many pieces would otherwise draw them all at every step.
        let bystanders = puzzle.bystanders(motion);
        let is_changed = shown.as_ref() != Some(&bystanders);
        let still = is_changed.then(|| screen::pieces::<P>(&bystanders));
        shown = Some(bystanders);
        clips.push(json!({
            "still": still,
            "frames": frames,
            "milliseconds": milliseconds,
            "at": P::position(if way == Way::Forward { &step.after } else { &before }),
        }));
        before = step.after;
    }
    clips
}
