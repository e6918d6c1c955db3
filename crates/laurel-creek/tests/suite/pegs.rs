//! Cards, and the files of other plank solvers.

use laurel_creek::{Board, Cell, Metric, Options, Parse, Pos};
use proptest::prelude::*;
use proptest::sample::select;
use testkit::untidy::{self, assert_reads_as, assert_refused};
use testkit::{fixtures, naive};

use crate::PROGRAM;

const CARD: &str = "card First steps\nfrom 2 to I\nstumps G\nplanks 2-G\n";
/// One board in three formats. Its second row of cells is blank, and its last is missing.
const CELLS: &str = "5 5\n..B-S\n.....\nE.S.S\n.....\n.....\n";
const MAP: &str = "# a comment\nsize 3 3 # pegs\nmap\n  S-*\n\n# another\nT * *\n";
const LM_SOLVE: &str =
    "Dims = (3,3)\nlayout = <<EOF\n XX    \nGXX\nEOF\nPlanks = [\n ((1,0) -> (2, 0)),\n]\n";

fn board(text: &str) -> Board {
    text.parse().unwrap_or_else(|fault| panic!("{fault}\n{text}"))
}

#[test]
fn each_format_gives_its_cells() {
    assert_eq!(board(MAP).to_string(), CELLS);
    assert_eq!(board(LM_SOLVE).to_string(), CELLS);
    let rows = [".........\n".repeat(4), "..E......\n".into(), ".........\n".repeat(3)].concat();
    let rows = rows + "..S......\n" + &"..|......\n".repeat(3) + "..B......\n";
    assert_eq!(board(CARD).to_string(), format!("13 9\n{rows}"));
}

#[test]
fn cards_are_read_as_people_type_them() {
    for typed in [
        "from 2 to I\nplanks 2-G",
        "FROM 2, TO i\nStumps: g, G\nPlanks: g – 2",
        "From the box\n```\nCard\nplanks 2G\n\nto I\nfrom 2\n```\n",
        "from 2 to I stumps G planks 2-G # a long one",
        "Planks:\n2-G\nfrom 2 to I",
        "From A to Z\nPlank puzzles\ncard A\nfrom 2 to I\nplanks 2-G",
    ] {
        assert_eq!(board(typed).grid(), board(CARD).grid(), "{typed}");
    }
    assert_eq!(board("from 1 to Z planks 1-A"), board("from 1 to 0 planks 1-A"));
}

#[test]
fn pegs_may_be_run_together() {
    let spaced = board("from 2 to M\nstumps G L S\nplanks G-L 2-G");
    for lists in ["stumps GL S\nplanks GL 2G", "stumps GLS planks GL2G", "stumps gls\nplanks gl2g"]
    {
        assert_eq!(board(&format!("from 2 to M\n{lists}")), spaced, "{lists}");
    }
}

#[test]
fn a_title_may_begin_with_the_word_card() {
    let tidy = Board::write_file(&[board(CARD)]);
    for titles in ["Card collection\n", "CARD SET 1\n=====\nPlank puzzles\nCard: by Ann\n"] {
        let warnings = assert_reads_as::<Board>(&format!("{titles}\n{CARD}"), &tidy);
        assert_eq!(warnings[0], "skipped a title above the first board");
        assert_eq!(warnings.len(), titles.lines().count());
        assert_eq!(board(&format!("{titles}{CARD}")), board(CARD));
    }
}

#[test]
fn a_title_does_not_make_a_contest_file_a_card() {
    for title in ["From B to E", "size 3 1", "Planks = 1", "map"] {
        assert_eq!(board(&format!("{title}\n1\n1 3\nB-E\n")), board("1 3\nB-E"), "{title}");
    }
}

#[test]
fn faults_are_placed() {
    for (file, line, cause) in [
        ("from 2 to I\nplanks 2-L", 2, "hexagonal"),
        ("size 2 2\nmap\nS\n \\\n  T", 4, "hexagonal"),
        (&LM_SOLVE.replace("(2, 0)", "(2,1)"), 7, "hexagonal"),
        ("from 2 to I\nplnks 2-G", 2, "`plnks` is not a peg"),
        ("stumps G?\nfrom 2 to I\nplanks 2-G", 1, "`?` is not a peg"),
        ("stumps G and H\nfrom 2 to I\nplanks 2-G", 1, "`and` is not a peg"),
        ("from 2 to I\nstumps none", 2, "`none` is not a peg"),
        ("from 2 to I\nstumps G\nPLNKS 2G", 3, "`PLNKS` is not a peg"),
        ("from 2 to I\nplanks 2GL", 2, "`2GL` is not a peg"),
        ("card a\nfrom 2 to I\ncard b\ncard c\nfrom 2 to I", 3, "no `from`"),
        ("logs 2-G\nfrom 2 to I", 1, "`logs` is not a keyword"),
        ("from 2 to I\nplanks 2-", 2, "only one end"),
        ("from 2 to I\nstumps F\nplanks 2-G", 3, "passes over a stump"),
        ("from 2 to I\nplanks 2-G\nA-K", 3, "crosses another"),
        ("from 2 to I\nplanks 2-G G-2", 2, "lies on another"),
        ("from 2 to I\nfrom 3 to J", 2, "a second start"),
        ("card\nfrom 2\nplanks 2-G", 1, "no `to`"),
        ("from 2 to 2", 1, "same peg"),
        ("size 3 1\nmap\nS-* T *", 3, "off the map"),
        ("size 3 1\nmap\nS* T", 3, "between two pegs"),
        ("size 3 1\nmap\nS-* *", 1, "no goal"),
        ("size 3 1\nmap\nS-S T", 3, "a second start"),
        ("size 3 1\nmap\nS-o T", 3, "`o` is not a cell"),
        ("size 0 1\nmap", 1, "from 1 to 128 pegs"),
        (&LM_SOLVE.replace("(1,0)", "(0,0)"), 7, "passes over a stump"),
        (&LM_SOLVE.replace("(2, 0)", "(0,0)"), 7, "no stump at this end"),
        (&LM_SOLVE.replace("(2, 0)", "(3,0)"), 7, "off the board"),
        (&LM_SOLVE.replace("\nEOF", ""), 2, "ends the rows"),
        (&LM_SOLVE.replace("]", ""), 7, "the input ends"),
        (&LM_SOLVE.replace("Dims = (3,3)", ""), 2, "no `Dims`"),
    ] {
        assert_refused::<Board>(file, line, cause);
    }
}

proptest! {
    #![proptest_config(testkit::seeded(2000))]

    #[test]
    fn any_saving_and_indentation_will_do(
        file in select(&[CARD, MAP, LM_SOLVE][..]),
        indent in select(&["", "  ", "\t"][..]),
        line_end in select(&["\n", "\r\n", "\r", " \n"][..]),
    ) {
        let saved = String::from_iter(file.lines().map(|line| format!("{indent}{line}{line_end}")));
        let boards = Board::parse_file(format!("\u{FEFF}{saved}{line_end}{saved}")).unwrap();
        prop_assert_eq!(boards, [board(file), board(file)]);
    }

    #[test]
    fn damage_is_never_a_panic(
        file in untidy::damaged(select(&[CARD, MAP, LM_SOLVE][..]).prop_map(Vec::from)),
    ) {
        untidy::assert_read_safely::<Board>(&file);
    }
}

#[test]
fn a_board_is_spoken_of_as_it_was_written() {
    let card = CARD.replace("stumps G", "stumps Y");
    let explained = PROGRAM.run(&["explain", "--format=json"], &card).expect(0);
    explained.says("from 2 to I").says("2G-GI");
    PROGRAM
        .run(&["analyze"], &card)
        .expect(0)
        .says("First steps, a board of 7 × 5 pegs")
        .says("removable stumps          1: Y");
    PROGRAM
        .run(&["explain", "--format=json"], "from 2 to J planks 2-G")
        .says("into J")
        .says("G–J needs 3");
    PROGRAM.run(&["explain", "--format=json"], MAP).says("B, at (1,2), to E, at (2,1)");
    for file in [CARD, MAP, LM_SOLVE] {
        PROGRAM.run(&["validate"], file).expect(1).says("the contest has a size");
        #[cfg(feature = "serde")]
        testkit::storing::assert_restored(&board(file));
    }
}

#[test]
fn generated_cards_fit_the_toy() {
    let flags = "--seed 1 --preset river-crossing --cards --metric placements --unique --tight \
                 --graded --count 4 --min-cost 3 --max-cost 12";
    let file =
        testkit::designing::generate(&PROGRAM, &Vec::from_iter(flags.split_whitespace()).join(" "));
    assert!(file.starts_with("card Crossing 1\nfrom "), "{file}");
    let options = Options::default().metric(Metric::Placements);
    let cards = Board::parse_file(&file).unwrap();
    let costs = Vec::from_iter(cards.iter().map(|card| naive::cost(card, options).unwrap()));
    assert_eq!(costs, [3, 6, 9, 12]);
    for card in cards {
        let grid = card.grid();
        let begins_a_plank = |&(pos, &cell): &(Pos, &Cell)| match cell {
            Cell::Across => grid[Pos::new(pos.row, pos.col - 1)].is_stump(),
            Cell::Along => grid[Pos::new(pos.row - 1, pos.col)].is_stump(),
            _ => false,
        };
        assert!((2..=6).contains(&grid.iter().filter(begins_a_plank).count()), "{card}");
        let on_banks = card.stumps().iter().filter(|stump| stump.row % 12 == 0);
        assert!(on_banks.eq([&card.end(), &card.begin()]), "{card}");
    }
}

/// These boards' costs come from the generator's own state graph, and never from the solver.
#[test]
fn long_routes_on_large_boards_are_as_long_as_was_asked() {
    let options = Options::default().metric(Metric::Placements);
    let flags = "--seed 1 --size 21x21 --logs 3 --metric placements --min-cost 45";
    let made = board(&testkit::designing::generate(&PROGRAM, flags));
    assert!(naive::cost(&made, options).unwrap() >= 45);

    let record = board(&fixtures::read::<Board>("most-placements.in"));
    let confirmed = naive::cost(&record, options).unwrap();
    assert_eq!(format!("{confirmed}\n"), fixtures::read::<Board>("most-placements.out"));
}
