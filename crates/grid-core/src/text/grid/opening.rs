//! What comes before a grid's rows: fences and a size line, and in a file's first, titles and a count.

use super::title::{self, Below};
use super::{Count, GridFormat, GridReader, Header, size_line, table};
use crate::text::{Departures, Fault, Fragment, Titles, markdown};

impl<'t, F: GridFormat> GridReader<'t, F> {
    /// Skips to the first size line, or else measures the file's only grid.
    pub(super) fn first_header(
        &mut self,
        departures: &mut Departures,
    ) -> Result<Option<Header>, Fault> {
        let below = Below::find::<F>(self.lines);
        let mut titles = Titles::new(F::NOUN);
        while self.lines.skip_space(departures) {
            if self.take_count(departures) {
                continue;
            }
            if let Some(header) = self.take_size(departures)? {
                return Ok(Some(header));
            }
            let line = self.lines.take_line(departures);
            if markdown::is_fence(line.bytes) {
                markdown::skip_fence(line, departures);
            } else if table::is_numbers(line.bytes) {
                return Err(table::fault::<F>(line));
            } else if size_line::is_numbers(line.bytes) || title::holds_a_grid::<F>(line.bytes) {
                return Err(size_line::expected::<F>(line));
            } else if title::is_title::<F>(line.bytes, below) {
                titles.skip(line, departures)?;
            } else {
                return self.measure_bare(line, departures).map(Some);
            }
        }
        Ok(None)
    }

    /// Skips to the size line of a grid that follows another.
    pub(super) fn later_header(
        &mut self,
        departures: &mut Departures,
    ) -> Result<Option<Header>, Fault> {
        while self.lines.skip_space(departures) {
            if let Some(header) = self.take_size(departures)? {
                return Ok(Some(header));
            }
            let line = self.lines.take_line(departures);
            if !markdown::is_fence(line.bytes) {
                return Err(size_line::expected::<F>(line));
            }
            markdown::skip_fence(line, departures);
        }
        Ok(None)
    }

    /// Takes the file's count if it comes next, and says whether it did.
    fn take_count(&mut self, departures: &mut Departures) -> bool {
        if !F::COUNTED || self.count.is_some() {
            return false;
        }
        let Ok((rest, grids)) = size_line::count::<F>(self.lines.rest()) else { return false };
        let written = self.take_up_to(rest, departures);
        size_line::note_spelling(written, &[grids], departures);
        self.count = Some(Count { grids, written });
        true
    }

    /// Takes a size if one comes next.
    fn take_size(&mut self, departures: &mut Departures) -> Result<Option<Header>, Fault> {
        let Ok((rest, size)) = size_line::size::<F>(self.lines.rest()) else { return Ok(None) };
        let written = self.take_up_to(rest, departures);
        size_line::check::<F>(size, written.span())?;
        size_line::note_spelling(written, &[size.rows, size.cols], departures);
        Ok(Some(Header { size, span: written.span(), has_size_line: true }))
    }

    fn take_up_to(&mut self, rest: &[u8], departures: &mut Departures) -> Fragment<'t> {
        let len = self.lines.rest().len() - rest.len();
        self.lines.take_bytes(len, departures)
    }
}
