//! `generate --hardest`: chain after chain on every thread, keeping the best of the best chains.

use std::sync::Mutex;

use grid_core::threads::{self, lock};
use grid_lab::generate::{Candidate, Generator};
use grid_lab::{Generate, Rng};

use super::{Deliver, Job, show_progress};
use crate::App;
use crate::output::console;
use crate::process::signals;

impl<P: App + Generate> Job<'_, P> {
    pub(super) fn hardest(&self, deliver: Deliver<'_, P>) {
        let mut best = self.best_of_chains().into_iter();
        for index in 0..self.count {
            let made = match best.next() {
                Some(candidate) if candidate.merit.will_do => {
                    let words = self.cost_in_words(candidate.cost);
                    console::note(format_args!("found a {} with {words}", P::NOUN));
                    self.test(index, candidate.puzzle)
                }
                nearest => Err(self.late(nearest.as_ref())),
            };
            if deliver(made).is_break() {
                return;
            }
        }
        // Ctrl-C is how the user says that this is good enough.
        signals::dismiss();
    }

    /// The best candidates, in order, from as many chains as there is time for.
    fn best_of_chains(&self) -> Vec<Candidate<P>> {
        let generator = Generator::new(&self.spec, &self.deadline);
        let round = generator.round_for_hardest(self.count);
        // The merit and the cost of the best that any chain has reached, finished or not.
        let record = Mutex::new(None);
        let on_best = |best: &Candidate<P>| {
            let mut record = lock(&record);
            record.take_if(|(merit, _)| best.merit > *merit);
            let (_, cost) = *record.get_or_insert((best.merit, best.cost));
            show_progress(&self.deadline, &|| {
                format!("the best so far has {}; Ctrl-C takes it", self.cost_in_words(cost))
            });
        };
        let kept = Mutex::new(Vec::<Candidate<P>>::new());
        let run_chain = |stream| {
            let mut rng = Rng::new(self.spec.request.seed, stream);
            let Some(best) = generator.chain(round, &mut rng, &on_best) else { return };
            let mut kept = lock(&kept);
            let rank = kept.partition_point(|other| other.merit >= best.merit);
            kept.insert(rank, best);
            kept.truncate(self.count);
        };
        let mut streams = (0..).take_while(|_| !self.deadline.has_passed());
        threads::for_each(self.limits.threads(), &mut streams, &run_chain, &|| ());
        self.context.begin_overtime(self.spec.request.duration);
        let finish = |best| generator.finish_hardest(best, &self.context.budget);
        lock(&kept).drain(..).filter_map(finish).collect()
    }
}
