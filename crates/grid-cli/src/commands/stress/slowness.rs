//! Making a slow input smaller, and telling a hang from a slow search.

use std::time::Duration;

use grid_lab::Contest;
use grid_lab::contest::is_tiny;

use super::Tester;
use crate::App;
use crate::commands::examine::{Failed, Flaw};
use crate::output::{Failure, progress};
use crate::process::signals;

/// How long a program is taken to need for starting, if it has finished no run.
const USUAL_START: Duration = Duration::from_millis(200);
/// The second run, which confirms a hang, takes this many time-outs, and at least this long.
const HANG_TIMEOUTS: u32 = 3;
const LEAST_HANG: Duration = Duration::from_secs(3);
/// A program may take a while over each case, so a hang is shown by no more than these.
const MOST_HANG_CASES: usize = 2;

impl<P: App + Contest> Tester<'_, P> {
    /// The smallest input that the program hangs on, or else is slow on. Its `quickest` run so far
    /// shows how long it takes to start.
    ///
    /// Each slow run would take a whole time-out, so the input is shrunk under a far shorter one,
    /// and only then tried in earnest.
    pub(super) fn shrink_slow(
        &self,
        failed: Failed<P>,
        quickest: Option<Duration>,
    ) -> Result<Failed<P>, Failure> {
        let timeout = self.flags.program_timeout;
        let short_timeout = self.examiner.timeout_for(quickest.unwrap_or(USUAL_START));
        let (smallest, shrunk) =
            self.examiner.shrink(failed.clone(), short_timeout, self.time_to_shrink())?;
        let is_tiny = |case| is_tiny(case, self.context.options);
        if smallest.cases.len() <= MOST_HANG_CASES && smallest.cases.iter().all(is_tiny) {
            progress::show("making sure that it hangs".to_owned());
            let long_timeout = timeout.saturating_mul(HANG_TIMEOUTS).max(LEAST_HANG);
            match self.examiner.try_on(&smallest.cases, long_timeout)? {
                _ if signals::has_come() => return Ok(failed),
                Some(hung) if hung.flaw == Flaw::Slow => {
                    let reason = format!("it hangs: {}", hung.reason);
                    return Ok(Failed { flaw: Flaw::Hang, reason, ..smallest });
                }
                // It was on its way to a crash, or to a wrong answer.
                Some(fault) => return Ok(Failed { is_minimal: smallest.is_minimal, ..fault }),
                None => {}
            }
        }
        if failed.cases.len() > 1
            && self.flags.fail_slow
            && let Some(alone) = self.one_slow_case(&failed.cases)?
        {
            return Ok(alone);
        } else if short_timeout == timeout {
            return Ok(smallest);
        }
        self.last_slow(failed, &shrunk.trail[1..])
    }

    /// One case that is slow by itself, which tells more than many that are slow together: that of
    /// `cases` which has the most states, or else one of the hard tests.
    fn one_slow_case(&self, cases: &[P]) -> Result<Option<Failed<P>>, Failure> {
        let referee = self.examiner.terms.referee();
        let heaviest = cases.iter().max_by_key(|case| referee.plain_states(case)).cloned();
        let hard = self.plan.suite(1).filter(|slot| slot.kind.is_hard() && slot.file == 0);
        let hard = hard.filter_map(|slot| slot.make(&mut self.maker(&self.context.deadline)).ok());
        for case in heaviest.into_iter().chain(hard.flatten()) {
            let failed = self.examiner.try_on(&[case], self.flags.program_timeout)?;
            if signals::has_come() {
                break;
            } else if failed.as_ref().is_some_and(|failed| failed.flaw == Flaw::Slow) {
                return Ok(failed);
            }
        }
        Ok(None)
    }

    /// Finds, by halving, the last of some ever `smaller` inputs that takes a whole time-out.
    fn last_slow(&self, mut slow: Failed<P>, mut smaller: &[Vec<P>]) -> Result<Failed<P>, Failure> {
        while !smaller.is_empty() {
            let middle = smaller.len() / 2;
            match self.examiner.try_on(&smaller[middle], self.flags.program_timeout)? {
                _ if signals::has_come() => break,
                Some(failed) if failed.flaw == Flaw::Slow => {
                    slow = failed;
                    smaller = &smaller[middle + 1..];
                }
                _ => smaller = &smaller[..middle],
            }
        }
        Ok(slow)
    }
}
