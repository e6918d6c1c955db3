//! The class's table as CSV.

use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};

use super::marks::Mark;
use super::table;

pub(super) fn write<P>(marks: &[Mark<P>], out: &mut dyn Write) -> io::Result<()> {
    let rows = Vec::from_iter(marks.iter().map(table::cells));
    // Excel garbles other letters unless it sees a byte-order mark, which some gradebooks refuse.
    if !rows.iter().flatten().all(|cell| cell.is_ascii()) {
        write!(out, "\u{FEFF}")?;
    }
    // Some spreadsheets split a cell that is not quoted at its semicolons.
    let mut writer = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(out);
    writer.write_record(table::headings())?;
    for row in rows {
        writer.write_record(row.into_iter().map(as_text))?;
    }
    writer.flush()
}

/// A spreadsheet takes a cell for a formula by its first character, unless a `'` comes before it.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
