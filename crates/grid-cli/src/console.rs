//! Standard output for results; standard error for everything else.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anstyle::{AnsiColor, Style};
use grid_core::text::printable;
use indicatif::{ProgressBar, ProgressStyle};

use crate::exit::{Failure, Status};

const DEFAULT_WIDTH: usize = 80;

static PROGRESS: Mutex<Option<ProgressBar>> = Mutex::new(None);

fn progress_bar() -> MutexGuard<'static, Option<ProgressBar>> {
    PROGRESS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Takes the line of progress off the screen, and keeps it off while the guard lives.
fn without_progress() -> MutexGuard<'static, Option<ProgressBar>> {
    let mut guard = progress_bar();
    guard.take().inspect(ProgressBar::finish_and_clear);
    guard
}

pub(crate) fn clear_progress() {
    drop(without_progress());
}

pub(crate) fn can_show_progress() -> bool {
    io::stderr().is_terminal()
}

/// Shows a line of progress, on a terminal, until anything else is printed.
pub(crate) fn progress(message: String) {
    let mut guard = progress_bar();
    let bar = guard.get_or_insert_with(|| {
        let style =
            ProgressStyle::with_template("{spinner} {wide_msg}").expect("the template is sound");
        ProgressBar::new_spinner().with_style(style.tick_chars("|/-\\ "))
    });
    bar.set_message(message);
    bar.tick();
}

fn written(result: io::Result<()>) -> Result<(), Failure> {
    result.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::io("cannot write the output", &error),
    })
}

/// Prints results exactly, except that control characters are escaped for a terminal.
pub(crate) fn print(bytes: &[u8]) -> Result<(), Failure> {
    static IS_TERMINAL: std::sync::LazyLock<bool> =
        std::sync::LazyLock::new(|| io::stdout().is_terminal());
    let (_guard, mut out) = (without_progress(), io::stdout().lock());
    let result = if *IS_TERMINAL {
        out.write_all(printable_lines(&String::from_utf8_lossy(bytes)).as_bytes())
    } else {
        out.write_all(bytes)
    };
    written(result.and_then(|()| out.flush()))
}

/// Prints text whose only escapes are the program's own colours, which a terminal alone gets.
pub(crate) fn print_styled(text: &str) -> Result<(), Failure> {
    let (_guard, mut out) = (without_progress(), anstream::stdout().lock());
    written(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
}

/// Writes such text, and a line end, to standard error. There is nowhere to report a failure.
pub(crate) fn say_styled(text: impl Display) {
    let _guard = without_progress();
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}

/// `text` with its control characters escaped, but for the line ends.
pub(crate) fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

fn say(label: &str, colour: AnsiColor, message: impl Display) {
    let style = Style::new().fg_color(Some(colour.into())).bold();
    say_styled(format_args!("{style}{label}{style:#}: {}", printable(&message.to_string())));
}

pub(crate) fn note(message: impl Display) {
    say("note", AnsiColor::Cyan, message);
}

pub(crate) fn warning(message: impl Display) {
    say("warning", AnsiColor::Yellow, message);
}

pub(crate) fn error(message: impl Display) {
    say("error", AnsiColor::BrightRed, message);
}

/// Says what a failure has to say, and gives its status.
pub(crate) fn report(failure: Failure) -> Status {
    match failure {
        Failure::Said(message) => error(message),
        Failure::Shown => {}
        Failure::ClosedPipe => return Status::Done,
    }
    Status::Refused
}

/// The columns that text may fill: `COLUMNS`, or the terminal's width, or 80.
pub(crate) fn width() -> usize {
    let told = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured =
        || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    told.or_else(measured).unwrap_or(DEFAULT_WIDTH).clamp(20, 1000)
}
