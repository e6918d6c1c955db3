//! Part of a report for standard error, whose height is known before it is shown.

use anstyle::{AnsiColor, Style};
use grid_core::text::{counted, printable};

use super::console;

/// The most characters of another program's line that are shown.
const SHOWN_CHARS: usize = 200;

/// Lines that are safe to print, and whose only escapes are the program's own colours.
#[derive(Default)]
pub(crate) struct Screen(Vec<String>);

impl Screen {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn show(&self) {
        self.0.iter().for_each(console::say_styled);
    }

    pub(crate) fn error(&mut self, message: &str) {
        self.0.push(console::labelled("error", AnsiColor::BrightRed, &message));
    }

    pub(crate) fn cause(&mut self, message: &str) {
        self.0.push(console::labelled("cause", AnsiColor::Yellow, &message));
    }

    pub(crate) fn hint(&mut self, message: &str) {
        self.0.push(console::labelled("hint", AnsiColor::Green, &message));
    }

    /// Adds a heading, after a blank line.
    pub(crate) fn heading(&mut self, text: &str) {
        let bold = Style::new().bold();
        self.styled_paragraph(&format!("{bold}{text}{bold:#}"));
    }

    /// Adds `text`, which is already safe to print, after a blank line.
    pub(crate) fn styled_paragraph(&mut self, text: &str) {
        self.0.extend([""].into_iter().chain(text.lines()).map(str::to_owned));
    }

    /// Adds one item of a list.
    pub(crate) fn item(&mut self, text: &str) {
        let options = textwrap::Options::new(console::width())
            .initial_indent("  - ")
            .subsequent_indent("    ");
        let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
        self.0.extend(textwrap::wrap(&printable(text), options).into_iter().map(String::from));
    }

    /// Adds the first lines of another program's `text`, under a heading.
    pub(crate) fn start_of(&mut self, title: &str, text: &str, most_lines: usize) {
        self.heading(title);
        text.lines().take(most_lines).for_each(|line| self.line_of_text(line));
        match text.lines().count() {
            0 => self.line_of_text("(nothing)"),
            lines if lines > most_lines => {
                self.line_of_text(&format!("… and {}", counted(lines - most_lines, "more line")))
            }
            _ => {}
        }
    }

    /// Adds the last lines of another program's `text`, under a heading.
    pub(crate) fn end_of(&mut self, title: &str, text: &str, most_lines: usize) {
        self.heading(title);
        let skipped = text.trim_end().lines().count().saturating_sub(most_lines);
        text.trim_end().lines().skip(skipped).for_each(|line| self.line_of_text(line));
    }

    fn line_of_text(&mut self, line: &str) {
        self.0.push(format!("  {}", printable(&shortened(line).replace('\t', "    "))));
    }
}

/// As much of one line as is worth showing.
pub(crate) fn shortened(line: &str) -> String {
    let shown: String = line.chars().take(SHOWN_CHARS).collect();
    if shown.len() < line.len() { shown + " …" } else { shown }
}
