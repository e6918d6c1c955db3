//! Telling a title from a row.
//!
//! A line that is less than half cells is a title. But cells are also letters and punctuation, so
//! `Test cases`, `### T1` and `------` are mostly cells. Such a line is a title if it reads like
//! one, and if the grid below cannot have lost it: see [`Below`].

use nom::Parser;
use nom::sequence::separated_pair;

use super::format::is_cell;
use super::{GridFormat, row, size_line};
use crate::text::titles::MOST_TITLES;
use crate::text::{Lines, lex, markdown};

/// The fewest letters that make a word, and the fewest marks that make an underline.
const LEAST_RUN: usize = 3;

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
        let lines = start.filter(|line| !markdown::is_fence(line.bytes));
        let mut last: &[u8] = &[];
        // After the titles come at most a count, and then a size line or a row.
        for line in lines.take(MOST_TITLES + 2) {
            if size_line::is_ahead::<F>(&start.text[line.start..]) {
                return Below::SizeLine;
            }
            last = line.bytes;
        }
        if size_line::is_numbers(last) {
            Below::NoGrid
        } else {
            Below::BareGrid { cols: row::width::<F>(last) }
        }
    }
}

/// Whether `line`, at the top of a file, is a title or an underline, and not a row.
pub(super) fn is_title<F: GridFormat>(line: &[u8], below: Below) -> bool {
    if let Below::BareGrid { cols } = below
        && lex::words(line).any(|word| is_drawing::<F>(word) && row::width::<F>(word) == cols)
    {
        // A first row with a label, however long, is still a row.
        return false;
    }
    if !row::is_mostly_cells::<F>(line) {
        return true;
    }
    let is_like_a_title = reads_like_a_title::<F>(line) && !lex::words(line).any(is_drawing::<F>);
    match below {
        Below::SizeLine => is_like_a_title,
        Below::BareGrid { cols } => is_like_a_title && !could_be_first_row::<F>(line, cols),
        Below::NoGrid => false,
    }
}

fn reads_like_a_title<F: GridFormat>(line: &[u8]) -> bool {
    let text = undecorated(line);
    if text.is_empty() {
        let is_dashes = row::marks(line).all(|c| c == '-' || c == '—' || lex::is_short_dash(c));
        return is_dashes || row::marks(line).count() >= LEAST_RUN;
    }
    !row::is_mostly_cells::<F>(text) || has_a_word::<F>(text) || is_only_words(text)
}

/// `line` without the run of one mark at its ends, as in `### Title` and `-- Title --`.
fn undecorated(line: &[u8]) -> &[u8] {
    let Some(mark) = row::marks(line).next().filter(|c| !c.is_alphanumeric()) else { return line };
    let is_decoration = |c| c == mark || lex::is_blank(c);
    lex::trim_end(lex::trim_start(line, is_decoration), is_decoration)
}

/// Whether `text` has a run of letters that is neither a row of cells nor a slip of one finger.
pub(super) fn has_a_word<F: GridFormat>(text: &[u8]) -> bool {
    lex::runs(text, char::is_alphabetic)
        .any(|run| lex::chars(run).count() >= LEAST_RUN && has_other_than_cells::<F>(run))
}

/// Whether `text` is written like `See` or `Bees.`, although every letter may be a cell.
fn is_only_words(text: &[u8]) -> bool {
    let sentence = lex::trim_end(text, |c| ".:!?".contains(c));
    row::marks(sentence).all(char::is_alphanumeric)
        && lex::words(sentence).any(|word| lex::chars(word).count() > 1)
}

/// Whether `word` is a row by its looks: only cells, not all alike, and not a word of a sentence.
fn is_drawing<F: GridFormat>(word: &[u8]) -> bool {
    let mut marks = row::marks(word);
    let first = marks.next();
    let is_varied = marks.any(|c| Some(c) != first);
    is_varied && !has_other_than_cells::<F>(word) && !is_only_words(undecorated(word))
}

fn has_other_than_cells<F: GridFormat>(text: &[u8]) -> bool {
    !row::marks(text).all(is_cell::<F>)
}

/// Whether `line` could be the first row of a grid of `cols` columns, mistyped or with a remark.
fn could_be_first_row<F: GridFormat>(line: &[u8], cols: usize) -> bool {
    // Titles are decorated with `#`, `*` and `-`. Other marks that are cells are taken for cells.
    let is_undecorative = |c: &char| is_cell::<F>(*c) && matches!(c, '.' | '…' | '|' | '¦' | '│');
    if row::marks(line).filter(is_undecorative).count() > 1 {
        return true;
    }
    let is_prose = has_other_than_cells::<F>(line)
        && (lex::contains(line, lex::is_blank) || is_only_words(line));
    row::width::<F>(line) == cols && !is_prose
}

/// Whether `line` has a size and just that many cells among other text, as `Input: 1 3 B-E` has.
pub(super) fn holds_a_grid<F: GridFormat>(line: &[u8]) -> bool {
    let mut rest = line;
    while !rest.is_empty() {
        rest = lex::trim_start(rest, |c| !c.is_ascii_digit());
        if begins_with_a_grid::<F>(rest) {
            return true;
        }
        rest = lex::trim_start(rest, |c| c.is_ascii_digit());
    }
    false
}

fn begins_with_a_grid<F: GridFormat>(input: &[u8]) -> bool {
    let gap = lex::run_of(|c| !c.is_alphanumeric());
    let Ok((rest, (rows, cols))) =
        separated_pair(lex::whole_number, gap, lex::whole_number).parse(input)
    else {
        return false;
    };
    let body = lex::prefix(rest, |c| is_cell::<F>(c) || !c.is_alphanumeric());
    let cells: usize = lex::runs(body, is_cell::<F>).map(row::width::<F>).sum();
    cells == rows.saturating_mul(cols) && lex::runs(body, is_cell::<F>).any(is_drawing::<F>)
}
