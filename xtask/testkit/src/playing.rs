//! The game, on ratatui's test backend.
#![expect(missing_docs, reason = "a test's name says what it pins")]

use grid_cli::App;
use grid_cli::play::Player;
use grid_core::{Budget, Dir};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::fixtures::read;
use crate::{Program, naive};

/// A player of the puzzles in `file`.
pub fn player<P: App>(file: &str) -> Player<P> {
    Player::new((1..).zip(P::parse_file(file).unwrap()), P::Options::default(), Budget::default())
        .unwrap()
}

/// The screen after `keys`, in a window of `width` by `height`.
pub fn screen<P: App>(player: &mut Player<P>, keys: &str, width: u16, height: u16) -> String {
    assert!(keys.chars().all(|key| player.press(KeyCode::Char(key).into())));
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| player.draw(frame)).unwrap();
    let rows = terminal.backend().buffer().content().chunks(usize::from(width).max(1));
    rows.map(|row| {
        String::from_iter(row.iter().map(|cell| cell.symbol())).trim_end().to_owned() + "\n"
    })
    .collect()
}

fn wide<P: App>(player: &mut Player<P>, keys: &str) -> String {
    screen(player, keys, 200, 60)
}

/// Presses the key that the hint names.
fn follow_hint<P: App>(player: &mut Player<P>) {
    let shown = wide(player, "h");
    let hint = shown.lines().find(|line| line.starts_with("Hint: ")).unwrap();
    let is_action = hint.contains("pick up") || hint.contains("put it down");
    let names = |dir: &Dir| {
        hint.contains(&if is_action {
            format!("({})", dir.word())
        } else {
            format!(" {}", dir.word())
        })
    };
    let key = [KeyCode::Up, KeyCode::Down, KeyCode::Left, KeyCode::Right]
        [Dir::ALL.into_iter().find(names).unwrap() as usize];
    player.press(KeyEvent::new(
        key,
        if is_action { KeyModifiers::SHIFT } else { KeyModifiers::NONE },
    ));
}

pub fn hints_and_keys_play_a_perfect_game<P: App>(_: &Program) {
    let file = read::<P>("pictured.in");
    let (mut player, best) = (
        player::<P>(&file),
        naive::cost(&P::parse_one(&file).unwrap(), P::Options::default()).unwrap(),
    );
    for _ in 0..=best {
        if !wide(&mut player, "").contains("Solved") {
            follow_hint(&mut player);
        }
    }
    let shown = wide(&mut player, "");
    assert!(
        shown.contains(&format!("Solved in {best} ")) && shown.contains("the best there is"),
        "{shown}"
    );
    assert!(
        !player.press(KeyCode::Char('q').into())
            && !player.press(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL))
    );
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
    let (mut menu, mut game) = (player::<P>(P::BUILT_IN), player::<P>(&read::<P>("hardest.in")));
    for (width, height) in [0, 1, 2, 7, 30, 80]
        .into_iter()
        .flat_map(|width| [0, 1, 2, 5, 12, 24].map(|height| (width, height)))
    {
        let (menu, game) =
            (screen(&mut menu, "s", width, height), screen(&mut game, "", width, height));
        let is_usable = width >= 30 && height >= 12;
        assert!(
            !is_usable
                || menu.contains("> Case") && game.contains("Best:") && game.contains(['@', '(']),
            "{menu}{game}"
        );
        assert!((width, height) != (80, 24) || game.contains("Q quit"), "{game}");
    }
}

pub fn the_built_in_puzzles_have_routes<P: App>(_: &Program) {
    let costs = Vec::from_iter(
        P::parse_file(P::BUILT_IN)
            .unwrap()
            .iter()
            .map(|case| naive::cost(case, P::Options::default())),
    );
    assert!(costs.len() >= 3 && costs[0].is_some() && costs.is_sorted(), "{costs:?}");
    assert!(wide(&mut player::<P>(P::BUILT_IN), "s n").contains("Case 3"));
}

pub fn play_needs_a_terminal<P: App>(program: &Program) {
    program.run(&["play"], read::<P>("sample.in")).expect(2).says("needs a terminal");
}
