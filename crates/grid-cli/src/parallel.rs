//! Working on many items at once, with the results in their order.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use rayon::ThreadPoolBuilder;

/// More threads than this would only use up memory.
const MOST_THREADS: usize = 256;

/// The number of threads that `--jobs` stands for.
pub(crate) fn threads(jobs: Option<NonZeroUsize>) -> usize {
    jobs.or_else(|| std::thread::available_parallelism().ok())
        .map_or(1, NonZeroUsize::get)
        .min(MOST_THREADS)
}

/// Runs `worker` on `threads` threads, this one among them. If the system refuses more threads,
/// this one does all the work.
pub(crate) fn on_each_thread(threads: usize, worker: impl Fn() + Sync) {
    match (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads - 1).build()) {
        Some(Ok(pool)) => pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| worker());
            worker();
        }),
        _ => worker(),
    }
}

/// Gives `sink` the result of `work` on each item, in order, until it fails.
///
/// Each thread takes its own next item, so making items (parsing) overlaps working on them, and an
/// item is freed by the thread that allocated it. One item alone starts no thread.
pub(crate) fn ordered<T: Send, R: Send, E: Send>(
    jobs: Option<NonZeroUsize>,
    mut items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
    mut sink: impl FnMut(R) -> Result<(), E> + Send,
) -> Result<(), E> {
    if jobs == Some(NonZeroUsize::MIN) {
        return items.try_for_each(|item| sink(work(item)));
    }
    let first: Vec<_> = items.by_ref().take(2).collect();
    let threads = if first.len() < 2 { 1 } else { threads(jobs) };
    let items = Mutex::new(first.into_iter().chain(items.fuse()).enumerate());
    let queue = Mutex::new(Queue { sink, waiting: BTreeMap::new(), next: 0, result: Ok(()) });
    let has_failed = AtomicBool::new(false);
    let take = || items.lock().unwrap_or_else(PoisonError::into_inner).next();
    on_each_thread(threads, || {
        while !has_failed.load(Relaxed)
            && let Some((index, item)) = take()
        {
            let result = work(item);
            if !queue.lock().unwrap_or_else(PoisonError::into_inner).deliver(index, result) {
                has_failed.store(true, Relaxed);
            }
        }
    });
    queue.into_inner().unwrap_or_else(PoisonError::into_inner).result
}

/// Results that wait for earlier ones.
struct Queue<S, R, E> {
    sink: S,
    waiting: BTreeMap<usize, R>,
    next: usize,
    result: Result<(), E>,
}

impl<S: FnMut(R) -> Result<(), E>, R, E> Queue<S, R, E> {
    /// Returns whether the sink still takes results.
    fn deliver(&mut self, index: usize, result: R) -> bool {
        self.waiting.insert(index, result);
        while self.result.is_ok()
            && let Some(result) = self.waiting.remove(&self.next)
        {
            self.result = (self.sink)(result);
            self.next += 1;
        }
        self.result.is_ok()
    }
}

/// Groups `items` into batches that each weigh about `most`, or hold one heavier item.
pub(crate) fn batches<T>(
    mut items: impl Iterator<Item = T>,
    most: usize,
    weight: impl Fn(&T) -> usize,
) -> impl Iterator<Item = Vec<T>> {
    let mut usual_len = 0;
    std::iter::from_fn(move || {
        let (mut batch, mut total) = (Vec::with_capacity(usual_len), 0usize);
        while total < most
            && let Some(item) = items.next()
        {
            total = total.saturating_add(weight(&item));
            batch.push(item);
        }
        usual_len = batch.len() + batch.len() / 4;
        (!batch.is_empty()).then_some(batch)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_stop_at_a_failure() {
        let mut seen = Vec::new();
        let uneven = |n: u64| (0..n % 7 * 1000).fold(n, |n, _| std::hint::black_box(n));
        let result = ordered(NonZeroUsize::new(4), 0.., uneven, |n| {
            seen.push(n);
            if n == 500 { Err(n) } else { Ok(()) }
        });
        assert_eq!((result, seen), (Err(500), Vec::from_iter(0..=500)));
    }

    #[test]
    fn one_item_stays_on_this_thread() {
        let (here, on) = (std::thread::current().id(), |()| std::thread::current().id());
        assert_eq!(ordered(NonZeroUsize::new(4), std::iter::once(()), on, Err), Err(here));
    }
}
