//! The marks as CSV: the class's table, or the sheet that a course site imports.

use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};

use super::marks::Mark;
use super::table::Table;
use crate::handin::Site;

pub(super) fn write_table<P>(marks: &[Mark<'_, P>], out: &mut dyn Write) -> io::Result<()> {
    let Table { headings, rows } = Table::of(marks, |mark| mark.path);
    // Excel garbles other letters unless it sees a byte-order mark.
    if !rows.iter().flatten().all(|cell| cell.is_ascii()) {
        write!(out, "\u{FEFF}")?;
    }
    write_rows(&headings, rows, out)
}

/// A row for each student to whom `site` gave an ID. Both sites match a row by that alone.
///
/// The columns are those that the importers require: Moodle's `importgradeslib.php` in
/// `mod/assign/feedback/offline`, and Canvas's `lib/gradebook_importer.rb`. With no date in its last
/// column, Moodle keeps a grade that a teacher has already given.
pub(super) fn write_for_site<P>(
    site: Site,
    assignment: &str,
    marks: &[Mark<'_, P>],
    out: &mut dyn Write,
) -> io::Result<()> {
    let headings = match site {
        Site::Moodle => ["Identifier", "Full name", "Grade", "Last modified (grade)"],
        Site::Canvas => ["Student", "ID", "Section", assignment],
    };
    let row = |mark: &Mark<'_, P>| {
        let (_, id) = mark.student.id.as_ref().filter(|id| id.0 == site)?;
        let (name, score) = (mark.student.name.clone(), mark.score_text());
        Some(match site {
            Site::Moodle => vec![format!("Participant {id}"), name, score, String::new()],
            Site::Canvas => vec![name, id.clone(), String::new(), score],
        })
    };
    write_rows(&headings, marks.iter().filter_map(row).collect(), out)
}

fn write_rows(headings: &[&str], rows: Vec<Vec<String>>, out: &mut dyn Write) -> io::Result<()> {
    // Some spreadsheets split a cell that is not quoted at its semicolons.
    let mut writer = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(out);
    writer.write_record(headings.iter().map(|&heading| as_text(heading.to_owned())))?;
    for row in rows {
        writer.write_record(row.into_iter().map(as_text))?;
    }
    writer.flush()
}

/// A spreadsheet takes a cell for a formula by its first character, unless a `'` comes before it.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
