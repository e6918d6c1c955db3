//! A search's table and queue, which a thread keeps from board to board.

use std::cell::RefCell;

use grid_core::{Limit, Meter, Reservation};

use super::packed::Packed;
use super::table::{Rows, StateSet, Table};

/// A thread keeps them only while they are this small a part of the memory limit, because no search
/// is charged for them in between.
const KEPT_SHARE: usize = 128;
/// This much is kept under any limit: the flat table and its queue, which small boards would else map anew.
const ALWAYS_KEPT: usize = 256 << 10;
/// The least room that is claimed for the queue, in states.
const LEAST_ROOM: usize = 256;
/// The layers whose starts are claimed at a time.
const LAYERS_A_CLAIM: usize = 64;

#[derive(Default)]
pub(super) struct Scratch {
    pub(super) table: Table,
    /// The states in the order found. The first `len` count.
    pub(super) queue: Vec<Packed>,
    pub(super) len: usize,
    /// Where in the queue each expanded layer begins.
    pub(super) layer_starts: Vec<usize>,
    /// How much of the queue this search has claimed. It does not depend on earlier searches.
    room: usize,
    /// These two are empty between searches.
    for_queue: Reservation,
    for_layers: Reservation,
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
        let most_kept = (meter.spare_bytes() / KEPT_SHARE).max(ALWAYS_KEPT);
        let _table = meter.hold(Table::most_bytes(layouts))?;
        SCRATCH.with_borrow_mut(|scratch| {
            scratch.reset(layouts);
            let result = search(scratch, meter);
            scratch.for_queue = Reservation::default();
            scratch.for_layers = Reservation::default();
            if scratch.bytes() > most_kept {
                *scratch = Self::default();
            }
            result
        })
    }

    #[inline]
    fn reset(&mut self, layouts: usize) {
        self.table.reset(layouts, &self.queue[..self.len]);
        self.layer_starts.clear();
        self.len = 0;
        self.room = 0;
    }

    #[inline]
    fn bytes(&self) -> usize {
        self.table.bytes() + self.queue.len() * size_of::<Packed>()
    }

    /// Every state that has been found, layer after layer.
    #[inline]
    pub(super) fn states(&self) -> &[Packed] {
        &self.queue[..self.len]
    }

    /// Makes `states` the first layer.
    #[inline]
    pub(super) fn seed(&mut self, states: &[Packed], meter: &mut Meter<'_>) -> Result<(), Limit> {
        self.make_room(states.len(), meter)?;
        self.len = states.len();
        self.queue[..self.len].copy_from_slice(states);
        for &state in states {
            match self.table.rows() {
                Rows::Flat(rows) => rows.insert(state),
                Rows::Paged(mut rows) => rows.insert(state),
            };
        }
        Ok(())
    }

    /// Records that a layer begins at index `start` of the queue.
    #[inline]
    pub(super) fn begin_layer(&mut self, start: usize, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if self.layer_starts.len().is_multiple_of(LAYERS_A_CLAIM) {
            // A vector that doubles has up to twice the room that it uses.
            self.for_layers.merge(meter.hold(2 * LAYERS_A_CLAIM * size_of::<usize>())?);
        }
        self.layer_starts.push(start);
        Ok(())
    }

    /// Makes room in the queue for `more` states.
    #[inline]
    pub(super) fn make_room(&mut self, more: usize, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let needed = self.len + more;
        if needed > self.room { self.grow(needed, meter) } else { Ok(()) }
    }

    fn grow(&mut self, needed: usize, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let room = needed.max(self.room + self.room / 2).max(LEAST_ROOM);
        let larger = meter.hold(room * size_of::<Packed>())?;
        // An earlier search may have left the queue long enough.
        if room > self.queue.len() {
            self.queue.try_reserve_exact(room - self.queue.len()).map_err(|_| Limit::Memory)?;
            self.queue.resize(room, 0);
        }
        self.for_queue = larger;
        self.room = room;
        Ok(())
    }
}
