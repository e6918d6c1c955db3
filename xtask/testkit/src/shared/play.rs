//! The game, on ratatui's test backend.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use grid_cli::play::CampaignCases;

use super::subject::Subject;
use super::test::{Test, quick};
use crate::Tested;
use crate::fixtures::{read, repeated};
use crate::naive;
use crate::playing::{Player, follow_hint, player, player_of, screen, wide, win_by_hints};

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        quick(hints_and_keys_play_a_perfect_game::<P>),
        quick(undo_redo_and_restart::<P>),
        quick(any_window_will_do::<P>),
        quick(the_rules_and_a_new_puzzle_are_a_key_away::<P>),
        quick(play_needs_a_terminal::<P>),
    ]
}

fn hints_and_keys_play_a_perfect_game<P: Tested>(_: &Subject) {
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

fn undo_redo_and_restart<P: Tested>(_: &Subject) {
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

fn any_window_will_do<P: Tested>(subject: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    let mut menu = player_of::<P>(CampaignCases::kept_in::<P>(
        grid_view::campaign::levels::<P>(),
        folder.path(),
    ));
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
                assert!(game.contains("Best:") && game.contains(subject.player_mark), "{game}");
            }
        }
    }
    assert!(screen(&mut game, "", 80, 24).contains("Q quit"));
}

fn the_rules_and_a_new_puzzle_are_a_key_away<P: Tested>(_: &Subject) {
    let escape = |player: &mut Player<P>| player.press(KeyCode::Esc.into());
    let mut player = player::<P>(&repeated::<P>("pictured.in", 2));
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

fn play_needs_a_terminal<P: Tested>(Subject { program, .. }: &Subject) {
    program.run(&["play"], read::<P>("sample.in")).expect(2).says("needs a terminal");
}
