//! Working on many items at once, with the results in their order and in bounded memory.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

use grid_core::threads::{self, lock};

use super::Limits;

/// Gives `sink` the result of `work` on each item, in order, until it breaks.
///
/// Each thread takes its own next item, so making items (parsing) overlaps working on them, and an
/// item is freed by the thread that allocated it. One item alone starts no thread. While a result
/// waits for earlier ones, its `result_bytes` count against the `limits`.
pub(crate) fn ordered<T: Send, R: Send>(
    limits: Limits,
    items: &mut (dyn Iterator<Item = T> + Send),
    work: &(dyn Fn(T) -> R + Sync),
    result_bytes: fn(&R) -> usize,
    sink: &mut (dyn FnMut(R) -> ControlFlow<()> + Send),
) {
    ordered_with_sizes(limits, items, |_| 0, &|item, _| work(item), result_bytes, sink);
}

/// Like [`ordered`], for items whose memory counts too. None is made while others hold too much.
/// The function that `work` is given waits until all earlier results have gone to `sink`.
pub(super) fn ordered_with_sizes<T: Send, R: Send>(
    limits: Limits,
    items: &mut (dyn Iterator<Item = T> + Send),
    bytes_of: fn(&T) -> usize,
    work: &(dyn Fn(T, &dyn Fn()) -> R + Sync),
    result_bytes: fn(&R) -> usize,
    sink: &mut (dyn FnMut(R) -> ControlFlow<()> + Send),
) {
    let mut items = items.fuse().peekable();
    let Some(first) = items.next() else { return };
    let is_alone = limits.allow_more(bytes_of(&first), 0) && items.peek().is_none();
    let threads = if is_alone { 1 } else { limits.threads() };
    let mut items = std::iter::once(first).chain(items).enumerate();
    let waiting = BTreeMap::new();
    let state = State { sink, due: 0, waiting, waiting_bytes: 0, item_bytes: 0, is_stopped: false };
    let queue = Queue { result_bytes, state: Mutex::new(state), changed: Condvar::new() };
    let mut tasks = std::iter::from_fn(|| {
        let _stop_on_panic = StopOnPanic(&queue);
        if !queue.wait_until(&|state| limits.allow_more(state.item_bytes, state.waiting_bytes)) {
            return None;
        }
        items.next().inspect(|(_, item)| lock(&queue.state).item_bytes += bytes_of(item))
    });
    let run = |(index, item)| {
        let _stop_on_panic = StopOnPanic(&queue);
        let item_bytes = bytes_of(&item);
        let result = work(item, &|| _ = queue.wait_until(&|state| state.due == index));
        queue.deliver(index, item_bytes, result);
    };
    threads::for_each(threads, &mut tasks, &run, &|| ());
}

/// Puts results in order, and holds threads back while too much is in memory.
struct Queue<'s, R> {
    result_bytes: fn(&R) -> usize,
    state: Mutex<State<'s, R>>,
    changed: Condvar,
}

struct State<'s, R> {
    sink: &'s mut (dyn FnMut(R) -> ControlFlow<()> + Send),
    /// The index of the result that is due.
    due: usize,
    /// Results that wait for earlier ones.
    waiting: BTreeMap<usize, R>,
    waiting_bytes: usize,
    /// What the items that are being worked on hold.
    item_bytes: usize,
    is_stopped: bool,
}

impl<'s, R> Queue<'s, R> {
    /// Returns false if the sink has stopped.
    fn wait_until(&self, is_ready: &dyn Fn(&State<'s, R>) -> bool) -> bool {
        let state = self
            .changed
            .wait_while(lock(&self.state), |state| !state.is_stopped && !is_ready(state));
        !state.unwrap_or_else(PoisonError::into_inner).is_stopped
    }

    fn deliver(&self, index: usize, item_bytes: usize, result: R) {
        let state = &mut *lock(&self.state);
        state.item_bytes -= item_bytes;
        state.waiting_bytes += (self.result_bytes)(&result);
        state.waiting.insert(index, result);
        while !state.is_stopped
            && let Some(result) = state.waiting.remove(&state.due)
        {
            state.waiting_bytes -= (self.result_bytes)(&result);
            state.is_stopped = (state.sink)(result).is_break();
            state.due += 1;
        }
        self.changed.notify_all();
    }
}

/// Keeps the other threads from waiting for ever for one that has panicked.
struct StopOnPanic<'q, 's, R>(&'q Queue<'s, R>);

impl<R> Drop for StopOnPanic<'_, '_, R> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock(&self.0.state).is_stopped = true;
            self.0.changed.notify_all();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use super::*;

    const LIMITS: Limits = Limits { memory: 1 << 20, jobs: NonZeroUsize::new(4) };

    #[test]
    fn results_keep_their_order_and_stop_at_a_break() {
        let uneven = |number: usize| {
            (0..number % 7).for_each(|_| thread::yield_now());
            number
        };
        let mut seen = Vec::new();
        ordered(LIMITS, &mut (0..), &uneven, |_| 1, &mut |number| {
            seen.push(number);
            if number == 500 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!(seen, Vec::from_iter(0..=500));
    }

    #[test]
    fn one_small_item_stays_on_this_thread() {
        let here = thread::current().id();
        let work = |_| assert_eq!(thread::current().id(), here);
        ordered(LIMITS, &mut (0..1), &work, |_| 1, &mut |()| ControlFlow::Continue(()));
    }

    #[test]
    fn a_large_item_is_not_taken_until_the_last_is_done() {
        let done = AtomicUsize::new(0);
        let mut items = (0..50).inspect(|&number| assert_eq!(done.load(Relaxed), number));
        ordered_with_sizes(LIMITS, &mut items, |_| 10 << 20, &|_, _| (), |_| 1, &mut |()| {
            done.fetch_add(1, Relaxed);
            ControlFlow::Continue(())
        });
        assert_eq!(done.into_inner(), 50);
    }

    #[test]
    fn a_turn_comes_after_every_earlier_result() {
        let done = AtomicUsize::new(0);
        let work = |number, wait_for_turn: &dyn Fn()| {
            wait_for_turn();
            assert_eq!(done.load(Relaxed), number);
        };
        ordered_with_sizes(LIMITS, &mut (0..200), |_| 0, &work, |_| 1, &mut |()| {
            done.fetch_add(1, Relaxed);
            ControlFlow::Continue(())
        });
        assert_eq!(done.into_inner(), 200);
    }
}
