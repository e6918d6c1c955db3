//! Telling a title from a row.
//!
//! A line that is less than half cells is a title. But cells are also letters and punctuation, so
//! `Test cases`, `### T1` and `------` are mostly cells. Such a line is a title if it reads like
//! one, and if the grid below cannot have lost it: see [`Below`].

use nom::bytes::complete::take_till1;
use nom::sequence::separated_pair;
use nom::{Offset, Parser};

use super::format::{GridFormat, is_cell};
use super::{row, size_line};
use crate::text::lex::{self, Lines, MOST_TITLES, markdown};

/// The fewest marks, other than dashes, that make an underline.
const LEAST_UNDERLINE: usize = 3;

/// What follows the lines at the top of a file.
#[derive(Clone, Copy, Debug)]
pub(super) enum Below {
    /// A size line, so the first grid has all its rows whatever is skipped.
    SizeLine,
    /// No size line, so a line that is skipped could be a mistyped first row of this many cells.
    BareGrid { cols: usize },
    /// Only a count, so a line that is skipped could be all that there is of a grid.
    NoGrid,
}

impl Below {
    pub(super) fn find<F: GridFormat>(start: Lines<'_>) -> Self {
        let lines = start.filter(|line| !markdown::is_fence(line.text));
        let mut last: &str = "";
        // After the titles come at most a count, and then a size line or a row.
        for line in lines.take(MOST_TITLES + 2) {
            if size_line::is_ahead::<F>(&start.text[line.start..]) {
                return Below::SizeLine;
            }
            last = line.text;
        }
        if size_line::is_numbers(last) {
            Below::NoGrid
        } else {
            Below::BareGrid { cols: row::width::<F>(last) }
        }
    }
}

/// Whether `line`, at the top of a file, is a title or an underline, and not a row.
pub(super) fn is_title<F: GridFormat>(line: &str, below: Below) -> bool {
    if let Below::BareGrid { cols } = below
        && line
            .split_whitespace()
            .any(|word| is_drawing::<F>(word) && row::width::<F>(word) == cols)
    {
        // A first row with a label, however long, is still a row.
        return false;
    }
    if !row::is_mostly_cells::<F>(line) {
        return true;
    }
    let is_like_a_title =
        reads_like_a_title::<F>(line) && !line.split_whitespace().any(is_drawing::<F>);
    match below {
        Below::SizeLine => is_like_a_title,
        Below::BareGrid { cols } => is_like_a_title && !could_be_first_row::<F>(line, cols),
        Below::NoGrid => false,
    }
}

fn reads_like_a_title<F: GridFormat>(line: &str) -> bool {
    let text = undecorated(line);
    if text.is_empty() {
        let is_dashes = row::marks(line).all(lex::is_dash);
        return is_dashes || row::marks(line).count() >= LEAST_UNDERLINE;
    }
    !row::is_like_rows::<F>(text) || is_only_words(text)
}

/// `line` without the run of one mark at its ends, as in `### Title` and `-- Title --`.
fn undecorated(line: &str) -> &str {
    let Some(mark) = row::marks(line).next().filter(|c| !c.is_alphanumeric()) else { return line };
    line.trim_matches(|c| c == mark || lex::is_blank(c))
}

/// Whether `text` is written like `See` or `Bees.`, although every letter may be a cell.
fn is_only_words(text: &str) -> bool {
    let sentence = text.trim_end_matches(['.', ':', '!', '?']);
    row::marks(sentence).all(char::is_alphanumeric)
        && sentence.split_whitespace().any(|word| word.chars().count() > 1)
}

/// Whether `word` is a row by its looks: only cells, not all alike, and not a word of a sentence.
fn is_drawing<F: GridFormat>(word: &str) -> bool {
    let mut marks = row::marks(word);
    let first = marks.next();
    let is_varied = marks.any(|c| Some(c) != first);
    is_varied && row::is_all_cells::<F>(word) && !is_only_words(undecorated(word))
}

/// Whether `line` could be the first row of a grid of `cols` columns, mistyped or with a remark.
fn could_be_first_row<F: GridFormat>(line: &str, cols: usize) -> bool {
    // Titles are decorated with `#`, `*` and `-`. Other marks that are cells are taken for cells.
    let is_undecorative = |c: &char| is_cell::<F>(*c) && matches!(c, '.' | '…' | '|' | '¦' | '│');
    if row::marks(line).filter(is_undecorative).count() > 1 {
        return true;
    }
    let is_prose =
        !row::is_all_cells::<F>(line) && (line.contains(lex::is_blank) || is_only_words(line));
    row::width::<F>(line) == cols && !is_prose
}

/// Whether `line` has a size and just that many cells among other text, as `Input: 1 3 B-E` has.
pub(super) fn holds_a_grid<F: GridFormat>(line: &str) -> bool {
    lex::runs(line, |c| c.is_ascii_digit())
        .any(|digits| begins_with_a_grid::<F>(&line[line.offset(digits)..]))
}

fn begins_with_a_grid<F: GridFormat>(input: &str) -> bool {
    let gap = take_till1(char::is_alphanumeric);
    let Ok((rest, (rows, cols))) =
        separated_pair(lex::whole_number, gap, lex::whole_number).parse(input)
    else {
        return false;
    };
    let body = lex::prefix(rest, |c| is_cell::<F>(c) || !c.is_alphanumeric());
    let cells: usize = lex::runs(body, is_cell::<F>).map(row::width::<F>).sum();
    cells == rows.saturating_mul(cols) && lex::runs(body, is_cell::<F>).any(is_drawing::<F>)
}
