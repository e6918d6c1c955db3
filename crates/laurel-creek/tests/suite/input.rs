//! Reading boards, tidy or not.

use laurel_creek::{Board, Cell, Grid, Parse, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use testkit::fixtures;
use testkit::untidy::{self, Respelling, assert_reads_as, assert_refused, count_cases};

const FILE: &str = "1\n2 5\nB-S.E\n.....\n";
const TITLE_WARNING: &str = "skipped a title above the first board";

const RESPELLINGS: &[Respelling] = &[
    Respelling { plain: "S", other: "s" },
    Respelling { plain: "B", other: "b" },
    Respelling { plain: "E", other: "e" },
    Respelling { plain: "|", other: "¦" },
    Respelling { plain: "|", other: "│" },
    Respelling { plain: "...", other: "…" },
    Respelling { plain: "-", other: "–" },
    Respelling { plain: "-", other: "−" },
];

prop_compose! {
    /// Its wood lies anywhere, since the reader takes loose wood too.
    fn any_board()(
        cols in 1..9_usize,
        rows in 1..6_usize,
        cells in vec(select(&[Cell::Water, Cell::Stump, Cell::Across, Cell::Along][..]), 1..40),
        begin: Index,
        end: Index,
    ) -> Board {
        let size = Size::new(if cols == 1 { rows + 1 } else { rows }, cols);
        let mut cells = Vec::from_iter(cells.into_iter().cycle().take(size.area() - 2));
        cells.insert(begin.index(cells.len() + 1), Cell::Begin);
        cells.insert(end.index(cells.len() + 1), Cell::End);
        Board::new(Grid::new(size, cells).unwrap()).unwrap()
    }
}

prop_compose! {
    fn any_file()(
        boards in vec(any_board(), 1..=3),
        style in untidy::any_grid_style(RESPELLINGS),
        saving in untidy::any_saving(),
    ) -> (Vec<Board>, Vec<u8>) {
        let file = style.save(&boards, &saving);
        (boards, file)
    }
}

proptest! {
    #![proptest_config(testkit::seeded(3000))]

    #[test]
    fn printing_keeps_the_boards(boards in vec(any_board(), 0..=3)) {
        prop_assert_eq!(Board::parse_file(Board::write_file(&boards)), Ok(boards));
    }

    #[test]
    fn any_mix_of_untidy_forms_keeps_the_boards((boards, file) in any_file()) {
        prop_assert_eq!(Board::parse_file(&file), Ok(boards), "{:?}", String::from_utf8_lossy(&file));
        untidy::assert_read_safely::<Board>(&file);
    }

    #[test]
    fn no_damage_causes_a_panic(file in untidy::damaged(any_file().prop_map(|(_, file)| file))) {
        untidy::assert_read_safely::<Board>(&file);
    }

    #[test]
    fn no_bytes_cause_a_panic(noise: Vec<u8>) {
        untidy::assert_read_safely::<Board>(&noise);
    }
}

#[test]
fn a_title_may_use_any_letters() {
    for title in [
        "Test cases",
        "BEST",
        "Bees",
        "See.",
        "Sets 1",
        "--- Bees ---",
        "Sample\n------",
        "T1\n--",
        "Sample\n......",
        "Sample\n——————",
        "------\nSample\n- - -",
        "2008 11 Sets of tests",
    ] {
        let warnings = assert_reads_as::<Board>(&format!("{title}\n{FILE}"), FILE);
        assert_eq!(warnings, vec![TITLE_WARNING; title.lines().count()]);
    }
}

#[test]
fn a_board_without_a_size_line_loses_no_row_to_a_title() {
    for title in ["Test cases", "Tests", "Bees", "Sample\n------"] {
        assert_reads_as::<Board>(&format!("{title}\nB-S.E\n.....\n"), FILE);
    }
    assert_reads_as::<Board>("BSE\n...\n", "1\n2 3\nBSE\n...\n");
    assert_reads_as::<Board>("1\n...\nB-E\n", "1\n2 3\n...\nB-E\n");
    assert_refused::<Board>("S-SX-S\nB...E\n", 1, "`X` is not a cell");
    assert_refused::<Board>("Input: S---S\nB...E\n", 1, "`I` is not a cell");
}

#[test]
fn a_line_that_holds_a_board_is_no_title() {
    for line in ["Input: 1 3 B-E", "`1 3 B-E`", "1,3,B-E"] {
        assert_refused::<Board>(&format!("{line}\n{FILE}"), 1, "expected a board's size line");
    }
    assert_refused::<Board>(&format!("B-SSS-E\n{FILE}"), 1, "must be alone");
    assert_refused::<Board>("BxE\n0\n", 1, "`x` is not a cell");
}

#[test]
fn the_size_settles_joined_rows() {
    for file in [
        "1 2 5 B-S.E .....",
        "2 5 B-S.E .....",
        "1 2 5\nB-S.E\n.....\n",
        "1\n2 5 B-S.E\n.....\n",
        "1 2\n5 B-S.E .....\n",
        "1\n2 5\nB-S.E.....\n",
    ] {
        assert!(assert_reads_as::<Board>(file, FILE).is_empty());
    }
    assert_refused::<Board>("1 2 5 B-S.E ....", 1, "this row has 4 cells");
    assert_refused::<Board>("2 2 5 B-S.E 1 3 B-E", 1, "the board ends after 1 of 2 rows");
    assert_refused::<Board>("1 1 5 B-S.E .....", 1, "more rows than the 1");
}

#[test]
fn a_count_or_a_size_may_be_a_whole_decimal() {
    for numbers in ["1.0\n2 5", "1\n2.00 5.0", "1.0e+00\n2.0e+00 5.0e+00"] {
        assert!(assert_reads_as::<Board>(&format!("{numbers}\nB-S.E\n.....\n"), FILE).is_empty());
    }
    assert_refused::<Board>("1.5\n1 3\nB-E\n", 1, "found `1.5`");
    assert_refused::<Board>("1\n1 3.5\nB-E\n", 2, "found `1 3.5`");
}

#[test]
fn every_unicode_space_is_a_space() {
    for space in ('\0'..=char::MAX).filter(|&c| c.is_whitespace() && !"\n\r".contains(c)) {
        let file = " 1\n2 5 \nB - S . E\n \n.....\n".replace(' ', &space.to_string());
        assert!(assert_reads_as::<Board>(&file, FILE).is_empty());
    }
}

#[test]
fn a_markdown_table_is_refused() {
    for (line, table) in [
        (1, "| 1 | | |\n| 1 | 3 | |\n| B | - | E |"),
        (3, "1\n1 3\n| B | - | E |"),
        (1, "| B | - | E |"),
        (1, "|B|-|E|\n|-|-|-|\n|.|.|.|"),
        (1, "| B | - | E |\n| --- | --- | --- |\n| . | . | . |"),
    ] {
        assert_refused::<Board>(
            table,
            line,
            "a Markdown table, whose bars cannot be told from logs",
        );
    }
}

#[test]
fn warnings_are_located_and_the_rest_of_a_kind_summed_up() {
    let file = "```\n2\n1 13\nB.|.|.|.|.|.E\n";
    let parsed = Board::parse_file_with_warnings(file).unwrap();
    assert_eq!(Ok(parsed.cases), Board::parse_file(file));

    let places = Vec::from_iter(parsed.warnings.iter().map(|it| (it.line, it.column)));
    assert_eq!(places, [(1, 1), (2, 1), (4, 3), (4, 5), (4, 7), (4, 9)]);
    let said = Vec::from_iter(parsed.warnings.iter().map(ToString::to_string));
    assert_eq!(said[0], "line 1, column 1: skipped a Markdown code fence; delete the line");
    assert_eq!(said[5], "line 4, column 9: 2 more of this kind: loose wood");
}

#[test]
fn a_tidy_file_has_no_warnings_and_a_broken_one_has_its_fault() {
    assert_eq!(Board::parse_file_with_warnings(FILE).unwrap().warnings, []);
    for broken in ["", "Title\n1 3\nB=E\n"] {
        assert_eq!(Board::parse_file_with_warnings(broken).err(), Board::parse_file(broken).err());
    }
}

#[test]
fn a_board_must_fit_the_room() {
    assert_eq!(count_cases::<Board>(FILE, 10), Ok(1));
    assert!(count_cases::<Board>(FILE, 9).unwrap_err().contains("needs 10 bytes"));
}

/// None of these would finish if reading were quadratic.
#[test]
fn reading_is_linear() {
    const MANY: usize = 50_000;
    let count = |file: &str| count_cases::<Board>(file, usize::MAX);
    assert_eq!(count(&"1 3 B-E ".repeat(MANY)), Ok(MANY));
    for filler in ["```\n", " \u{2009}\n", " "] {
        let filler = filler.repeat(MANY);
        assert_eq!(count(&format!("{filler}1\n{filler}1 3\nB-E\n{filler}")), Ok(1));
    }
}

#[test]
fn messages() {
    let prefixes = ["refused-", "untidy-", "warned-"];
    let messages = prefixes.map(|prefix| fixtures::messages::<Board>(&crate::PROGRAM, prefix));
    insta::assert_snapshot!(messages.concat());
}
