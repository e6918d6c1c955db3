//! Going through a route move by move.

use grid_core::{Cost, Step};

use crate::{Moment, View};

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
pub(crate) struct Playback<'p, P: View> {
    pub(super) puzzle: &'p P,
    pub(super) options: P::Options,
    pub(super) moves: &'p [P::Move],
    pub(crate) state: P::State,
    /// How many moves have been made.
    pub(crate) made: usize,
    /// What those moves cost.
    pub(crate) total: Cost,
}

impl<P: View> Playback<'_, P> {
    pub(crate) fn moment(&self) -> Moment<'_, P> {
        Moment { state: &self.state, moves: &self.moves[..self.made] }
    }

    pub(super) fn steps_ahead(&self) -> impl Iterator<Item = Step<P>> {
        let steps = self.puzzle.replay(self.options, &self.state, &self.moves[self.made..]);
        steps.map(|step| step.unwrap_or_else(|misstep| panic!("the solver's {misstep}")))
    }

    /// How many of the next moves are told together. It is 0 at the end.
    pub(super) fn alike_ahead(&self) -> usize {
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

    /// Goes on until `made` moves have been made, or the route ends.
    pub(crate) fn skip_to(&mut self, made: usize) {
        while self.made < made {
            let Some(step) = self.steps_ahead().next() else { return };
            self.state = step.after;
            self.made += 1;
            self.total += step.cost;
        }
    }

    /// Makes the next `moves` moves, which are alike, and tells them.
    pub(crate) fn tell(&mut self, moves: usize) -> Line {
        let text = self.puzzle.tell(self.moment(), self.steps_ahead().take(moves));
        self.skip_to(self.made + moves);
        Line { text, moves, total: self.total }
    }
}
