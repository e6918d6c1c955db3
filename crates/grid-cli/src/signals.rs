//! Noticing Ctrl-C and its kin, for commands that must tidy up before they end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use signal_hook::consts::TERM_SIGNALS;

use crate::exit::Failure;

/// Whether the program has been asked to end.
#[derive(Clone, Default)]
pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// From now on, such a signal sets the flag and does not end the program.
    pub(crate) fn catch() -> Result<Self, Failure> {
        #[cfg(unix)]
        let signals = TERM_SIGNALS.iter().chain(&[signal_hook::consts::SIGHUP]);
        #[cfg(not(unix))]
        let signals = TERM_SIGNALS.iter();
        let this = Self::default();
        for &signal in signals {
            signal_hook::flag::register(signal, Arc::clone(&this.0))
                .map_err(|error| Failure::io("cannot catch signals", &error))?;
        }
        Ok(this)
    }

    pub(crate) fn has_come(&self) -> bool {
        self.0.load(Relaxed)
    }
}
