//! The class's table: its cells, which every medium shares, and its form on a terminal.

use grid_core::text::printable;
use grid_lab::contest::Group;
use textwrap::core::display_width;

use super::marks::Mark;

pub(super) fn headings() -> Vec<String> {
    let groups = Group::ALL.map(Group::name);
    let all =
        ["submission", "score"].into_iter().chain(groups).chain(["seconds", "likely mistake"]);
    all.map(str::to_owned).collect()
}

/// A cell for each of the [`headings`]. What is not known is empty.
pub(super) fn cells<P>(mark: &Mark<P>) -> Vec<String> {
    let verdicts = mark.verdicts().unwrap_or(vec![""; Group::ALL.len()]);
    let mut cells = vec![printable(&mark.name).into_owned()];
    cells.push(mark.score().map(|score| score.to_string()).unwrap_or_default());
    cells.extend(verdicts.into_iter().map(str::to_owned));
    cells.push(mark.seconds().map(|seconds| format!("{seconds:.2}")).unwrap_or_default());
    cells.push(mark.cause());
    cells
}

pub(super) fn lines<P>(marks: &[Mark<P>]) -> Vec<String> {
    let rows = Vec::from_iter([headings()].into_iter().chain(marks.iter().map(cells)));
    let width_of = |column: usize| rows.iter().map(|row| display_width(&row[column])).max();
    let widths = Vec::from_iter((0..rows[0].len()).filter_map(width_of));
    let line = |row: &Vec<String>| {
        let padded = row.iter().zip(&widths).zip(&rows[0]).map(|((cell, width), heading)| {
            let padding = " ".repeat(width - display_width(cell));
            match heading.as_str() {
                "score" | "seconds" => padding + cell,
                _ => format!("{cell}{padding}"),
            }
        });
        Vec::from_iter(padded).join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
