//! Playing: undo, redo and hints, written once for every puzzle.
//!
//! Nothing here knows a keyboard or a pointer. A front end turns its input into
//! [`Gesture`]s, and shows each [`Event`] in the game's own [`words`].

mod hint;
pub mod words;

use grid_core::{Budget, Cost, Dir, Limit, Outcome, Pos, Rules};
use rustc_hash::FxHashSet;

use crate::campaign::Win;
use crate::{Gesture, Moment, View};
pub use hint::Hint;

/// What has just happened in a game.
#[derive(Debug)]
pub enum Event<P: Rules> {
    /// It has begun.
    Began,
    /// The latest move was made from this state.
    MovedFrom(P::State),
    /// The player is at the goal.
    Won,
    /// A move was illegal.
    Refused {
        /// Its side.
        dir: Dir,
        /// Why.
        reason: P::Illegal,
    },
    /// The player pointed at something that cannot be done, for this reason.
    OutOfReach(String),
    /// The moves of one tap or key were taken back.
    Undone,
    /// No move has been made.
    NothingToUndo,
    /// No move has been taken back.
    NothingToRedo,
    /// Every move was taken back.
    Restarted,
    /// The solver was asked for a hint.
    Hint(Result<Option<Hint<P>>, Limit>),
    /// It was asked, and there is no route from here, but there is after this many undos.
    Lost(usize),
}

/// All that must be kept of a game in order to go on with it.
#[derive(Clone, Debug)]
pub struct Record<M> {
    /// Where it began.
    pub start: Pos,
    /// The moves made, and after the first `made` those that can be redone.
    pub moves: Vec<M>,
    /// How many moves stand.
    pub made: usize,
    /// The indices of the moves that came of the same tap as the move before them.
    pub continued: Vec<usize>,
    /// How many hints have been given.
    pub hints: usize,
    /// A hash of each state in which one was given. To ask there again is no new hint.
    pub hinted_in: Vec<u32>,
    /// Whether the solution has been looked at, which is one of the hints.
    pub has_seen_solution: bool,
    /// The route from the start that hints keep to while none is proven best.
    pub plan: Vec<M>,
}

impl<M> Record<M> {
    /// A game in which nothing has happened.
    pub fn new(start: Pos) -> Self {
        Self {
            start,
            moves: Vec::new(),
            made: 0,
            continued: Vec::new(),
            hints: 0,
            hinted_in: Vec::new(),
            has_seen_solution: false,
            plan: Vec::new(),
        }
    }

    /// Forgets all but the first `len` moves.
    fn truncate(&mut self, len: usize) {
        self.moves.truncate(len);
        self.continued.retain(|index| (1..len).contains(index));
    }
}

/// One game of one puzzle.
pub struct Game<P: Rules> {
    puzzle: P,
    options: P::Options,
    best: Option<Outcome<Cost>>,
    record: Record<P::Move>,
    start: P::State,
    state: P::State,
    cost: Cost,
}

impl<P: Rules> Game<P> {
    /// Goes on with a game, whose `best` cost may not have been looked for. A record may come from
    /// storage, so only as much of it is kept as is legal.
    pub fn resume(
        puzzle: P,
        options: P::Options,
        best: Option<Outcome<Cost>>,
        mut record: Record<P::Move>,
    ) -> Self {
        let start = puzzle.start_at(options, record.start).unwrap_or_else(|| {
            let first = puzzle.starts(options).swap_remove(0);
            record = Record::new(P::position(&first));
            first
        });
        let legal = puzzle.replay(options, &start, &record.moves).flatten().count();
        record.truncate(legal);
        let made = record.made.min(legal);
        let mut game = Self { puzzle, options, best, record, state: start.clone(), start, cost: 0 };
        game.go_to(made);
        game
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// Its rule options.
    pub fn options(&self) -> P::Options {
        self.options
    }

    /// Where the game stands.
    pub fn moment(&self) -> Moment<'_, P> {
        Moment { state: &self.state, moves: &self.record.moves[..self.record.made] }
    }

    /// What has happened so far.
    pub fn record(&self) -> &Record<P::Move> {
        &self.record
    }

    /// The cost of the moves so far.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// The least cost from the start, if it has been looked for.
    pub fn best(&self) -> Option<Outcome<Cost>> {
        self.best.clone()
    }

    /// Whether the player is at the goal.
    pub fn is_won(&self) -> bool {
        self.puzzle.is_goal(&self.state)
    }

    /// The cost and the hints so far, which are a win once the game is won.
    pub fn win(&self) -> Win {
        Win { cost: self.cost, hints: self.record.hints as u64 }
    }

    /// Whether no new position can be reached. To say so any sooner would give the puzzle away.
    pub fn is_stuck(&self) -> bool {
        let steps = self.puzzle.replay(self.options, &self.start, self.moment().moves).flatten();
        let mut seen = FxHashSet::from_iter(steps.map(|step| step.after));
        seen.insert(self.start.clone());
        let mut reached = FxHashSet::default();
        let mut pending = vec![self.state.clone()];
        while let Some(state) = pending.pop() {
            if !seen.contains(&state) || self.puzzle.is_goal(&state) {
                return false;
            }
            let onward = self.puzzle.successors(self.options, &state).map(|(next, _)| next);
            pending.extend(onward.filter(|next| reached.insert(next.clone())));
        }
        true
    }

    /// Takes back the moves of the latest tap or key.
    pub fn undo(&mut self) -> Event<P> {
        let first_of_tap =
            (0..self.record.made).rfind(|index| !self.record.continued.contains(index));
        let Some(made) = first_of_tap else { return Event::NothingToUndo };
        self.go_to(made);
        Event::Undone
    }

    /// Makes the moves that were last taken back.
    pub fn redo(&mut self) -> Event<P> {
        let mut event = self.advance();
        while self.record.continued.contains(&self.record.made) {
            event = self.advance();
        }
        event
    }

    /// Makes the next move of the record.
    fn advance(&mut self) -> Event<P> {
        let Some(&action) = self.record.moves.get(self.record.made) else {
            return Event::NothingToRedo;
        };
        let Ok((after, cost)) = self.puzzle.apply(self.options, &self.state, action) else {
            unreachable!("the move was legal when it was first made")
        };
        let before = std::mem::replace(&mut self.state, after);
        self.record.made += 1;
        self.cost += cost;
        if self.is_won() { Event::Won } else { Event::MovedFrom(before) }
    }

    /// Takes back every move. They can be redone, unless the game was won: then a new attempt
    /// begins, on which earlier hints do not count.
    pub fn restart(&mut self) -> Event<P> {
        if self.is_won() {
            self.record = Record::new(self.record.start);
        }
        self.go_to(0);
        Event::Restarted
    }

    /// To have seen the solution before winning counts as a hint.
    pub fn note_solution_seen(&mut self) {
        if !self.is_won() && !self.record.has_seen_solution {
            self.record.has_seen_solution = true;
            self.record.hints = self.record.hints.saturating_add(1);
        }
    }

    /// Moves the game to another of the puzzle's starts, if no move stands.
    pub fn begin_at(&mut self, place: Pos) {
        if self.record.made == 0
            && self.record.start != place
            && let Some(start) = self.puzzle.start_at(self.options, place)
        {
            let Record { hints, has_seen_solution, .. } = self.record;
            self.record = Record { hints, has_seen_solution, ..Record::new(place) };
            self.start = start;
            self.go_to(0);
        }
    }

    fn go_to(&mut self, made: usize) {
        self.state = self.start.clone();
        self.record.made = 0;
        self.cost = 0;
        for _ in 0..made {
            self.advance();
        }
    }
}

impl<P: View> Game<P> {
    /// A game that begins where the best route does.
    pub fn new(puzzle: P, options: P::Options, budget: &Budget) -> Self {
        let best = puzzle.solve(options, budget).outcome;
        let start = match &best {
            Outcome::Solved(route) => route.start,
            _ => P::position(&puzzle.starts(options)[0]),
        };
        Self::resume(puzzle, options, Some(best.map(|route| route.cost)), Record::new(start))
    }

    /// Makes the move that `gesture` stands for, if it is legal.
    pub fn try_move(&mut self, gesture: Gesture) -> Event<P> {
        if self.is_won() {
            return Event::Won;
        }
        let action = P::move_for(&self.state, gesture);
        if let Err(reason) = self.puzzle.apply(self.options, &self.state, action) {
            return Event::Refused { dir: gesture.dir, reason };
        }
        self.record.truncate(self.record.made);
        self.record.moves.push(action);
        self.advance()
    }

    /// Does what pointing at `target` asks for, which may take several moves.
    pub fn point_at(&mut self, target: Pos) -> Event<P> {
        if self.is_won() {
            return Event::Won;
        }
        let mut event = Event::OutOfReach("You are there already.".to_owned());
        match self.puzzle.gestures_toward(self.options, &self.state, target) {
            Ok(gestures) => {
                let first = self.record.made;
                for gesture in gestures {
                    event = self.try_move(gesture);
                }
                self.record.continued.extend(first + 1..self.record.made);
            }
            Err(reason) => event = Event::OutOfReach(reason),
        }
        event
    }
}
