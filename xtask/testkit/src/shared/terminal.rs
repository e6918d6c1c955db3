//! The game and the completions, in a real terminal.

use std::fs;

use grid_core::Budget;

use super::subject::Subject;
use super::test::{Test, slow};
use crate::Tested;
use crate::fixtures::{self, read};
use crate::naive;
use crate::tmux::Tmux;
use grid_view::campaign;

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        slow(play_works_in_a_terminal_and_restores_it::<P>).needs("tmux"),
        slow(play_keeps_progress_in_the_users_folder::<P>).needs("tmux"),
        slow(play_obeys_the_wishes_about_colour::<P>).needs("tmux"),
        slow(play_takes_a_piped_puzzle_and_any_case_of_a_long_file::<P>).needs("tmux"),
        slow(completion_works_in_real_shells::<P>)
            .needs("tmux")
            .needs("bash")
            .needs("zsh")
            .needs("fish"),
    ]
}

/// The key that makes a move, given in the notation of the JSON format.
fn key_for(action: &str) -> String {
    let arrow = match action.trim_start_matches(['+', '-']) {
        "U" => "Up",
        "D" => "Down",
        "L" => "Left",
        _ => "Right",
    };
    if action.len() > 1 { format!("S-{arrow}") } else { arrow.to_owned() }
}

fn play_a_best_route<P: Tested>(terminal: &Tmux, puzzle: &P) {
    let route = puzzle.solve(P::Options::default(), &Budget::default()).outcome.solved().unwrap();
    for action in route.moves {
        terminal.press(&[&key_for(&action.to_string())]);
    }
}

fn play_works_in_a_terminal_and_restores_it<P: Tested>(Subject { program, .. }: &Subject) {
    let terminal = Tmux::new();
    let input = read::<P>("pictured.in");
    let puzzle = P::parse_one(&input).unwrap();
    let options = P::Options::default();
    fs::write(terminal.folder().join("one.in"), input).unwrap();
    let slug = P::SLUG;
    let script = format!(
        "echo before; stty -g >a; {slug} play one.in && stty -g >b && cmp a b && echo same"
    );
    terminal.start(program, &script);
    assert!(!terminal.wait_for("Best:").contains("before"));
    terminal.press(&["h"]);
    terminal.wait_for("Hint: ");
    play_a_best_route(&terminal, &puzzle);
    let best = P::units(options, naive::cost(&puzzle, options).unwrap());
    terminal.wait_for(&format!("Solved in {best}: the best there is!"));
    terminal.press(&["u"]);
    terminal.wait_for("Undone.");
    terminal.press(&["q"]);
    let after = terminal.wait_for("ended with");
    assert!(after.contains("before\nsame\nended with 0") && !after.contains("Best:"), "{after}");
}

fn play_keeps_progress_in_the_users_folder<P: Tested>(Subject { program, .. }: &Subject) {
    let terminal = Tmux::new();
    let slug = P::SLUG;
    terminal.start(program, &format!("{slug} play --case 1 && {slug} play --classic"));
    terminal.wait_for("Best:");
    play_a_best_route(&terminal, &P::parse_one(campaign::levels::<P>()[0].text).unwrap());
    terminal.wait_for("You used no hints.");
    terminal.press(&["Escape"]);
    terminal.wait_for("> Level 1: ");
    terminal.press(&["q"]);
    // The first levels are in both sets.
    let menu = terminal.wait_for("> Level 2: ");
    assert!(menu.contains("★★★") && menu.contains(campaign::classic::<P>()[5].name), "{menu}");
}

fn play_obeys_the_wishes_about_colour<P: Tested>(subject: &Subject) {
    let program = &subject.program;
    for (setting, has_colour) in
        [("", true), ("NO_COLOR=1", false), ("CLICOLOR=0", false), ("TERM=dumb", false)]
    {
        let terminal = Tmux::new();
        terminal.start(program, &format!("{setting} {} play --case 1", P::SLUG));
        terminal.wait_for("Q quit");
        let screen = terminal.styled_screen();
        assert_eq!(screen.contains("38;5;"), has_colour, "{setting}: {screen:?}");
        // The player's own piece is bold, where it is not the first thing on its line to be styled.
        let board = screen.lines().skip(2).take_while(|line| !line.contains("You "));
        let bold_marks = board.filter(|line| line.contains("[1m") || line.contains(";1m"));
        assert!(
            bold_marks.filter(|line| line.contains(subject.player_mark)).count() > 0,
            "{setting}: {screen:?}"
        );
    }
}

fn play_takes_a_piped_puzzle_and_any_case_of_a_long_file<P: Tested>(
    Subject { program, .. }: &Subject,
) {
    let terminal = Tmux::new();
    fs::write(terminal.folder().join("many.in"), fixtures::repeated::<P>("pictured.in", 5000))
        .unwrap();
    let slug = P::SLUG;
    let script = format!(
        "{slug} generate --seed 1 | {slug} play - && {slug} play many.in --case 4321 && {slug} play many.in"
    );
    terminal.start(program, &script);
    terminal.wait_for("Best:");
    terminal.press(&["q"]);
    terminal.wait_for("Case 4321: ");
    terminal.press(&["q"]);
    terminal.wait_for("> Case 1: ");
    // The terminal library reads at most 1,024 bytes of one burst.
    for case in [701, 1401, 2101] {
        terminal.press(&["-N", "700", "s"]);
        terminal.wait_for(&format!("> Case {case}: "));
    }
    terminal.press(&["Enter", "n"]);
    terminal.wait_for("Best:");
    terminal.wait_for("Case 2102: ");
}

fn completion_works_in_real_shells<P: Tested>(Subject { program, .. }: &Subject) {
    let slug = P::SLUG;
    for (shell, set_up) in [
        ("bash --norc", "source ./script"),
        ("zsh -f", "autoload -U compinit; compinit -u; source ./script"),
        ("fish --no-config", "set fish_autosuggestion_enabled 0; source ./script"),
    ] {
        let name = shell.split(' ').next().unwrap();
        let terminal = Tmux::new();
        fs::write(terminal.folder().join("script"), program.output(&["completions", name], ""))
            .unwrap();
        fs::write(terminal.folder().join("puzzles.in"), "").unwrap();
        terminal.start(program, shell);
        terminal.press(&[&format!("{set_up}; expr 6000 + 42"), "Enter"]);
        terminal.wait_for("6042");
        for (typed, completed) in [
            ("gen", "generate"),
            ("--memory-l", "--memory-limit"),
            ("generate --min-c", "generate --min-cost"),
            ("stress --fail", "stress --fail-slow"),
            ("--stats explain --outp", "--stats explain --output"),
            ("analyze --format j", "analyze --format json"),
            ("explain puz", "explain puzzles.in"),
            ("puz", "puzzles.in"),
        ] {
            terminal.press(&["C-u", &format!("{slug} {typed}"), "Tab"]);
            terminal.wait_for(&format!("{slug} {completed}"));
        }
    }
}
