//! Running a search under a budget.

use super::{Budget, Found, Meter, Report, Route};

impl Budget {
    /// Runs `search` under these limits. It may be called twice, if it is crowded out.
    ///
    /// A search inside another that holds some of the same memory cannot wait for that one to end.
    /// It gives up if the memory that is left is too little.
    pub fn search<T>(&self, mut search: impl FnMut(&mut Meter<'_>) -> Found<T>) -> Report<T> {
        let mut whole_pool = None;
        loop {
            let mut meter = Meter::new(self, whole_pool.is_some());
            let found = search(&mut meter);
            // This thread still draws on the pool if the search ran alone, or is inside another.
            if !meter.is_crowded_out() || self.pool.has_this_thread() {
                let outcome = meter.outcome(found);
                return Report { outcome, best_so_far: None, stats: meter.stats() };
            }
            // The other searches can only finish, and let this one in, once it holds nothing.
            drop(found);
            drop(meter);
            whole_pool = Some(self.pool.enter_alone());
        }
    }

    /// Like [`search`](Self::search), and keeps the best route so far if the search gives up.
    #[doc(hidden)]
    pub fn search_for_route<M: Clone + 'static>(
        &self,
        mut search: impl FnMut(&mut Meter<'_>) -> Found<Route<M>>,
    ) -> Report<Route<M>> {
        let mut best_so_far = None;
        let report = self.search(|meter| {
            let found = search(meter);
            best_so_far = if found.is_err() { meter.offered() } else { None };
            found
        });
        Report { best_so_far, ..report }
    }
}
