//! The grids of a file in turn, and what comes above each: fences, titles, a count and a size.

use super::format::GridFormat;
use super::size_line::{self, Header};
use super::title::{self, Below};
use super::{bare, row, sized, table};
use crate::text::lex::{Fragment, Lines, find_line_numbers, markdown, skip_title};
use crate::text::{Departures, Diagnostic, Fault, Kind, Span, Text, counted, quoted};
use crate::{Case, CaseReader, Grid, Pos};

const NO_COUNT: Kind = Kind::quiet("count line");
const WRONG_COUNT: Kind = Kind::warning("count line");

/// The number of grids that a file says it holds.
#[derive(Clone, Copy, Debug)]
struct Count<'t> {
    grids: usize,
    written: Fragment<'t>,
}

/// Makes a puzzle of the grid below a header. It calls [`GridReader::read_grid`], or
/// [`GridReader::read_rows`] to keep the cells in another form.
type Build<'t, F> = fn(&mut GridReader<'t, F>, &Header, &mut Departures) -> Result<F, Fault>;

/// Reads the grids of a file, and hands over their cells in the contest's own characters.
pub struct GridReader<'t, F> {
    text: &'t Text<'t>,
    build: Build<'t, F>,
    lines: Lines<'t>,
    count: Option<Count<'t>>,
    grids_read: usize,
    /// The rows of the latest grid.
    rows: Vec<Fragment<'t>>,
}

impl<F: GridFormat> CaseReader<F> for GridReader<'_, F> {
    fn next_case(&mut self, departures: &mut Departures) -> Result<Option<Case<F>>, Fault> {
        self.rows.clear();
        if self.grids_read == 0 {
            self.text.note_form(departures);
        }
        let Some(header) = self.find_header(departures).map_err(|fault| self.root_cause(fault))?
        else {
            self.check_count(departures)?;
            return Ok(None);
        };
        let puzzle = (self.build)(self, &header, departures)?;
        Ok(Some(Case::new(puzzle, header.span.start..self.rows[header.size.rows - 1].end())))
    }
}

impl<'t, F: GridFormat> GridReader<'t, F> {
    /// A reader at the start of `text`, which has `build` make a puzzle of each grid.
    #[must_use]
    pub fn new(text: &'t Text<'t>, build: Build<'t, F>) -> Self {
        let lines = Lines::new(text.as_str());
        Self { text, build, lines, count: None, grids_read: 0, rows: Vec::new() }
    }

    /// Reads the rows into a grid, which has `cell_of` each of the contest's characters.
    pub fn read_grid<T>(
        &mut self,
        header: &Header,
        departures: &mut Departures,
        cell_of: impl Fn(u8) -> T,
    ) -> Result<Grid<T>, Fault> {
        let mut cells = self.allocate(header, header.size.cols)?;
        let add_row = |row: &[u8]| cells.extend(row.iter().map(|&byte| cell_of(byte)));
        self.read_rows(header, departures, add_row)?;
        Ok(Grid::new(header.size, cells).expect("every row has the header's width"))
    }

    /// An empty vector that can take `per_row` items for each row of the grid without growing.
    pub fn allocate<T>(&self, header: &Header, per_row: usize) -> Result<Vec<T>, Fault> {
        let bytes = header.size.rows * per_row * size_of::<T>();
        // A size line may claim more rows than the text could fill, at a byte a cell.
        let most_rows = (self.lines.text.len() - header.span.start) / header.size.cols;
        let len = header.size.rows.min(most_rows) * per_row;
        self.text.allocate(len, F::NOUN, bytes, || header.span.clone())
    }

    /// Calls `on_row` with each row of the grid.
    pub fn read_rows(
        &mut self,
        header: &Header,
        departures: &mut Departures,
        mut on_row: impl FnMut(&[u8]),
    ) -> Result<(), Fault> {
        if self.rows.is_empty() {
            sized::read::<F>(&mut self.lines, header, &mut self.rows, departures, on_row)
                .map_err(|fault| self.root_cause(fault))?;
        } else {
            // A bare grid's rows were found, and their departures noted, when it was measured.
            let mut cells = Vec::new();
            for &row in &self.rows {
                row::respell::<F>(row, &mut cells, &mut Departures::ignored())?;
                on_row(&cells);
            }
        }
        self.grids_read += 1;
        self.note_limits(header, departures);
        Ok(())
    }

    /// Where a cell of the latest grid is in the text.
    #[must_use]
    pub fn locate(&self, pos: Pos) -> Span {
        row::cell_span::<F>(self.rows[pos.row], pos.col)
    }

    /// Skips to the next size line, or else measures the file's only grid.
    fn find_header(&mut self, departures: &mut Departures) -> Result<Option<Header>, Fault> {
        let below_titles = (self.grids_read == 0).then(|| Below::find::<F>(self.lines));
        let mut titles = 0;
        while self.lines.skip_space(departures) {
            let may_be_count = F::COUNTED && self.grids_read == 0 && self.count.is_none();
            if may_be_count && let Ok((rest, grids)) = size_line::count::<F>(self.lines.rest()) {
                let written = self.take_up_to(rest, departures);
                note_spelling(written, &[grids], departures);
                self.count = Some(Count { grids, written });
                continue;
            }
            if let Ok((rest, size)) = size_line::size::<F>(self.lines.rest()) {
                let written = self.take_up_to(rest, departures);
                size_line::check::<F>(size, written.span())?;
                note_spelling(written, &[size.rows, size.cols], departures);
                return Ok(Some(Header { size, span: written.span() }));
            }
            let line = self.lines.take_line(departures);
            if markdown::is_fence(line.text) {
                markdown::skip_fence(line, departures);
                continue;
            }
            // Only the first grid may have titles, or lack its size line.
            let Some(below) = below_titles else { return Err(size_line::expected::<F>(line)) };
            if table::is_numbers(line.text) {
                return Err(table::fault::<F>(line));
            } else if size_line::is_numbers(line.text) || title::holds_a_grid::<F>(line.text) {
                return Err(size_line::expected::<F>(line));
            } else if !title::is_title::<F>(line.text, below) {
                return bare::measure::<F>(line, &mut self.lines, &mut self.rows, departures)
                    .map(Some);
            }
            skip_title(line, F::NOUN, &mut titles, departures)?;
        }
        Ok(None)
    }

    fn take_up_to(&mut self, rest: &str, departures: &mut Departures) -> Fragment<'t> {
        self.lines.take_bytes(self.lines.text.len() - self.lines.at - rest.len(), departures)
    }

    /// A fault in the first grid may be only a symptom of how the whole file was copied.
    #[cold]
    fn root_cause(&self, fault: Fault) -> Fault {
        if self.grids_read > 0 {
            return fault;
        }
        let text = self.lines.text;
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
        let noun = F::NOUN;
        let read = self.grids_read;
        match self.count {
            Some(count) if count.grids == read => {}
            _ if read == 0 => {
                return Diagnostic::new(self.lines.end(), format!("the input holds no {noun}"))
                    .help(format!("a {noun} is a line with its rows and columns, then its rows"))
                    .refuse();
            }
            Some(Count { written, .. }) => departures.add(WRONG_COUNT, || {
                let said = quoted(written.text);
                let held = counted(read, noun);
                let message = format!("the count is {said}, but the input holds {held}");
                Diagnostic::new(written.span(), message)
                    .help(format!("every {noun} is read; if none is missing, write {read}"))
            }),
            None => {}
        }
        Ok(())
    }
}

/// Notes that `written` is not how the contest writes `numbers`.
#[inline]
fn note_spelling(written: Fragment<'_>, numbers: &[usize], departures: &mut Departures) {
    if !departures.wants(Kind::SPACING) {
        return;
    }
    let plain = Vec::from_iter(numbers.iter().map(usize::to_string)).join(" ");
    if plain != written.text {
        let message = format!("the contest writes `{plain}`");
        departures.add(Kind::SPACING, || Diagnostic::new(written.span(), message));
    }
}
