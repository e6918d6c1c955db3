//! A sweep's table and queue, which a thread keeps from board to board.

use std::cell::RefCell;

use grid_core::{Limit, Meter};

use super::machine::{Packed, row, stump};
use super::table::{Rows, Seen, Table};

/// A thread keeps them only while they are this small a part of the memory limit, because no search
/// is charged for them in between.
const KEPT_SHARE: usize = 128;

#[derive(Default)]
pub(super) struct Scratch {
    pub(super) seen: Table,
    /// The states in the order found. The first `len` count.
    pub(super) queue: Vec<Packed>,
    pub(super) len: usize,
    /// Where in the queue each expanded layer begins.
    pub(super) layer_starts: Vec<usize>,
    /// How much of the queue this search has claimed.
    room: usize,
}

thread_local!(static SCRATCH: RefCell<Scratch> = RefCell::default());

impl Scratch {
    /// Lends `search` an empty queue, and a blank table of `layouts` rows.
    #[inline]
    pub(super) fn with<T>(
        layouts: usize,
        meter: &mut Meter<'_>,
        search: impl FnOnce(&mut Self, &mut Meter<'_>) -> Result<T, Limit>,
    ) -> Result<T, Limit> {
        let kept_bytes = meter.spare_bytes() / KEPT_SHARE;
        meter.scoped(|meter| {
            meter.claim(Table::most_bytes(layouts))?;
            SCRATCH.with_borrow_mut(|scratch| {
                scratch
                    .seen
                    .reset(layouts, scratch.queue[..scratch.len].iter().map(|&state| row(state)));
                scratch.layer_starts.clear();
                (scratch.len, scratch.room) = (0, 0);
                let result = search(scratch, meter);
                if scratch.seen.bytes() + size_of_val(&scratch.queue[..]) > kept_bytes {
                    *scratch = Self::default();
                }
                result
            })
        })
    }

    pub(super) fn states(&self) -> &[Packed] {
        &self.queue[..self.len]
    }

    #[inline]
    pub(super) fn seed(&mut self, states: &[Packed], meter: &mut Meter<'_>) -> Result<(), Limit> {
        self.make_room(states.len(), meter)?;
        self.len = states.len();
        self.queue[..self.len].copy_from_slice(states);
        for &state in states {
            match self.seen.rows() {
                Rows::Flat(seen) => seen.insert(row(state), stump(state)),
                Rows::Paged(seen) => seen.insert(row(state), stump(state)),
            };
        }
        Ok(())
    }

    #[inline]
    pub(super) fn make_room(&mut self, more: usize, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if self.len + more > self.room {
            let room = (self.len + more).max(self.room + self.room / 2).max(256);
            meter.claim(room * size_of::<Packed>())?;
            if let Some(more @ 1..) = room.checked_sub(self.queue.len()) {
                self.queue.try_reserve_exact(more).map_err(|_| Limit::Memory)?;
                self.queue.resize(room, 0);
            }
            meter.release(std::mem::replace(&mut self.room, room) * size_of::<Packed>());
        }
        Ok(())
    }
}
