//! Tables that own the reservation for their memory.

use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};
use std::hash::{BuildHasher, Hash};
use std::ops::{Deref, DerefMut};

use super::meter::CHECK_EVERY;
use super::{Limit, Meter, Reservation};

/// The entries that a hash map first has room for: seven eighths of 32 buckets.
const FIRST_ENTRIES: usize = 28;

/// A vector, heap or hash map whose memory counts against a search until it is dropped.
///
/// The methods here make it grow, and ask the meter first. All others are the table's own, so call
/// one that adds items only after [`reserve`](Self::reserve).
///
/// ```
/// use grid_core::{Budget, Metered};
///
/// let report = Budget::unlimited().memory(1000).search(|meter| {
///     for _ in 0..10 {
///         let mut bytes = Metered::filled(300, 0u8, meter)?;
///         bytes.push(1, meter)?;
///     }
///     Ok(Some(()))
/// });
/// assert_eq!(report.stats.peak_bytes, 300 + 450);
/// ```
#[derive(Debug, Default)]
pub struct Metered<T> {
    table: T,
    reservation: Reservation,
}

impl<T> Metered<T> {
    /// A table, with the reservation that has been made for it.
    #[inline]
    pub fn new(table: T, reservation: Reservation) -> Self {
        Self { table, reservation }
    }

    /// The same memory in another form, such as the words of a vector as bits.
    #[inline]
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Metered<U> {
        Metered { table: convert(self.table), reservation: self.reservation }
    }

    /// The table, which no longer counts against the search.
    #[inline]
    pub fn into_inner(self) -> T {
        self.table
    }
}

impl<T> Deref for Metered<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.table
    }
}

impl<T> DerefMut for Metered<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.table
    }
}

impl<T> Metered<Vec<T>> {
    /// A vector with no items.
    pub const EMPTY: Self = Self { table: Vec::new(), reservation: Reservation::EMPTY };

    /// `len` copies of `value`.
    #[inline]
    pub fn filled(len: usize, value: T, meter: &mut Meter<'_>) -> Result<Self, Limit>
    where
        T: Clone,
    {
        let mut items = Self::EMPTY;
        items.reserve(len, meter)?;
        items.resize(len, value);
        Ok(items)
    }

    /// Makes room for `more` items.
    #[inline]
    pub fn reserve(&mut self, more: usize, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if self.capacity() - self.len() < more {
            grow_vec(&mut self.table, more, &mut self.reservation, meter)?;
        }
        Ok(())
    }

    /// Appends `item`.
    #[inline]
    pub fn push(&mut self, item: T, meter: &mut Meter<'_>) -> Result<(), Limit> {
        self.reserve(1, meter)?;
        self.table.push(item);
        Ok(())
    }
}

impl<T: Ord> Metered<BinaryHeap<T>> {
    /// Adds `item`.
    #[inline]
    pub fn push(&mut self, item: T, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if self.len() == self.capacity() {
            let more = self.len().max(1);
            let larger = meter.hold((self.len() + more).saturating_mul(size_of::<T>()))?;
            self.table.try_reserve_exact(more).map_err(|_| Limit::Memory)?;
            self.reservation = larger;
        }
        self.table.push(item);
        Ok(())
    }
}

impl<K: Eq + Hash, V, S: BuildHasher> Metered<HashMap<K, V, S>> {
    /// The entry for `key`, which there is room to fill.
    #[inline]
    pub fn entry(&mut self, key: K, meter: &mut Meter<'_>) -> Result<Entry<'_, K, V>, Limit> {
        self.make_room(meter)?;
        Ok(self.table.entry(key))
    }

    /// Sets the value of `key`, and returns the one that it had.
    #[inline]
    pub fn insert(&mut self, key: K, value: V, meter: &mut Meter<'_>) -> Result<Option<V>, Limit> {
        self.make_room(meter)?;
        Ok(self.table.insert(key, value))
    }

    #[inline]
    fn make_room(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if self.len() == self.capacity() {
            grow_map(&mut self.table, &mut self.reservation, meter)?;
        }
        Ok(())
    }
}

/// Makes room for `more` items, and replaces `reservation`. The old array and the new both count
/// while the items move.
#[inline(never)]
fn grow_vec<T>(
    items: &mut Vec<T>,
    more: usize,
    reservation: &mut Reservation,
    meter: &mut Meter<'_>,
) -> Result<(), Limit> {
    let old = items.capacity();
    let new = (items.len() + more).max(old + old / 2);
    let larger = meter.hold(new.saturating_mul(size_of::<T>()))?;
    items.try_reserve_exact(new - items.len()).map_err(|_| Limit::Memory)?;
    *reservation = larger;
    Ok(())
}

/// Doubles a hash map that is full, and replaces `reservation`.
#[inline(never)]
fn grow_map<K: Eq + Hash, V, S: BuildHasher>(
    map: &mut HashMap<K, V, S>,
    reservation: &mut Reservation,
    meter: &mut Meter<'_>,
) -> Result<(), Limit> {
    let old = map.capacity();
    let new = (2 * old).max(FIRST_ENTRIES);
    let larger = meter.hold(bytes_for_entries::<K, V>(new))?;
    map.try_reserve(new - old).map_err(|_| Limit::Memory)?;
    *reservation = larger;
    // Moving a large map takes long enough to be worth a look at the clock.
    if old as u64 > CHECK_EVERY { meter.check() } else { Ok(()) }
}

/// A hash map has a control byte for each bucket, and fills seven buckets in eight.
fn bytes_for_entries<K, V>(entries: usize) -> usize {
    entries / 7 * 8 * (size_of::<(K, V)>() + 1)
}
