//! `generate --graded`: distinct puzzles, from the easiest to the hardest.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use grid_lab::Generate;
use grid_lab::generate::{Candidate, Generator};

use super::{Deliver, Job, Shortfall, show_progress};
use crate::App;
use crate::work;

/// A grade, from 0, and its puzzle.
type Graded<P> = (usize, Result<P, Shortfall>);

impl<P: App + Generate> Job<'_, P> {
    pub(super) fn graded(&self, deliver: Deliver<'_, P>) {
        let make = |index| (index, self.of_grade(index, 0));
        let bytes = |made: &Graded<P>| size_of_val(made) + made.1.as_ref().map_or(0, P::bytes);
        let mut seen = HashSet::new();
        // Repeats are looked for in order, so that the result does not depend on the threads.
        let mut take = |(index, mut puzzle): Graded<P>| {
            let mut attempt = 0;
            while puzzle.as_ref().is_ok_and(|puzzle| !seen.insert(fingerprint(puzzle))) {
                attempt += 1;
                puzzle = self.of_grade(index, attempt);
            }
            deliver(puzzle.and_then(|puzzle| self.test(index, puzzle)))
        };
        work::ordered(self.limits, &mut (0..self.count), &make, bytes, &mut take);
    }

    fn of_grade(&self, index: usize, attempt: u64) -> Result<P, Shortfall> {
        let spec = self.spec.graded(index, self.count);
        let on_best = |best: &Candidate<P>| {
            let words = || {
                format!("{} of {}: now at {}", index + 1, self.count, self.cost_in_words(best.cost))
            };
            show_progress(&self.deadline, &words);
        };
        let generator = Generator::new(&spec, &self.deadline);
        generator.make(attempt << 32 | index as u64, &on_best).map_err(|nearest| {
            let wanted = P::units(spec.options, spec.least());
            let reason = spec.out_of_time(nearest.as_ref());
            let repeats = if attempt > 0 { ", as every other was a repeat" } else { "" };
            Shortfall::Late(format!("{reason}, where {wanted} was wanted{repeats}"))
        })
    }
}

/// A number that a puzzle shares with its mirror images.
fn fingerprint<P: Generate>(puzzle: &P) -> Option<u64> {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    puzzle.images().iter().map(|image| hasher.hash_one(image)).min()
}
