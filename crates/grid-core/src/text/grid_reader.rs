//! Files of character grids: an optional count line, then for each grid a size line and its rows.

use std::marker::PhantomData;

use super::{Departures, Diagnostic, Fault, Kind, Line, Lines, Span, Spelling, Text};
use super::{counted, lex, line_numbers, quoted, row};
use crate::{Pos, Size};

const NO_COUNT: Kind = Kind::quiet("count line");
const WRONG_COUNT: Kind = Kind::warning("count line");

/// What one puzzle's grids look like.
pub trait GridFormat: Send {
    /// What one grid is called.
    const NOUN: &'static str;
    /// The contest's characters.
    const CELLS: &'static [u8];
    /// What they mean, as the mend for an unknown one.
    const LEGEND: &'static str;
    /// The largest grid that is read.
    const MAX_SIZE: Size;
    /// The largest grid in the contest.
    const CONTEST_SIZE: Size;
    /// Whether a contest's file begins with its number of grids. If not, it holds just one.
    const COUNTED: bool;

    /// What a character outside [`CELLS`](Self::CELLS) stands for in this puzzle alone.
    fn spelling(_: char) -> Option<Spelling> {
        None
    }
}

/// A grid that has been read.
#[derive(Clone, Debug)]
pub struct Frame {
    /// Its size.
    pub size: Size,
    /// Its first line.
    pub header: Span,
    /// All its text.
    pub span: Span,
}

/// Reads the grids of a file, and hands over their rows in the contest's own characters.
#[derive(Debug)]
pub struct GridReader<'t, F> {
    text: &'t Text<'t>,
    lines: Lines<'t>,
    count_line: Option<(usize, Span)>,
    grids_read: usize,
    /// The rows of the latest grid.
    rows: Vec<Line<'t>>,
    respelled: Vec<u8>,
    format: PhantomData<F>,
}

impl<'t, F: GridFormat> GridReader<'t, F> {
    /// A reader at the start of `text`.
    pub fn new(text: &'t Text<'t>) -> Self {
        let (lines, rows, respelled) = (Lines::new(text.bytes()), Vec::new(), Vec::new());
        Self { text, lines, count_line: None, grids_read: 0, rows, respelled, format: PhantomData }
    }

    /// Reads the next grid, calling `on_row` with each row. All rows have one width.
    pub fn next_grid(
        &mut self,
        departures: &mut Departures,
        on_row: impl FnMut(&[u8]),
    ) -> Result<Option<Frame>, Fault> {
        if self.grids_read > 0 {
            return self.grid(departures, on_row);
        }
        self.text.note_form(departures);
        self.grid(departures, on_row)
            .map_err(|fault| line_numbers(self.text.bytes()).err().unwrap_or(fault))
    }

    /// Where a cell of the latest grid is in the text.
    pub fn locate(&self, pos: Pos) -> Span {
        row::cell_span::<F>(self.rows[pos.row], pos.col)
    }

    fn grid(
        &mut self,
        departures: &mut Departures,
        on_row: impl FnMut(&[u8]),
    ) -> Result<Option<Frame>, Fault> {
        let Some(header) = self.header(departures)? else {
            return self.finish(departures).map(|()| None);
        };
        self.rows.clear();
        let size = match lex::two_numbers(header.bytes) {
            Some((rows, cols)) => self.sized(header, Size::new(rows, cols), departures, on_row)?,
            None => self.bare(header, departures, on_row)?,
        };
        self.grids_read += 1;
        self.note_limits(header, size, departures);
        let end = self.rows.last().unwrap_or(&header).span().end;
        Ok(Some(Frame { size, header: header.span(), span: header.start..end }))
    }

    /// Skips to a size line, or to the first row of a file's only grid.
    fn header(&mut self, departures: &mut Departures) -> Result<Option<Line<'t>>, Fault> {
        let (is_first, mut titles) = (self.grids_read == 0, 0);
        while let Some(line) = self.lines.next_noting(departures) {
            if lex::two_numbers(line.bytes).is_some() {
                return Ok(Some(line));
            } else if lex::is_fence(line.bytes) {
                line.skip_as_fence(departures);
            } else if let Some(count) = lex::only_number(line.bytes)
                && (F::COUNTED && is_first && self.count_line.is_none())
            {
                note_plain_numbers(line, &[count], departures);
                self.count_line = Some((count, line.span()));
            } else if !is_first || is_numbers(line) {
                return Err(not_a_size_line::<F>(line));
            } else if row::is_mostly_cells::<F>(line) {
                return Ok(Some(line));
            } else {
                line.skip_as_title(titles, F::NOUN, departures)?;
                titles += 1;
            }
        }
        Ok(None)
    }

    fn sized(
        &mut self,
        header: Line<'t>,
        size: Size,
        departures: &mut Departures,
        mut on_row: impl FnMut(&[u8]),
    ) -> Result<Size, Fault> {
        check_size::<F>(size, header.span())?;
        note_plain_numbers(header, &[size.rows, size.cols], departures);
        while self.rows.len() < size.rows {
            if let Ok((rest, bytes)) = row::tidy::<F>(self.lines.rest(), size.cols) {
                self.rows.push(Line { start: self.lines.at, bytes });
                self.lines.leave(rest);
                on_row(bytes);
                continue;
            }
            let line = match self.lines.next_noting(departures) {
                Some(line) if !lex::is_fence(line.bytes) && !is_numbers(line) => line,
                other => return Err(self.too_few_rows(other, header, size)),
            };
            let doubt = row::respell::<F>(line, &mut self.respelled, departures)?;
            if self.respelled.len() != size.cols {
                let mut fault = self.wrong_width(line, size.cols, "the size line says", doubt);
                if self.rows.is_empty() && self.respelled.len() == size.rows {
                    let Size { rows, cols } = size;
                    fault =
                        fault.help(format!("rows and columns may be swapped: try `{cols} {rows}`"));
                }
                return fault.related(header.span(), "the size line: rows, then columns").refuse();
            }
            self.rows.push(line);
            on_row(&self.respelled);
        }
        match self.lines.clone().next() {
            Some(line) if !is_numbers(line) && row::is_mostly_cells::<F>(line) => {
                let message = format!("more rows than the {} that the size line says", size.rows);
                Diagnostic::new(line.span(), message)
                    .related(header.span(), "the size line: rows, then columns")
                    .help(format!("correct the size line, or give the next {} its own", F::NOUN))
                    .refuse()
            }
            _ => Ok(size),
        }
    }

    /// Reads a grid that has no size line, and so must be the file's only one.
    fn bare(
        &mut self,
        first: Line<'t>,
        departures: &mut Departures,
        mut on_row: impl FnMut(&[u8]),
    ) -> Result<Size, Fault> {
        let (mut size, mut next) = (Size::default(), Some(first));
        let (mut first_doubt, mut confirmed) = (None, false);
        while let Some(line) = next {
            if lex::is_fence(line.bytes) {
                line.skip_as_fence(departures);
            } else if is_numbers(line) {
                let message =
                    format!("a {} without a size line must be alone in its file", F::NOUN);
                return Diagnostic::new(first.span(), message)
                    .related(line.span(), "more follows here")
                    .help("put its rows and columns on a line above it")
                    .refuse();
            } else {
                let doubt = row::respell::<F>(line, &mut self.respelled, departures)?;
                if size.rows > 0 && self.respelled.len() != size.cols {
                    let fault = self.wrong_width(
                        line,
                        size.cols,
                        "the first row has",
                        doubt.or(first_doubt),
                    );
                    return fault.related(first.span(), "the first row").refuse();
                }
                confirmed |= doubt.is_none();
                first_doubt = first_doubt.or(doubt);
                size = Size::new(size.rows + 1, self.respelled.len());
                check_size::<F>(size, line.span())?;
                self.rows.push(line);
                on_row(&self.respelled);
            }
            next = self.lines.next_noting(departures);
        }
        if let Some(doubt) = first_doubt.filter(|_| !confirmed) {
            return doubt.refuse();
        }
        departures.add(Kind::CUT_OFF, || {
            Diagnostic::new(first.span(), format!("no size line; read a {} of {size}", F::NOUN))
                .help(format!("if that is all of it, put `{} {}` above it", size.rows, size.cols))
        });
        Ok(size)
    }

    fn wrong_width(
        &self,
        line: Line<'_>,
        cols: usize,
        authority: &str,
        doubt: Option<Diagnostic>,
    ) -> Diagnostic {
        let found = match self.respelled.len() {
            width if width > F::MAX_SIZE.cols => format!("over {} cells", F::MAX_SIZE.cols),
            width => counted(width, "cell"),
        };
        let mend = match doubt {
            Some(doubt) => format!("{}; {}", doubt.message, doubt.help.unwrap_or_default()),
            None if self.respelled.len() < cols => "fill the row out with `.`".to_owned(),
            None => "delete the cells that do not belong".to_owned(),
        };
        let span = row::cell_span::<F>(line, cols).start..line.span().end;
        Diagnostic::new(span, format!("this row has {found}, but {authority} {cols}")).help(mend)
    }

    fn too_few_rows(&self, found: Option<Line<'_>>, header: Line<'_>, size: Size) -> Fault {
        let (span, what) = found.map_or((self.lines.end(), "input"), |line| (line.span(), F::NOUN));
        let rows = counted(size.rows, "row");
        Diagnostic::new(span, format!("the {what} ends after {} of {rows}", self.rows.len()))
            .related(header.span(), "the size line: rows, then columns")
            .help("add the missing rows, or correct the size line")
            .into()
    }

    fn note_limits(&self, header: Line<'_>, size: Size, departures: &mut Departures) {
        let at_header = |message: String| Diagnostic::new(header.span(), message);
        if !size.fits(F::CONTEST_SIZE) {
            let describe =
                || at_header(format!("{size} is over the contest's {}", F::CONTEST_SIZE));
            departures.add(Kind::LIMIT, describe);
        }
        if F::COUNTED && self.grids_read == 1 && self.count_line.is_none() {
            departures.add(NO_COUNT, || at_header(format!("no count of {}s above", F::NOUN)));
        }
        if !F::COUNTED && self.grids_read > 1 {
            let describe = || at_header(format!("another {}; a contest's file holds one", F::NOUN));
            departures.add(Kind::LIMIT, describe);
        }
    }

    fn finish(&self, departures: &mut Departures) -> Result<(), Fault> {
        let present = self.grids_read;
        match &self.count_line {
            Some((count, _)) if *count == present => Ok(()),
            _ if present == 0 => {
                Diagnostic::new(self.lines.end(), format!("the input holds no {}", F::NOUN))
                    .help(format!(
                        "a {} is a line with its rows and columns, then its rows",
                        F::NOUN
                    ))
                    .refuse()
            }
            Some((_, span)) => {
                departures.add(WRONG_COUNT, || {
                    let (said, held) =
                        (quoted(&self.lines.text[span.clone()]), counted(present, F::NOUN));
                    Diagnostic::new(
                        span.clone(),
                        format!("the count is {said}, but the input holds {held}"),
                    )
                    .help(format!("every {} is read; if none is missing, write {present}", F::NOUN))
                });
                Ok(())
            }
            None => Ok(()),
        }
    }
}

/// Whether a line is numbers and what may stand between them, and so is no title and no row.
fn is_numbers(line: Line<'_>) -> bool {
    let unsigned = line.bytes.strip_prefix(b"-").unwrap_or(line.bytes);
    let is_numeric = |c: char| c.is_ascii_digit() || lex::is_blank(c) || ",;.x×X-+".contains(c);
    unsigned.first().is_some_and(u8::is_ascii_digit)
        && lex::split_run(unsigned, is_numeric).0.is_empty()
        && unsigned.last().is_some_and(|last| !b".-".contains(last))
}

fn not_a_size_line<F: GridFormat>(line: Line<'_>) -> Fault {
    let mend = if is_numbers(line) {
        "a size line is two whole numbers with a space between: the rows, then the columns".into()
    } else {
        format!("delete any text that is not part of a {}", F::NOUN)
    };
    let message = format!("expected a {}'s size line, found {}", F::NOUN, quoted(line.bytes));
    Diagnostic::new(line.span(), message).help(mend).into()
}

fn check_size<F: GridFormat>(size: Size, span: Span) -> Result<(), Fault> {
    if size.rows == 0 || size.cols == 0 {
        let message = format!("a {} needs at least one row and one column", F::NOUN);
        Diagnostic::new(span, message).help("correct the size line, or delete it").refuse()
    } else if !size.fits(F::MAX_SIZE) {
        let message = format!("this {} is over the limit of {}", F::NOUN, F::MAX_SIZE);
        Diagnostic::new(span, message).help("check the size: rows, then columns").refuse()
    } else {
        Ok(())
    }
}

fn note_plain_numbers(line: Line<'_>, numbers: &[usize], departures: &mut Departures) {
    if departures.wants(Kind::SPACING) {
        let plain = numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        if plain.as_bytes() != line.bytes {
            let describe = || Diagnostic::new(line.span(), format!("the contest writes `{plain}`"));
            departures.add(Kind::SPACING, describe);
        }
    }
}
