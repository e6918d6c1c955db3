//! Claiming and releasing memory by hand, for solvers outside this workspace.
//!
//! Our own hold it by a [`Reservation`] or a [`Metered`](super::Metered) table, which cannot forget
//! to release it.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};

use super::metered::{bytes_for_entries, grow_map, grow_vec};
use super::{Limit, Meter, Reservation};

impl Meter<'_> {
    /// Asks for `bytes` more memory.
    #[inline]
    pub fn claim(&mut self, bytes: usize) -> Result<(), Limit> {
        self.claimed += self.hold(bytes)?.bytes;
        Ok(())
    }

    /// Gives back memory that was claimed, and has been freed.
    #[inline]
    pub fn release(&mut self, bytes: usize) {
        self.claimed = self.claimed.saturating_sub(bytes);
        self.return_surplus();
    }

    /// Claims and allocates `len` copies of `value`.
    #[inline]
    pub fn filled<T: Clone>(&mut self, len: usize, value: T) -> Result<Vec<T>, Limit> {
        let mut items = Vec::new();
        self.reserve(&mut items, len)?;
        items.resize(len, value);
        Ok(items)
    }

    /// Makes room for `more` items in a vector whose capacity has all been claimed.
    #[inline]
    pub fn reserve<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Limit> {
        if items.capacity() - items.len() >= more {
            return Ok(());
        }
        let bytes = items.capacity() * size_of::<T>();
        self.lend_claim(bytes, |reservation, meter| grow_vec(items, more, reservation, meter))
    }

    /// Appends to a vector whose capacity has all been claimed.
    #[inline]
    pub fn push<T>(&mut self, items: &mut Vec<T>, item: T) -> Result<(), Limit> {
        self.reserve(items, 1)?;
        items.push(item);
        Ok(())
    }

    /// Makes room for one more entry in a table whose capacity has all been claimed.
    #[inline]
    pub fn reserve_entry<K: Eq + Hash, V, S: BuildHasher>(
        &mut self,
        table: &mut HashMap<K, V, S>,
    ) -> Result<(), Limit> {
        if table.len() < table.capacity() {
            return Ok(());
        }
        let bytes = Self::table_bytes(table);
        self.lend_claim(bytes, |reservation, meter| grow_map(table, reservation, meter))
    }

    /// The memory that [`reserve_entry`](Self::reserve_entry) has claimed for `table`.
    pub fn table_bytes<K, V, S>(table: &HashMap<K, V, S>) -> usize {
        bytes_for_entries::<K, V>(table.capacity())
    }

    /// Lets `grow` treat `bytes` of the claimed memory as a reservation.
    #[cold]
    fn lend_claim(
        &mut self,
        bytes: usize,
        grow: impl FnOnce(&mut Reservation, &mut Self) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let mut reservation = Reservation::new(bytes.min(self.claimed));
        self.claimed -= reservation.bytes;
        let result = grow(&mut reservation, self);
        self.claimed += reservation.bytes;
        result
    }
}
