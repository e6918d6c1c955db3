//! The limits of the app's searches, and their reports of how they are going.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::Duration;

use grid_core::text::grouped;
use grid_core::{Budget, Progress};
use serde::Serialize;
use web_time::Instant;

/// What a phone's browser will still grant.
pub(crate) const MEMORY_BYTES: usize = 512 << 20;
/// For each search whose time the user does not choose.
pub(crate) const USUAL_SECONDS: u32 = 20;
const REPORT_INTERVAL: Duration = Duration::from_millis(100);

thread_local! {
    static LATEST_REPORT: Cell<Instant> = Cell::new(Instant::now());
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// The worker defines this. The page's own thread runs no search, and so is never told.
    #[wasm_bindgen(js_name = reportProgress)]
    fn tell_page(words: &str);

    #[wasm_bindgen(js_name = reportPart)]
    fn give_page(json: &str);
}

/// Outside a browser there is no page to tell.
#[cfg(not(target_family = "wasm"))]
fn tell_page(_: &str) {}

#[cfg(not(target_family = "wasm"))]
fn give_page(_: &str) {}

/// Gives the page a part of the answer, which it keeps if the search is cancelled.
pub(crate) fn hand_over(part: &impl Serialize) {
    give_page(&serde_json::to_string(part).expect("an answer is JSON"));
}

/// Tells the page how a search is going, at most a few times a second.
pub(crate) fn report(words: impl FnOnce() -> String) {
    if LATEST_REPORT.get().elapsed() >= REPORT_INTERVAL {
        LATEST_REPORT.set(Instant::now());
        tell_page(&words());
    }
}

/// A budget whose searches report their progress.
pub(crate) fn untimed() -> Budget {
    reporting(|_| {})
}

/// A reporting budget, in which `before_report` sees each report first, and may add to it.
pub(crate) fn reporting(before_report: impl Fn(&mut Progress) + Send + Sync + 'static) -> Budget {
    Budget::unlimited().memory(MEMORY_BYTES).watch(move |progress| {
        report(|| {
            let mut progress = *progress;
            before_report(&mut progress);
            in_words(&progress)
        });
        ControlFlow::Continue(())
    })
}

/// A reporting budget, with a time limit of `seconds` for each search.
pub(crate) fn timed(seconds: u32) -> Budget {
    untimed().time(Duration::from_secs(seconds.into()))
}

fn in_words(progress: &Progress) -> String {
    let states = grouped(progress.states);
    match (progress.at_least, progress.at_most) {
        (at_least, Some(at_most)) => {
            format!("{states} positions; the best is {at_least} to {at_most}")
        }
        (0, None) => format!("{states} positions"),
        (at_least, None) => format!("{states} positions; the best is at least {at_least}"),
    }
}
