//! The class's table: its cells, which every medium shares, and its form on a terminal.

use std::path::Path;

use grid_core::text::printable;
use grid_lab::contest::Group;
use textwrap::core::display_width;

use super::marks::Mark;

pub(super) struct Table {
    pub(super) headings: Vec<&'static str>,
    /// One for each mark. What is not known is empty.
    pub(super) rows: Vec<Vec<String>>,
}

impl Table {
    /// `submission` gives the path that is shown for a mark. There are IDs only if a site gave any.
    pub(super) fn of<'m, P>(
        marks: &[Mark<'m, P>],
        submission: fn(&Mark<'m, P>) -> &'m Path,
    ) -> Self {
        let has_ids = marks.iter().any(|mark| mark.student.id.is_some());
        let mut headings = vec!["student"];
        headings.extend(has_ids.then_some("id"));
        headings.extend(["submission", "score"]);
        headings.extend(Group::ALL.map(Group::name));
        headings.extend(["seconds", "likely mistake"]);
        let row = |mark: &Mark<'m, P>| {
            let mut cells = vec![mark.student.name.clone()];
            cells.extend(has_ids.then(|| mark.id().unwrap_or_default().to_owned()));
            cells.extend([
                printable(&submission(mark).to_string_lossy()).into_owned(),
                mark.score_text(),
            ]);
            let verdicts = mark.verdicts().unwrap_or(vec![""; Group::ALL.len()]);
            cells.extend(verdicts.into_iter().map(str::to_owned));
            cells.push(mark.seconds().map(|seconds| format!("{seconds:.2}")).unwrap_or_default());
            cells.push(printable(&mark.remark()).into_owned());
            cells
        };
        Self { headings, rows: marks.iter().map(row).collect() }
    }

    pub(super) fn lines(&self) -> Vec<String> {
        let headings = Vec::from_iter(self.headings.iter().map(|&heading| heading.to_owned()));
        let rows = || [&headings].into_iter().chain(&self.rows);
        let width_of = |column: usize| rows().map(|row| display_width(&row[column])).max();
        let widths = Vec::from_iter((0..headings.len()).filter_map(width_of));
        let line = |row: &Vec<String>| {
            let padded =
                row.iter().zip(&widths).zip(&self.headings).map(|((cell, width), heading)| {
                    let padding = " ".repeat(width - display_width(cell));
                    match *heading {
                        "score" | "seconds" => padding + cell,
                        _ => format!("{cell}{padding}"),
                    }
                });
            Vec::from_iter(padded).join("  ").trim_end().to_owned()
        };
        rows().map(line).collect()
    }
}
