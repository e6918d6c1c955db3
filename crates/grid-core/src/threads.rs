//! Counting the cores, and starting a thread that runs at once. This module is unstable.
//!
//! Linux may put a new thread on its parent's core though another is idle, above all in a virtual
//! machine, and leave it there for over 10 ms. That is longer than most of these programs run.

use std::io;
use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::thread::{Builder, Scope, available_parallelism};

/// The cores that this process may use. Finding that out reads several files, so it is done once.
#[must_use]
pub fn core_count() -> usize {
    static COUNT: LazyLock<usize> =
        LazyLock::new(|| available_parallelism().map_or(1, NonZeroUsize::get));
    *COUNT
}

/// Starts `work` on a new thread, which leaves this thread's core if it finds itself there.
pub fn spawn<'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() + Send + 'scope,
) -> io::Result<()> {
    let parent = cores::current();
    Builder::new().spawn_scoped(scope, move || {
        cores::leave(parent);
        work();
    })?;
    // If it is waiting for this core, it must run to leave.
    std::thread::yield_now();
    Ok(())
}

#[cfg(target_os = "linux")]
mod cores {
    pub(super) use rustix::thread::sched_getcpu as current;
    use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

    /// Moves off `core`, and is then free to run anywhere again. A refusal costs only time.
    pub(super) fn leave(core: usize) {
        if current() == core
            && core < CpuSet::MAX_CPU
            && let Ok(allowed) = sched_getaffinity(None)
        {
            let mut others = allowed;
            others.unset(core);
            if sched_setaffinity(None, &others).is_ok() {
                let _ = sched_setaffinity(None, &allowed);
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod cores {
    pub(super) fn current() -> usize {
        0
    }

    pub(super) fn leave(_: usize) {}
}
