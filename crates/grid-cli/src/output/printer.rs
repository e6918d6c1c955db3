//! A command's results, and what becomes of it when they cannot be printed.

use std::io::ErrorKind;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Pending, Tally, console};
use crate::process::{Failure, Status};

/// What a command's output is for. This decides whether it goes on when nobody is reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// The output is all that the command does.
    Results,
    /// Likewise, and its only escapes are the program's own colours.
    StyledResults,
    /// The exit status is a verdict, which must be reached.
    Verdicts,
    /// Likewise, and it is given as a problem package's validator gives it.
    IcpcVerdicts,
    /// The command also writes files, which must all be written.
    Receipts,
}

pub(crate) struct Printer {
    purpose: Purpose,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    total: Tally,
    stream: Stream,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stream {
    #[default]
    Open,
    /// Nobody is reading any more. That is no error.
    Closed,
    /// A write failed, and that has been reported.
    Broken,
}

impl Printer {
    pub(crate) fn new(purpose: Purpose) -> Self {
        Self { purpose, state: Mutex::default() }
    }

    /// Prints some results and their warnings, and adds their work to the total.
    pub(crate) fn deliver(&self, pending: &Pending) {
        self.state().total.add(pending.tally);
        self.print(&pending.bytes);
        if !self.wants_no_more() {
            pending.warnings.iter().for_each(console::warning);
        }
    }

    pub(crate) fn print(&self, bytes: &[u8]) {
        let mut state = self.state();
        if state.stream != Stream::Open || bytes.is_empty() {
            return;
        }
        let printed = match self.purpose {
            Purpose::StyledResults => console::print_styled(bytes),
            _ => console::print(bytes),
        };
        match printed {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::BrokenPipe => state.stream = Stream::Closed,
            Err(error) => {
                state.stream = Stream::Broken;
                state.total.raise(Failure::io("cannot write the output", &error).report());
            }
        }
    }

    /// Whether more work would be in vain.
    pub(crate) fn wants_no_more(&self) -> bool {
        let state = self.state();
        match (state.stream, self.purpose) {
            (Stream::Open, _) | (_, Purpose::Receipts) => false,
            (Stream::Closed, Purpose::Verdicts | Purpose::IcpcVerdicts) => {
                state.total.status >= Status::No
            }
            _ => true,
        }
    }

    pub(crate) fn raise(&self, status: Status) {
        self.state().total.raise(status);
    }

    /// The status that the command ends with.
    pub(crate) fn status(&self) -> Status {
        let status = self.total().status;
        if self.purpose == Purpose::IcpcVerdicts { status.for_icpc() } else { status }
    }

    pub(crate) fn total(&self) -> Tally {
        self.state().total
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
