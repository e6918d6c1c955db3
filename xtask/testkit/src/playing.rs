//! Playing the game, on ratatui's test backend.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use grid_cli::App;
use grid_cli::play::{Frontend, Session};
use grid_core::{Budget, Dir};
use grid_view::game::{Cases, Player};
use grid_view::story;
use ratatui_core::backend::TestBackend;
use ratatui_core::terminal::Terminal;

/// The text of each case.
struct InMemory(Vec<String>);

impl<P: App> Cases<P> for InMemory {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn title(&mut self, index: usize) -> Option<String> {
        Some(story::title::<P>(index + 1, &self.load(index)?))
    }

    fn load(&mut self, index: usize) -> Option<P> {
        Some(P::parse_one(self.0.get(index)?).unwrap())
    }
}

/// A player of the puzzles in `file`.
pub fn player<P: App>(file: &str) -> Box<dyn Frontend> {
    let cases = P::parse_file(file).unwrap().iter().map(P::to_string).collect();
    player_of::<P>(InMemory(cases))
}

pub(crate) fn player_of<P: App>(cases: impl Cases<P> + 'static) -> Box<dyn Frontend> {
    let player = Player::<P>::new(Box::new(cases), P::Options::default(), Budget::default());
    Box::new(Session::new(player, 1, Budget::default()))
}

/// The screen after `keys`, in a window of `width` by `height`.
pub fn screen(player: &mut Box<dyn Frontend>, keys: &str, width: u16, height: u16) -> String {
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

pub(crate) fn wide(player: &mut Box<dyn Frontend>, keys: &str) -> String {
    screen(player, keys, 200, 60)
}

/// Presses the key that the hint names. A direction in brackets is pressed with Shift.
pub(crate) fn follow_hint(player: &mut Box<dyn Frontend>) {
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
pub(crate) fn win_by_hints(player: &mut Box<dyn Frontend>) -> String {
    for _ in 0..1000 {
        let shown = wide(player, "");
        if shown.contains("Solved") {
            return shown;
        }
        follow_hint(player);
    }
    panic!("the hints lead nowhere")
}
