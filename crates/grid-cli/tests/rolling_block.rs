//! A puzzle that gives only what is required gets a whole program.

use std::collections::{HashSet, VecDeque};
use std::fs;

use grid_lab::Rng;
use testkit::Program;

const TWO_TIPS: &str = "2 4\nB##E\n####\n";
const STRAIGHT: &str = "1 7\nB#####E\n";
/// It can only lie on `E`.
const SHORT: &str = "1 3\nB#E\n";

/// `cargo test` builds the examples too, unless it is told to build only some tests.
fn program() -> Program {
    let name = format!("examples/rolling_block{}", std::env::consts::EXE_SUFFIX);
    let path = std::env::current_exe().unwrap().ancestors().nth(2).unwrap().join(name);
    assert!(path.exists(), "build it with `cargo build -p grid-cli --examples`");
    Program(path.to_str().unwrap().to_owned().leak())
}

/// Breadth-first search, in which the block is its top left cell and its height and width.
fn fewest_moves(rows: &[Vec<u8>]) -> Option<usize> {
    let cell = |row: isize, col: isize| rows.get(row as usize)?.get(col as usize).copied();
    let is_floor = |row, col| cell(row, col).is_some_and(|cell| cell != b'.');
    let row = rows.iter().position(|row| row.contains(&b'B'))?;
    let col = rows[row].iter().position(|&cell| cell == b'B')?;

    let mut queue = VecDeque::from([([row as isize, col as isize, 1, 1], 0)]);
    let mut seen = HashSet::new();
    while let Some((block @ [row, col, height, width], moves)) = queue.pop_front() {
        if !is_floor(row, col)
            || !is_floor(row + height - 1, col + width - 1)
            || !seen.insert(block)
        {
            continue;
        }
        if height * width == 1 && cell(row, col) == Some(b'E') {
            return Some(moves);
        }
        // What pointed up comes to lie along the way that it tips.
        let upright = 2 / (height * width);
        let tips = [
            [row - upright, col, upright, width],
            [row + height, col, upright, width],
            [row, col - upright, height, upright],
            [row, col + width, height, upright],
        ];
        queue.extend(tips.map(|block| (block, moves + 1)));
    }
    None
}

fn random_level(rng: &mut Rng) -> Vec<Vec<u8>> {
    let cols = rng.between(2, 9);
    let count = cols * rng.between(1, 9);
    let mut cells = Vec::from_iter((0..count).map(|_| if rng.chance(85) { b'#' } else { b'.' }));
    cells[..2].copy_from_slice(b"BE");
    rng.shuffle(&mut cells);
    cells.chunks(cols).map(<[u8]>::to_vec).collect()
}

#[test]
fn it_prints_the_fewest_moves_and_its_routes_pass_check() {
    let mut rng = Rng::new(1, 0);
    let mut input = String::new();
    let mut answers = String::new();
    for _ in 0..500 {
        let rows = random_level(&mut rng);
        input += &format!("{} {}\n", rows.len(), rows[0].len());
        input.extend(rows.iter().map(|row| format!("{}\n", row.escape_ascii())));
        answers += &fewest_moves(&rows).map_or("impossible".to_owned(), |moves| moves.to_string());
        answers += "\n";
    }
    assert!((100..400).contains(&answers.matches("impossible").count()));

    let program = program();
    assert_eq!(program.output(&[], &input), answers);
    program.check(&[], &input, &answers).expect(0);
    program.check(&[], &input, &program.output(&["--format=json"], &input)).expect(0);
    program.check(&[], STRAIGHT, "5\n").expect(1).says("expected `4`");
}

#[test]
fn it_gives_up_at_a_limit_with_a_bound() {
    let floor = format!("{}\n", "#".repeat(300)).repeat(299);
    let level = format!("300 300\nB{}{}E\n", &floor[1..], "#".repeat(299));
    for limit in ["--memory-limit=1M", "--time-limit=0.000001"] {
        let ran = program().run(&[limit, "--format=json"], &level).expect(3);
        assert_eq!(ran.first_json()["status"], "gave-up");
        assert!((1..400).contains(&ran.first_json()["at_least"].as_u64().unwrap()));
    }
}

#[test]
fn a_bad_level_is_refused_with_its_place() {
    for (level, message, place) in [
        ("1 3\nB#.\n", "the level has no `E`", "<stdin>:1:1"),
        ("1 4\nB#EB\n", "a second `B`", "<stdin>:2:4"),
        ("1 3\nBxE\n", "`x`", "<stdin>:2:2"),
    ] {
        program().run(&[], level).expect(2).says(message).says(place);
    }
}

#[test]
fn it_explains_and_draws() {
    let program = program();
    let explained = program.run(&["explain"], [STRAIGHT, SHORT].concat()).expect(0);
    let explained = explained.says("Solved in 4 moves").says("move right 4 times to (1,7)");
    explained.says("No solution. You can reach 2 positions, and none is the goal.");
    program.run(&["draw", "--key"], STRAIGHT).expect(0).says("@#####E").says("Answer: R4");

    let folder = tempfile::tempdir().unwrap();
    for (command, file, words) in [
        ("explain", "a.svg", "Solved in 2 moves"),
        ("explain", "a.html", "Solved in 2 moves"),
        ("draw", "b.svg", "Par: 2 moves"),
        ("draw", "b.html", "Tip the block"),
    ] {
        let path = folder.path().join(file);
        program.output(&[command, "--output", path.to_str().unwrap()], TWO_TIPS);
        assert!(fs::read_to_string(path).unwrap().contains(words), "{file}");
    }
}

#[test]
fn its_help_lists_only_what_it_can_do() {
    let help = program().output(&["--help"], "");
    let commands = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands =
        commands.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names = Vec::from_iter(commands.map(|line| line.split_whitespace().next().unwrap()));
    assert_eq!(names, ["solve", "explain", "draw", "play", "check", "completions", "help"]);
    assert!(!program().output(&["play", "--help"], "").contains("campaign"));
    program().run(&["play"], "").expect(2).says("<FILE>");
}

#[cfg(unix)]
mod slow {
    use testkit::tmux::Tmux;

    use super::*;

    #[test]
    fn it_is_played_in_a_terminal() {
        let tmux = Tmux::new();
        fs::write(tmux.folder().join("level"), TWO_TIPS).unwrap();
        tmux.start(&program(), "rolling_block play level");
        assert!(!tmux.wait_for("Best: 2").contains("G new"));
        tmux.press(&["Down"]);
        tmux.wait_for("Not down: the block would fall.");
        tmux.press(&["h"]);
        tmux.wait_for("Hint: move right to (1,2).");
        tmux.press(&["g", "Right"]);
        tmux.wait_for("#==E");
        tmux.press(&["Right"]);
        tmux.wait_for("Solved in 2 moves: the best there is!");
    }
}
