//! The game: undo, hints and drawing, written once for every puzzle.
//!
//! A [`Player`] takes keys and draws frames, and knows no terminal, so that tests can drive it.

mod round;
mod screen;
pub(crate) mod terminal;

use std::time::Duration;

use grid_core::{Budget, Dir};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::Draw;
use crate::source::Numbered;
use round::Round;

/// How long the best cost or a hint may take, unless `--time-limit` says otherwise.
pub(crate) const THINKING_TIME: Duration = Duration::from_secs(3);

/// Someone playing the puzzles of one file.
pub struct Player<P: Draw> {
    cases: Vec<Numbered<P>>,
    options: P::Options,
    budget: Budget,
    /// The index of the case being played, or picked out in the menu.
    chosen: usize,
    /// The game in hand. There is none while the menu is shown.
    round: Option<Round<P>>,
    /// The next direction key is the puzzle's other action.
    is_armed: bool,
}

impl<P: Draw> Player<P> {
    /// A player of these numbered puzzles, if there are any. With several, it begins at a menu.
    pub fn new(
        puzzles: impl IntoIterator<Item = (usize, P)>,
        options: P::Options,
        budget: Budget,
    ) -> Option<Self> {
        let cases: Vec<_> =
            puzzles.into_iter().map(|(number, puzzle)| Numbered { number, puzzle }).collect();
        let mut player = Self { cases, options, budget, chosen: 0, round: None, is_armed: false };
        if player.cases.len() == 1 {
            player.begin(0);
        }
        (!player.cases.is_empty()).then_some(player)
    }

    /// Acts on a key. Returns whether to go on.
    pub fn press(&mut self, key: KeyEvent) -> bool {
        let code = if let KeyCode::Char(c) = key.code {
            KeyCode::Char(c.to_ascii_lowercase())
        } else {
            key.code
        };
        let is_shifted = key.modifiers.contains(KeyModifiers::SHIFT) || code != key.code;
        let is_armed = std::mem::take(&mut self.is_armed);
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            return !matches!(code, KeyCode::Char('c' | 'd'));
        }
        let puzzle = &self.cases[self.chosen].puzzle;
        let (last, dir) = (self.cases.len() - 1, direction(code));
        match (&mut self.round, code, dir) {
            (_, KeyCode::Esc, _) if is_armed => {}
            (_, KeyCode::Char('q') | KeyCode::Esc, _) => return false,
            (None, _, Some(Dir::Up)) => self.chosen = self.chosen.saturating_sub(1),
            (None, _, Some(Dir::Down)) => self.chosen = last.min(self.chosen + 1),
            (None, KeyCode::Enter | KeyCode::Char(' '), _) => self.begin(self.chosen),
            (Some(round), _, Some(dir)) => round.try_move(puzzle, dir, is_armed || is_shifted),
            (Some(_), KeyCode::Char(' '), _) => {
                self.is_armed = !is_armed && P::MANNER.action.is_some()
            }
            (Some(round), KeyCode::Char('u' | 'z') | KeyCode::Backspace, _) => round.undo(),
            (Some(round), KeyCode::Char('y'), _) => round.redo(puzzle),
            (Some(round), KeyCode::Char('r'), _) => round.restart(),
            (Some(round), KeyCode::Char('h' | '?'), _) => round.hint(puzzle, &self.budget),
            (Some(_), KeyCode::Char('n'), _) if self.chosen < last => self.begin(self.chosen + 1),
            (Some(_), KeyCode::Char('m'), _) if last > 0 => self.round = None,
            _ => {}
        }
        true
    }

    fn begin(&mut self, index: usize) {
        self.chosen = index;
        self.round = Some(Round::new(&self.cases[index].puzzle, self.options, &self.budget));
    }
}

fn direction(code: KeyCode) -> Option<Dir> {
    match code {
        KeyCode::Up | KeyCode::Char('w') => Some(Dir::Up),
        KeyCode::Down | KeyCode::Char('s') => Some(Dir::Down),
        KeyCode::Left | KeyCode::Char('a') => Some(Dir::Left),
        KeyCode::Right | KeyCode::Char('d') => Some(Dir::Right),
        _ => None,
    }
}
