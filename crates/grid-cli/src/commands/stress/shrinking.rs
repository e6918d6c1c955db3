//! Making a failing input smaller, and telling a hang from a slow search.

use std::time::Duration;

use grid_lab::Contest;
use grid_lab::contest::is_tiny;
use grid_lab::contest::shrink::{Change, Shrunk, Trial, shrink};

use super::trial::{Failed, Flaw};
use super::{LEAST_PATIENCE, Tester};
use crate::App;
use crate::output::{Failure, progress};
use crate::process::signals;

/// While shrinking, a run is stopped once it has taken this many times as long as is usual, and this
/// long besides.
const UNUSUAL: u32 = 4;
const LEEWAY: Duration = Duration::from_millis(200);
/// The second run, which confirms a hang, takes this many time-outs, and at least this long.
const HANG_TIMEOUTS: u32 = 3;
const LEAST_HANG: Duration = Duration::from_secs(3);
/// A program may take a while over each case, so a hang is shown by no more than these.
const MOST_HANG_CASES: usize = 2;

impl<P: App + Contest> Tester<'_, P> {
    /// The smallest input on which the program still goes wrong in any way but by being slow.
    pub(super) fn shrink_fault(&self, failed: Failed<P>) -> Result<Failed<P>, Failure> {
        let timeout = self.patience_after(failed.elapsed);
        Ok(self.shrink(failed, timeout)?.0)
    }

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
        let short_timeout = self.patience_after(quickest.unwrap_or(LEEWAY));
        let (smallest, shrunk) = self.shrink(failed.clone(), short_timeout)?;
        let is_tiny = |case| is_tiny(case, self.context.options);
        if smallest.cases.len() <= MOST_HANG_CASES && smallest.cases.iter().all(is_tiny) {
            progress::show("making sure that it hangs".to_owned());
            let long_timeout = timeout.saturating_mul(HANG_TIMEOUTS).max(LEAST_HANG);
            match self.try_on(&smallest.cases, long_timeout)? {
                _ if signals::has_come() => return Ok(failed),
                Some(hung) if hung.flaw == Flaw::Slow => {
                    let reason = format!("it hangs: on a tiny input, {}", hung.reason);
                    return Ok(Failed { flaw: Flaw::Hang, reason, ..smallest });
                }
                // It was on its way to a crash, or to a wrong answer.
                Some(fault) => return Ok(Failed { is_minimal: smallest.is_minimal, ..fault }),
                None => {}
            }
        }
        if short_timeout == timeout {
            return Ok(smallest);
        }
        self.last_slow(failed, &shrunk.trail[1..])
    }

    fn patience_after(&self, usual: Duration) -> Duration {
        (usual * UNUSUAL + LEEWAY).min(self.flags.program_timeout)
    }

    /// Finds, by halving, the last of some ever `smaller` inputs that takes a whole time-out.
    fn last_slow(&self, mut slow: Failed<P>, mut smaller: &[Vec<P>]) -> Result<Failed<P>, Failure> {
        while !smaller.is_empty() {
            let middle = smaller.len() / 2;
            match self.try_on(&smaller[middle], self.flags.program_timeout)? {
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

    /// Shrinks an input for as long as the program is still slow on it, or still not.
    fn shrink(
        &self,
        mut smallest: Failed<P>,
        timeout: Duration,
    ) -> Result<(Failed<P>, Shrunk<P>), Failure> {
        let deadline = self.deadline(self.flags.duration.max(LEAST_PATIENCE));
        let maker = self.maker(&deadline);
        let is_slow = smallest.flaw == Flaw::Slow;
        let mut failure = None;
        let shrunk = shrink(smallest.cases.clone(), &mut |cases, change| {
            // Dropping cases leaves a usable file, and checking many would take longer than a run.
            let is_usable = change == Change::FewerCases || maker.is_usable(cases);
            if deadline.has_passed() || (is_slow && change == Change::Rearranged) {
                return Trial::Stop;
            } else if !is_usable {
                return Trial::Unusable;
            }
            let bytes = P::write_file(&smallest.cases).len();
            progress::show(format!("shrinking: {bytes} bytes of input"));
            match self.try_on(cases, timeout) {
                Err(error) => {
                    failure = Some(error);
                    Trial::Stop
                }
                Ok(_) if signals::has_come() => Trial::Stop,
                Ok(Some(failed)) if (failed.flaw == Flaw::Slow) == is_slow => {
                    if change != Change::Rearranged {
                        smallest = failed;
                    }
                    Trial::Fails
                }
                Ok(_) => Trial::Passes,
            }
        });
        smallest.is_minimal = shrunk.is_minimal;
        failure.map_or(Ok((smallest, shrunk)), Err)
    }
}
