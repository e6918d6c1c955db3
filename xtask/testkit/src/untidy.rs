//! Files as people save them, and files that are no puzzles at all.
//!
//! Each strategy here shrinks toward the contest's own format.

use std::fmt::Debug;

use grid_core::text::{Departures, Text};
use grid_core::{CaseReader, Parse};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

pub use crate::safety::assert_read_safely;

/// Blanks that may pad a line or stand between words. The first is the contest's.
pub const BLANKS: &[&str] = &[" ", "\t", "  ", "\u{A0}", "\u{2009}", "\u{3000}"];
/// What may follow a whole number and leave it whole. The first is the contest's.
pub const FRACTIONS: &[&str] = &["", ".0", ".00", ".000e+00", "E+00"];

const TITLES: &[&str] =
    &["Sample Input", "Vstup:", "## Input 1", "### T1", "Test cases", "**Best**", "-- Sets --"];
const UNDERLINES: &[&str] = &["------", "======", "******", "######", "......", "--"];

/// Choices that are used in turn, over and over, so that they fit a file of any length.
pub fn pattern<S: Strategy>(choice: S) -> impl Strategy<Value = Vec<S::Value>> {
    vec(choice, 1..8)
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    MarkedUtf8,
    Utf16Le,
    Utf16Be,
}

#[derive(Clone, Debug)]
struct Padding {
    before: Option<&'static str>,
    after: Option<&'static str>,
    has_blank_line: bool,
}

/// A mix of the forms that every puzzle accepts.
#[derive(Clone, Debug)]
pub struct Saving {
    title: Option<&'static str>,
    underline: Option<&'static str>,
    is_fenced: bool,
    paddings: Vec<Padding>,
    line_end: &'static str,
    lacks_last_line_end: bool,
    has_ctrl_z: bool,
    encoding: Encoding,
}

fn sometimes(choices: &'static [&'static str]) -> impl Strategy<Value = Option<&'static str>> {
    prop::option::weighted(0.25, select(choices))
}

prop_compose! {
    fn any_padding()(
        before in sometimes(BLANKS),
        after in sometimes(BLANKS),
        has_blank_line in prop::bool::weighted(0.1),
    ) -> Padding {
        Padding { before, after, has_blank_line }
    }
}

prop_compose! {
    /// Any way to save a file.
    pub fn any_saving()(
        title in sometimes(TITLES),
        underline in sometimes(UNDERLINES),
        is_fenced in prop::bool::weighted(0.25),
        paddings in prop_oneof![Just(Vec::new()), pattern(any_padding())],
        line_end in select(&["\n", "\r\n", "\r"][..]),
        lacks_last_line_end in prop::bool::weighted(0.25),
        has_ctrl_z in prop::bool::weighted(0.2),
        encoding in prop_oneof![
            3 => Just(Encoding::Utf8),
            1 => select(&[Encoding::MarkedUtf8, Encoding::Utf16Le, Encoding::Utf16Be][..]),
        ],
    ) -> Saving {
        Saving {
            title, underline, is_fenced, paddings, line_end, lacks_last_line_end, has_ctrl_z,
            encoding,
        }
    }
}

impl Saving {
    /// The bytes of `file`, saved in this way.
    pub fn save(&self, file: &str) -> Vec<u8> {
        let mut text = self.padded(&self.lines(file));
        if self.lacks_last_line_end {
            text.truncate(text.len() - self.line_end.len());
        }
        if self.has_ctrl_z {
            text.push('\x1A');
        }
        let marked = format!("\u{FEFF}{text}");
        match self.encoding {
            Encoding::Utf8 => text.into_bytes(),
            Encoding::MarkedUtf8 => marked.into_bytes(),
            Encoding::Utf16Le => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }

    fn lines<'f>(&self, file: &'f str) -> Vec<&'f str> {
        let fence = self.is_fenced.then_some("```");
        let mut lines = Vec::from_iter(self.title);
        lines.extend(self.title.and(self.underline));
        lines.extend(fence.and(Some("```text")));
        lines.extend(file.lines());
        lines.extend(fence);
        lines
    }

    fn padded(&self, lines: &[&str]) -> String {
        let mut paddings = self.paddings.iter().cycle();
        let mut text = String::new();
        for line in lines {
            let padding = paddings.next();
            text.extend(padding.and_then(|padding| padding.before));
            text += line;
            text.extend(padding.and_then(|padding| padding.after));
            text += self.line_end;
            if padding.is_some_and(|padding| padding.has_blank_line) {
                text += " ";
                text += self.line_end;
            }
        }
        text
    }
}

/// Another way to write some cells.
#[derive(Clone, Copy, Debug)]
pub struct Respelling {
    /// The contest's way.
    pub plain: &'static str,
    /// The other way.
    pub other: &'static str,
}

/// Where a file of grids has its line breaks.
#[derive(Clone, Debug)]
enum Layout {
    /// After each row. Some rows have this blank between their cells.
    Rows(Vec<Option<&'static str>>),
    /// Some of them, or all, have become this blank.
    Joined(Vec<Option<&'static str>>),
    /// Those within a grid are gone.
    OneWord,
    /// After each row, and there is no size line.
    Bare,
}

/// A mix of the forms that the two puzzles of character grids accept.
#[derive(Clone, Debug)]
pub struct GridStyle {
    layout: Layout,
    lacks_count: bool,
    fraction: &'static str,
    respellings: Vec<Vec<Respelling>>,
}

prop_compose! {
    /// Any way to write grids whose cells have these `respellings`.
    pub fn any_grid_style(respellings: &'static [Respelling])(
        layout in prop_oneof![
            pattern(sometimes(BLANKS)).prop_map(Layout::Rows),
            pattern(prop::option::weighted(0.8, select(BLANKS))).prop_map(Layout::Joined),
            Just(Layout::OneWord),
            Just(Layout::Bare),
        ],
        lacks_count: bool,
        fraction in select(FRACTIONS),
        respellings in pattern(prop::sample::subsequence(respellings, 0..=respellings.len())),
    ) -> GridStyle {
        GridStyle { layout, lacks_count, fraction, respellings }
    }
}

impl GridStyle {
    /// The bytes of a file of `grids`, written in this style and then saved.
    pub fn save<P: Parse>(&self, grids: &[P], saving: &Saving) -> Vec<u8> {
        let mut lines = Vec::new();
        let has_count = P::write_file(&grids[..0]) == "0\n";
        if has_count && !self.lacks_count {
            lines.push(format!("{}{}", grids.len(), self.fraction));
        }
        let is_bare = matches!(self.layout, Layout::Bare) && can_be_bare(grids);
        for grid in grids {
            lines.extend(self.grid_lines(&grid.to_string(), is_bare));
        }
        // Above a grid with no size line, an underline may be its first row.
        let underline = saving.underline.filter(|_| !is_bare);
        Saving { underline, ..saving.clone() }.save(&self.joined(&lines))
    }

    fn grid_lines(&self, printed: &str, is_bare: bool) -> Vec<String> {
        let (size, rows) = printed.split_once('\n').unwrap();
        let mut rows = self.respelled(rows, is_bare);
        match &self.layout {
            Layout::Rows(blanks) => {
                for (row, blank) in rows.iter_mut().zip(blanks.iter().cycle()) {
                    let cells = Vec::from_iter(row.chars().map(String::from));
                    *row = cells.join(blank.unwrap_or(""));
                }
            }
            // One column in one word is refused, as it looks like a row with its size swapped.
            Layout::OneWord if !size.ends_with(" 1") => rows = vec![rows.concat()],
            _ => {}
        }
        if !is_bare {
            let fraction = self.fraction;
            rows.insert(0, size.replace(' ', &format!("{fraction} ")) + fraction);
        }
        rows
    }

    fn respelled(&self, rows: &str, is_bare: bool) -> Vec<String> {
        let mut respelled = Vec::new();
        for (row, respellings) in rows.lines().zip(self.respellings.iter().cycle()) {
            let mut row = row.to_owned();
            // Only a size line makes sure that a dash is one `-`.
            for respelling in respellings.iter().filter(|it| !is_bare || it.plain != "-") {
                row = row.replace(respelling.plain, respelling.other);
            }
            respelled.push(row);
        }
        respelled
    }

    fn joined(&self, lines: &[String]) -> String {
        let Layout::Joined(blanks) = &self.layout else { return lines.join("\n") };
        let mut file = String::new();
        for (line, blank) in lines.iter().zip(blanks.iter().cycle()) {
            file += line;
            file += blank.unwrap_or("\n");
        }
        file
    }
}

/// A grid without a size line must be alone, and must not look like a Markdown table.
fn can_be_bare<P: Parse>(grids: &[P]) -> bool {
    let [only] = grids else { return false };
    only.to_string().lines().skip(1).any(|row| !row.starts_with('|'))
}

/// A stretch of a file replaced by something else.
#[derive(Clone, Debug)]
struct Damage {
    at: Index,
    len: usize,
    replacement: Replacement,
}

#[derive(Clone, Debug)]
enum Replacement {
    Nothing,
    Twice,
    Byte(u8),
    Text(&'static str),
}

prop_compose! {
    fn any_damage()(
        at: Index,
        len in select(&[0, 1, 1, 5, 1000][..]),
        replacement in prop_oneof![
            Just(Replacement::Nothing),
            Just(Replacement::Twice),
            any::<u8>().prop_map(Replacement::Byte),
            select(TROUBLE).prop_map(Replacement::Text),
        ],
    ) -> Damage {
        Damage { at, len, replacement }
    }
}

const TROUBLE: &[&str] =
    &[" ", "\n", "\r", "0", ",", "|", ".0", "END", "—", "\x1B[2J", "99999999999999999999"];

/// The files of `files`, with a few bytes changed, doubled or dropped.
pub fn damaged(files: impl Strategy<Value = Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    (files, vec(any_damage(), 1..=4)).prop_map(|(mut file, damages)| {
        for damage in damages {
            let start = damage.at.index(file.len() + 1);
            let end = file.len().min(start + damage.len);
            let bytes = match damage.replacement {
                Replacement::Nothing => Vec::new(),
                Replacement::Twice => file[start..end].repeat(2),
                Replacement::Byte(byte) => vec![byte],
                Replacement::Text(text) => text.into(),
            };
            file.splice(start..end, bytes);
        }
        file
    })
}

/// Asserts that `file` holds the cases of the contest's file `tidy`, and that validation rejects it.
/// Returns the message of each warning.
#[track_caller]
pub fn assert_reads_as<P: Parse>(file: &str, tidy: &str) -> Vec<String> {
    let parsed = P::parse_file_with_warnings(file).unwrap_or_else(|e| panic!("{file:?}: {e}"));
    assert_eq!(P::write_file(&parsed.cases), tidy, "{file:?}");

    let text = Text::decode(file.as_bytes()).unwrap();
    let mut reader = P::reader(&text);
    let mut departures = Departures::all(1);
    while reader.next_case(&mut departures).unwrap().is_some() {}
    assert!(!departures.take().is_empty(), "{file:?} is taken for valid");

    parsed.warnings.into_iter().map(|warning| warning.message).collect()
}

/// Asserts that `file` is refused at `line`, with a message that holds `cause`.
#[track_caller]
pub fn assert_refused<P: Parse + Debug>(file: &str, line: usize, cause: &str) {
    match P::parse_file(file) {
        Ok(cases) => panic!("{file:?} is read as {cases:?}"),
        Err(error) => {
            assert!(error.line == line && error.message.contains(cause), "{file:?}: {error}");
        }
    }
}

/// How many cases `file` holds, or the message and help of its fault. No case may take over `room`
/// bytes, and only one is held at a time.
pub fn count_cases<P: Parse>(file: &str, room: usize) -> Result<usize, String> {
    let text = Text::decode(file.as_bytes()).unwrap().with_room(room);
    let mut reader = P::reader(&text);
    let mut departures = Departures::warnings(3);
    let mut count = 0;
    loop {
        match reader.next_case(&mut departures) {
            Ok(Some(_)) => count += 1,
            Ok(None) => return Ok(count),
            Err(fault) => {
                return Err(format!("{}; {}", fault.message, fault.help.unwrap_or_default()));
            }
        }
    }
}
