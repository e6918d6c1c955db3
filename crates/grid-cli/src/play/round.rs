//! One game of one puzzle: its moves, and what was last said to the player.

use grid_core::text::counted;
use grid_core::{Budget, Cost, Dir, Outcome, Step};

use crate::scene::{Draw, Game};

pub(super) struct Round<P: Draw> {
    options: P::Options,
    start: P::State,
    /// The moves made, and after the first `made` those that can be redone.
    steps: Vec<Step<P>>,
    made: usize,
    best: Outcome<Cost>,
    pub(super) message: String,
}

impl<P: Draw> Round<P> {
    /// A game that begins where the best route does.
    pub(super) fn new(puzzle: &P, options: P::Options, budget: &Budget) -> Self {
        let best = puzzle.solve(options, budget).outcome;
        let start = best.as_ref().solved().and_then(|route| puzzle.start_at(options, route.start));
        let start = start.unwrap_or_else(|| puzzle.starts(options).swap_remove(0));
        let message = puzzle.opening(options, &start);
        Self {
            options,
            start,
            steps: Vec::new(),
            made: 0,
            best: best.map(|route| route.cost),
            message,
        }
    }

    pub(super) fn game(&self) -> Game<'_, P> {
        Game { start: &self.start, steps: &self.steps[..self.made] }
    }

    /// The player's cost against the best.
    pub(super) fn score(&self) -> String {
        let best = match self.best {
            Outcome::Solved(best) => best.to_string(),
            Outcome::Unsolvable => "no route".to_owned(),
            Outcome::GaveUp { at_least, .. } => format!("at least {at_least}"),
        };
        format!("You: {}   Best: {best}", self.units(self.cost()))
    }

    pub(super) fn try_move(&mut self, puzzle: &P, dir: Dir, is_action: bool) {
        let now = self.game().now();
        if puzzle.is_goal(now) {
            return self.report(puzzle);
        }
        match self.step(puzzle, P::move_for(now, dir, is_action)) {
            Ok(step) => {
                self.steps.truncate(self.made);
                self.steps.push(step);
                self.redo(puzzle);
            }
            Err(reason) => self.message = format!("Not {}: {reason}.", dir.word()),
        }
    }

    pub(super) fn undo(&mut self) {
        self.message = if self.made == 0 { "Nothing to undo." } else { "Undone." }.to_owned();
        self.made = self.made.saturating_sub(1);
    }

    pub(super) fn redo(&mut self, puzzle: &P) {
        if self.made == self.steps.len() {
            self.message = "Nothing to redo.".to_owned();
        } else {
            self.made += 1;
            self.report(puzzle);
        }
    }

    pub(super) fn restart(&mut self) {
        (self.made, self.message) = (0, "Back at the start; redo replays your moves.".to_owned());
    }

    /// Says the next move of an optimal solution from here.
    pub(super) fn hint(&mut self, puzzle: &P, budget: &Budget) {
        self.message = match puzzle.solve_from(self.options, self.game().now(), budget).outcome {
            Outcome::Solved(route) => {
                let Some(Ok(step)) = route.moves.first().map(|&action| self.step(puzzle, action))
                else {
                    return self.report(puzzle);
                };
                let steps = [self.game().steps, &[step]].concat();
                let words = puzzle.tell(Game { start: &self.start, steps: &steps }, 1);
                format!("Hint: {words}. At best, {} to go.", self.units(route.cost))
            }
            Outcome::Unsolvable => "There is no route from here.".to_owned(),
            Outcome::GaveUp { limit, .. } => format!("No hint: the solver gave up at {limit}."),
        };
    }

    fn step(&self, puzzle: &P, action: P::Move) -> Result<Step<P>, P::Illegal> {
        let (after, cost) = puzzle.apply(self.options, self.game().now(), action)?;
        Ok(Step::new(action, after, cost, self.cost() + cost))
    }

    /// Says what the last move did.
    fn report(&mut self, puzzle: &P) {
        let cost = self.units(self.cost());
        self.message = match self.best {
            _ if !puzzle.is_goal(self.game().now()) => {
                format!("You {}.", puzzle.tell(self.game(), 1))
            }
            Outcome::Solved(best) if best == self.cost() => {
                format!("Solved in {cost}: the best there is!")
            }
            Outcome::Solved(best) => {
                format!("Solved in {cost}, {} more than the best.", self.cost() - best)
            }
            _ => format!("Solved in {cost}."),
        };
    }

    fn cost(&self) -> Cost {
        self.game().steps.last().map_or(0, |step| step.total)
    }

    fn units(&self, cost: Cost) -> String {
        counted(cost, P::unit(self.options))
    }
}
