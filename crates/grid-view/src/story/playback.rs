//! Going through a route move by move. This is where a puzzle's own types are left behind.

use grid_core::{Cost, Describe, Pos, Route, Step};
use serde_json::Value;

use super::{Card, MOST_TOLD_MOVES, Narrate};
use crate::render::icon;
use crate::scene::{Piece, Scenery, Tileset, Window};
use crate::{Looks, Moment};

/// Some like moves, in words.
#[derive(Clone, Debug)]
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
    /// The whole board, without its pieces.
    fn scenery(&mut self) -> Scenery;

    /// What the board's pictures mean, as [`icon::key`] gives it.
    fn key(&self) -> Vec<Value>;

    /// The pieces as they now stand, lowest first.
    fn pieces(&mut self) -> Vec<Piece>;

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

/// A route of any puzzle.
pub(super) trait Script {
    fn playback(&self) -> Box<dyn Playback + '_>;

    /// The puzzle, as it is set under this `heading` and this `par`.
    fn card(&self, heading: String, par: String) -> Card;

    /// The moves that are told, in shorthand.
    fn shorthand(&self) -> String;
}

pub(super) struct ScriptOf<'p, P: Narrate> {
    puzzle: &'p P,
    options: P::Options,
    start: P::State,
    /// The moves that are told.
    moves: &'p [P::Move],
    is_whole: bool,
}

impl<'p, P: Narrate> ScriptOf<'p, P> {
    /// The script of `route`. Without one, it has only a start.
    pub(super) fn new(
        puzzle: &'p P,
        options: P::Options,
        route: Option<&'p Route<P::Move>>,
    ) -> Self {
        let start = match route {
            Some(route) => puzzle.start_at(options, route.start).expect("a route has a start"),
            None => puzzle.starts(options).swap_remove(0),
        };
        let all = route.map_or(&[][..], |route| &route.moves);
        let moves = &all[..all.len().min(MOST_TOLD_MOVES)];
        Self { puzzle, options, start, moves, is_whole: moves.len() == all.len() }
    }

    pub(super) fn opening(&self) -> String {
        self.puzzle.opening(&self.start)
    }

    pub(super) fn sum(&self) -> Option<String> {
        if self.is_whole { P::sum(self.options, self.steps(&self.start, self.moves)) } else { None }
    }

    fn steps(&self, from: &P::State, moves: &[P::Move]) -> impl Iterator<Item = Step<P>> {
        let steps = self.puzzle.replay(self.options, from, moves);
        steps.map(|step| step.unwrap_or_else(|misstep| panic!("the solver's {misstep}")))
    }
}

impl<P: Describe + Looks + Narrate> Script for ScriptOf<'_, P> {
    fn playback(&self) -> Box<dyn Playback + '_> {
        let state = self.start.clone();
        Box::new(Cursor { script: self, state, made: 0, total: 0, tileset: Tileset::default() })
    }

    fn card(&self, heading: String, par: String) -> Card {
        Card {
            heading,
            par,
            setup: self.puzzle.setup(&self.start),
            rules: self.puzzle.rules(self.options),
            key_legend: self.puzzle.shorthand_legend(),
        }
    }

    fn shorthand(&self) -> String {
        self.puzzle.shorthand(&self.start, self.moves)
    }
}

struct Cursor<'s, P: Looks + Narrate> {
    script: &'s ScriptOf<'s, P>,
    state: P::State,
    made: usize,
    total: Cost,
    tileset: Tileset<P>,
}

impl<P: Looks + Narrate> Cursor<'_, P> {
    fn moment(&self) -> Moment<'_, P> {
        Moment { state: &self.state, moves: &self.script.moves[..self.made] }
    }

    fn steps_ahead(&self) -> impl Iterator<Item = Step<P>> {
        self.script.steps(&self.state, &self.script.moves[self.made..])
    }
}

impl<P: Describe + Looks + Narrate> Playback for Cursor<'_, P> {
    fn scenery(&mut self) -> Scenery {
        let puzzle = self.script.puzzle;
        self.tileset.scenery(puzzle, Window::whole(puzzle.size()))
    }

    fn key(&self) -> Vec<Value> {
        icon::key(self.script.puzzle)
    }

    fn pieces(&mut self) -> Vec<Piece> {
        let moment = Moment { state: &self.state, moves: &self.script.moves[..self.made] };
        self.tileset.pieces(self.script.puzzle, moment)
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
        self.script.puzzle.status(&self.state)
    }

    fn keyframe(&self) -> Option<String> {
        self.script.puzzle.keyframe(self.moment())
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
        let text = self.script.puzzle.tell(self.moment(), self.steps_ahead().take(moves));
        self.skip_to(self.made + moves);
        Line { text, moves, total: self.total }
    }
}
