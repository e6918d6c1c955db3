//! Reading levels, tidy or not.

use dungeon_arcade::{Cell, Grid, Level, Parse, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use testkit::fixtures;
use testkit::untidy::{self, Respelling, assert_reads_as, assert_refused, count_cases};

const LEVEL: &str = "2 4\n*.|*\n##|.\n";
const TITLE_WARNING: &str = "skipped a title above the first level";

const RESPELLINGS: &[Respelling] = &[
    Respelling { plain: "|", other: "¦" },
    Respelling { plain: "|", other: "│" },
    Respelling { plain: "...", other: "…" },
];

prop_compose! {
    /// Some are wide enough for the rows to be checked with vectors.
    fn any_level()(
        cols in prop_oneof![3 => 1..6_usize, 1 => 30..70_usize],
        rows in 1..6_usize,
        cells in vec(select(&[Cell::Air, Cell::Wall, Cell::Ladder][..]), 1..40),
        doors: [Index; 2],
    ) -> Level {
        let size = Size::new(if cols == 1 { rows + 1 } else { rows }, cols);
        let mut cells = Vec::from_iter(cells.into_iter().cycle().take(size.area() - 2));
        for door in doors {
            cells.insert(door.index(cells.len() + 1), Cell::Door);
        }
        Level::new(&Grid::new(size, cells).unwrap()).unwrap()
    }
}

prop_compose! {
    fn any_file()(
        levels in vec(any_level(), 1..=3),
        style in untidy::any_grid_style(RESPELLINGS),
        saving in untidy::any_saving(),
    ) -> (Vec<Level>, Vec<u8>) {
        let file = style.save(&levels, &saving);
        (levels, file)
    }
}

proptest! {
    #![proptest_config(testkit::seeded(2000))]

    #[test]
    fn printing_keeps_the_levels(levels in vec(any_level(), 1..=3)) {
        prop_assert_eq!(Level::parse_file(Level::write_file(&levels)), Ok(levels));
    }

    #[test]
    fn any_mix_of_untidy_forms_keeps_the_levels((levels, file) in any_file()) {
        prop_assert_eq!(Level::parse_file(&file), Ok(levels), "{:?}", String::from_utf8_lossy(&file));
        untidy::assert_read_safely::<Level>(&file);
    }

    #[test]
    fn no_damage_causes_a_panic(file in untidy::damaged(any_file().prop_map(|(_, file)| file))) {
        untidy::assert_read_safely::<Level>(&file);
    }

    #[test]
    fn no_bytes_cause_a_panic(noise: Vec<u8>) {
        untidy::assert_read_safely::<Level>(&noise);
    }
}

#[test]
fn a_title_may_be_mostly_cells() {
    for title in [
        "### T1",
        "# 1",
        "###### A ######",
        "**T1**",
        "*** Level 1-3 ***",
        "Test ........",
        "Level\n#####",
        "Level\n*****",
        "Level\n.....",
        "Level\n* * *",
        "| Name | Author |\n|-|-|",
    ] {
        let warnings = assert_reads_as::<Level>(&format!("{title}\n{LEVEL}"), LEVEL);
        assert_eq!(warnings, vec![TITLE_WARNING; title.lines().count()]);
    }
}

#[test]
fn a_level_without_a_size_line_loses_no_row_to_a_title() {
    assert_reads_as::<Level>("### T1\n*.|*\n##|.\n", LEVEL);
    assert_reads_as::<Level>("Level\n#####\n*.|*\n##|.\n", LEVEL);
    assert_reads_as::<Level>("Wall\n####\n*..*\n", "2 4\n####\n*..*\n");
    assert_refused::<Level>("..o.\n*##*\n", 1, "`o` is not a cell");
    assert_refused::<Level>("..o..\n*##*\n", 1, "`o` is not a cell");
    assert_refused::<Level>(".... top\n*##*\n", 1, "`t` is not a cell");
    assert_refused::<Level>("Level\n...\n*##*\n", 3, "the first row has 3");
}

#[test]
fn a_line_that_holds_a_level_is_no_title() {
    for line in ["Input: 1 3 *.*", "`1 3 *.*`", "[1, 3, \"*.*\"]"] {
        assert_refused::<Level>(&format!("{line}\n{LEVEL}"), 1, "expected a level's size line");
    }
    assert_refused::<Level>(&format!("....\n*..*\n{LEVEL}"), 2, "must be alone");
    assert_refused::<Level>(&format!("**\n{LEVEL}"), 1, "must be alone");
}

#[test]
fn the_size_settles_joined_rows() {
    for file in ["2 4 *.|* ##|.", "2 4 *.|*\n##|.", "2 4\n*.|* ##|.", "2\n4 *.|*##|."] {
        assert!(assert_reads_as::<Level>(file, LEVEL).is_empty());
    }
    assert_reads_as::<Level>("1 2 ** 1 3\n*.* 2 1 * *", "1 2\n**\n1 3\n*.*\n2 1\n*\n*\n");
}

#[test]
fn a_swapped_size_is_not_taken_for_joined_rows() {
    for file in ["4 2\n*.|*\n##|.\n", "4 2\n* . | *\n# # | .\n", "3 1\n*|*\n"] {
        assert_refused::<Level>(file, 2, "but the size line says");
    }
}

#[test]
fn a_markdown_table_is_refused() {
    for (line, table) in [
        (1, "| 1 | 3 |\n| * | . | * |"),
        (1, "|1|3|\n|*|.|*|"),
        (1, "| 1 | 3 | |\n|---|---|---|\n| * | . | * |"),
        (2, "1 3\n| * | . | * |"),
        (1, "| * | . | * |\n| # | # | # |"),
        (1, "| a | b | c |\n|:-:|:-:|:-:|\n| * | \\| | * |"),
        (1, "|one|two|three|\n|---|---|---|\n|*|.|*|"),
        (1, "* | . | *\n--- | --- | ---\n# | # | #"),
    ] {
        assert_refused::<Level>(
            table,
            line,
            "a Markdown table, whose bars cannot be told from ladders",
        );
    }
}

#[test]
fn ladders_that_only_look_like_a_table_are_read() {
    assert_reads_as::<Level>("1 5\n| * | * |", "1 5\n|*|*|\n");
    assert_reads_as::<Level>("|*|*|", "1 5\n|*|*|\n");
}

#[test]
fn a_level_must_fit_the_room() {
    // Each row takes two bytes.
    for file in [LEVEL, "*.|*\n##|.\n"] {
        assert_eq!(count_cases::<Level>(file, 4), Ok(1));
        let fault = count_cases::<Level>(file, 3).unwrap_err();
        assert!(fault.contains("needs 4 bytes") && fault.contains("`--memory-limit`"), "{fault}");
    }
    assert!(count_cases::<Level>("20000 20000\n", 64 << 20).unwrap_err().contains("needs 96 MiB"));
}

/// None of these would finish if reading were quadratic.
#[test]
fn reading_is_linear() {
    const MANY: usize = 50_000;
    let count = |file: &str| count_cases::<Level>(file, usize::MAX);
    assert_eq!(count(&"2 2 *. .* ".repeat(MANY)), Ok(MANY));
    assert_eq!(count(&format!("{}{LEVEL}", "1 2 a ".repeat(MANY))), Ok(1));
    assert_eq!(count(&format!("20000 200 **{}", "#".repeat(20_000 * 200 - 2))), Ok(1));
}

#[test]
fn messages() {
    let prefixes = ["refused-", "untidy-"];
    let messages = prefixes.map(|prefix| fixtures::messages::<Level>(&crate::PROGRAM, prefix));
    insta::assert_snapshot!(messages.concat());
}
