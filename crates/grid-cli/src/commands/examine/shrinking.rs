//! Making a failing input smaller.

use std::time::Duration;

use grid_lab::Contest;
use grid_lab::contest::TestMaker;
use grid_lab::contest::shrink::{Change, Shrunk, Trial, shrink};

use super::{Examiner, Failed, Flaw};
use crate::App;
use crate::output::{Failure, progress};
use crate::process::signals;

/// While shrinking, a run is stopped once it has taken this many times as long as is usual, and this
/// long besides.
const UNUSUAL: u32 = 4;
const LEEWAY: Duration = Duration::from_millis(200);

impl<P: App + Contest> Examiner<'_, P> {
    /// The smallest input, found within `duration`, on which the program still goes wrong in any
    /// way but by being slow.
    pub(crate) fn shrink_fault(
        &self,
        failed: Failed<P>,
        duration: Duration,
    ) -> Result<Failed<P>, Failure> {
        let timeout = self.timeout_for(failed.elapsed);
        Ok(self.shrink(failed, timeout, duration)?.0)
    }

    pub(crate) fn timeout_for(&self, usual: Duration) -> Duration {
        (usual * UNUSUAL + LEEWAY).min(self.terms.timeout)
    }

    /// Shrinks an input, within `duration`, while the program is still slow on it or still not.
    pub(crate) fn shrink(
        &self,
        mut smallest: Failed<P>,
        timeout: Duration,
        duration: Duration,
    ) -> Result<(Failed<P>, Shrunk<P>), Failure> {
        let deadline = self.terms.context.deadline.within(duration);
        let maker =
            TestMaker::new(0, self.terms.context.options, self.terms.context.task, &deadline);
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
                _ if signals::has_come() => Trial::Stop,
                Err(error) => {
                    failure = Some(error);
                    Trial::Stop
                }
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
