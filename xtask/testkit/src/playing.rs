//! Playing the game, on ratatui's test backend.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use grid_cli::play::{Cases, NewPuzzles, Session};
use grid_core::{Budget, Dir};
use grid_lab::Deadline;
use grid_view::walkthrough;
use ratatui_core::backend::TestBackend;
use ratatui_core::terminal::Terminal;

use crate::Tested;

/// Someone at the terminal.
pub type Player<P> = Session<'static, P>;

/// The text of each case.
struct InMemory(Vec<String>);

impl<P: Tested> Cases<P> for InMemory {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn title(&mut self, index: usize) -> Option<String> {
        Some(walkthrough::title::<P>(index + 1, &self.load(index)?))
    }

    fn load(&mut self, index: usize) -> Option<P> {
        Some(P::parse_one(self.0.get(index)?).unwrap())
    }
}

/// A player of the puzzles in `file`.
pub fn player<P: Tested>(file: &str) -> Player<P> {
    let cases = P::parse_file(file).unwrap().iter().map(P::to_string).collect();
    player_of::<P>(InMemory(cases))
}

pub(crate) fn player_of<P: Tested>(cases: impl Cases<P> + 'static) -> Player<P> {
    let new_puzzles = NewPuzzles::new(1, Deadline::when(|| false, Budget::default()));
    Session::new(Box::new(cases), Some(new_puzzles), P::Options::default(), Budget::default())
}

/// The screen after `keys`, in a window of `width` by `height`.
pub fn screen<P: Tested>(player: &mut Player<P>, keys: &str, width: u16, height: u16) -> String {
    assert!(keys.chars().all(|key| player.press(KeyCode::Char(key).into())));
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| player.draw(frame)).unwrap();
    let mut screen = String::new();
    for row in terminal.backend().buffer().content().chunks(usize::from(width).max(1)) {
        screen += String::from_iter(row.iter().map(|cell| cell.symbol())).trim_end();
        screen += "\n";
    }
    screen
}

pub(crate) fn wide<P: Tested>(player: &mut Player<P>, keys: &str) -> String {
    screen(player, keys, 200, 60)
}

/// Presses the key that the hint names. A direction in brackets is pressed with Shift.
pub(crate) fn follow_hint<P: Tested>(player: &mut Player<P>) {
    let shown = wide(player, "h");
    let hint = shown.lines().find(|line| line.starts_with("Hint: ")).unwrap();
    let in_brackets = Dir::ALL.into_iter().find(|dir| hint.contains(&format!("({})", dir.word())));
    let plain = Dir::ALL.into_iter().find(|dir| hint.contains(&format!(" {}", dir.word())));
    let code = match in_brackets.or(plain).unwrap() {
        Dir::Up => KeyCode::Up,
        Dir::Down => KeyCode::Down,
        Dir::Left => KeyCode::Left,
        Dir::Right => KeyCode::Right,
    };
    let modifiers = if in_brackets.is_some() { KeyModifiers::SHIFT } else { KeyModifiers::NONE };
    player.press(KeyEvent::new(code, modifiers));
}

/// The screen at the end of a game in which every hint is followed.
pub(crate) fn win_by_hints<P: Tested>(player: &mut Player<P>) -> String {
    for _ in 0..1000 {
        let shown = wide(player, "");
        if shown.contains("Solved") {
            return shown;
        }
        follow_hint(player);
    }
    panic!("the hints lead nowhere")
}
