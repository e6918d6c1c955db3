//! Noticing Ctrl-C and its kin, for commands that must tidy up before they end.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, TERM_SIGNALS};

use crate::output::Failure;

/// The number of the signal that has come, or [`NONE`].
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// A signal that has come, and no longer stops searches.
static EARLIER_SIGNAL: AtomicUsize = AtomicUsize::new(NONE);
const NONE: usize = 0;

/// From now on, a signal that would end the program is only noted. One that the program was started
/// to ignore, as under `nohup`, stays ignored.
pub(crate) fn catch() -> Result<(), Failure> {
    for signal in to_catch() {
        signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)
            .map_err(|error| Failure::io("cannot catch signals", &error))?;
    }
    Ok(())
}

/// Takes any signal so far as the answer to a question, and not as an interruption.
pub(crate) fn dismiss() {
    EARLIER_SIGNAL.store(NONE, Relaxed);
    SIGNAL.store(NONE, Relaxed);
}

/// Whether a signal has been caught.
pub(crate) fn has_come() -> bool {
    is_waiting() || EARLIER_SIGNAL.load(Relaxed) != NONE
}

/// Whether a signal has been caught that searches must stop for.
pub(crate) fn is_waiting() -> bool {
    SIGNAL.load(Relaxed) != NONE
}

/// Keeps any signal so far from stopping searches. The program still ends by it.
pub(crate) fn let_searches_go_on() {
    if is_waiting() {
        EARLIER_SIGNAL.store(SIGNAL.swap(NONE, Relaxed), Relaxed);
    }
}

/// Ends the process by Ctrl-C if that was caught, since only then does a shell stop its script.
pub(crate) fn pass_on_ctrl_c() {
    let caught = [SIGNAL.load(Relaxed), EARLIER_SIGNAL.load(Relaxed)];
    if cfg!(unix) && caught.contains(&(SIGINT as usize)) {
        // If this is refused, the exit status says the same.
        let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
    }
}

#[cfg(target_os = "linux")]
pub(super) fn to_catch() -> impl Iterator<Item = c_int> {
    let status = procfs::process::Process::myself().and_then(|own| own.status());
    let ignored = status.map_or(0, |status| status.sigign);
    let signals = TERM_SIGNALS.iter().copied().chain([signal_hook::consts::SIGHUP]);
    signals.filter(move |signal| ignored & (1 << (signal - 1)) == 0)
}

/// There is no safe way here to ask whether a hang-up is ignored. But `nohup`, which ignores it,
/// also takes standard error off the terminal.
#[cfg(not(target_os = "linux"))]
pub(super) fn to_catch() -> impl Iterator<Item = c_int> {
    #[cfg(unix)]
    let hang_up =
        std::io::IsTerminal::is_terminal(&std::io::stderr()).then_some(signal_hook::consts::SIGHUP);
    #[cfg(not(unix))]
    let hang_up = None;
    TERM_SIGNALS.iter().copied().chain(hang_up)
}
