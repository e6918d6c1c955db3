//! Going through a route move by move. This is where a puzzle's own types are left behind.

use grid_core::{Cost, Pos, Route, Step};
use serde_json::Value;

use crate::render::icon;
use crate::scene::{Piece, Scenery, Window};
use crate::tileset::Tileset;
use crate::{Moment, View};

/// The most moves of a route that are told.
pub(super) const MOST_TOLD_MOVES: usize = 200_000;

/// What is printed with an unsolved puzzle.
pub struct Instructions {
    pub(crate) setup: Option<String>,
    pub(crate) rules: String,
    pub(crate) shorthand_legend: &'static str,
}

/// Some like moves, in words.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Line {
    /// The words.
    pub text: String,
    /// How many moves they tell.
    pub moves: usize,
    /// The cost of the route up to the last of them.
    pub total: Cost,
}

/// A place in a route, which can only go forward.
pub trait Playback {
    /// Another playback, from the same place.
    fn fork(&self) -> Box<dyn Playback + '_>;

    /// The whole board, without its pieces.
    fn scenery(&mut self) -> Scenery;

    /// What the board's pictures mean, as [`icon::key`] gives it.
    fn key(&self) -> Vec<Value>;

    /// The pieces as they now stand, lowest first.
    fn pieces(&mut self) -> Vec<Piece>;

    /// What is printed with the puzzle as it now stands.
    fn instructions(&self) -> Instructions;

    /// The moves that are still to be made, in shorthand.
    fn shorthand(&self) -> String;

    /// Where the player is.
    fn place(&self) -> Pos;

    /// How many moves have been made.
    fn made(&self) -> usize;

    /// What those moves cost.
    fn total(&self) -> Cost;

    /// What a player needs to know now.
    fn status(&self) -> String;

    /// The caption, if a storyboard should show this moment.
    fn keyframe(&self) -> Option<String>;

    /// How many of the next moves are told together. It is 0 at the end.
    fn alike_ahead(&self) -> usize;

    /// Makes the next move, and returns whether there was one.
    fn step(&mut self) -> bool;

    /// Makes the next `moves` moves, which are alike, and tells them.
    fn tell(&mut self, moves: usize) -> Line;

    /// Goes on until `made` moves have been made.
    fn skip_to(&mut self, made: usize) {
        while self.made() < made && self.step() {}
    }
}

/// A playback of a route of `P`.
pub(super) struct Cursor<'p, P: View> {
    puzzle: &'p P,
    options: P::Options,
    /// The moves that are told.
    moves: &'p [P::Move],
    state: P::State,
    made: usize,
    total: Cost,
    tileset: Tileset<P>,
}

impl<'p, P: View> Cursor<'p, P> {
    /// The start of `route`, or of the puzzle if it has none.
    pub(super) fn new(
        puzzle: &'p P,
        options: P::Options,
        route: Option<&'p Route<P::Move>>,
    ) -> Self {
        let state = match route {
            Some(route) => puzzle.start_at(options, route.start).expect("a route has a start"),
            None => puzzle.starts(options).swap_remove(0),
        };
        let all = route.map_or(&[][..], |route| &route.moves);
        let moves = &all[..all.len().min(MOST_TOLD_MOVES)];
        Self { puzzle, options, moves, state, made: 0, total: 0, tileset: Tileset::default() }
    }

    pub(super) fn opening(&self) -> String {
        self.puzzle.opening(&self.state)
    }

    fn moment(&self) -> Moment<'_, P> {
        Moment { state: &self.state, moves: &self.moves[..self.made] }
    }

    pub(super) fn steps_ahead(&self) -> impl Iterator<Item = Step<P>> {
        let steps = self.puzzle.replay(self.options, &self.state, &self.moves[self.made..]);
        steps.map(|step| step.unwrap_or_else(|misstep| panic!("the solver's {misstep}")))
    }
}

impl<P: View> Playback for Cursor<'_, P> {
    fn fork(&self) -> Box<dyn Playback + '_> {
        Box::new(Cursor { state: self.state.clone(), tileset: Tileset::default(), ..*self })
    }

    fn scenery(&mut self) -> Scenery {
        let puzzle = self.puzzle;
        self.tileset.scenery(puzzle, Window::whole(puzzle.size()))
    }

    fn key(&self) -> Vec<Value> {
        icon::key(self.puzzle)
    }

    fn pieces(&mut self) -> Vec<Piece> {
        let moment = Moment { state: &self.state, moves: &self.moves[..self.made] };
        self.tileset.pieces(self.puzzle, moment)
    }

    fn instructions(&self) -> Instructions {
        Instructions {
            setup: self.puzzle.setup(&self.state),
            rules: self.puzzle.rules(self.options),
            shorthand_legend: self.puzzle.shorthand_legend(),
        }
    }

    fn shorthand(&self) -> String {
        self.puzzle.shorthand(&self.state, &self.moves[self.made..])
    }

    fn place(&self) -> Pos {
        P::position(&self.state)
    }

    fn made(&self) -> usize {
        self.made
    }

    fn total(&self) -> Cost {
        self.total
    }

    fn status(&self) -> String {
        self.puzzle.status(&self.state)
    }

    fn keyframe(&self) -> Option<String> {
        self.puzzle.keyframe(self.moment())
    }

    fn alike_ahead(&self) -> usize {
        let mut steps = self.steps_ahead();
        let Some(mut previous) = steps.next() else { return 0 };
        let mut count = 1;
        while let Some(next) = steps.next()
            && P::are_alike(&previous, &next)
        {
            previous = next;
            count += 1;
        }
        count
    }

    fn step(&mut self) -> bool {
        let Some(step) = self.steps_ahead().next() else { return false };
        self.state = step.after;
        self.made += 1;
        self.total += step.cost;
        true
    }

    fn tell(&mut self, moves: usize) -> Line {
        let text = self.puzzle.tell(self.moment(), self.steps_ahead().take(moves));
        self.skip_to(self.made + moves);
        Line { text, moves, total: self.total }
    }
}
