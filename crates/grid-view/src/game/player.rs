//! Someone playing the puzzles of one file: a menu, and a game at a time.

use grid_core::{Budget, Dir, Rules, Solve};

use super::{Event, Game, Gesture, Play};
use crate::campaign::Win;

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
    /// Take back [`Select`](Self::Select); or else go back to the menu; or else quit.
    Cancel,
    /// Take back a move.
    Undo,
    /// Make it again.
    Redo,
    /// Take back every move.
    Restart,
    /// Ask for the next move of an optimal route.
    Hint,
    /// Go on to the next puzzle, or from the last to the menu.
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

    /// The one that the menu picks out at first.
    fn first_choice(&self) -> usize {
        0
    }

    /// What the menu says after its title.
    fn remark(&self, _index: usize) -> String {
        String::new()
    }

    /// What its player is told at the start, if anything is to be taught.
    fn lesson(&self, _index: usize) -> Option<&'static str> {
        None
    }

    /// Notes that it has been won.
    fn add_win(&mut self, _index: usize, _win: Win) {}

    /// What has gone wrong in keeping wins, if anything has.
    fn trouble(&self) -> Option<&str> {
        None
    }
}

/// A menu of puzzles, and the game in hand.
pub struct Player<'c, P: Rules> {
    cases: Box<dyn Cases<P> + 'c>,
    options: P::Options,
    budget: Budget,
    chosen: usize,
    /// There is none while the menu is shown.
    game: Option<Game<P>>,
    /// The title of the game in hand, if its puzzle is not one of the cases.
    own_title: Option<String>,
    event: Event<P>,
    is_armed: bool,
}

impl<'c, P: Solve + Play> Player<'c, P> {
    /// A player whose best costs and hints are found within `budget`. With several cases, it begins
    /// at the menu.
    pub fn new(cases: Box<dyn Cases<P> + 'c>, options: P::Options, budget: Budget) -> Self {
        let event = Event::Began;
        let chosen = cases.first_choice();
        let mut player = Self {
            cases,
            options,
            budget,
            chosen,
            game: None,
            own_title: None,
            event,
            is_armed: false,
        };
        if player.count() == 1 {
            player.begin(0);
        }
        player
    }

    /// How many cases there are.
    pub fn count(&self) -> usize {
        self.cases.count()
    }

    /// The puzzles on offer.
    pub fn cases(&mut self) -> &mut (dyn Cases<P> + 'c) {
        &mut *self.cases
    }

    /// The rules that are played by.
    pub fn options(&self) -> P::Options {
        self.options
    }

    /// The heading of the game in hand.
    pub fn title(&mut self) -> String {
        self.own_title.clone().or_else(|| self.cases.title(self.chosen)).unwrap_or_default()
    }

    /// What the game in hand teaches.
    pub fn lesson(&self) -> Option<&'static str> {
        self.cases.lesson(self.chosen).filter(|_| self.own_title.is_none())
    }

    /// Begins a game of a puzzle that is not one of the cases.
    pub fn play_other(&mut self, title: String, puzzle: P) {
        self.game = Some(Game::new(puzzle, self.options, &self.budget));
        self.own_title = Some(title);
        self.event = Event::Began;
    }

    /// Whether the game in hand is of a puzzle that is not one of the cases.
    pub fn is_playing_other(&self) -> bool {
        self.game.is_some() && self.own_title.is_some()
    }

    /// Whether there is a menu to go back to.
    pub fn has_menu(&self) -> bool {
        self.count() > 1 || self.own_title.is_some()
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
            Key::Cancel if was_armed => {}
            Key::Cancel if self.game.is_some() && self.has_menu() => self.game = None,
            Key::Cancel | Key::Quit => return false,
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
        let has_menu = self.has_menu();
        let Some(game) = &mut self.game else { return };
        let was_won = game.is_won();
        match key {
            Key::Go(dir) => self.event = game.try_move(Gesture { dir, is_action: was_armed }),
            Key::Act(dir) => self.event = game.try_move(Gesture::act(dir)),
            Key::Select => self.is_armed = !was_armed && P::ACTION.is_some(),
            Key::Undo => self.event = game.undo(),
            Key::Redo => self.event = game.redo(),
            Key::Restart => self.event = game.restart(),
            Key::Hint => self.event = game.hint(&self.budget),
            Key::Next if has_next => self.begin(self.chosen + 1),
            Key::Next | Key::Menu if has_menu => self.game = None,
            _ => {}
        }
        if let Some(game) = &self.game
            && game.is_won()
            && !was_won
            && self.own_title.is_none()
        {
            self.cases.add_win(self.chosen, game.win());
        }
    }

    fn has_next(&self) -> bool {
        self.chosen + 1 < self.count()
    }

    /// Begins a game of the case at `index`.
    pub fn begin(&mut self, index: usize) {
        // The last puzzle may be large, so it goes before the next is loaded.
        self.game = None;
        self.own_title = None;
        self.chosen = index;
        self.game =
            self.cases.load(index).map(|puzzle| Game::new(puzzle, self.options, &self.budget));
        self.event = Event::Began;
    }
}
