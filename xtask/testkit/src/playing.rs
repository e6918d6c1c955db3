//! The game, on ratatui's test backend.
#![expect(missing_docs, reason = "a test's name says what it pins")]

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use grid_cli::App;
use grid_cli::play::{CampaignCases, Frontend, Session};
use grid_core::{Budget, Dir};
use grid_view::game::{Cases, Player};
use grid_view::story;
use ratatui_core::backend::TestBackend;
use ratatui_core::terminal::Terminal;

use crate::fixtures::read;
use crate::{Program, naive};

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

/// Presses the key that the hint names.
fn follow_hint(player: &mut Box<dyn Frontend>) {
    let shown = wide(player, "h");
    let hint = shown.lines().find(|line| line.starts_with("Hint: ")).unwrap();
    let is_action = hint.contains("pick up") || hint.contains("put it down");
    let is_named = |dir: &Dir| {
        let word = dir.word();
        hint.contains(&if is_action { format!("({word})") } else { format!(" {word}") })
    };
    let code = match Dir::ALL.into_iter().find(is_named).unwrap() {
        Dir::Up => KeyCode::Up,
        Dir::Down => KeyCode::Down,
        Dir::Left => KeyCode::Left,
        Dir::Right => KeyCode::Right,
    };
    let modifiers = if is_action { KeyModifiers::SHIFT } else { KeyModifiers::NONE };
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

pub fn hints_and_keys_play_a_perfect_game<P: App>(_: &Program) {
    let file = read::<P>("pictured.in");
    let best = naive::cost(&P::parse_one(&file).unwrap(), P::Options::default()).unwrap();
    let mut player = player::<P>(&file);
    let shown = win_by_hints(&mut player);
    assert!(shown.contains(&format!("Solved in {best} ")), "{shown}");
    assert!(shown.contains("the best there is"), "{shown}");
    assert!(shown.contains(" hints.") && !shown.contains("no hints"), "{shown}");
    assert!(!player.press(KeyCode::Char('q').into()));
    assert!(!player.press(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
}

pub fn undo_redo_and_restart<P: App>(_: &Program) {
    let mut player = player::<P>(&read::<P>("pictured.in"));
    // All but the message, which is below the board and the status.
    let position = |shown: String| Vec::from_iter(shown.lines().take(50).map(str::to_owned));
    let mut positions = vec![position(wide(&mut player, ""))];
    for _ in 0..2 {
        follow_hint(&mut player);
        positions.push(position(wide(&mut player, "")));
    }
    assert!(positions[0] != positions[1] && positions[1] != positions[2]);
    for (keys, moves) in [("u", 1), ("y", 2), ("y", 2), ("r", 0), ("u", 0), ("yy", 2)] {
        assert_eq!(position(wide(&mut player, keys)), positions[moves], "after {keys}");
    }
}

pub fn any_window_will_do<P: App>(_: &Program) {
    let folder = tempfile::tempdir().unwrap();
    let mut menu = player_of::<P>(CampaignCases::kept_in::<P>(folder.path()));
    let mut rules = player::<P>(&read::<P>("hardest.in"));
    wide(&mut rules, "?");
    let mut game = player::<P>(&read::<P>("hardest.in"));
    for width in [0, 1, 2, 7, 30, 80] {
        for height in [0, 1, 2, 5, 12, 24] {
            let menu = screen(&mut menu, "s", width, height);
            let game = screen(&mut game, "", width, height);
            let rules = screen(&mut rules, "s", width, height);
            if width >= 30 && height >= 12 {
                assert!(menu.contains("> Level"), "{menu}");
                assert!(rules.contains("the rules"), "{rules}");
                assert!(game.contains("Best:") && game.contains(['@', '(']), "{game}");
            }
        }
    }
    assert!(screen(&mut game, "", 80, 24).contains("Q quit"));
}

pub fn the_rules_and_a_new_puzzle_are_a_key_away<P: App>(_: &Program) {
    let escape = |player: &mut Box<dyn Frontend>| player.press(KeyCode::Esc.into());
    let mut player = player::<P>(&crate::fixtures::repeated::<P>("pictured.in", 2));
    let menu = wide(&mut player, "");
    let game = wide(&mut player, " ");
    assert!(wide(&mut player, "?").contains("Par is the"));
    assert!(escape(&mut player));
    assert_eq!(wide(&mut player, ""), game);

    assert!(wide(&mut player, "gs").contains("> Medium"));
    assert!(wide(&mut player, " ").contains("Making it"));
    assert!(player.catch_up() && !player.catch_up());
    assert!(wide(&mut player, "").contains(&format!("A new {}: Medium", P::NOUN)));
    assert!(win_by_hints(&mut player).contains("the best there is"));
    assert!(wide(&mut player, "n").contains("> Easy"));
    assert!(escape(&mut player));

    assert!(escape(&mut player));
    assert_eq!(wide(&mut player, ""), menu);
    assert!(wide(&mut player, " n").starts_with("Case 2"));
    assert_eq!(wide(&mut player, "nw"), menu);
    assert!(!escape(&mut player));
}

pub fn play_needs_a_terminal<P: App>(program: &Program) {
    program.run(&["play"], read::<P>("sample.in")).expect(2).says("needs a terminal");
}
