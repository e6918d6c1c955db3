//! Parts of one search that run side by side, with the result that they would have in turn.
//!
//! Three rules keep the result from depending on the threads:
//!
//! - A task may hold a fixed share of the memory that is left, whatever the others hold.
//! - The first task in the list to have an answer wins, and not the first in time.
//! - The work of the tasks after the winner is not counted, since in turn they would not have run.

use std::sync::Mutex;

use super::{Access, CHECK_EVERY, Meter, Offer};
use crate::search::reservation::RESERVED;
use crate::search::task_group::TaskGroup;
use crate::threads::{self, lock};
use crate::{Cost, Found, Limit, Stats};

/// A part of a search. It returns `None` if it has ended without settling the whole.
pub type Task<'t, T> = &'t mut (dyn FnMut(&mut Meter<'_>) -> Found<T> + Send);

/// What a task leaves behind. Its counts began at the search's own.
struct Ending<T> {
    index: usize,
    found: Found<T>,
    stats: Stats,
    at_least: Cost,
    best: Option<Offer>,
    reserved: usize,
    taken: usize,
    is_crowded_out: bool,
}

/// Whether a task ended for a cause that no other run need repeat.
fn is_interrupted<T>(found: &Found<T>) -> bool {
    matches!(found, Err(Limit::Time | Limit::Stopped))
}

impl Meter<'_> {
    /// The result of the first of `tasks` that has one. They run on as many threads as the budget
    /// has free. Their states, bounds, routes and memory become this search's.
    #[doc(hidden)]
    pub fn side_by_side<T: Send>(&mut self, tasks: Vec<Task<'_, T>>) -> Found<T> {
        assert!(self.task.is_none(), "a task has no tasks of its own");
        self.check()?;
        // A task may free what the search holds, so all of that must be the pool's.
        let held = self.held();
        self.take(held.saturating_sub(self.taken))?;
        self.give_back(self.taken - held);
        let share = self.spare_bytes() / tasks.len().max(1);
        let reserved = RESERVED.get();
        // Only tasks that run in turn can share a limit on states exactly.
        let wanted = if self.most_states == u64::MAX { tasks.len().saturating_sub(1) } else { 0 };
        let workers = self.budget.pool.take_threads(wanted, self.budget.thread_count());

        let group = TaskGroup::new(tasks.len(), self.progress());
        let endings = Mutex::new(Vec::new());
        let mut tasks = tasks.into_iter().enumerate().filter(|&(at, _)| !group.is_cancelled(at));
        let run = |(index, task)| {
            let ending = self.run_task(task, index, &group, reserved, held + share);
            lock(&endings).push(ending);
        };
        // The watcher is only called on the search's own thread, which must go on calling it.
        let watch = || {
            if self.watch(group.total()).is_err() {
                group.cancel_from(0);
            }
        };
        threads::for_each(1 + workers.count, &mut tasks, &run, &watch);

        let mut endings = std::mem::take(&mut *lock(&endings));
        endings.sort_by_key(|ending| ending.index);
        self.merge_memory(&endings, reserved);
        match self.merge_results(endings, held) {
            _ if self.is_crowded_out() => Err(Limit::Memory),
            // The tasks may have been stopped just as the last of them ended, or before some began.
            Ok(None) if group.is_cancelled(0) => Err(self.interruption()),
            found => found,
        }
    }

    /// `reserved` is the count on the search's own thread, and `ceiling` the most that it may hold.
    fn run_task<T>(
        &self,
        task: Task<'_, T>,
        index: usize,
        group: &TaskGroup,
        reserved: usize,
        ceiling: usize,
    ) -> Ending<T> {
        let Stats { states, .. } = self.stats;
        let most_states = self.most_states.saturating_sub(group.total().states - states);
        let reserved_here = RESERVED.replace(reserved);
        let mut meter = Meter {
            task: Some((group, index)),
            stats: Stats { states, peak_bytes: group.start.bytes },
            next_check: states.saturating_add(CHECK_EVERY).min(most_states),
            most_states,
            best: None,
            ceiling,
            access: Access::Granted,
            ..*self
        };
        let _entry = self.budget.pool.enter_as_task();
        let found = task(&mut meter);
        group.report(index, meter.progress());
        if meter.is_crowded_out() || is_interrupted(&found) {
            // One that was only cancelled by a winner leaves the earlier ones to go on.
            if !group.is_cancelled(index) {
                group.cancel_from(0);
            }
        } else if !matches!(found, Ok(None)) {
            group.cancel_from(index + 1);
        }
        meter.return_surplus();
        Ending {
            index,
            found,
            stats: meter.stats,
            at_least: meter.at_least,
            best: meter.best.take(),
            reserved: RESERVED.replace(reserved_here),
            taken: std::mem::take(&mut meter.taken),
            is_crowded_out: meter.is_crowded_out(),
        }
    }

    /// Takes over what every task has gained or freed.
    fn merge_memory<T>(&mut self, endings: &[Ending<T>], reserved: usize) {
        let taken = self.taken;
        for ending in endings {
            RESERVED.set(RESERVED.get() + ending.reserved - reserved);
            self.taken = self.taken + ending.taken - taken;
            if ending.is_crowded_out {
                self.access = Access::CrowdedOut;
            }
        }
    }

    /// Takes over the work of the tasks up to the winner, which began with `held` bytes.
    fn merge_results<T>(&mut self, endings: Vec<Ending<T>>, held: usize) -> Found<T> {
        let states = self.stats.states;
        let mut found = Ok(None);
        let mut peak_bytes = held;
        for ending in endings {
            self.stats.states += ending.stats.states - states;
            peak_bytes += ending.stats.peak_bytes - held;
            self.prove(ending.at_least);
            if let Some(offer) = ending.best {
                self.keep_if_best(offer);
            }
            // After an interruption the later tasks still count, and one may have an answer.
            let has_won = !matches!(ending.found, Ok(None)) && !is_interrupted(&ending.found);
            if matches!(found, Ok(None)) || matches!(ending.found, Ok(Some(_))) {
                found = ending.found;
            }
            if has_won {
                break;
            }
        }
        self.stats.peak_bytes = self.stats.peak_bytes.max(peak_bytes);
        found
    }
}
