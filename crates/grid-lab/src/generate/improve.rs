//! Making a designer's own puzzle meet a request, with as few changes as can be found.
//!
//! The search anneals a list of edits. The list is short at first, and grows only when a search of
//! that length has failed.

use grid_core::{Meter, Pos};

use super::appraise::{FINE, Target};
use super::{Candidate, Generate, Spec};
use crate::{Deadline, Rng};

/// How many tries a list of edits gets for each edit in it.
const TRIES_AN_EDIT: usize = 1500;
/// The attempts at finding an edit that applies.
const ATTEMPTS: usize = 200;
const MOST_EDITS: usize = 256;
const MOST_STATES_A_TRY: u64 = 2_000_000;

/// The arguments of one call of [`Generate::with_edit`].
#[derive(Clone, Copy)]
struct Edit {
    pos: Pos,
    choice: usize,
}

/// The puzzle nearest to `original` that was found to meet `spec`; or the nearest miss, once the
/// `deadline` has passed.
pub fn improve<P: Generate>(
    original: &P,
    spec: &Spec<P>,
    deadline: &Deadline,
) -> Result<Candidate<P>, Option<Candidate<P>>> {
    let report = deadline.budget().search(|meter| {
        // A designer who has broken the contest's promises is not held to them.
        let needs_soundness = original.is_sound(spec.options, meter)?;
        let rng = Rng::new(spec.request.seed, 0);
        let mut search = Search { original, spec, deadline, needs_soundness, rng, best: None };
        let mut len = 0;
        while !search.is_met() && !search.must_stop(meter) {
            search.anneal(len, meter);
            len = (len + 1 + len / 3).min(MOST_EDITS);
        }
        Ok(search.best)
    });
    match report.outcome.solved() {
        Some(Best { candidate, .. }) if candidate.merit.will_do => Ok(candidate),
        nearest => Err(nearest.map(|best| best.candidate)),
    }
}

struct Best<P> {
    candidate: Candidate<P>,
    changes: usize,
}

struct Search<'s, P: Generate> {
    original: &'s P,
    spec: &'s Spec<P>,
    deadline: &'s Deadline,
    needs_soundness: bool,
    rng: Rng,
    best: Option<Best<P>>,
}

impl<P: Generate> Search<'_, P> {
    fn is_met(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.candidate.merit.will_do)
    }

    fn must_stop(&self, meter: &Meter<'_>) -> bool {
        self.deadline.has_passed() || meter.is_crowded_out()
    }

    /// Searches among the lists of up to `len` edits. It goes on after a success, since tightening
    /// makes changes of its own, and another list may need fewer.
    fn anneal(&mut self, len: usize, meter: &mut Meter<'_>) {
        let mut edits = Vec::new();
        let Some(mut score) = self.try_puzzle(self.original.clone(), i64::MIN, meter) else {
            return;
        };
        for _ in 0..TRIES_AN_EDIT * len {
            if self.must_stop(meter) {
                return;
            }
            let mut changed = edits.clone();
            if changed.len() == len || (!changed.is_empty() && self.rng.chance(50)) {
                changed.remove(self.rng.below(changed.len()));
            }
            let Some(puzzle) = self.with_one_more(&mut changed) else { continue };
            let floor = score.saturating_sub_unsigned(self.rng.exponential(FINE as u64));
            if let Some(new_score) = self.try_puzzle(puzzle, floor, meter) {
                score = new_score;
                edits = changed;
                if score == 0 {
                    self.prune(&mut edits, meter);
                }
            }
        }
    }

    /// Takes out each of `edits` that the puzzle meets the request without.
    fn prune(&mut self, edits: &mut Vec<Edit>, meter: &mut Meter<'_>) {
        let mut next = 0;
        while next < edits.len() {
            let mut fewer = edits.clone();
            fewer.remove(next);
            if self.try_puzzle(self.apply(&mut fewer), 0, meter).is_some() {
                *edits = fewer;
                next = 0;
            } else {
                next += 1;
            }
        }
    }

    /// The puzzle that `edits` make. Any that depended on one that has been taken out is dropped.
    fn apply(&self, edits: &mut Vec<Edit>) -> P {
        let mut puzzle = self.original.clone();
        for edit in std::mem::take(edits) {
            if let Some(edited) = puzzle.with_edit(edit.pos, edit.choice) {
                puzzle = edited;
                edits.push(edit);
            }
        }
        puzzle
    }

    /// Adds an edit to `edits`, and gives the puzzle that they all make.
    fn with_one_more(&mut self, edits: &mut Vec<Edit>) -> Option<P> {
        let puzzle = self.apply(edits);
        let size = puzzle.size();
        let choices = P::EDITS_OF_A_CELL + if self.spec.request.tricky { P::LONG_EDITS } else { 0 };
        for _ in 0..ATTEMPTS {
            let pos = size.pos(self.rng.below(size.area()));
            let edit = Edit { pos, choice: self.rng.below(choices) };
            if let Some(edited) = puzzle.with_edit(edit.pos, edit.choice) {
                edits.push(edit);
                return Some(edited);
            }
        }
        None
    }

    /// Its score, unless that is below `floor`. It is kept if it is the best so far.
    fn try_puzzle(&mut self, puzzle: P, floor: i64, meter: &mut Meter<'_>) -> Option<i64> {
        let target = Target::without_sketch(self.spec, floor, self.needs_soundness);
        let appraised = meter.within_states(MOST_STATES_A_TRY, |meter| {
            meter.apart(|meter| target.appraise(puzzle, None, meter))
        });
        let candidate = appraised.ok()??;
        let merit = candidate.merit;
        if self.best.as_ref().is_none_or(|best| merit >= best.candidate.merit) {
            let changes = candidate.puzzle.changes_from(self.original).len();
            let is_better = |best: &Best<P>| merit > best.candidate.merit || changes < best.changes;
            if self.best.as_ref().is_none_or(is_better) {
                self.best = Some(Best { candidate, changes });
            }
        }
        Some(merit.score)
    }
}
