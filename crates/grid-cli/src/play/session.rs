//! One run of `play`: a menu, a game at a time, and what each key does to them.

use std::time::Duration;

use crossterm::event::KeyEvent;
use grid_core::{Budget, Dir};
use grid_lab::generate::Difficulty;
use grid_lab::{Deadline, Generate, Unmet};
use grid_view::game::{Event, Game};
use grid_view::{Gesture, View};

use super::Cases;
use super::keys::{self, Key};

/// How long the making of a new puzzle may take. It seldom needs a second.
const MAKING_TIME: Duration = Duration::from_secs(10);

/// Where the puzzles come from that a player asks for by their difficulty.
pub struct NewPuzzles<P> {
    pub(super) in_words: fn(Difficulty) -> String,
    make: Box<dyn FnMut(Difficulty) -> Result<P, Unmet>>,
}

impl<P: Generate> NewPuzzles<P> {
    /// The new puzzles that come of `seed`, until the `deadline`.
    pub fn new(mut seed: u64, deadline: Deadline) -> Self {
        let make = Box::new(move |difficulty: Difficulty| {
            seed = seed.wrapping_add(1);
            difficulty.make(seed, &deadline.within(MAKING_TIME), &|_| {})
        });
        Self { in_words: Difficulty::in_words::<P>, make }
    }
}

/// What lies over the menu or the game.
pub(super) enum Overlay {
    /// The rules, with `scrolled` lines above the screen.
    Rules { scrolled: usize },
    /// The choice of a difficulty.
    NewPuzzle { chosen: usize, remark: String },
    /// A new puzzle is being made.
    Making(Difficulty),
}

/// A game, and what the terminal keeps beside it.
pub(super) struct Playing<P: View> {
    pub(super) game: Game<P>,
    /// What last happened in it.
    pub(super) event: Event<P>,
    /// The game's title, if its puzzle is a new one and not one of the cases.
    pub(super) new_title: Option<String>,
    /// Whether the next direction will be the puzzle's other action.
    pub(super) is_armed: bool,
}

/// One run of `play`.
pub struct Session<'c, P: View> {
    pub(super) cases: Box<dyn Cases<P> + 'c>,
    pub(super) new_puzzles: Option<NewPuzzles<P>>,
    pub(super) options: P::Options,
    budget: Budget,
    /// The index of the case being played, or picked out in the menu.
    pub(super) chosen: usize,
    /// There is none while the menu is shown.
    pub(super) playing: Option<Playing<P>>,
    pub(super) overlay: Option<Overlay>,
}

impl<'c, P: View> Session<'c, P> {
    /// A session whose best costs and hints are found within `budget`. With several cases, it begins
    /// at the menu.
    pub fn new(
        cases: Box<dyn Cases<P> + 'c>,
        new_puzzles: Option<NewPuzzles<P>>,
        options: P::Options,
        budget: Budget,
    ) -> Self {
        let chosen = cases.first_choice();
        let mut session =
            Self { cases, new_puzzles, options, budget, chosen, playing: None, overlay: None };
        if session.cases.count() == 1 {
            session.begin_case(0);
        }
        session
    }

    /// Begins a game of the case at `index`.
    pub fn begin_case(&mut self, index: usize) {
        // The last puzzle may be large, so it goes before the next is loaded.
        self.playing = None;
        self.chosen = index;
        if let Some(puzzle) = self.cases.load(index) {
            self.begin(puzzle, None);
        }
    }

    fn begin(&mut self, puzzle: P, new_title: Option<String>) {
        let game = Game::new(puzzle, self.options, &self.budget);
        self.playing = Some(Playing { game, event: Event::Began, new_title, is_armed: false });
    }

    /// Acts on a key. Returns whether to go on.
    pub fn press(&mut self, key: KeyEvent) -> bool {
        let Some(key) = keys::translate(key) else { return true };
        let new_puzzle = self.new_puzzles.as_ref();
        let new_puzzle =
            new_puzzle.map(|_| Overlay::NewPuzzle { chosen: 0, remark: String::new() });
        let is_armed = self.playing.as_ref().is_some_and(|playing| playing.is_armed);
        let can_go_back = is_armed || (self.playing.is_some() && self.has_menu());
        match (self.overlay.take(), key) {
            (_, Key::Quit) => return false,
            (Some(overlay), key) => self.overlay = overlay.after(key),
            (None, Key::Cancel) if !can_go_back => return false,
            (None, Key::Rules) => self.overlay = Some(Overlay::Rules { scrolled: 0 }),
            (None, Key::NewPuzzle) => self.overlay = new_puzzle,
            (None, Key::Next) if self.is_playing_a_new_puzzle() => self.overlay = new_puzzle,
            (None, key) if self.playing.is_some() => self.press_in_game(key),
            (None, key) => self.press_in_menu(key),
        }
        true
    }

    fn press_in_menu(&mut self, key: Key) {
        match key {
            Key::Go(Dir::Up) | Key::Act(Dir::Up) => self.chosen = self.chosen.saturating_sub(1),
            Key::Go(Dir::Down) | Key::Act(Dir::Down) if self.has_next() => self.chosen += 1,
            Key::Select | Key::Confirm => self.begin_case(self.chosen),
            _ => {}
        }
    }

    fn press_in_game(&mut self, key: Key) {
        let has_next = self.has_next();
        let has_menu = self.has_menu();
        let Some(Playing { game, event, new_title, is_armed }) = &mut self.playing else { return };
        let was_armed = std::mem::take(is_armed);
        let was_won = game.is_won();
        match key {
            Key::Go(dir) => *event = game.try_move(Gesture { dir, is_action: was_armed }),
            Key::Act(dir) => *event = game.try_move(Gesture::act(dir)),
            Key::Select => *is_armed = !was_armed && P::ACTION.is_some(),
            Key::Undo => *event = game.undo(),
            Key::Redo => *event = game.redo(),
            Key::Restart => *event = game.restart(),
            Key::Hint => *event = game.hint(&self.budget),
            Key::Cancel if was_armed => {}
            Key::Next if has_next => return self.begin_case(self.chosen + 1),
            Key::Next | Key::Menu | Key::Cancel if has_menu => {
                self.playing = None;
                return;
            }
            _ => {}
        }
        if game.is_won() && !was_won && new_title.is_none() {
            self.cases.add_win(self.chosen, game.win());
        }
    }

    /// Does any slow work that the latest frame has announced. Returns whether there was some.
    pub fn catch_up(&mut self) -> bool {
        let (Some(Overlay::Making(difficulty)), Some(new_puzzles)) =
            (&self.overlay, &mut self.new_puzzles)
        else {
            return false;
        };
        let difficulty = *difficulty;
        self.overlay = match (new_puzzles.make)(difficulty) {
            Ok(puzzle) => {
                self.begin(puzzle, Some(format!("A new {}: {}", P::NOUN, difficulty.name())));
                None
            }
            Err(unmet) => {
                let remark = format!("Try again: {unmet}.");
                Some(Overlay::NewPuzzle { chosen: difficulty as usize, remark })
            }
        };
        true
    }

    fn is_playing_a_new_puzzle(&self) -> bool {
        self.playing.as_ref().is_some_and(|playing| playing.new_title.is_some())
    }

    /// Whether there is a menu to go back to.
    pub(super) fn has_menu(&self) -> bool {
        self.cases.count() > 1 || self.is_playing_a_new_puzzle()
    }

    fn has_next(&self) -> bool {
        self.chosen + 1 < self.cases.count()
    }
}

impl Overlay {
    /// What is left of it after `key`.
    fn after(self, key: Key) -> Option<Self> {
        let last = Difficulty::ALL.len() - 1;
        Some(match (self, key) {
            (Self::Rules { scrolled }, Key::Go(Dir::Up)) => {
                Self::Rules { scrolled: scrolled.saturating_sub(1) }
            }
            (Self::Rules { scrolled }, Key::Go(Dir::Down)) => {
                Self::Rules { scrolled: scrolled + 1 }
            }
            (Self::Rules { .. }, _) => return None,
            (_, Key::Cancel | Key::Menu | Key::Rules | Key::NewPuzzle) => return None,
            (Self::NewPuzzle { chosen, remark }, Key::Go(Dir::Up)) => {
                Self::NewPuzzle { chosen: chosen.saturating_sub(1), remark }
            }
            (Self::NewPuzzle { chosen, remark }, Key::Go(Dir::Down)) => {
                Self::NewPuzzle { chosen: last.min(chosen + 1), remark }
            }
            (Self::NewPuzzle { chosen, .. }, Key::Select | Key::Confirm) => {
                Self::Making(Difficulty::ALL[chosen])
            }
            (unchanged, _) => unchanged,
        })
    }
}
