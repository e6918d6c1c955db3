//! The moves of one turn, drawn frame by frame.

use std::ops::Range;

use grid_view::Moment;
use grid_view::game::Game;
use grid_view::motion::Motion;
use grid_view::render::page::Cell;
use grid_view::render::screen;
use serde::Serialize;
use stumped_puzzles::Shipped;

const FRAME_MILLISECONDS: u32 = 16;
/// More moves than this in one turn are hurried into the same time.
const UNHURRIED_MOVES: usize = 8;

/// One move, in motion.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Clip {
    /// SVG of the pieces that do not move, unless they are those of the clip before.
    still: Option<String>,
    /// SVG.
    frames: Vec<String>,
    milliseconds: u32,
    /// Where it leaves the player.
    at: Cell,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Way {
    Forward,
    Backward,
}

/// The frames of each of some recorded `moves`, the first of which is made in `state`.
pub(crate) fn clips<P: Shipped>(
    game: &Game<P>,
    state: &P::State,
    moves: Range<usize>,
    way: Way,
) -> Vec<Clip> {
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
            |frame| screen::shapes(&puzzle.pose(&motion, (frame as f32 + 0.5) / count as f32));
        let mut frames = Vec::from_iter((0..count).map(frame));
        if way == Way::Backward {
            frames.reverse();
        }
        // A long walk among many pieces would otherwise draw them all at every step.
        let bystanders = puzzle.bystanders(&motion);
        let is_changed = shown.as_ref() != Some(&bystanders);
        let still = is_changed.then(|| screen::pieces::<P>(&bystanders));
        shown = Some(bystanders);
        let at = P::position(if way == Way::Forward { &step.after } else { &before });
        clips.push(Clip { still, frames, milliseconds, at: at.into() });
        before = step.after;
    }
    clips
}
