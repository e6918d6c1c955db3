//! A grid that has no size line, and so must be its file's only one.
//!
//! It is read twice: once to check and measure it, so that memory can be set aside, and once to
//! hand over its rows.

use super::{GridFormat, GridReader, Header, row, size_line, table};
use crate::Size;
use crate::text::{Departures, Diagnostic, Fault, Fragment, Kind, markdown};

impl<'t, F: GridFormat> GridReader<'t, F> {
    /// Finds and checks the rows from `first` to the end of the file.
    pub(super) fn measure_bare(
        &mut self,
        first: Fragment<'t>,
        departures: &mut Departures,
    ) -> Result<Header, Fault> {
        let cols = row::width::<F>(first.bytes);
        let mut doubt = row::respell::<F>(first, &mut self.respelled, departures)?;
        // A row that can be read in only one way confirms the width of those that cannot.
        let mut is_confirmed = doubt.is_none();
        self.push_bare_row(first, cols)?;
        while let Some(line) = self.next_bare_row(first, departures)? {
            let new_doubt = row::respell::<F>(line, &mut self.respelled, departures)?;
            if self.respelled.len() != cols {
                return row::wrong_width::<F>(line, cols, "the first row has", new_doubt.or(doubt))
                    .related(first.span(), "the first row")
                    .refuse();
            }
            is_confirmed |= new_doubt.is_none();
            doubt = doubt.or(new_doubt);
            self.push_bare_row(line, cols)?;
        }
        if let Some(doubt) = doubt
            && !is_confirmed
        {
            return doubt.refuse();
        }
        table::check_bare::<F>(self.text.bytes(), &self.rows)?;
        let size = Size::new(self.rows.len(), cols);
        departures.add(Kind::CUT_OFF, || {
            Diagnostic::new(first.span(), format!("no size line; read a {} of {size}", F::NOUN))
                .help(format!("if that is all of it, put `{} {cols}` above it", size.rows))
        });
        Ok(Header { size, span: first.span(), has_size_line: false })
    }

    /// Hands over the rows that have been measured. Their departures were noted then.
    pub(super) fn bare_rows(&mut self, mut on_row: impl FnMut(&[u8])) -> Result<(), Fault> {
        for &row in &self.rows {
            row::respell::<F>(row, &mut self.respelled, &mut Departures::ignored())?;
            on_row(&self.respelled);
        }
        Ok(())
    }

    fn next_bare_row(
        &mut self,
        first: Fragment<'_>,
        departures: &mut Departures,
    ) -> Result<Option<Fragment<'t>>, Fault> {
        while let Some(line) = self.lines.next_noting(departures) {
            if markdown::is_fence(line.bytes) {
                markdown::skip_fence(line, departures);
            } else if size_line::is_numbers(line.bytes) || size_line::is_ahead::<F>(line.bytes) {
                return Err(Self::not_alone(first, line));
            } else {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    fn push_bare_row(&mut self, row: Fragment<'t>, cols: usize) -> Result<(), Fault> {
        self.rows.push(row);
        size_line::check::<F>(Size::new(self.rows.len(), cols), row.span())
    }

    fn not_alone(first: Fragment<'_>, more: Fragment<'_>) -> Fault {
        let message = format!("a {} without a size line must be alone in its file", F::NOUN);
        Diagnostic::new(first.span(), message)
            .related(more.span(), "more follows here")
            .help("put its rows and columns on a line above it")
            .into()
    }
}
