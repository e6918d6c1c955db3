//! Growing vectors and hash tables whose memory is claimed first.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};

use super::meter::CHECK_EVERY;
use crate::{Limit, Meter};

/// The entries that a table first has room for: seven eighths of 32 buckets.
const FIRST_ENTRIES: usize = 28;

impl Meter<'_> {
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
        if items.capacity() - items.len() >= more { Ok(()) } else { self.grow(items, more) }
    }

    #[inline(never)]
    fn grow<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Limit> {
        let old = items.capacity();
        let new = (items.len() + more).max(old + old / 2);
        self.claim(new.saturating_mul(size_of::<T>()))?;
        items.try_reserve_exact(new - items.len()).map_err(|_| Limit::Memory)?;
        self.release(old * size_of::<T>());
        Ok(())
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
        if table.len() < table.capacity() { Ok(()) } else { self.grow_table(table) }
    }

    #[inline(never)]
    fn grow_table<K: Eq + Hash, V, S: BuildHasher>(
        &mut self,
        table: &mut HashMap<K, V, S>,
    ) -> Result<(), Limit> {
        let old = table.capacity();
        let new = (2 * old).max(FIRST_ENTRIES);
        self.claim(bytes_for_entries::<K, V>(new))?;
        table.try_reserve(new - old).map_err(|_| Limit::Memory)?;
        self.release(bytes_for_entries::<K, V>(old));
        // Moving a large table takes long enough to be worth a look at the clock.
        if old as u64 > CHECK_EVERY { self.check() } else { Ok(()) }
    }

    /// The memory that [`reserve_entry`](Self::reserve_entry) has claimed for `table`.
    pub fn table_bytes<K, V, S>(table: &HashMap<K, V, S>) -> usize {
        bytes_for_entries::<K, V>(table.capacity())
    }
}

/// A hash table has a control byte for each bucket, and fills seven buckets in eight.
fn bytes_for_entries<K, V>(entries: usize) -> usize {
    entries / 7 * 8 * (size_of::<(K, V)>() + 1)
}
