//! What only this puzzle's program does.

use dice_maze::Maze;
use testkit::{fixtures, playing};

use crate::PROGRAM;

const TWO_ROUTES: &str = "A\n1 3 1 2 1 2\n-1 -1 -1\nEND\n";

/// Were a name sought among all the later lines, this would never end.
#[test]
fn check_is_linear_when_the_names_are_numbers() {
    let mut input = String::new();
    let mut answers = String::new();
    for name in 1..=100_000 {
        input += &format!("{name}\n1 2 1 1 1 2\n-1 -1\n");
        answers += &format!("{name}\n  (1,1),(1,2),(1,1)\n");
    }
    PROGRAM.check(&[], &(input + "END\n"), &answers).expect(0).says("case 100000: right");
}

#[test]
fn lines_that_contradict_the_size_get_a_warning() {
    let maze = |size: &str, lines: &[usize]| {
        let lines = String::from_iter(lines.iter().map(|&len| vec!["0"; len].join(" ") + "\n"));
        format!("A\n{size} 1 1 1 2\n{lines}")
    };
    let warning = "the size says 7 rows of 4, but the squares are in 4 lines of 7";
    let swapped = maze("7 4", &[7; 4]) + "END\n";
    for input in [&swapped, &swapped.replace('\n', "\r\n"), &swapped.replace("END", "")] {
        let ran = PROGRAM.run(&[], input).expect(0).says(warning).says("`4 7`");
        assert_eq!(ran.out, "A\n  No Solution Possible\n");
    }
    // The warning is given deep in a long file too.
    let many = maze("7 4", &[4; 7]).repeat(3000);
    let input = [&*many, &maze("7 4", &[7; 4]), &many, "END\n"].concat();
    assert_eq!(PROGRAM.run(&[], input).expect(0).says(warning).out.lines().count(), 2 * 6001);

    for (size, lines, warns) in [
        ("3 1", &[3][..], true),
        ("1 3", &[1; 3], true),
        ("2 6", &[4; 3], true),
        ("2 3", &[3; 2], false),
        ("2 3", &[6], false),
        ("2 3", &[1; 6], false),
        ("2 3", &[2, 3, 1], false),
    ] {
        let ran = PROGRAM.run(&[], maze(size, lines) + "END\n").expect(0);
        assert_eq!(ran.err.contains("the size says"), warns, "{size} above {lines:?}");
    }
}

#[test]
fn explain_gives_each_top_face_and_its_square() {
    insta::assert_snapshot!(PROGRAM.output(&["explain"], fixtures::read::<Maze>("sample.in")));
}

#[test]
fn a_name_stays_text_everywhere() {
    let name = "</script><img/src=x>&\"'\x1B[2J\u{9B}\u{202E}";
    let input = ["pictured.in", "hardest.in"].map(|file| {
        format!("{name}\n{}", fixtures::read::<Maze>(file).split_once('\n').unwrap().1)
    });
    let input = input[0].replace("END\n", "") + &input[1];
    assert!(PROGRAM.output(&[], &input).starts_with(name));
    assert_eq!(PROGRAM.run(&["--format=json"], &input).json()[0]["name"], name);
    let picture = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("name.svg");
    PROGRAM.output(&["explain", "--output", picture.to_str().unwrap()], &input);
    let picture = std::fs::read_to_string(picture).unwrap();
    assert!(picture.contains("&lt;/script&gt;&lt;img") && !picture.contains("<img"));
    for shown in ["explain", "analyze", "--format=json"]
        .map(|command| PROGRAM.output(&[command], &input))
        .into_iter()
        .chain([picture])
    {
        assert!(!shown.contains(['\x1B', '\u{9B}', '\u{202E}']));
    }
}

#[test]
fn validate_knows_the_contests_promises() {
    for (input, violation) in [
        (TWO_ROUTES, "<stdin>:1:1: a second route"),
        ("A\n1 2 1 1 1 2\n0 -1\nEND\n", "<stdin>:2:5: the die starts on a hole"),
        ("ABCDEFGHIJKLMNOPQRSTU\n1 1 1 1 1 2\n1\nEND\n", "a name of 21 characters"),
        ("A\n1 11 1 1 1 2\n1 0 0 0 0 0 0 0 0 0 0\nEND\n", "over the contest's 10 × 10"),
    ] {
        PROGRAM.run(&["validate"], input).expect(1).says(violation).says("1 violation");
    }
}

#[test]
fn check_takes_any_shortest_route_and_names_the_first_illegal_roll() {
    PROGRAM.check(&[], TWO_ROUTES, "A\n  (1,2),(1,3),(1,2)\n").expect(0);
    for (answer, verdict) in [
        ("A\n  (1,2),(1,3),\n  (1,2)\n", "badly formatted"),
        ("A (1,2), (1,3), (1,2)\n", "badly formatted"),
        (
            "A\n  (1,2),(2,2),(1,2)\n",
            "roll 1, from (1,2) to (2,2), is illegal: that is off the map",
        ),
        (
            "A\n  (1,2),(1,3),(1,1)\n",
            "roll 2, from (1,3) to (1,1), is illegal: the squares are not neighbours",
        ),
        (
            "A\n  (1,2),(1,3),(1,2),(1,1),(1,2)\n",
            "roll 3, from (1,2) to (1,1), is illegal: the route ended",
        ),
        ("A\n  (1,2),(1,3)\n", "without coming back"),
        ("B\n  (1,2),(1,3),(1,2)\n", "not the name `A`"),
        ("A\n  No Solution Possible\n", "expected a route of 2 rolls"),
    ] {
        PROGRAM.check(&[], TWO_ROUTES, answer).expect(1).says(verdict);
    }
    PROGRAM
        .check(&[], "A\n2 2 1 1 1 2\n-1 -1\n-1 -1\nEND\n", "A\n  (1,1),(1,2),(2,2),(2,1),(1,1)\n")
        .expect(1)
        .says("2 rolls too long");
}

#[test]
fn a_skipped_maze_does_not_spoil_the_later_verdicts() {
    let answers = fixtures::read::<Maze>("sample.out");
    let ran = PROGRAM.check(
        &[],
        &fixtures::read::<Maze>("sample.in"),
        &answers[answers.find("DICEMAZE2").unwrap()..],
    );
    ran.expect(1).says("case 1: missing").says("case 2: right\ncase 3: right\n");
}

#[test]
fn play_says_why_a_roll_is_illegal() {
    let mut player = playing::player::<Maze>("A 1 2 1 1 1 2 -1 4 END");
    assert!(
        playing::screen(&mut player, "d", 80, 24)
            .contains("that square shows 4, and the top of the die shows 1")
    );
}
