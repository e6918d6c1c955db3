//! Parts of one search that run side by side, with the result that they would have in turn.
//!
//! Each part is a *lane*. Three rules keep the result from depending on the threads:
//!
//! - A lane may claim a fixed share of the memory that is left, whatever the others claim.
//! - The first lane in the list to have an answer wins, and not the first in time.
//! - The work of the lanes after the winner is not counted, since in turn they would not have run.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::crew::{Crew, Seat};
use super::{Admission, CHECK_EVERY, Offer};
use crate::{Cost, Found, Limit, Meter, Stats, threads};

/// While it waits for other threads, a search looks at its limits this often.
const WATCH_EVERY: Duration = Duration::from_millis(20);

/// A part of a search. It returns `None` if it has ended without settling the whole.
pub type Lane<'l, T> = &'l mut (dyn FnMut(&mut Meter<'_>) -> Found<T> + Send);

/// What a lane leaves behind. Its counts began at the search's own.
struct Ending<T> {
    index: usize,
    found: Found<T>,
    stats: Stats,
    at_least: Cost,
    best: Option<Offer>,
    held: usize,
    taken: usize,
    is_crowded_out: bool,
}

impl<T> Ending<T> {
    /// Whether it ended for a cause that no other run need repeat.
    fn is_interrupted(&self) -> bool {
        matches!(self.found, Err(Limit::Time | Limit::Stopped))
    }
}

/// What every lane starts from.
#[derive(Clone, Copy)]
struct Start {
    states: u64,
    held: usize,
    /// The most that one lane may claim.
    allowance: usize,
}

impl Meter<'_> {
    /// The result of the first of `lanes` that has one. They run on as many threads as the budget
    /// has free. Their states, bounds, routes and memory become this search's.
    #[doc(hidden)]
    pub fn side_by_side<T: Send>(&mut self, lanes: Vec<Lane<'_, T>>) -> Found<T> {
        assert!(self.seat.is_none(), "a lane has no lanes of its own");
        self.check()?;
        // A lane may free what the search holds, so all of that must be the pool's.
        self.take(self.held.saturating_sub(self.taken))?;
        self.give_back(self.taken - self.held);
        let allowance = self.spare_bytes() / lanes.len().max(1);
        let start = Start { states: self.stats.states, held: self.held, allowance };
        // Only lanes that run in turn can share a limit on states exactly.
        let wanted = if self.most_states == u64::MAX { lanes.len().saturating_sub(1) } else { 0 };
        let helpers = self.budget.pool.hire(wanted, self.budget.thread_count());
        let crew = Crew::new(lanes.len(), self.reading());
        let mut endings = self.run_lanes(lanes, &crew, start, helpers);
        endings.sort_by_key(|ending| ending.index);
        match self.merge(endings, start) {
            // The lanes may have been stopped just as the last of them ended, or before some began.
            Ok(None) if crew.is_stopped() => Err(self.interruption()),
            found => found,
        }
    }

    /// Runs the first lane here. The rest go to whichever thread is free first.
    fn run_lanes<T: Send>(
        &self,
        lanes: Vec<Lane<'_, T>>,
        crew: &Crew,
        start: Start,
        helpers: usize,
    ) -> Vec<Ending<T>> {
        let queue = Mutex::new(lanes.into_iter().enumerate());
        let next = || {
            let next = queue.lock().unwrap_or_else(PoisonError::into_inner).next();
            next.filter(|(index, _)| crew.wants(*index))
        };
        let mut endings = Vec::new();
        let mut ours = next();
        thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for _ in 0..helpers {
                let sender = sender.clone();
                let help = move || {
                    while let Some((index, lane)) = next() {
                        let seat = Seat { crew, index, is_watched: false };
                        // The receiver outlives every sender.
                        let _ = sender.send(self.run_lane(lane, seat, start, self.most_states));
                    }
                    self.budget.pool.dismiss();
                };
                if threads::spawn(scope, help).is_err() {
                    self.budget.pool.dismiss();
                }
            }
            drop(sender);

            let mut most_states = self.most_states;
            while let Some((index, lane)) = ours {
                let seat = Seat { crew, index, is_watched: true };
                let ending = self.run_lane(lane, seat, start, most_states);
                most_states = most_states.saturating_sub(ending.stats.states - start.states);
                endings.push(ending);
                ours = next();
            }
            if helpers > 0 {
                self.await_helpers(crew, &finished, &mut endings);
            }
        });
        endings
    }

    /// The watcher is only called on the search's own thread, which must go on calling it.
    fn await_helpers<T>(
        &self,
        crew: &Crew,
        finished: &mpsc::Receiver<Ending<T>>,
        endings: &mut Vec<Ending<T>>,
    ) {
        loop {
            match finished.recv_timeout(WATCH_EVERY) {
                Ok(ending) => endings.push(ending),
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    if self.watch(crew.total()).is_err() {
                        crew.stop();
                    }
                }
            }
        }
    }

    fn run_lane<T>(
        &self,
        lane: Lane<'_, T>,
        seat: Seat<'_>,
        start: Start,
        most_states: u64,
    ) -> Ending<T> {
        let mut meter = Meter {
            budget: self.budget,
            seat: Some(seat),
            began: self.began,
            stats: Stats { states: start.states, peak_bytes: start.held },
            next_check: start.states.saturating_add(CHECK_EVERY).min(most_states),
            most_states,
            at_least: self.at_least,
            main_bound: self.main_bound,
            best: None,
            ceiling: start.held + start.allowance,
            held: start.held,
            taken: start.held,
            admission: Admission::Admitted,
        };
        let found = lane(&mut meter);
        seat.report(meter.reading());
        if meter.is_crowded_out() || matches!(found, Err(Limit::Time | Limit::Stopped)) {
            seat.stop_others();
        } else if !matches!(found, Ok(None)) {
            seat.win();
        }
        Ending {
            index: seat.index,
            found,
            stats: meter.stats,
            at_least: meter.at_least,
            best: meter.best.take(),
            held: meter.held,
            taken: std::mem::take(&mut meter.taken),
            is_crowded_out: meter.is_crowded_out(),
        }
    }

    fn merge<T>(&mut self, endings: Vec<Ending<T>>, start: Start) -> Found<T> {
        let mut found = Ok(None);
        let mut is_settled = false;
        let mut peak_bytes = start.held;
        for ending in endings {
            self.held = self.held + ending.held - start.held;
            self.taken = self.taken + ending.taken - start.held;
            if ending.is_crowded_out {
                self.admission = Admission::CrowdedOut;
            }
            if is_settled {
                continue;
            }
            self.stats.states += ending.stats.states - start.states;
            peak_bytes += ending.stats.peak_bytes - start.held;
            self.prove(ending.at_least);
            // After an interruption the later lanes still count, and one may have an answer.
            is_settled = !matches!(ending.found, Ok(None)) && !ending.is_interrupted();
            if let Some(offer) = ending.best {
                self.keep_if_best(offer);
            }
            if matches!(found, Ok(None)) || matches!(ending.found, Ok(Some(_))) {
                found = ending.found;
            }
        }
        self.stats.peak_bytes = self.stats.peak_bytes.max(peak_bytes);
        if self.is_crowded_out() { Err(Limit::Memory) } else { found }
    }
}
