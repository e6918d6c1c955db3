//! Sending tests, several at a time, until one fails or the time is up.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use grid_core::text::counted;
use grid_lab::contest::{NoTest, Slot, is_tiny};
use grid_lab::{Contest, Deadline};

use super::coverage::{Coverage, Extent};
use super::{LEAST_DURATION, Tester};
use crate::App;
use crate::commands::examine::{Failed, Flaw, Tried};
use crate::output::{Failure, Status, console, progress};
use crate::process::signals;
use crate::work::{self, Limits};

/// How many timed-out tests that hold a tiny case are checked for an infinite loop.
const HANG_SEARCHES: usize = 2;

pub(super) enum Conclusion<P> {
    Fault(Failed<P>),
    /// `slow` is the smallest input that the program was slow on.
    NoFault {
        slow: Option<Failed<P>>,
    },
}

struct Hunt<'h, P: App + Contest> {
    tester: &'h Tester<'h, P>,
    coverage: &'h mut Coverage,
    began: Instant,
    /// Looking into a suspect puts it off.
    deadline: Deadline,
    /// How many of the plan's tests have been dealt with.
    done: usize,
    slow: Option<Slow<P>>,
    hang_searches_left: usize,
}

/// The smallest input so far that the program was slow on.
struct Slow<P> {
    failed: Failed<P>,
    /// Whether shrinking it is worth the time.
    may_shrink: bool,
}

/// A test that has been made and run.
struct Sent<'p, P: App + Contest> {
    slot: Slot<'p, P>,
    extent: Extent,
    tried: Tried<P>,
}

/// There is no test if it could not be made.
type Reply<'p, P> = Result<Result<Sent<'p, P>, NoTest>, Failure>;

impl<P: App + Contest> Tester<'_, P> {
    pub(super) fn hunt(&self, coverage: &mut Coverage) -> Result<Conclusion<P>, Failure> {
        if let Some(failed) = self.try_samples(coverage)? {
            return Ok(Conclusion::Fault(failed));
        }
        let mut hunt = Hunt {
            tester: self,
            coverage,
            began: Instant::now(),
            deadline: self.deadline(self.flags.duration),
            done: 0,
            slow: None,
            hang_searches_left: HANG_SEARCHES,
        };
        while let Some(suspect) = hunt.send_tests()? {
            let time_left = hunt.deadline.time_left();
            if let Some(fault) = hunt.examine(suspect)? {
                return Ok(Conclusion::Fault(fault));
            }
            hunt.deadline = self.deadline(time_left);
        }
        hunt.conclude()
    }

    /// The fault that the first failing sample shrinks to. Even slowness is a fault here.
    fn try_samples(&self, coverage: &mut Coverage) -> Result<Option<Failed<P>>, Failure> {
        for cases in &self.samples {
            let tried = self.examiner.try_while(cases, self.flags.program_timeout, &|| true)?;
            if signals::has_come() {
                break;
            }
            coverage.tally.add(tried.tally);
            if let Some(failed) = tried.failed {
                return self.shrink(failed, coverage).map(Some);
            }
            coverage.add_run(cases.len(), tried.elapsed);
        }
        Ok(None)
    }

    fn shrink(&self, failed: Failed<P>, coverage: &Coverage) -> Result<Failed<P>, Failure> {
        if failed.flaw == Flaw::Slow {
            self.shrink_slow(failed, coverage.quickest)
        } else {
            self.examiner.shrink_fault(failed, self.time_to_shrink())
        }
    }

    fn send<'p>(
        &self,
        slot: Slot<'p, P>,
        deadline: &Deadline,
        is_wanted: &dyn Fn() -> bool,
    ) -> Reply<'p, P> {
        let mut maker = self.maker(deadline);
        let cases = match slot.make(&mut maker) {
            Ok(cases) => cases,
            Err(reason) => return Ok(Err(reason)),
        };
        let extent = Extent::of(&cases, &maker);
        let tried = self.examiner.try_while(&cases, self.flags.program_timeout, is_wanted)?;
        Ok(Ok(Sent { slot, extent, tried }))
    }
}

impl<'h, P: App + Contest> Hunt<'h, P> {
    /// Sends tests until one fails or is slow, or the time is up.
    fn send_tests(&mut self) -> Result<Option<Failed<P>>, Failure> {
        let tester = self.tester;
        let deadline = self.deadline.clone();
        let first_deadline = tester.deadline(LEAST_DURATION);
        let deadline_of = |index| if index == 0 { &first_deadline } else { &deadline };
        // One slow test of a kind tells as much as all of them, and leaves time for the others.
        let is_slow =
            Vec::from_iter(self.coverage.kinds.iter().map(|kind| AtomicBool::new(kind.is_slow)));
        let is_wanted = AtomicBool::new(true);
        let turns = tester.plan.endless().enumerate().skip(self.done);
        let mut turns = turns
            .take_while(|(index, _)| !deadline_of(*index).has_passed())
            .take_while(|_| !is_slow.iter().all(|is_slow| is_slow.load(Relaxed)))
            .filter(|(_, slot)| !is_slow[slot.kind_index].load(Relaxed));
        let send = |(index, slot): (usize, Slot<'h, P>)| {
            let sent = tester.send(slot, deadline_of(index), &|| is_wanted.load(Relaxed));
            if let Ok(Ok(Sent { slot, tried: Tried { failed: Some(failed), .. }, .. })) = &sent {
                is_slow[slot.kind_index].fetch_or(failed.flaw == Flaw::Slow, Relaxed);
            }
            (index, sent)
        };
        let bytes = |(_, reply): &(usize, Reply<'h, P>)| {
            let failed = reply.iter().flatten().flat_map(|sent| &sent.tried.failed);
            size_of_val(reply) + failed.map(|it| it.stdout.len() + it.stderr.len()).sum::<usize>()
        };
        let limits =
            Limits { jobs: NonZeroUsize::new(self.coverage.runs_at_once), ..tester.context.limits };
        let mut suspect = Ok(None);
        work::ordered(limits, &mut turns, &send, bytes, &mut |(index, reply)| {
            self.done = index + 1;
            suspect = self.receive(reply);
            if matches!(suspect, Ok(None)) {
                return ControlFlow::Continue(());
            }
            is_wanted.store(false, Relaxed);
            ControlFlow::Break(())
        });
        suspect
    }

    /// Counts a test, unless it has failed or was slow.
    fn receive(&mut self, reply: Reply<'_, P>) -> Result<Option<Failed<P>>, Failure> {
        if signals::has_come() {
            return Ok(None);
        }
        let Sent { slot, extent, tried } = match reply? {
            Ok(sent) => sent,
            Err(NoTest::NotFound) => return Ok(None),
            Err(NoTest::Memory) => {
                self.coverage.tally.raise(Status::GaveUp);
                return Ok(None);
            }
        };
        self.coverage.tally.add(tried.tally);
        let Some(failed) = tried.failed else {
            self.coverage.add_pass(&slot, extent, tried.elapsed, tried.memory);
            let passed = counted(self.coverage.passed, "case");
            progress::show(format!("{} s: {passed} passed", self.began.elapsed().as_secs()));
            return Ok(None);
        };
        if failed.flaw != Flaw::Slow || self.tester.flags.fail_slow {
            return Ok(Some(failed));
        }
        if self.coverage.slow == 0 {
            let kind = slot.kind.name;
            console::note(format_args!("slow on a test of the kind `{kind}`: {}", failed.reason));
        }
        self.coverage.add_slow(&slot, extent);
        let options = self.tester.context.options;
        if self.hang_searches_left > 0 && failed.cases.iter().any(|case| is_tiny(case, options)) {
            self.hang_searches_left -= 1;
            return Ok(Some(failed));
        }
        self.keep_if_smallest(Slow { failed, may_shrink: !slot.kind.is_hard() });
        Ok(None)
    }

    fn keep_if_smallest(&mut self, slow: Slow<P>) {
        let bytes = |slow: &Slow<P>| P::write_file(&slow.failed.cases).len();
        if self.slow.as_ref().is_none_or(|kept| bytes(&slow) < bytes(kept)) {
            self.slow = Some(slow);
        }
    }

    /// The fault that `suspect` shrinks to, if it is one.
    fn examine(&mut self, suspect: Failed<P>) -> Result<Option<Failed<P>>, Failure> {
        let tester = self.tester;
        if suspect.flaw == Flaw::Slow && !tester.flags.fail_slow {
            let failed = tester.shrink_slow(suspect, self.coverage.quickest)?;
            if failed.flaw != Flaw::Slow {
                return Ok(Some(failed));
            }
            self.keep_if_smallest(Slow { failed, may_shrink: false });
            return Ok(None);
        }
        // Runs may get in each other's way, as by writing to the same file.
        if self.coverage.runs_at_once > 1
            && tester.examiner.try_on(&suspect.cases, tester.flags.program_timeout)?.is_none()
            && !signals::has_come()
        {
            console::warning(format_args!(
                "a test failed beside another run, but passed alone ({}); going on one at a time",
                suspect.reason
            ));
            self.coverage.runs_at_once = 1;
            self.done -= 1;
            return Ok(None);
        }
        tester.shrink(suspect, self.coverage).map(Some)
    }

    /// What is to be said once the time is up.
    fn conclude(self) -> Result<Conclusion<P>, Failure> {
        let Some(Slow { mut failed, may_shrink }) = self.slow else {
            return Ok(Conclusion::NoFault { slow: None });
        };
        if may_shrink {
            failed = self.tester.shrink_slow(failed, self.coverage.quickest)?;
        }
        Ok(match failed.flaw {
            Flaw::Slow => Conclusion::NoFault { slow: Some(failed) },
            _ => Conclusion::Fault(failed),
        })
    }
}
