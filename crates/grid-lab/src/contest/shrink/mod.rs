//! Making a failing input smaller while it still fails.
//!
//! First whole cases go, then rows, columns and pieces. What is left may still be large only because
//! of where its pieces stand, so it is then rearranged until something more can go.

mod cut;

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::Contest;
pub use cut::Cut;

/// Rearranging ends after this many inputs in a row have led to nothing smaller.
const MOST_IDLE_TRIALS: usize = 1500;
/// An input that needs more cases than this to fail has too many removals to list.
const MOST_LISTED_CASES: usize = 16;
/// Only an input of so few cases is rearranged.
const MOST_REARRANGED_CASES: usize = 2;

/// How another input differs from one that fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It has only some of the cases.
    FewerCases,
    /// It is smaller in some other way.
    Reduced,
    /// It is no smaller.
    Rearranged,
}

/// Tries another input.
pub type TryInput<'t, P> = &'t mut dyn FnMut(&[P], Change) -> Trial;

/// How another input fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// It fails too.
    Fails,
    /// It does not fail.
    Passes,
    /// It may not be used, and so was not tried.
    Unusable,
    /// It was not tried, and nor should any other be.
    Stop,
}

/// The result of shrinking.
#[derive(Debug)]
pub struct Shrunk<P> {
    /// Each failing input that was smaller than the one before, from the first to the smallest.
    pub trail: Vec<Vec<P>>,
    /// Whether every single removal from the smallest was tried, and none keeps the failure.
    pub is_minimal: bool,
}

/// Makes `cases` smaller for as long as `try_input` finds that the smaller input still fails.
pub fn shrink<P: Contest>(cases: Vec<P>, try_input: TryInput<'_, P>) -> Shrunk<P> {
    let shrunk = Shrunk { trail: vec![cases], is_minimal: false };
    let mut shrinker = Shrinker { shrunk, try_input, tried: FxHashSet::default(), idle_trials: 0 };
    let (Ok(()) | Err(Stopped)) = shrinker.run();
    shrinker.shrunk
}

/// Each input that has less than `cases`: all but one case, or one case reduced.
pub fn removals<P: Contest>(cases: &[P]) -> Vec<Vec<P>> {
    let all_but = |index: usize| [&cases[..index], &cases[index + 1..]].concat();
    let fewer = (0..cases.len()).filter(|_| cases.len() > 1).map(all_but);
    fewer.chain(with_one_changed(cases, P::reductions)).collect()
}

fn with_one_changed<P: Clone>(
    cases: &[P],
    changes: fn(&P) -> Vec<P>,
) -> impl Iterator<Item = Vec<P>> {
    (0..cases.len()).flat_map(move |index| {
        changes(&cases[index]).into_iter().map(move |changed| {
            let mut input = cases.to_vec();
            input[index] = changed;
            input
        })
    })
}

struct Stopped;

struct Shrinker<'t, P> {
    shrunk: Shrunk<P>,
    try_input: TryInput<'t, P>,
    /// The inputs that have been tried since the last rearranging began.
    tried: FxHashSet<Vec<P>>,
    idle_trials: usize,
}

impl<P: Contest> Shrinker<'_, P> {
    fn run(&mut self) -> Result<(), Stopped> {
        self.drop_cases()?;
        loop {
            self.reduce()?;
            self.shrunk.is_minimal = true;
            let Some(smaller) = self.rearrange()? else { return Ok(()) };
            self.shrunk.trail.push(smaller);
            self.shrunk.is_minimal = false;
        }
    }

    fn smallest(&self) -> &[P] {
        self.shrunk.trail.last().expect("the trail begins with the first input")
    }

    fn fails(&mut self, cases: &[P], change: Change) -> Result<bool, Stopped> {
        let trial = (self.try_input)(cases, change);
        self.idle_trials += usize::from(trial != Trial::Unusable);
        if trial == Trial::Stop { Err(Stopped) } else { Ok(trial == Trial::Fails) }
    }

    /// Removes runs of cases: halves of the file, then quarters, and so on.
    fn drop_cases(&mut self) -> Result<(), Stopped> {
        let mut len = self.smallest().len();
        while len > 1 {
            len = len.div_ceil(2);
            let mut end = self.smallest().len();
            while end > 0 {
                let start = end.saturating_sub(len);
                let rest = [&self.smallest()[..start], &self.smallest()[end..]].concat();
                if !rest.is_empty() && self.fails(&rest, Change::FewerCases)? {
                    self.shrunk.trail.push(rest);
                }
                end = start;
            }
        }
        Ok(())
    }

    /// Makes one removal after another, until none keeps the failure.
    fn reduce(&mut self) -> Result<(), Stopped> {
        // Going on from the last success, and round to it again, tries each removal about once,
        // where starting over would retry all the early ones after every success.
        let mut resume_at = 0;
        'smaller: loop {
            if self.smallest().len() > MOST_LISTED_CASES {
                return Err(Stopped);
            }
            let mut smaller = removals(self.smallest());
            let count = smaller.len();
            for index in (0..count).map(|offset| (resume_at + offset) % count) {
                if self.fails(&smaller[index], Change::Reduced)? {
                    self.shrunk.trail.push(smaller.swap_remove(index));
                    resume_at = index;
                    continue 'smaller;
                }
            }
            return Ok(());
        }
    }

    /// Searches the rearrangements that fail too, nearest first, for one that can be reduced.
    fn rearrange(&mut self) -> Result<Option<Vec<P>>, Stopped> {
        if self.smallest().len() > MOST_REARRANGED_CASES {
            return Ok(None);
        }
        let mut failing = VecDeque::from([self.smallest().to_vec()]);
        self.tried = FxHashSet::from_iter(failing.clone());
        self.idle_trials = 0;
        while let Some(cases) = failing.pop_front() {
            for moved in with_one_changed(&cases, P::rearrangements) {
                if self.idle_trials >= MOST_IDLE_TRIALS {
                    return Ok(None);
                } else if !self.is_new_failure(&moved, Change::Rearranged)? {
                    continue;
                }
                for smaller in removals(&moved) {
                    if self.is_new_failure(&smaller, Change::Reduced)? {
                        return Ok(Some(smaller));
                    }
                }
                failing.push_back(moved);
            }
        }
        Ok(None)
    }

    fn is_new_failure(&mut self, cases: &[P], change: Change) -> Result<bool, Stopped> {
        Ok(self.tried.insert(cases.to_vec()) && self.fails(cases, change)?)
    }
}
