//! What each key of the keyboard means.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use grid_core::Dir;
use grid_view::game::Key;

pub(super) const MENU_HELP: &str =
    "↑↓ choose · Enter plays · G\u{A0}new puzzle · ?\u{A0}rules · Q\u{A0}quits";
pub(super) const NEW_PUZZLE_HELP: &str = "↑↓ choose · Enter makes it · Esc goes back";
pub(super) const RULES_HELP: &str = "↑↓ scroll · Esc goes back";

/// What a key asks for.
#[derive(Clone, Copy)]
pub(super) enum Command {
    Game(Key),
    Rules,
    NewPuzzle,
}

pub(super) fn translate(key: KeyEvent) -> Option<Command> {
    match key.code {
        KeyCode::Char('?') => Some(Command::Rules),
        KeyCode::Char('g' | 'G') => Some(Command::NewPuzzle),
        _ => game_key(key).map(Command::Game),
    }
}

fn game_key(key: KeyEvent) -> Option<Key> {
    let code = match key.code {
        KeyCode::Char(c) => KeyCode::Char(c.to_ascii_lowercase()),
        other => other,
    };
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return matches!(code, KeyCode::Char('c' | 'd')).then_some(Key::Quit);
    }
    let is_shifted = key.modifiers.contains(KeyModifiers::SHIFT) || code != key.code;
    let toward = if is_shifted { Key::Act } else { Key::Go };
    Some(match code {
        KeyCode::Up | KeyCode::Char('w') => toward(Dir::Up),
        KeyCode::Down | KeyCode::Char('s') => toward(Dir::Down),
        KeyCode::Left | KeyCode::Char('a') => toward(Dir::Left),
        KeyCode::Right | KeyCode::Char('d') => toward(Dir::Right),
        KeyCode::Char(' ') => Key::Select,
        KeyCode::Enter => Key::Confirm,
        KeyCode::Esc => Key::Cancel,
        KeyCode::Char('u' | 'z') | KeyCode::Backspace => Key::Undo,
        KeyCode::Char('y') => Key::Redo,
        KeyCode::Char('r') => Key::Restart,
        KeyCode::Char('h') => Key::Hint,
        KeyCode::Char('n') => Key::Next,
        KeyCode::Char('m') => Key::Menu,
        KeyCode::Char('q') => Key::Quit,
        _ => return None,
    })
}

/// The keys of a game whose puzzle has this other `action`. A no-break space keeps a key with its
/// word.
pub(super) fn help(action: Option<&str>, has_menu: bool) -> String {
    let mut parts = vec!["Arrows or WASD move".to_owned()];
    parts.extend(action.map(|action| format!("with Shift or after Space: {action}")));
    parts.push("U\u{A0}undo · Y\u{A0}redo · R\u{A0}restart · H\u{A0}hint".to_owned());
    if has_menu {
        parts.push("N\u{A0}next · Esc\u{A0}menu".to_owned());
    }
    parts.push("G\u{A0}new · ?\u{A0}rules · Q\u{A0}quit".to_owned());
    parts.join(" · ")
}
