//! How the promise on memory is kept: the limit, plus the input, plus 32 MiB.
//!
//! Searches claim their memory from the limit. All else is bounded here, and shares the 32 MiB:
//! the cases that have been read, the results that wait to be printed, and the threads.

use std::num::NonZeroUsize;

const MIB: usize = 1 << 20;

/// The most that a case may hold beyond what its search claims. The largest maze fits.
const UNCLAIMED_CASE: usize = 24 * MIB;
/// A case that holds less than this is never claimed.
const SMALL_CASE: usize = MIB;
/// Large cases are worked on side by side while they hold less than this part of the limit.
const CASES_SHARE: usize = 8;
/// No more cases are read while results that hold this much wait for earlier ones.
const WAITING_RESULTS: usize = 2 * MIB;
/// Each thread holds memory that no search counts: its stack, its batch and its output. So any
/// limit allows some threads, and one more for each [`BYTES_A_THREAD`] of it.
const FREE_THREADS: usize = 8;
const BYTES_A_THREAD: usize = 16 * MIB;
const MOST_THREADS: usize = 256;
/// A limit that allows this many threads, as the default does, has room for a search on every core.
const AMPLE_THREADS: usize = 128;

/// What `--memory-limit` and `--jobs` allow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) memory: usize,
    pub(crate) jobs: Option<NonZeroUsize>,
}

impl Limits {
    pub(crate) fn threads(self) -> usize {
        let wanted = self.jobs.map_or_else(grid_core::threads::core_count, NonZeroUsize::get);
        wanted.min(self.affordable_threads())
    }

    fn affordable_threads(self) -> usize {
        (FREE_THREADS + self.memory / BYTES_A_THREAD).min(MOST_THREADS)
    }

    /// The threads of a budget, where 0 is one for each core. Counting the cores is slow, so it
    /// waits until a second thread is needed.
    pub(super) fn threads_of_a_budget(self) -> usize {
        let is_ample = self.affordable_threads() >= AMPLE_THREADS;
        if self.jobs.is_none() && is_ample { 0 } else { self.threads() }
    }

    /// These limits with fewer threads, for work in which each thread claims `bytes`.
    pub(crate) fn for_threads_of(self, bytes: usize) -> Self {
        let fitting = self.memory.checked_div(bytes).unwrap_or(usize::MAX);
        Self { jobs: NonZeroUsize::new(self.threads().min(fitting).max(1)), ..self }
    }

    /// The most that one case may hold.
    pub(crate) fn room_for_a_case(self) -> usize {
        self.memory.saturating_add(UNCLAIMED_CASE)
    }

    /// What a search must claim for a case that holds `bytes`.
    #[inline]
    pub(crate) fn claim_for_a_case(self, bytes: usize) -> usize {
        if bytes < SMALL_CASE {
            return 0;
        }
        bytes.min(self.memory / CASES_SHARE).max(bytes.saturating_sub(UNCLAIMED_CASE))
    }

    /// Whether more may be begun, given the bytes that `cases` and waiting `results` hold.
    pub(super) fn allow_more(self, cases: usize, results: usize) -> bool {
        cases <= (self.memory / CASES_SHARE).max(2 * SMALL_CASE) && results <= WAITING_RESULTS
    }
}
