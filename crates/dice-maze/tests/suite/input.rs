//! Reading mazes, tidy or not.

use dice_maze::{Maze, Parse};
use grid_lab::Rng;
use proptest::prelude::*;
use testkit::{fixtures, untidy};

fn any_file(rng: &mut Rng) -> (Vec<Maze>, Vec<u8>) {
    let mazes = Vec::from_iter(
        (0..rng.between(1, 4)).map(|_| crate::solver::any_maze(rng.one_of([3, 12, 40]), rng)),
    );
    let file = Maze::write_file(&mazes);
    assert_eq!(Maze::parse_file(&file).as_ref(), Ok(&mazes));
    assert_eq!(Maze::parse_file(file.replace('\n', " ")).as_ref(), Ok(&mazes));
    let (separator, star) = (
        rng.one_of([" ", " ", ",", ";", "\t", ", ", "  "]),
        rng.one_of(["-1", "-1", "*", "−1", "–1"]),
    );
    let padding = separator.repeat(rng.below(3));
    let file = file
        .replace("-1", star)
        .replace(' ', separator)
        .replace("\nEND\n", rng.one_of(["\nEND\n", "\nend\n", "\n"]));
    (mazes, untidy::saved(&file.replace('\n', &format!("{padding}\n")), &[" ", "\t"], rng))
}

proptest! {
    #![proptest_config(testkit::seeded(3000))]

    #[test]
    fn printing_and_any_mix_of_untidy_forms_keep_the_mazes(seed: u64) {
        let (mazes, file) = any_file(&mut Rng::new(seed, 0));
        assert_eq!(Maze::parse_file(&file), Ok(mazes), "{}", String::from_utf8_lossy(&file));
    }

    #[test]
    fn no_bytes_cause_a_panic(seed: u64, noise: Vec<u8>) {
        let mut rng = Rng::new(seed, 0);
        untidy::assert_read_safely::<Maze>(&untidy::damaged(any_file(&mut rng).1, &mut rng));
        untidy::assert_read_safely::<Maze>(&noise);
    }
}

#[test]
fn a_name_is_never_altered() {
    for name in [
        "a,b",
        "A,,",
        "*",
        "-1",
        "end",
        "```",
        "\u{A0}x",
        "Maze 2",
        "Test 1 2 3",
        "END GAME",
        "Sample Input",
    ] {
        let file = format!("{name}\n1 2 1 1 1 2\n-1 -1\n{name}\n1 2 1 1 1 2\n-1 -1\nEND\n");
        let names = Vec::from_iter(
            Maze::parse_file(file).unwrap().iter().map(|maze| maze.name().to_owned()),
        );
        assert_eq!(names, [name; 2]);
    }
}

#[test]
fn a_tidy_start_is_read_as_the_rest_of_the_file_requires() {
    for name in [",,A", "A;", "```"] {
        untidy::assert_read_safely::<Maze>(
            format!("{name}\n1 1 1 1 1 2\n1\nB\n1 1 1 1 1 2\n*\nEND\n").as_bytes(),
        );
    }
}

#[test]
fn messages() {
    insta::assert_snapshot!(
        ["refused-", "untidy-"]
            .map(|kind| fixtures::messages::<Maze>(&crate::PROGRAM, kind))
            .concat()
    );
}
