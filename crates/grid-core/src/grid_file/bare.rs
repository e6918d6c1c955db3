//! A grid that has no size line, and so must be its file's only one.
//!
//! It is read twice: once to check and measure it, so that memory can be set aside, and once to
//! hand over its rows.

use super::format::GridFormat;
use super::size_line::{self, Header};
use super::{row, table};
use crate::Size;
use crate::text::lex::{Fragment, Lines, markdown};
use crate::text::{Departures, Diagnostic, Fault, Kind};

/// Checks `first` and all the other `lines` as a grid, and adds them to `rows`.
pub(super) fn measure<'t, F: GridFormat>(
    first: Fragment<'t>,
    lines: &mut Lines<'t>,
    rows: &mut Vec<Fragment<'t>>,
    departures: &mut Departures,
) -> Result<Header, Fault> {
    let cols = row::width::<F>(first.text);
    let mut cells = Vec::new();
    let mut next = Some(first);
    while let Some(line) = next {
        row::respell::<F>(line, &mut cells, departures)?;
        if !rows.is_empty() && cells.len() != cols {
            let doubt = [line].iter().chain(&*rows).find_map(|&row| row::doubt::<F>(row));
            return row::wrong_width::<F>(line, cols, "the first row has", doubt)
                .related(first.span(), "the first row")
                .refuse();
        }
        rows.push(line);
        size_line::check::<F>(Size::new(rows.len(), cols), line.span())?;
        next = next_row::<F>(first, lines, departures)?;
    }
    // A row that can be read in only one way confirms the width of those that cannot.
    if let Some(doubt) = row::doubt::<F>(first)
        && rows.iter().all(|&row| row::doubt::<F>(row).is_some())
    {
        return doubt.refuse();
    }
    table::check_bare::<F>(lines.text, rows)?;
    let size = Size::new(rows.len(), cols);
    departures.add(Kind::CUT_OFF, || {
        Diagnostic::new(first.span(), format!("no size line; read a {} of {size}", F::NOUN))
            .help(format!("if that is all of it, put `{} {cols}` above it", size.rows))
    });
    Ok(Header { size, span: first.span() })
}

fn next_row<'t, F: GridFormat>(
    first: Fragment<'_>,
    lines: &mut Lines<'t>,
    departures: &mut Departures,
) -> Result<Option<Fragment<'t>>, Fault> {
    while lines.skip_space(departures) {
        let line = lines.take_line(departures);
        if markdown::is_fence(line.text) {
            markdown::skip_fence(line, departures);
        } else if size_line::is_numbers(line.text) || size_line::is_ahead::<F>(line.text) {
            let message = format!("a {} without a size line must be alone in its file", F::NOUN);
            return Diagnostic::new(first.span(), message)
                .related(line.span(), "more follows here")
                .help("put its rows and columns on a line above it")
                .refuse();
        } else {
            return Ok(Some(line));
        }
    }
    Ok(None)
}
