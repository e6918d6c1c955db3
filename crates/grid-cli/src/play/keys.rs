//! What each key of the keyboard means.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use grid_core::Dir;

pub(super) const NEW_PUZZLE_HELP: &str = "↑↓ choose · Enter makes it · Esc goes back";
pub(super) const RULES_HELP: &str = "↑↓ scroll · Esc goes back";

/// What a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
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
    /// Show the rules.
    Rules,
    /// Make a new puzzle.
    NewPuzzle,
    /// Stop playing.
    Quit,
}

pub(super) fn translate(key: KeyEvent) -> Option<Key> {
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
        KeyCode::Char('?') => Key::Rules,
        KeyCode::Char('g') => Key::NewPuzzle,
        KeyCode::Char('q') => Key::Quit,
        _ => return None,
    })
}

/// The keys of a game whose puzzle has this other `action`. A no-break space keeps a key with its
/// word.
pub(super) fn help(action: Option<&str>, has_menu: bool, has_new_puzzles: bool) -> String {
    let mut parts = vec!["Arrows or WASD move".to_owned()];
    parts.extend(action.map(|action| format!("with Shift or after Space: {action}")));
    parts.push("U\u{A0}undo · Y\u{A0}redo · R\u{A0}restart · H\u{A0}hint".to_owned());
    if has_menu {
        parts.push("N\u{A0}next · Esc\u{A0}menu".to_owned());
    }
    if has_new_puzzles {
        parts.push("G\u{A0}new".to_owned());
    }
    parts.push("?\u{A0}rules · Q\u{A0}quit".to_owned());
    parts.join(" · ")
}

/// The keys of the menu.
pub(super) fn menu_help(has_new_puzzles: bool) -> &'static str {
    if has_new_puzzles {
        "↑↓ choose · Enter plays · G\u{A0}new puzzle · ?\u{A0}rules · Q\u{A0}quits"
    } else {
        "↑↓ choose · Enter plays · ?\u{A0}rules · Q\u{A0}quits"
    }
}
