//! The rows of a grid that has a size line.
//!
//! The size settles where the rows end even when their line breaks have been lost, in two layouts:
//!
//! ```text
//! 2 3 B-E ...      each row is one word
//! 2 3 B-E...       the whole grid is one word
//! ```
//!
//! No other line is cut into rows. One with twice the cells that it should have is more likely to
//! mean that the size is wrong.

use super::row::{self, Doubt};
use super::{GridFormat, GridReader, Header, size_line, table, title};
use crate::Size;
use crate::text::{Departures, Diagnostic, Fault, Fragment, counted, lex, markdown};

impl<'t, F: GridFormat> GridReader<'t, F> {
    pub(super) fn sized_rows(
        &mut self,
        header: &Header,
        departures: &mut Departures,
        mut on_row: impl FnMut(&[u8]),
    ) -> Result<(), Fault> {
        // Where the word ends, if the whole grid is one word.
        let mut word_end = None;
        while self.rows.len() < header.size.rows {
            if let Ok((rest, bytes)) = row::tidy::<F>(self.lines.rest(), header.size.cols) {
                self.rows.push(Fragment { start: self.lines.at, bytes });
                self.lines.leave(rest);
                on_row(bytes);
                continue;
            }
            if self.rows.is_empty() {
                word_end = self.end_of_one_word_grid(header.size);
            }
            self.untidy_row(header, word_end, departures)?;
            on_row(&self.respelled);
        }
        self.check_no_more_rows(header)
    }

    fn end_of_one_word_grid(&self, size: Size) -> Option<usize> {
        let mut ahead = self.lines;
        ahead.skip_space(&mut Departures::ignored());
        let word = ahead.word();
        // One column in one word is just what one row looks like, with its size swapped.
        let is_whole_grid = size.cols > 1 && size.rows > 1 && row::width::<F>(word) == size.area();
        is_whole_grid.then_some(ahead.at + word.len())
    }

    /// Reads a row, and leaves its cells in `self.respelled`.
    fn untidy_row(
        &mut self,
        header: &Header,
        word_end: Option<usize>,
        departures: &mut Departures,
    ) -> Result<(), Fault> {
        let is_mid_line = self.lines.is_mid_line();
        if !self.lines.skip_space(departures) {
            return Err(self.too_few_rows(None, header));
        }
        let is_next_size = size_line::size::<F>(self.lines.rest()).is_ok();
        let row = match word_end {
            Some(end) => self.cut_row(end, header.size.cols, departures),
            None => self.take_word_or_line(is_mid_line, header.size.cols, departures),
        };
        if is_next_size || markdown::is_fence(row.bytes) || size_line::is_numbers(row.bytes) {
            return Err(self.too_few_rows(Some(row), header));
        }
        let doubt = row::respell::<F>(row, &mut self.respelled, departures)?;
        if self.respelled.len() != header.size.cols {
            return Err(self.wrong_width(row, header, doubt));
        }
        self.rows.push(row);
        Ok(())
    }

    /// Takes `cols` cells from the word that ends at `end`.
    fn cut_row(&mut self, end: usize, cols: usize, departures: &mut Departures) -> Fragment<'t> {
        let start = self.lines.at;
        let rest_of_word = Fragment { start, bytes: &self.lines.text[start..end] };
        let last_cell = row::cell_span::<F>(rest_of_word, cols - 1);
        self.lines.take_bytes(last_cell.end - start, departures)
    }

    fn take_word_or_line(
        &mut self,
        is_mid_line: bool,
        cols: usize,
        departures: &mut Departures,
    ) -> Fragment<'t> {
        let word = self.lines.word();
        let width = row::width::<F>(word);
        // Among joined rows, a word of the wrong width is a faulty row, and not the start of a row
        // that has blanks in it. A word of one cell is how a row of spaced cells begins.
        if width == cols || (is_mid_line && width > 1) {
            self.lines.take_bytes(word.len(), departures)
        } else {
            self.lines.take_line(departures)
        }
    }

    #[inline]
    fn check_no_more_rows(&self, header: &Header) -> Result<(), Fault> {
        // A number begins the next size. Its line is not looked at, as it may be all the file.
        let ahead = lex::trim_start(self.lines.rest(), char::is_whitespace);
        if size_line::number_word(ahead).is_ok() {
            return Ok(());
        }
        match self.lines.clone().next() {
            Some(line) if Self::is_like_a_row(line.bytes) => Err(Self::too_many_rows(line, header)),
            _ => Ok(()),
        }
    }

    fn is_like_a_row(line: &[u8]) -> bool {
        row::is_mostly_cells::<F>(line)
            && !size_line::is_numbers(line)
            && !title::has_a_word::<F>(line)
    }

    fn wrong_width(&self, row: Fragment<'_>, header: &Header, doubt: Option<Doubt>) -> Fault {
        let Size { rows, cols } = header.size;
        let width = self.respelled.len();
        if width == 2 * cols + 1 && table::has_a_bar_round_each_cell(row.bytes) {
            return table::fault::<F>(row);
        }
        let mut fault = row::wrong_width::<F>(row, cols, "the size line says", doubt);
        if self.rows.is_empty() && width == rows {
            fault = fault.help(format!("rows and columns may be swapped: try `{cols} {rows}`"));
        }
        fault.related(header.span.clone(), size_line::LABEL).into()
    }

    fn too_few_rows(&self, found: Option<Fragment<'_>>, header: &Header) -> Fault {
        let (span, what) = match found {
            Some(found) => (found.span(), F::NOUN),
            None => (self.lines.end(), "input"),
        };
        let rows = counted(header.size.rows, "row");
        Diagnostic::new(span, format!("the {what} ends after {} of {rows}", self.rows.len()))
            .related(header.span.clone(), size_line::LABEL)
            .help("add the missing rows, or correct the size line")
            .into()
    }

    fn too_many_rows(extra: Fragment<'_>, header: &Header) -> Fault {
        let message = format!("more rows than the {} that the size line says", header.size.rows);
        Diagnostic::new(extra.span(), message)
            .related(header.span.clone(), size_line::LABEL)
            .help(format!("correct the size line, or give the next {} its own", F::NOUN))
            .into()
    }
}
