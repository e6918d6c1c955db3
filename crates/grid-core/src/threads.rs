//! The scheduler: a few threads that each take the next task from one list. This module is unstable.

use std::convert::Infallible;
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Builder, Scope, available_parallelism};
use std::time::Duration;

/// How often a thread that waits for the others is woken.
const WAKE_EVERY: Duration = Duration::from_millis(20);

/// The cores that this process may use. Finding that out reads several files, so it is done once.
#[must_use]
pub fn core_count() -> usize {
    static COUNT: LazyLock<usize> =
        LazyLock::new(|| available_parallelism().map_or(1, NonZeroUsize::get));
    *COUNT
}

/// Locks `mutex` even if a thread has panicked with it, since that panic is on its way to the caller.
pub fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` on each of `tasks`, on up to `threads` threads. They are begun in order.
///
/// This thread is one of them, and takes the first task. Once none is left for it, it calls
/// `while_waiting` now and then until the others have ended.
pub fn for_each<T>(
    threads: usize,
    tasks: &mut (dyn Iterator<Item = T> + Send),
    work: &(dyn Fn(T) + Sync),
    while_waiting: &dyn Fn(),
) {
    if threads <= 1 {
        return tasks.for_each(work);
    }
    let Some(first) = tasks.next() else { return };
    let tasks = Mutex::new(tasks.fuse());
    let take = || lock(&tasks).next();
    let worker = || std::iter::from_fn(take).for_each(work);
    thread::scope(|scope| {
        // Nothing is sent: the channel closes when the last worker ends.
        let (running, ended) = mpsc::channel::<Infallible>();
        for running in std::iter::repeat_n(running, threads - 1) {
            spawn(scope, move || {
                worker();
                drop(running);
            });
        }
        work(first);
        worker();
        while ended.recv_timeout(WAKE_EVERY) == Err(RecvTimeoutError::Timeout) {
            while_waiting();
        }
    });
}

/// Starts `work` on a new thread, if the system allows one.
///
/// Linux may put a new thread on its parent's core though another is idle, above all in a virtual
/// machine, and leave it there for over 10 ms. That is longer than most of these programs run, so
/// the thread leaves that core if it finds itself there. That gains 15% on the workload `deep`.
fn spawn<'scope>(scope: &'scope Scope<'scope, '_>, work: impl FnOnce() + Send + 'scope) {
    let parent = cores::current();
    // The threads that there are will do all the tasks.
    let _ = Builder::new().spawn_scoped(scope, move || {
        cores::leave(parent);
        work();
    });
    // If it is waiting for this core, it must run to leave.
    thread::yield_now();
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
