//! `generate --hardest`: chain after chain on every thread, keeping the best of the best chains.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use grid_lab::Generate;
use grid_lab::Rng;
use grid_lab::generate::{Candidate, Generator, Merit};

use super::{Deliver, Job, numbered};
use crate::App;
use crate::output::console;
use crate::process::Interrupt;
use crate::work;

/// The best that any chain has reached, finished or not.
struct Record {
    merit: Merit,
    words: String,
}

impl<P: App + Generate> Job<'_, P> {
    pub(super) fn hardest(&self, interrupt: Interrupt, deliver: Deliver<'_, P>) {
        let mut best = self.best_of_chains().into_iter();
        for index in 0..self.count {
            let made = match best.next() {
                Some(mut candidate) if candidate.merit.will_do => {
                    let words = self.cost_in_words(candidate.cost);
                    console::note(format_args!("found a {} with {words}", P::NOUN));
                    candidate.puzzle.set_number(index + 1);
                    self.test(numbered(index, self.count), vec![candidate.puzzle])
                }
                nearest => Err(self.late(nearest.as_ref())),
            };
            if deliver(made).is_break() {
                return;
            }
        }
        // Ctrl-C is how the user says that this is good enough.
        interrupt.dismiss();
    }

    /// The best candidates, in order, from as many chains as there is time for.
    fn best_of_chains(&self) -> Vec<Candidate<P>> {
        let generator = Generator::new(&self.spec, &self.deadline);
        let round = generator.round_for_hardest(self.count);
        let streams = AtomicU64::new(0);
        let record = Mutex::new(None);
        let kept = Mutex::new(Vec::<Candidate<P>>::new());
        work::on_each_thread(self.limits.threads(), &|| {
            while !self.deadline.has_passed() {
                let mut rng = Rng::new(self.spec.request.seed, streams.fetch_add(1, Relaxed));
                let on_best = |best: &Candidate<P>| self.show_record(&record, best);
                let Some(best) = generator.chain(round, &mut rng, &on_best) else { continue };
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                let rank = kept.partition_point(|other| other.merit >= best.merit);
                kept.insert(rank, best);
                kept.truncate(self.count);
            }
        });
        self.context.begin_overtime(self.spec.request.duration);
        let kept = kept.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter();
        kept.filter_map(|best| generator.finish_hardest(best, self.context.budget())).collect()
    }

    fn show_record(&self, record: &Mutex<Option<Record>>, best: &Candidate<P>) {
        let mut record = record.lock().unwrap_or_else(PoisonError::into_inner);
        record.take_if(|record| best.merit > record.merit);
        let record = record.get_or_insert_with(|| Record {
            merit: best.merit,
            words: self.cost_in_words(best.cost),
        });
        super::show_progress(&self.deadline, &|| {
            format!("the best so far has {}; Ctrl-C takes it", record.words)
        });
    }
}
