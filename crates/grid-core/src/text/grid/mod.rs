//! Files of character grids: an optional count line, then for each grid a size line and its rows.

mod bare;
mod format;
mod opening;
mod row;
mod size_line;
mod sized;
mod table;
mod title;

use std::marker::PhantomData;

use super::{Departures, Diagnostic, Fault, Fragment, Kind, Lines, Span, Text};
use super::{counted, find_line_numbers, memory, quoted};
use crate::{Case, Grid, Pos, Size};
use format::MOST_CELLS_A_BYTE;
pub use format::{GridFormat, Spelling};

const NO_COUNT: Kind = Kind::quiet("count line");
const WRONG_COUNT: Kind = Kind::warning("count line");

/// What is known of a grid before its rows are handed over.
#[derive(Clone, Debug)]
pub struct Header {
    /// Its size, which is within the limit.
    pub size: Size,
    /// Its size line, or else its first row.
    pub span: Span,
    has_size_line: bool,
}

/// The number of grids that a file says it holds.
#[derive(Clone, Copy, Debug)]
struct Count<'t> {
    grids: usize,
    written: Fragment<'t>,
}

/// Reads the grids of a file, and hands over their rows in the contest's own characters.
///
/// For each grid, call [`next_header`](Self::next_header) and then [`read_grid`](Self::read_grid).
/// To keep the cells in another form, call [`read_rows`](Self::read_rows) instead.
#[derive(Debug)]
pub struct GridReader<'t, F> {
    text: &'t Text<'t>,
    lines: Lines<'t>,
    count: Option<Count<'t>>,
    grids_read: usize,
    /// The rows of the latest grid.
    rows: Vec<Fragment<'t>>,
    /// The latest untidy row, in the contest's characters.
    respelled: Vec<u8>,
    format: PhantomData<F>,
}

impl<'t, F: GridFormat> GridReader<'t, F> {
    /// A reader at the start of `text`.
    #[must_use]
    pub fn new(text: &'t Text<'t>) -> Self {
        Self {
            text,
            lines: Lines::new(text.bytes()),
            count: None,
            grids_read: 0,
            rows: Vec::new(),
            respelled: Vec::new(),
            format: PhantomData,
        }
    }

    /// Finds the next grid and its size.
    pub fn next_header(&mut self, departures: &mut Departures) -> Result<Option<Header>, Fault> {
        self.rows.clear();
        let header = if self.grids_read == 0 {
            self.text.note_form(departures);
            self.first_header(departures).map_err(|fault| self.root_cause(fault))?
        } else {
            self.later_header(departures)?
        };
        if header.is_none() {
            self.check_count(departures)?;
        }
        Ok(header)
    }

    /// An empty vector that can take `per_row` items for each row of the grid without growing.
    pub fn allocate<T>(&self, header: &Header, per_row: usize) -> Result<Vec<T>, Fault> {
        let bytes = header.size.rows * per_row * size_of::<T>();
        // A size line may claim more rows than the rest of the text could fill.
        let text_left = self.text.bytes().len() - header.span.start;
        let most_rows = text_left.saturating_mul(MOST_CELLS_A_BYTE) / header.size.cols;
        self.text
            .check_room(bytes)
            .and_then(|()| memory::allocate(header.size.rows.min(most_rows) * per_row))
            .map_err(|shortage| shortage.fault(F::NOUN, bytes, header.span.clone()))
    }

    /// Calls `on_row` with each row of the grid, and returns the span of all the grid's text.
    pub fn read_rows(
        &mut self,
        header: &Header,
        departures: &mut Departures,
        on_row: impl FnMut(&[u8]),
    ) -> Result<Span, Fault> {
        if header.has_size_line {
            self.sized_rows(header, departures, on_row).map_err(|fault| self.root_cause(fault))?;
        } else {
            self.bare_rows(on_row)?;
        }
        self.grids_read += 1;
        self.note_limits(header, departures);
        let end = self.rows.last().map_or(header.span.end, Fragment::end);
        Ok(header.span.start..end)
    }

    /// Reads the rows into a grid, which has `cell_of` each of the contest's characters.
    pub fn read_grid<T>(
        &mut self,
        header: &Header,
        departures: &mut Departures,
        cell_of: impl Fn(u8) -> T,
    ) -> Result<Case<Grid<T>>, Fault> {
        let mut cells = self.allocate(header, header.size.cols)?;
        let add_row = |row: &[u8]| cells.extend(row.iter().map(|&byte| cell_of(byte)));
        let span = self.read_rows(header, departures, add_row)?;
        let grid = Grid::new(header.size, cells).expect("every row has the header's width");
        Ok(Case::new(grid, span))
    }

    /// Where a cell of the latest grid is in the text.
    #[must_use]
    pub fn locate(&self, pos: Pos) -> Span {
        row::cell_span::<F>(self.rows[pos.row], pos.col)
    }

    /// A fault in the first grid may be only a symptom of how the whole file was copied.
    #[cold]
    fn root_cause(&self, fault: Fault) -> Fault {
        if self.grids_read > 0 {
            return fault;
        }
        let text = self.text.bytes();
        find_line_numbers(text).or_else(|| table::find::<F>(text)).unwrap_or(fault)
    }

    fn note_limits(&self, header: &Header, departures: &mut Departures) {
        let at_header = |message: String| Diagnostic::new(header.span.clone(), message);
        if !header.size.fits(F::CONTEST_SIZE) {
            departures.add(Kind::LIMIT, || {
                at_header(format!("{} is over the contest's {}", header.size, F::CONTEST_SIZE))
            });
        }
        if F::COUNTED && self.grids_read == 1 && self.count.is_none() {
            departures.add(NO_COUNT, || at_header(format!("no count of {}s above", F::NOUN)));
        }
        if !F::COUNTED && self.grids_read > 1 {
            departures.add(Kind::LIMIT, || {
                at_header(format!("another {}; a contest's file holds one", F::NOUN))
            });
        }
    }

    /// At the end of the file, holds the grids that were read against the count.
    fn check_count(&self, departures: &mut Departures) -> Result<(), Fault> {
        match self.count {
            Some(count) if count.grids == self.grids_read => {}
            _ if self.grids_read == 0 => return self.no_grid().refuse(),
            Some(count) => departures.add(WRONG_COUNT, || self.wrong_count(count)),
            None => {}
        }
        Ok(())
    }

    fn no_grid(&self) -> Diagnostic {
        Diagnostic::new(self.lines.end(), format!("the input holds no {}", F::NOUN))
            .help(format!("a {} is a line with its rows and columns, then its rows", F::NOUN))
    }

    fn wrong_count(&self, count: Count<'_>) -> Diagnostic {
        let said = quoted(count.written.bytes);
        let held = counted(self.grids_read, F::NOUN);
        let message = format!("the count is {said}, but the input holds {held}");
        let help =
            format!("every {} is read; if none is missing, write {}", F::NOUN, self.grids_read);
        Diagnostic::new(count.written.span(), message).help(help)
    }
}
