//! Noticing Ctrl-C and its kin, for commands that must tidy up before they end.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, TERM_SIGNALS};

use super::Failure;

/// The number of the signal that has come, or [`NONE`].
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
const NONE: usize = 0;

/// Proof that signals are being caught.
#[derive(Clone, Copy)]
pub(crate) struct Interrupt(());

impl Interrupt {
    /// From now on, a signal that would end the program is only noted. One that the program was
    /// started to ignore, as under `nohup`, stays ignored.
    pub(crate) fn catch() -> Result<Self, Failure> {
        for signal in to_catch() {
            signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)
                .map_err(|error| Failure::io("cannot catch signals", &error))?;
        }
        Ok(Self(()))
    }

    /// Whether the program has been asked to end.
    pub(crate) fn has_come(self) -> bool {
        has_come()
    }

    /// Takes any signal so far as the answer to a question, and not as an interruption.
    pub(crate) fn dismiss(self) {
        SIGNAL.store(NONE, Relaxed);
    }
}

/// Whether a signal has been caught.
pub(super) fn has_come() -> bool {
    SIGNAL.load(Relaxed) != NONE
}

/// Ends the process by Ctrl-C if that was caught, since only then does a shell stop its script.
pub(crate) fn pass_on_ctrl_c() {
    if cfg!(unix) && SIGNAL.load(Relaxed) == SIGINT as usize {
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

/// There is no safe way here to ask whether a hang-up is ignored, so it is left as it is.
#[cfg(not(target_os = "linux"))]
pub(super) fn to_catch() -> impl Iterator<Item = c_int> {
    TERM_SIGNALS.iter().copied()
}
