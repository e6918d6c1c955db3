//! What a puzzle says of how it is drawn, told and played.

use std::hash::Hash;

use grid_core::{Cost, Limit, Meter, Pos, Puzzle, Rules, Step};

use crate::campaign::Campaign;
use crate::scene::{Appearance, Shape, TileText};
use crate::{Gesture, Obstacle};

/// A state, and the moves that led to it. No earlier state is kept, as one may be a whole grid.
pub struct Moment<'m, P: Rules> {
    /// The state.
    pub state: &'m P::State,
    /// The moves so far.
    pub moves: &'m [P::Move],
}

impl<P: Rules> Clone for Moment<'_, P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Rules> Copy for Moment<'_, P> {}

/// How a puzzle looks, the words for its games, and the moves that keys and taps make.
///
/// The items down to [`rules`](Self::rules) are required. The rest have defaults that suit a piece
/// which steps from cell to cell.
pub trait View: Puzzle {
    /// Something that is drawn in one cell.
    type Tile: Copy + Eq + Hash;

    /// What is always at `pos`.
    fn scenery(&self, pos: Pos) -> Self::Tile;

    /// What lies over the scenery at a moment, lowest first.
    fn pieces(&self, moment: Moment<'_, Self>) -> Vec<(Pos, Self::Tile)>;

    /// How a tile looks in a terminal.
    fn text(tile: Self::Tile) -> TileText;

    /// How a tile looks in a picture, lowest shape first.
    fn shapes(tile: Self::Tile) -> Vec<Shape>;

    /// What its characters mean.
    fn legend(&self) -> &'static str;

    /// The rules, in a paragraph for someone who has only a drawing of the puzzle.
    fn rules(&self, options: Self::Options) -> String;

    // The board.

    /// How its board and its routes are drawn.
    const APPEARANCE: &'static Appearance = &Appearance::PLAIN;

    /// What lies under the cells, measured from the first one's top left corner.
    fn ground(&self) -> Vec<Shape> {
        Vec::new()
    }

    /// The cells from one numbered row or column to the next, unless its words use no numbers.
    fn numbering(&self) -> Option<usize> {
        Some(1)
    }

    /// What its pictures mean.
    fn key(&self) -> Vec<(Self::Tile, &'static str)> {
        Vec::new()
    }

    /// A whole route on one small copy of the board: its `moves` from `start`, through `places`.
    fn sketch(&self, _start: &Self::State, moves: &[Self::Move], places: &[Pos]) -> Vec<Shape> {
        Self::APPEARANCE.arrows(places, 0..moves.len()).collect()
    }

    // The words.

    /// What a reader must be told of the start, if the drawing is not enough.
    fn setup(&self, _start: &Self::State) -> Option<String> {
        None
    }

    /// The same as a picture in one cell, for paper.
    fn setup_picture(&self, _start: &Self::State) -> Vec<Shape> {
        Vec::new()
    }

    /// The least pars of a medium, a hard and a fiendish puzzle, if a booklet is to say which each is.
    fn level_pars(_options: Self::Options) -> Option<[Cost; 3]> {
        None
    }

    /// How `options` differ from the usual rules, in sentences, if they do.
    fn variant(_options: Self::Options) -> Option<String> {
        None
    }

    /// Where and how a game begins, as a sentence.
    fn opening(&self, start: &Self::State) -> String {
        format!("Start at {}.", self.place_name(Self::position(start)))
    }

    /// What a player needs to know of `state`.
    fn status(&self, state: &Self::State) -> String {
        format!("You are at {}.", self.place_name(Self::position(state)))
    }

    /// Why a move is illegal.
    fn refusal(&self, reason: &Self::Illegal) -> String {
        reason.to_string()
    }

    /// Whether two steps in a row are told together.
    fn are_alike(step: &Step<Self>, next: &Step<Self>) -> bool {
        step.action == next.action && step.cost == next.cost
    }

    /// Some `steps` that are alike, in words. There is at least one, and they follow `before`.
    fn tell(&self, before: Moment<'_, Self>, steps: impl Iterator<Item = Step<Self>>) -> String {
        let Some((count, last)) = (1..).zip(steps).last() else { return String::new() };
        let way = match Self::gesture_for(before.state, last.action) {
            Some(gesture) => gesture.dir.word().to_owned(),
            None => last.action.to_string(),
        };
        let times = if count > 1 { format!(" {count} times") } else { String::new() };
        format!("move {way}{times} to {}", self.place_name(Self::position(&last.after)))
    }

    /// How the cost of a route's `steps` adds up, if that is worth saying.
    fn sum(_options: Self::Options, _steps: impl Iterator<Item = Step<Self>>) -> Option<String> {
        None
    }

    /// If a storyboard should show this moment, the caption.
    fn keyframe(&self, _moment: Moment<'_, Self>) -> Option<String> {
        None
    }

    /// A route in as few characters as can be followed by hand.
    fn shorthand(&self, _start: &Self::State, moves: &[Self::Move]) -> String {
        let runs = moves.chunk_by(Self::Move::eq).map(|run| format!("{}{}", run[0], run.len()));
        Vec::from_iter(runs).join(" ")
    }

    /// How to read that.
    fn shorthand_legend(&self) -> &'static str {
        "R7 D3 means: seven steps right, and then three down."
    }

    /// Whether its players expect to see the shorthand with every solution.
    fn is_told_in_shorthand(&self) -> bool {
        false
    }

    /// Why there is no route, as far as can be told within `meter`'s limits.
    fn obstacle(&self, options: Self::Options, meter: &mut Meter<'_>) -> Result<Obstacle, Limit> {
        Obstacle::of_reach(self, options, meter)
    }

    // The game.

    /// Its levels, if it has any.
    const CAMPAIGN: Option<Campaign> = None;

    /// What the other action on a side is, if there is one: `pick up or put down a log`.
    const ACTION: Option<&'static str> = None;

    /// One such action, as a short command: `Pick up that log.`
    fn deed(action: Self::Move) -> String {
        format!("{action}.")
    }

    /// What pointing at the board does, in a sentence or two.
    const POINTING: &'static str = "Tap a place in your row or column to go straight there.";

    /// The move that a gesture stands for. By default the first four of
    /// [`MOVES`](Rules::MOVES) are up, down, left and right.
    fn move_for(_state: &Self::State, gesture: Gesture) -> Self::Move {
        const { assert!(Self::MOVES.len() >= 4, "with so few moves, `move_for` is required") };
        Self::MOVES[gesture.dir as usize]
    }

    /// The gesture that makes `action` in `state`.
    fn gesture_for(state: &Self::State, action: Self::Move) -> Option<Gesture> {
        Gesture::all().find(|&gesture| Self::move_for(state, gesture) == action)
    }

    /// What a player who points at `target` wants to do, or in a sentence why it cannot be done.
    /// The last gesture may be an illegal one.
    ///
    /// By default that is to go in a straight line, until level with the target or stopped. To find
    /// the way round a corner would be to solve the puzzle for the player.
    fn gestures_toward(
        &self,
        options: Self::Options,
        state: &Self::State,
        target: Pos,
    ) -> Result<Vec<Gesture>, String> {
        let from = Self::position(state);
        let Some(step) = Gesture::toward(from, target) else { return Ok(Vec::new()) };
        let distance = from.row.abs_diff(target.row).max(from.col.abs_diff(target.col));
        let line = vec![Self::move_for(state, step); distance];
        let tried = self.replay(options, state, &line).count();
        Ok(vec![step; tried])
    }
}
