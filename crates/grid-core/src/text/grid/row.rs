//! One row of a grid of characters: quickly if it is tidy, and in the contest's spelling if not.

use nom::Parser;
use nom::bytes::complete::take;
use nom::combinator::verify;
use nom::sequence::terminated;

use super::format::{GridFormat, Spelling, cells_in, is_cell, spelling};
use crate::text::lex::{self, Scanned};
use crate::text::{Departures, Diagnostic, Fault, Fragment, Kind, Span, counted, quoted};

/// How much of a line is looked at to tell a row from other text.
const SAMPLED_CHARS: usize = 1000;
/// The shortest row that is quicker to check with vector comparisons than with a table.
const LEAST_FOR_VECTORS: usize = 32;

/// A row of exactly `cols` cells in the contest's own characters, and its line end.
#[inline]
pub(super) fn tidy<F: GridFormat>(input: &[u8], cols: usize) -> Scanned<'_, &[u8]> {
    terminated(verify(take(cols), is_tidy::<F>), lex::line_end).parse(input)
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
pub(super) fn marks(text: &[u8]) -> impl Iterator<Item = char> + Clone {
    lex::chars(text).map(|(_, c)| c).filter(|&c| !lex::is_blank(c))
}

/// How many cells `text` would have as a row.
pub(super) fn width<F: GridFormat>(text: &[u8]) -> usize {
    if is_tidy::<F>(text) { text.len() } else { marks(text).map(cells_in::<F>).sum() }
}

/// Whether at least half of `text` is cells.
pub(super) fn is_mostly_cells<F: GridFormat>(text: &[u8]) -> bool {
    let sample = marks(text).take(SAMPLED_CHARS);
    let cells = sample.clone().filter(|&c| is_cell::<F>(c));
    2 * cells.count() >= sample.count()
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

/// Why a row could also be read with another width.
pub(super) type Doubt = Diagnostic;

/// Rewrites `row` into `cells`, stopping once it is wider than any grid may be.
pub(super) fn respell<F: GridFormat>(
    row: Fragment<'_>,
    cells: &mut Vec<u8>,
    departures: &mut Departures,
) -> Result<Option<Doubt>, Fault> {
    cells.clear();
    if row.bytes.len() <= F::MAX_SIZE.cols && is_tidy::<F>(row.bytes) {
        cells.extend_from_slice(row.bytes);
        return Ok(None);
    }
    let mut untidiness = Untidiness::default();
    for (span, c) in row.chars().filter(|&(_, c)| !lex::is_blank(c)) {
        untidiness.record::<F>(span.clone(), c);
        match spelling::<F>(c) {
            Some(Spelling::Sure(meant)) => cells.extend_from_slice(meant),
            Some(Spelling::Likely(cell)) => {
                cells.push(cell);
                if untidiness.doubt.is_none() {
                    untidiness.doubt = Some(one_or_two(span, c, char::from(cell)));
                }
            }
            Some(Spelling::Ambiguous { readings, help }) => {
                let message = format!("{} is {readings}", quoted_char(c));
                return Diagnostic::new(span, message).help(help).refuse();
            }
            None => {
                let message = format!("{} is not a cell", quoted_char(c));
                return Diagnostic::new(span, message).help(F::LEGEND).refuse();
            }
        }
        if cells.len() > F::MAX_SIZE.cols {
            break;
        }
    }
    untidiness.note(departures);
    Ok(untidiness.into_doubt())
}

/// How a row differs from the contest's way of writing it.
#[derive(Default)]
struct Untidiness {
    /// Where the latest character that is not a blank ends.
    previous_end: Option<usize>,
    first_blanks: Option<Span>,
    has_adjacent_cells: bool,
    first_respelled: Option<Respelled>,
    doubt: Option<Doubt>,
}

/// A character that stands for a cell, but is not the contest's.
struct Respelled {
    span: Span,
    character: char,
}

impl Untidiness {
    /// Takes in the row's next character that is not a blank.
    fn record<F: GridFormat>(&mut self, span: Span, c: char) {
        match self.previous_end {
            Some(end) if end == span.start => self.has_adjacent_cells = true,
            Some(end) if self.first_blanks.is_none() => self.first_blanks = Some(end..span.start),
            _ => {}
        }
        self.previous_end = Some(span.end);
        if self.first_respelled.is_none() && !F::CELLS.iter().any(|&cell| char::from(cell) == c) {
            self.first_respelled = Some(Respelled { span, character: c });
        }
    }

    fn note(&self, departures: &mut Departures) {
        if let Some(Respelled { span, character }) = &self.first_respelled {
            departures.add(Kind::SPELLING, || {
                let message = format!("`{character}` is not the contest's character");
                Diagnostic::new(span.clone(), message)
            });
        }
        if let Some(span) = self.first_blanks.clone() {
            departures.add(Kind::SPACING, || Diagnostic::new(span, "blanks between the cells"));
        }
    }

    fn into_doubt(self) -> Option<Doubt> {
        match self.first_blanks {
            // Blanks between every two cells are padding. Blanks between only some may be cells.
            Some(span) if self.has_adjacent_cells && self.doubt.is_none() => {
                Some(padding_or_cell(span))
            }
            _ => self.doubt,
        }
    }
}

fn quoted_char(c: char) -> String {
    quoted(c.to_string().as_bytes())
}

fn one_or_two(span: Span, c: char, cell: char) -> Doubt {
    let message = format!("{} could stand for `{cell}` or for `{cell}{cell}`", quoted_char(c));
    Diagnostic::new(span, message).help(format!("type each cell as a plain `{cell}`"))
}

fn padding_or_cell(span: Span) -> Doubt {
    Diagnostic::new(span, "a blank in a row could be padding, or stand for an empty cell")
        .help("type `.` for an empty cell, and delete other blanks")
}

/// The fault of a row that should have `cols` cells, as `authority` says.
pub(super) fn wrong_width<F: GridFormat>(
    row: Fragment<'_>,
    cols: usize,
    authority: &str,
    doubt: Option<Doubt>,
) -> Diagnostic {
    let width = width::<F>(row.bytes);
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
