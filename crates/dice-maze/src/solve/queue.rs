//! The states that wait to be expanded, first in and first out.

use std::ops::Range;

use grid_core::{Limit, Meter, Metered};

use super::map::Packed;

/// States expanded between checks that the queue has room.
pub(super) const STRIDE: usize = 256;
/// The most states that one stride can write.
pub(super) const HEADROOM: usize = 4 * STRIDE;

pub(super) type Buffer = Metered<Vec<Packed>>;

/// A queue in a borrowed buffer.
pub(super) struct Queue<'b> {
    pub(super) buffer: &'b mut Buffer,
    /// The states before these are done, and after them is room to write in.
    pub(super) waiting: Range<usize>,
}

impl<'b> Queue<'b> {
    /// A queue of just `start`, in a `buffer` that is not empty.
    #[inline]
    pub(super) fn new(buffer: &'b mut Buffer, start: Packed) -> Self {
        buffer[0] = start;
        Self { buffer, waiting: 0..1 }
    }

    /// The state that has waited longest.
    #[inline]
    pub(super) fn front(&self) -> Option<Packed> {
        if self.waiting.is_empty() { None } else { Some(self.buffer[self.waiting.start]) }
    }

    /// Makes room for one stride, first by dropping the states that are done.
    #[inline]
    pub(super) fn make_room(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let has_room = self.waiting.end + HEADROOM <= self.buffer.len();
        if has_room { Ok(()) } else { self.compact(meter) }
    }

    #[cold]
    fn compact(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        self.buffer.copy_within(self.waiting.clone(), 0);
        self.waiting = 0..self.waiting.len();
        // Room for as many again keeps the copying in proportion to the search.
        let wanted = 2 * self.waiting.len() + HEADROOM;
        self.buffer.reserve(wanted.saturating_sub(self.buffer.len()), meter)?;
        let capacity = self.buffer.capacity();
        self.buffer.resize(capacity, 0);
        Ok(())
    }
}
