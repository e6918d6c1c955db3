//! One line of progress on a terminal, which lasts until anything else is printed.

use std::cell::Cell;
use std::sync::Mutex;
use std::time::Duration;

use grid_core::Progress;
use grid_core::threads::lock;
use indicatif::{ProgressBar, ProgressStyle};

use super::figures;

/// A search shows its progress once it has run this long.
const DELAY: Duration = Duration::from_secs(1);

static LINE: Mutex<Option<ProgressBar>> = Mutex::new(None);

thread_local! {
    /// The number of the case that this thread is working on.
    static CASE: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Does `work`, whose searches are shown as those of the case with this `number`.
#[inline]
pub(crate) fn of_case<T>(number: usize, work: impl FnOnce() -> T) -> T {
    CASE.set(Some(number));
    let result = work();
    CASE.set(None);
    result
}

/// Within [`of_case`], goes on to the case with this `number`.
pub(crate) fn turn_to_case(number: usize) {
    CASE.set(Some(number));
}

/// Takes the line off the screen, and keeps it off while `print` runs.
pub(crate) fn hidden<T>(print: impl FnOnce() -> T) -> T {
    let mut line = lock(&LINE);
    if let Some(bar) = line.take() {
        bar.finish_and_clear();
    }
    print()
}

pub(crate) fn show(message: String) {
    let mut line = lock(&LINE);
    let bar = line.get_or_insert_with(|| {
        let style = ProgressStyle::with_template("{spinner} {wide_msg}");
        let style = style.expect("the template is sound").tick_chars("|/-\\ ");
        ProgressBar::new_spinner().with_style(style)
    });
    bar.set_message(message);
    bar.tick();
}

/// Shows how far a search has come, if it is a long one.
pub(crate) fn show_search(progress: &Progress, bounds: &dyn Fn() -> String) {
    if progress.elapsed >= DELAY {
        let case = CASE.get().map(|number| format!("case {number}, ")).unwrap_or_default();
        show(format!(
            "{case}{} s: {} states, {}, {}",
            progress.elapsed.as_secs(),
            grid_core::text::grouped(progress.states),
            figures::bytes(progress.bytes),
            bounds(),
        ));
    }
}
