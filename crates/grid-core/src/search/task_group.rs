//! What the tasks of one search tell each other while they run: how far they are, and when to stop.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, ThreadId};

use super::Progress;
use crate::threads::lock;

#[derive(Debug)]
pub(super) struct TaskGroup {
    /// The search's progress when the tasks began. Theirs counts on from it.
    pub(super) start: Progress,
    tasks: Mutex<Vec<Progress>>,
    /// The tasks from this index on are cancelled.
    first_cancelled: AtomicUsize,
    /// The thread that began the search.
    parent: ThreadId,
}

impl TaskGroup {
    pub(super) fn new(tasks: usize, start: Progress) -> Self {
        Self {
            start,
            tasks: Mutex::new(vec![start; tasks]),
            first_cancelled: AtomicUsize::new(usize::MAX),
            parent: thread::current().id(),
        }
    }

    /// Cancels the task `index`, and all later ones.
    pub(super) fn cancel_from(&self, index: usize) {
        self.first_cancelled.fetch_min(index, Relaxed);
    }

    pub(super) fn is_cancelled(&self, index: usize) -> bool {
        index >= self.first_cancelled.load(Relaxed)
    }

    pub(super) fn is_on_parent_thread(&self) -> bool {
        thread::current().id() == self.parent
    }

    pub(super) fn report(&self, index: usize, progress: Progress) {
        lock(&self.tasks)[index] = progress;
    }

    /// How far the whole search has come.
    pub(super) fn total(&self) -> Progress {
        let mut total = self.start;
        for task in lock(&self.tasks).iter() {
            total.states += task.states - self.start.states;
            total.bytes = (total.bytes + task.bytes).saturating_sub(self.start.bytes);
            total.at_least = total.at_least.max(task.at_least);
            total.at_most = total.at_most.into_iter().chain(task.at_most).min();
        }
        total
    }
}
