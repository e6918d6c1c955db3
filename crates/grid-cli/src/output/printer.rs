//! A command's results, and what becomes of it when they cannot be printed.

use std::io::ErrorKind;
use std::sync::Mutex;

use grid_core::threads::lock;

use super::{Failure, Status, Tally, console};

/// About what one warning takes.
const WARNING_BYTES: usize = 128;

/// What a command's output is for. This decides whether it goes on when nobody is reading.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// The output is all that the command does.
    #[default]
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

/// Results that have not been printed.
#[derive(Default)]
pub(crate) struct Pending {
    pub(super) bytes: Vec<u8>,
    pub(super) warnings: Vec<String>,
    pub(super) tally: Tally,
}

impl Pending {
    /// The memory that it holds.
    pub(crate) fn size(&self) -> usize {
        size_of::<Self>() + self.bytes.capacity() + WARNING_BYTES * self.warnings.len()
    }
}

#[derive(Default)]
pub(crate) struct Printer {
    /// What the output is for. This must be set before there is any.
    pub(crate) purpose: Purpose,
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
    /// Prints some results and their warnings, and adds their work to the total.
    pub(crate) fn deliver(&self, pending: &Pending) {
        self.add(pending.tally);
        self.print(&pending.bytes);
        if !self.wants_no_more() {
            pending.warnings.iter().for_each(console::warning);
        }
    }

    pub(crate) fn print(&self, bytes: &[u8]) {
        let mut state = lock(&self.state);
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
        let state = lock(&self.state);
        match (state.stream, self.purpose) {
            (Stream::Open, _) | (_, Purpose::Receipts) => false,
            (Stream::Closed, Purpose::Verdicts | Purpose::IcpcVerdicts) => {
                state.total.status >= Status::No
            }
            _ => true,
        }
    }

    pub(crate) fn raise(&self, status: Status) {
        lock(&self.state).total.raise(status);
    }

    pub(crate) fn add(&self, tally: Tally) {
        lock(&self.state).total.add(tally);
    }

    /// What the command ends with. A judge takes any code but 42 and 43 as its own error.
    pub(crate) fn exit_code(&self) -> u8 {
        match (self.purpose, self.total().status) {
            (Purpose::IcpcVerdicts, Status::Done) => 42,
            (Purpose::IcpcVerdicts, Status::No) => 43,
            (_, status) => status.code(),
        }
    }

    pub(crate) fn total(&self) -> Tally {
        lock(&self.state).total
    }
}
