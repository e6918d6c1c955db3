//! The results of some cases, gathered by one thread until it is their turn to be printed.

use std::io::{self, Write};

use super::{Pending, Printer, Tally};

/// A buffer that would grow beyond this waits for its turn, and is printed.
const MOST_BYTES: usize = 256 << 10;

/// Takes any amount of output in bounded memory. Writing to it never fails: the [`Printer`] deals
/// with that.
pub(crate) struct Buffer<'b> {
    pub(crate) pending: Pending,
    printer: &'b Printer,
    wait_for_turn: &'b dyn Fn(),
}

impl<'b> Buffer<'b> {
    /// A buffer for results that come after others, which `wait_for_turn` waits for.
    pub(crate) fn in_turn(printer: &'b Printer, wait_for_turn: &'b dyn Fn()) -> Self {
        Self { pending: Pending::default(), printer, wait_for_turn }
    }

    /// A buffer for results that are next.
    pub(crate) fn new(printer: &'b Printer) -> Self {
        Self::in_turn(printer, &|| {})
    }

    #[inline]
    pub(crate) fn push(&mut self, bytes: &[u8]) {
        let room = self.pending.bytes.capacity() - self.pending.bytes.len();
        if bytes.len() <= room {
            self.pending.bytes.extend_from_slice(bytes);
        } else {
            self.push_beyond_capacity(bytes);
        }
    }

    #[cold]
    fn push_beyond_capacity(&mut self, bytes: &[u8]) {
        if self.pending.bytes.len() + bytes.len() <= MOST_BYTES {
            self.pending.bytes.extend_from_slice(bytes);
            return;
        }
        (self.wait_for_turn)();
        self.printer.print(&self.pending.bytes);
        self.pending.bytes.clear();
        self.printer.print(bytes);
    }

    /// Adds a line of text.
    pub(crate) fn line(&mut self, text: &str) {
        self.push(text.as_bytes());
        self.push(b"\n");
    }

    /// Adds what `write` writes.
    #[inline]
    pub(crate) fn add(&mut self, write: impl FnOnce(&mut Self) -> io::Result<()>) {
        write(self).expect("a buffer takes all that is written");
    }

    /// Adds a warning, to be shown after the results.
    pub(crate) fn warn(&mut self, warning: String) {
        self.pending.warnings.push(warning);
    }

    #[inline]
    pub(crate) fn tally(&mut self) -> &mut Tally {
        &mut self.pending.tally
    }

    /// Waits for its turn, and prints all that it has so far.
    pub(crate) fn print(&mut self) {
        (self.wait_for_turn)();
        self.printer.deliver(&std::mem::take(&mut self.pending));
    }
}

impl Write for Buffer<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.push(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
