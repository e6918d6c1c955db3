//! Reading mazes, tidy or not.

use dice_maze::{Die, Face, Grid, Maze, Parse, Size, Square};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use testkit::fixtures;
use testkit::untidy::{self, assert_reads_as, assert_refused, count_cases};

const FILE: &str = "A\n1 2 1 1 1 2\n-1 -1\nEND\n";

fn named(name: &str) -> String {
    FILE.replacen('A', name, 1)
}

fn any_die() -> impl Strategy<Value = Die> {
    let die = |(top, front)| Die::new(Face::new(top)?, Face::new(front)?);
    (1..=6_u8, 1..=6_u8).prop_filter_map("the faces share an edge", die)
}

prop_compose! {
    /// Some are large enough for their squares to be read in blocks.
    fn any_maze()(
        name in "M[A-Z0-9]{0,8}",
        rows in 1..6_usize,
        cols in prop_oneof![3 => 1..8_usize, 1 => 10..40_usize],
        values in vec(-1..=6_i64, 1..40),
        start: Index,
        die in any_die(),
    ) -> Maze {
        let size = Size::new(rows, cols);
        let value_at = |pos| values[size.index(pos) % values.len()];
        let squares = Grid::from_fn(size, |pos| Square::new(value_at(pos)).unwrap());
        Maze::new(name, squares, size.pos(start.index(size.area())), die).unwrap()
    }
}

#[derive(Clone, Debug)]
enum Layout {
    /// Each line has this between its words, and that many times more at its end.
    Lines {
        separator: &'static str,
        empty_cells: usize,
    },
    OneLine {
        separator: &'static str,
    },
    MarkdownTable {
        is_padded: bool,
    },
}

/// A way to write mazes.
#[derive(Clone, Debug)]
struct Style {
    layout: Layout,
    star: &'static str,
    fractions: Vec<&'static str>,
    ending: &'static str,
}

impl Style {
    fn write(&self, mazes: &[Maze]) -> String {
        let lines = self.words(mazes);
        match self.layout {
            Layout::Lines { separator, empty_cells } => {
                let padding = separator.repeat(empty_cells);
                lines.iter().map(|words| words.join(separator) + &padding + "\n").collect()
            }
            Layout::OneLine { separator } => lines.concat().join(separator),
            Layout::MarkdownTable { is_padded } => {
                let bar = if is_padded { " | " } else { "|" };
                let row = |words: &Vec<String>| format!("{bar}{}{bar}\n", words.join(bar));
                let mut rows = Vec::from_iter(lines.iter().map(row));
                rows.insert(1, format!("{bar}---{bar}:-:{bar}\n"));
                rows.concat()
            }
        }
    }

    /// The words of each line.
    fn words(&self, mazes: &[Maze]) -> Vec<Vec<String>> {
        let mut fractions = self.fractions.iter().cycle();
        let mut lines = Vec::new();
        for line in Maze::write_file(mazes).lines() {
            let mut words = Vec::new();
            for word in line.split(' ') {
                words.push(self.respelled(word, fractions.next().unwrap()));
            }
            lines.push(words);
        }
        lines
    }

    fn respelled(&self, word: &str, fraction: &str) -> String {
        match word {
            "END" => self.ending.to_owned(),
            "-1" if self.star == "*" => self.star.to_owned(),
            "-1" => format!("{}{fraction}", self.star),
            name if name.starts_with('M') => name.to_owned(),
            number => format!("{number}{fraction}"),
        }
    }
}

fn any_separator() -> impl Strategy<Value = &'static str> {
    prop_oneof![select(untidy::BLANKS), select(&[",", ";", ", "][..])]
}

prop_compose! {
    fn any_style()(
        layout in prop_oneof![
            3 => (any_separator(), 0..3_usize)
                .prop_map(|(separator, empty_cells)| Layout::Lines { separator, empty_cells }),
            1 => any_separator().prop_map(|separator| Layout::OneLine { separator }),
            1 => any::<bool>().prop_map(|is_padded| Layout::MarkdownTable { is_padded }),
        ],
        star in select(&["-1", "*", "−1", "–1"][..]),
        fractions in prop_oneof![Just(vec![""]), untidy::pattern(select(untidy::FRACTIONS))],
        ending in select(&["END", "end", ""][..]),
    ) -> Style {
        Style { layout, star, fractions, ending }
    }
}

prop_compose! {
    fn any_file()(
        mazes in vec(any_maze(), 1..=4),
        style in any_style(),
        saving in untidy::any_saving(),
    ) -> (Vec<Maze>, Vec<u8>) {
        let file = saving.save(&style.write(&mazes));
        (mazes, file)
    }
}

proptest! {
    #![proptest_config(testkit::seeded(3000))]

    #[test]
    fn printing_keeps_the_mazes(mazes in vec(any_maze(), 0..=4)) {
        prop_assert_eq!(Maze::parse_file(Maze::write_file(&mazes)), Ok(mazes));
    }

    #[test]
    fn any_mix_of_untidy_forms_keeps_the_mazes((mazes, file) in any_file()) {
        // A file that the judge can read keeps any other space beside a name as part of it.
        let read = Maze::parse_file(&file).map(|read| Vec::from_iter(read.iter().map(trimmed)));
        prop_assert_eq!(read, Ok(mazes), "{:?}", String::from_utf8_lossy(&file));
        untidy::assert_read_safely::<Maze>(&file);
    }

    #[test]
    fn no_damage_causes_a_panic(file in untidy::damaged(any_file().prop_map(|(_, file)| file))) {
        untidy::assert_read_safely::<Maze>(&file);
    }

    #[test]
    fn no_bytes_cause_a_panic(noise: Vec<u8>) {
        untidy::assert_read_safely::<Maze>(&noise);
    }
}

fn trimmed(maze: &Maze) -> Maze {
    Maze::new(maze.name().trim(), maze.squares().clone(), maze.start(), maze.die()).unwrap()
}

#[test]
fn a_name_is_never_altered() {
    for name in [
        "a,b",
        "A,,",
        "a|b|",
        "*",
        "-1",
        "1.0",
        "end",
        "```",
        "---",
        "\u{A0}x",
        "Maze 2",
        "2.0 beta",
        "Test 1 2 3",
        "END GAME",
        "Sample Input",
    ] {
        let file = format!("{name}\n1 2 1 1 1 2\n-1 -1\n{}", named(name));
        let mazes = Maze::parse_file(file).unwrap();
        assert_eq!(Vec::from_iter(mazes.iter().map(Maze::name)), [name; 2]);
    }
}

#[test]
fn a_tidy_start_is_read_as_the_rest_of_the_file_requires() {
    for name in [",,A", "A;", "```", "|A", "---"] {
        for rest in ["B\n1 1 1 1 1 2\n*\nEND\n", "|B|\n|1|1|1|1|1|2|\n|1|\n"] {
            let file = format!("{name}\n1 1 1 1 1 2\n1\n{rest}");
            untidy::assert_read_safely::<Maze>(file.as_bytes());
        }
    }
}

#[test]
fn only_a_whole_decimal_is_a_number() {
    for numbers in ["1.0 2.00 1 1 1 2\n-1 -1", "1 2 1 1 1 2\n-1.0 -1.000000e+00"] {
        assert!(assert_reads_as::<Maze>(&format!("A\n{numbers}\nEND\n"), FILE).is_empty());
    }
    assert_refused::<Maze>("A\n1 2 1 1 1.5 2\n-1 -1\nEND\n", 2, "found `1.5`");
    assert_refused::<Maze>("A\n1 2 1 1 1 2\n-1 1.01\nEND\n", 3, "`1.01` is not a square");
}

#[test]
fn a_line_that_holds_a_maze_is_no_title() {
    for line in [
        "1.5 2.5 1.5 1.5 1.5 2.5",
        "1. 2. 1. 1. 1. 2.",
        "\"1\",\"2\",\"1\",\"1\",\"1\",\"2\"",
        "1/2/1/1/1/2",
        "1\u{200B}2\u{200B}1\u{200B}1\u{200B}1\u{200B}2",
        "１ ２ １ １ １ ２",
        "rows=1 cols=2 row=1 col=1 top=1 front=2",
        "{\"name\": \"B\", \"size\": [1, 2], \"start\": [1, 1], \"die\": [1, 2]}",
    ] {
        assert_refused::<Maze>(&format!("B\n{line}\n{FILE}"), 2, "holds a maze's numbers");
    }
}

#[test]
fn a_title_may_have_numbers_in_it() {
    for title in [
        "1999 World Finals",
        "1. Sample",
        "Saved 2024-03-05 02:01:03",
        "col1,col2,col3,col4,col5,col6,col7",
        "# Test 1\n========",
    ] {
        let warnings = assert_reads_as::<Maze>(&format!("{title}\n{FILE}"), FILE);
        assert_eq!(warnings, vec!["skipped a title above the first maze"; title.lines().count()]);
    }
}

#[test]
fn no_file_is_skipped_to_silence() {
    assert_refused::<Maze>("A\n1x2\n(1,1)\nEND\n", 2, "no maze could be read");
    assert_refused::<Maze>(&format!("END\n{FILE}"), 3, "no maze could be read");
    assert_reads_as::<Maze>("Sample Input\nEND\n", "END\n");
}

#[test]
fn every_unicode_space_is_a_space() {
    for space in ('\0'..=char::MAX).filter(|&c| c.is_whitespace() && !" \n\r".contains(c)) {
        let file = " A \n1 2 1 1 1 2\n-1 -1\nEND\n".replace(' ', &space.to_string());
        assert!(assert_reads_as::<Maze>(&file, FILE).is_empty());
    }
}

#[test]
fn each_invisible_character_in_a_name_is_named() {
    for c in "\u{200B}\u{200D}\u{AD}\u{FEFF}\u{202E}\u{FE0F}\u{3164}\u{E0041}\x1B\u{A0}".chars() {
        let file = named(&format!("A{c}"));
        let warnings = assert_reads_as::<Maze>(&file, &file);
        let code = format!("U+{:04X}", u32::from(c));
        assert!(warnings.len() == 1 && warnings[0].contains(&code), "{code}: {warnings:?}");
    }
    let twice = named("\u{200B}A\u{2060}");
    assert_eq!(assert_reads_as::<Maze>(&twice, &twice).len(), 2);
    for visible in ["Maze 2", "迷路\u{3000}2", "Cafe\u{301}"].map(named) {
        assert!(assert_reads_as::<Maze>(&visible, &visible).is_empty());
    }
}

#[test]
fn a_markdown_table_is_read_unless_a_cell_is_missing() {
    for table in [
        "| A | |\n|---|---|\n| 1 | 2 | 1 | 1 | 1 | 2 |\n| -1 | * | |\n| END |",
        "| | |\n|:-|-:|\n|A|1|2|1|1|1|2|-1|-1|\n\nEND",
        "A\n\n1 | 2 | 1 | 1 | 1 | 2\n--- | ---\n-1 | -1\n\nEND",
    ] {
        assert!(assert_reads_as::<Maze>(table, FILE).is_empty());
    }
    let header = "| A |\n|---|\n| 2 | 2 | 1 | 1 | 1 | 2 |";
    for (rows, cause) in [
        ("| 1 | | 1 |\n| 1 | 1 |", "a cell is missing"),
        ("| | 1 |\n| 1 | 1 |", "a cell is missing"),
        ("| 1 | - | 1 |\n| 1 | 1 |", "a cell is missing"),
        ("| 1 | 1 | 1 |\n| 1 |", "this row has 3 squares"),
    ] {
        assert_refused::<Maze>(&format!("{header}\n{rows}\nEND"), 4, cause);
    }
}

#[test]
fn an_empty_cell_in_a_header_is_named() {
    assert_refused::<Maze>("A\n3,,1,2,5,1\n-1,2,4\n", 2, "a cell is missing");
}

#[test]
fn a_maze_must_fit_the_room() {
    assert_eq!(count_cases::<Maze>(FILE, 2), Ok(1));
    let fault = count_cases::<Maze>(FILE, 1).unwrap_err();
    assert!(fault.contains("needs 2 bytes") && fault.contains("`--memory-limit`"), "{fault}");
    assert!(count_cases::<Maze>(&named(&"A".repeat(2000)), 1000).is_err());
}

#[test]
fn in_a_file_that_is_not_utf8_only_a_name_that_is_not_ascii_is_warned_of() {
    let maze = b"\n1 2 1 1 1 2\n-1 -1\n";
    let file = [&b"Caf\xE9"[..], maze, b"Cafe", maze, b"END\n"].concat();
    let parsed = Maze::parse_file_with_warnings(file).unwrap();
    assert_eq!(Vec::from_iter(parsed.cases.iter().map(Maze::name)), ["Café", "Cafe"]);
    assert_eq!(Vec::from_iter(parsed.warnings.iter().map(|warning| warning.line)), [1]);
}

#[test]
fn a_name_that_is_not_utf8_counts_against_the_memory_limit() {
    // Each byte becomes three. The first is too large to decode, and the second to hold as well.
    for (len, cause) in [(15 << 20, "not enough memory to decode"), (6 << 20, "this maze needs")] {
        let file = [&vec![0x80; len][..], &FILE.as_bytes()[1..]].concat();
        crate::PROGRAM
            .run(&["--memory-limit=1M"], file)
            .expect(2)
            .says(cause)
            .says("--memory-limit");
    }
}

/// None of these would finish if reading were quadratic.
#[test]
fn reading_is_linear() {
    const MANY: usize = 50_000;
    let count = |file: &str| count_cases::<Maze>(file, usize::MAX);
    for maze in ["A,1,2,1,1,1,2,-1,-1,", "1.0 1 2 1 1 1 2 * * ", "|A|1|2|1|1|1|2|-1|-1"] {
        assert_eq!(count(&maze.repeat(MANY)), Ok(MANY));
    }
    for filler in ["```\n", ",,,\n", "\u{2009}", ", "] {
        let filler = filler.repeat(MANY);
        assert_eq!(count(&format!("{filler}A\n1 1 1 1 1 2\n*\n{filler}{FILE}")), Ok(2));
    }
    for name in ["A\u{200B}", "A ", "A,"] {
        assert_eq!(count(&named(&name.repeat(MANY))), Ok(1));
    }
}

#[test]
fn messages() {
    let prefixes = ["refused-", "untidy-"];
    let messages = prefixes.map(|prefix| fixtures::messages::<Maze>(&crate::PROGRAM, prefix));
    insta::assert_snapshot!(messages.concat());
}
