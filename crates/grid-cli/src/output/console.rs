//! Writing to the two standard streams. No control character of the user's reaches a terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;

use anstyle::AnsiColor;
use grid_core::text::printable;

use super::progress;

const DEFAULT_WIDTH: usize = 80;

/// Prints results exactly, except that control characters are escaped for a terminal.
pub(super) fn print(bytes: &[u8]) -> io::Result<()> {
    static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
    progress::hidden(|| {
        let mut out = io::stdout().lock();
        if *IS_TERMINAL {
            let text = String::from_utf8_lossy(bytes);
            let lines = Vec::from_iter(text.split('\n').map(printable));
            out.write_all(lines.join("\n").as_bytes())?;
        } else {
            out.write_all(bytes)?;
        }
        out.flush()
    })
}

/// Prints text whose only escapes are the program's own colours, which a terminal alone gets.
pub(super) fn print_styled(bytes: &[u8]) -> io::Result<()> {
    progress::hidden(|| {
        let mut out = anstream::stdout().lock();
        out.write_all(bytes)?;
        out.flush()
    })
}

/// Writes such text, and a line end, to standard error. There is nowhere to report a failure.
pub(crate) fn say_styled(text: impl Display) {
    let line = format!("{text}\n");
    let _ = progress::hidden(|| anstream::stderr().write_all(line.as_bytes()));
}

/// `message`, safe to print, after its `label`.
pub(super) fn labelled(label: &str, colour: AnsiColor, message: &dyn Display) -> String {
    let style = colour.on_default().bold();
    format!("{style}{label}{style:#}: {}", printable(&message.to_string()))
}

fn say(label: &str, colour: AnsiColor, message: &dyn Display) {
    say_styled(labelled(label, colour, message));
}

pub(crate) fn note(message: impl Display) {
    say("note", AnsiColor::Cyan, &message);
}

pub(crate) fn warning(message: impl Display) {
    say("warning", AnsiColor::Yellow, &message);
}

pub(crate) fn error(message: impl Display) {
    say("error", AnsiColor::BrightRed, &message);
}

/// Whether the user wants colour on standard output.
pub(crate) fn has_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// The columns that text may fill: `COLUMNS`, or the terminal's width, or 80.
pub(crate) fn width() -> usize {
    let told = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = || {
        let (terminal_size::Width(width), _) = terminal_size::terminal_size_of(io::stdout())?;
        Some(usize::from(width))
    };
    told.or_else(measured).unwrap_or(DEFAULT_WIDTH).clamp(20, 1000)
}
