//! Showing part of what another program has written, on standard error.

use grid_core::text::{counted, printable};

use super::console;

const SHOWN_LINES: usize = 40;
const SHOWN_CHARS: usize = 200;

/// Shows the first lines of `text` under a heading.
pub(crate) fn show_start(title: &str, text: &str) {
    console::heading(title);
    text.lines().take(SHOWN_LINES).for_each(show_line);
    let lines = text.lines().count();
    if lines == 0 {
        console::say_styled("  (nothing)");
    } else if lines > SHOWN_LINES {
        console::say_styled(format_args!("  … and {}", counted(lines - SHOWN_LINES, "more line")));
    }
}

/// Shows the last lines of `text` under a heading.
pub(crate) fn show_end(title: &str, text: &str) {
    console::heading(title);
    let skipped = text.lines().count().saturating_sub(SHOWN_LINES);
    if skipped > 0 {
        console::say_styled("  …");
    }
    text.lines().skip(skipped).for_each(show_line);
}

pub(crate) fn show_line(line: &str) {
    console::say_styled(format_args!("  {}", printable(&shortened(line).replace('\t', "    "))));
}

/// As much of one line as is worth showing.
pub(crate) fn shortened(line: &str) -> String {
    let shown: String = line.chars().take(SHOWN_CHARS).collect();
    if shown.len() < line.len() { shown + " …" } else { shown }
}
