//! One row of a grid of characters: quickly if it is tidy, and in the contest's spelling if not.

use nom::Parser;
use nom::bytes::complete::take;
use nom::combinator::verify;
use nom::sequence::terminated;

use super::format::{GridFormat, cells_in, is_cell, spelling};
use crate::text::lex::{self, Fragment, Lines};
use crate::text::{Departures, Diagnostic, Fault, Kind, Span, counted, quoted};

/// How much of a line is looked at to tell a row from other text.
const SAMPLED_CHARS: usize = 1000;
/// The fewest letters that make a word.
const LEAST_LETTERS: usize = 3;
/// The shortest row that is quicker to check with vector comparisons than with a table.
const LEAST_FOR_VECTORS: usize = 32;

/// Takes a line of exactly `cols` cells in the contest's own characters, if one comes next.
#[inline]
pub(super) fn take_tidy<'t, F: GridFormat>(
    lines: &mut Lines<'t>,
    cols: usize,
) -> Option<Fragment<'t>> {
    let start = lines.at;
    let mut line = terminated(verify(take(cols), is_tidy::<F>), lex::line_end);
    let (rest, _) = line.parse(&lines.text.as_bytes()[start..]).ok()?;
    lines.leave(rest);
    Some(Fragment { start, text: &lines.text[start..start + cols] })
}

/// Whether `row` is only the contest's own characters.
#[inline]
fn is_tidy<F: GridFormat>(row: &[u8]) -> bool {
    // Nothing here stops early, so that a long row compiles to vector comparisons.
    if row.len() >= LEAST_FOR_VECTORS {
        let is_listed = |byte| F::CELLS.iter().fold(false, |found, &cell| found | (cell == byte));
        row.iter().fold(true, |all, &byte| all & is_listed(byte))
    } else {
        let is_listed = &const { table_of(F::CELLS) };
        row.iter().fold(true, |all, &byte| all & is_listed[usize::from(byte)])
    }
}

/// For each byte, whether it is one of `cells`.
const fn table_of(cells: &[u8]) -> [bool; 256] {
    let mut table = [false; 256];
    let mut index = 0;
    while index < cells.len() {
        table[cells[index] as usize] = true;
        index += 1;
    }
    table
}

/// The characters of `text` that are not blanks.
pub(super) fn marks(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&c| !lex::is_blank(c))
}

/// How many cells `text` would have as a row.
pub(super) fn width<F: GridFormat>(text: &str) -> usize {
    if is_tidy::<F>(text.as_bytes()) { text.len() } else { marks(text).map(cells_in::<F>).sum() }
}

/// Whether `text` is only cells and blanks.
pub(super) fn is_all_cells<F: GridFormat>(text: &str) -> bool {
    marks(text).all(is_cell::<F>)
}

/// Whether at least half of `text` is cells.
pub(super) fn is_mostly_cells<F: GridFormat>(text: &str) -> bool {
    let sample = marks(text).take(SAMPLED_CHARS);
    let cells = sample.clone().filter(|&c| is_cell::<F>(c));
    2 * cells.count() >= sample.count()
}

/// Whether `text` is mostly cells, and any other letters in it are slips of a finger, not words.
pub(super) fn is_like_rows<F: GridFormat>(text: &str) -> bool {
    let is_word = |run: &str| run.chars().count() >= LEAST_LETTERS && !is_all_cells::<F>(run);
    is_mostly_cells::<F>(text) && !lex::runs(text, char::is_alphabetic).any(is_word)
}

/// The character that spells the cell in column `col`, or the end of a shorter row.
pub(super) fn cell_span<F: GridFormat>(row: Fragment<'_>, col: usize) -> Span {
    let mut width = 0;
    for (span, c) in row.chars().filter(|&(_, c)| !lex::is_blank(c)) {
        width += cells_in::<F>(c);
        if width > col {
            return span;
        }
    }
    row.end()..row.end()
}

/// Rewrites `row` into `cells`, stopping once it is wider than any grid may be.
pub(super) fn respell<F: GridFormat>(
    row: Fragment<'_>,
    cells: &mut Vec<u8>,
    departures: &mut Departures,
) -> Result<(), Fault> {
    cells.clear();
    if row.text.len() <= F::MAX_SIZE.cols && is_tidy::<F>(row.text.as_bytes()) {
        cells.extend_from_slice(row.text.as_bytes());
        return Ok(());
    }
    for (span, c) in row.chars().filter(|&(_, c)| !lex::is_blank(c)) {
        let refuse = |what: &str, help: &str| {
            Diagnostic::new(span, format!("{} is {what}", quoted(c.to_string())))
                .help(help)
                .refuse()
        };
        match spelling::<F>(c) {
            Some(_) if c == '—' => {
                let help = format!(
                    "an editor has probably rewritten the {}; type a plain `-` for each of its cells",
                    F::BAR
                );
                return refuse("an em dash, which could stand for `--` or for `---`", &help);
            }
            Some(meant) => cells.extend_from_slice(meant),
            None => return refuse("not a cell", F::LEGEND),
        }
        if cells.len() > F::MAX_SIZE.cols {
            break;
        }
    }
    if departures.wants(Kind::SPELLING) {
        note_untidiness::<F>(row, departures);
    }
    Ok(())
}

fn note_untidiness<F: GridFormat>(row: Fragment<'_>, departures: &mut Departures) {
    let is_respelled = |c| !lex::is_blank(c) && !F::CELLS.iter().any(|&cell| char::from(cell) == c);
    if let Some((span, c)) = row.chars().find(|&(_, c)| is_respelled(c)) {
        departures.add(Kind::SPELLING, || {
            let message = format!("{} is not the contest's character", quoted(c.to_string()));
            Diagnostic::new(span, message)
        });
    }
    if let Some(span) = first_blanks(row) {
        departures.add(Kind::SPACING, || Diagnostic::new(span, "blanks between the cells"));
    }
}

fn first_blanks(row: Fragment<'_>) -> Option<Span> {
    lex::runs(row.text, lex::is_blank).next().map(|blanks| row.part(blanks).span())
}

/// Why `row` could also be read with another width, if it could.
pub(super) fn doubt<F: GridFormat>(row: Fragment<'_>) -> Option<Diagnostic> {
    if is_tidy::<F>(row.text.as_bytes()) {
        return None;
    }
    if let Some((span, c)) = row.chars().find(|&(_, c)| lex::is_short_dash(c) && is_cell::<F>(c)) {
        let message = format!("{} could stand for `-` or for `--`", quoted(c.to_string()));
        return Some(Diagnostic::new(span, message).help("type each cell as a plain `-`"));
    }
    // Blanks between every two cells are padding. Blanks between only some may be cells.
    let has_adjacent_cells = row.text.split_whitespace().any(|word| word.chars().count() > 1);
    first_blanks(row).filter(|_| has_adjacent_cells).map(|span| {
        Diagnostic::new(span, "a blank in a row could be padding, or stand for an empty cell")
            .help("type `.` for an empty cell, and delete other blanks")
    })
}

/// The fault of a row that should have `cols` cells, as `authority` says.
pub(super) fn wrong_width<F: GridFormat>(
    row: Fragment<'_>,
    cols: usize,
    authority: &str,
    doubt: Option<Diagnostic>,
) -> Diagnostic {
    let width = width::<F>(row.text);
    let found = if width > F::MAX_SIZE.cols {
        format!("over {} cells", F::MAX_SIZE.cols)
    } else {
        counted(width, "cell")
    };
    let help = match doubt {
        Some(doubt) => format!("{}; {}", doubt.message, doubt.help.unwrap_or_default()),
        None if width < cols => "fill the row out with `.`".to_owned(),
        None => "delete the cells that do not belong".to_owned(),
    };
    let span = cell_span::<F>(row, cols).start..row.end();
    Diagnostic::new(span, format!("this row has {found}, but {authority} {cols}")).help(help)
}
