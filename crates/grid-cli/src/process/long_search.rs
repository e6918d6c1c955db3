//! Ctrl-C as a limit: it stops long searches, which then say what they have found.
//!
//! While no long search is running it ends the program as usual, and so does a second Ctrl-C.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex};

use grid_core::threads::lock;
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use super::signals;

struct Searches {
    running: usize,
    /// Whether any has been told to stop.
    has_stopped: bool,
    ends_program: Arc<AtomicBool>,
    was_pressed: Arc<AtomicBool>,
}

static SEARCHES: LazyLock<Mutex<Searches>> = LazyLock::new(|| {
    let ends_program = Arc::default();
    let was_pressed = Arc::default();
    if signals::to_catch().any(|signal| signal == SIGINT) {
        // If this is refused, Ctrl-C just ends the program.
        let _ = flag::register_conditional_default(SIGINT, Arc::clone(&ends_program))
            .and_then(|_| flag::register(SIGINT, Arc::clone(&ends_program)))
            .and_then(|_| flag::register(SIGINT, Arc::clone(&was_pressed)));
    }
    Mutex::new(Searches { running: 0, has_stopped: false, ends_program, was_pressed })
});

thread_local! {
    /// Whether this thread's search is among those that are running.
    static IS_COUNTED: Cell<bool> = const { Cell::new(false) };
}

/// Whether this thread's search, which has become a long one, must stop.
pub(crate) fn must_stop() -> bool {
    let mut searches = lock(&SEARCHES);
    let was_pressed = searches.was_pressed.load(Relaxed);
    if !IS_COUNTED.replace(true) {
        searches.running += 1;
        searches.ends_program.store(was_pressed, Relaxed);
    }
    searches.has_stopped |= was_pressed;
    was_pressed
}

/// Notes that this thread's search has ended, whether or not it was long.
#[inline]
pub(crate) fn end() {
    if IS_COUNTED.replace(false) {
        uncount();
    }
}

#[cold]
fn uncount() {
    let mut searches = lock(&SEARCHES);
    searches.running -= 1;
    if searches.running == 0 {
        searches.ends_program.store(true, Relaxed);
        if searches.was_pressed.load(Relaxed) && !searches.has_stopped {
            // It came too late for any search to hear.
            let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
        }
    }
}
