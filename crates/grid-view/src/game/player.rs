//! Someone playing the puzzles of one file: a menu, and a game at a time.

use grid_core::{Budget, Dir, Rules, Solve};

use super::{Event, Game, Play};

/// What a player asks for, whatever the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Move, or go up or down the menu.
    Go(Dir),
    /// The puzzle's other action, on one side.
    Act(Dir),
    /// Choose from the menu; in a game, make the next direction the other action.
    Select,
    /// Choose from the menu.
    Confirm,
    /// Take back [`Select`](Self::Select), or else quit.
    Cancel,
    /// Take back a move.
    Undo,
    /// Make it again.
    Redo,
    /// Take back every move.
    Restart,
    /// Ask for the next move of an optimal route.
    Hint,
    /// Go on to the next puzzle.
    Next,
    /// Go back to the menu.
    Menu,
    /// Stop playing.
    Quit,
}

/// The puzzles on offer. They need not all be in memory.
pub trait Cases<P> {
    /// How many there are: at least one.
    fn count(&self) -> usize;

    /// The heading of one, counted from 0.
    fn title(&mut self, index: usize) -> Option<String>;

    /// One of them, unless it can no longer be had.
    fn load(&mut self, index: usize) -> Option<P>;
}

/// A menu of puzzles, and the game in hand.
pub struct Player<'c, P: Rules> {
    cases: Box<dyn Cases<P> + 'c>,
    options: P::Options,
    budget: Budget,
    chosen: usize,
    /// There is none while the menu is shown.
    game: Option<Game<P>>,
    event: Event<P>,
    is_armed: bool,
}

impl<'c, P: Solve + Play> Player<'c, P> {
    /// A player whose best costs and hints are found within `budget`. With several cases, it begins
    /// at the menu.
    pub fn new(cases: Box<dyn Cases<P> + 'c>, options: P::Options, budget: Budget) -> Self {
        let event = Event::Began;
        let mut player =
            Self { cases, options, budget, chosen: 0, game: None, event, is_armed: false };
        if player.count() == 1 {
            player.begin(0);
        }
        player
    }

    /// How many cases there are.
    pub fn count(&self) -> usize {
        self.cases.count()
    }

    /// The heading of a case, if there is one at `index`.
    pub fn title(&mut self, index: usize) -> Option<String> {
        self.cases.title(index)
    }

    /// The index of the case being played, or picked out in the menu.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// The game in hand, unless the menu is shown.
    pub fn game(&self) -> Option<&Game<P>> {
        self.game.as_ref()
    }

    /// What last happened in it.
    pub fn event(&self) -> &Event<P> {
        &self.event
    }

    /// Whether the next direction will be the puzzle's other action.
    pub fn is_armed(&self) -> bool {
        self.is_armed
    }

    /// Acts on a key. Returns whether to go on.
    pub fn press(&mut self, key: Key) -> bool {
        let was_armed = std::mem::take(&mut self.is_armed);
        match key {
            Key::Cancel => return was_armed,
            Key::Quit => return false,
            _ if self.game.is_some() => self.press_in_game(key, was_armed),
            _ => self.press_in_menu(key),
        }
        true
    }

    fn press_in_menu(&mut self, key: Key) {
        match key {
            Key::Go(Dir::Up) | Key::Act(Dir::Up) => self.chosen = self.chosen.saturating_sub(1),
            Key::Go(Dir::Down) | Key::Act(Dir::Down) if self.has_next() => self.chosen += 1,
            Key::Select | Key::Confirm => self.begin(self.chosen),
            _ => {}
        }
    }

    fn press_in_game(&mut self, key: Key, was_armed: bool) {
        let has_next = self.has_next();
        let Some(game) = &mut self.game else { return };
        match key {
            Key::Go(dir) => self.event = game.try_move(dir, was_armed),
            Key::Act(dir) => self.event = game.try_move(dir, true),
            Key::Select => self.is_armed = !was_armed && P::ACTION.is_some(),
            Key::Undo => self.event = game.undo(),
            Key::Redo => self.event = game.redo(),
            Key::Restart => self.event = game.restart(),
            Key::Hint => self.event = game.hint(&self.budget),
            Key::Next if has_next => self.begin(self.chosen + 1),
            Key::Menu if self.cases.count() > 1 => self.game = None,
            _ => {}
        }
    }

    fn has_next(&self) -> bool {
        self.chosen + 1 < self.count()
    }

    fn begin(&mut self, index: usize) {
        // The last puzzle may be large, so it goes before the next is loaded.
        self.game = None;
        self.chosen = index;
        self.game =
            self.cases.load(index).map(|puzzle| Game::new(puzzle, self.options, &self.budget));
        self.event = Event::Began;
    }
}
