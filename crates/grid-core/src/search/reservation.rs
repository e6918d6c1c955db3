//! A guard for some of a search's memory.
//!
//! A guard has no link to its meter: a reference would put a lifetime on every table, and a shared
//! pointer would cost the smallest search an allocation. A meter never leaves its thread, so each
//! thread counts the bytes of its guards, and a meter reads how far that has risen since it began.

use std::cell::Cell;

thread_local! {
    /// The bytes of the reservations that are alive on this thread.
    pub(super) static RESERVED: Cell<usize> = const { Cell::new(0) };
}

/// Memory that counts against a search until this is dropped. [`Meter::hold`](crate::Meter::hold)
/// makes one, and the default is an empty one.
///
/// A reservation may pass between a search and its tasks, and may outlive the search. It must
/// not be sent to any other thread.
#[derive(Debug, Default)]
#[must_use = "the memory is given back as soon as this is dropped"]
pub struct Reservation {
    bytes: usize,
}

impl Reservation {
    pub(super) const EMPTY: Self = Self { bytes: 0 };

    #[inline]
    pub(super) fn new(bytes: usize) -> Self {
        RESERVED.set(RESERVED.get().saturating_add(bytes));
        Self { bytes }
    }

    /// Takes over the memory of `other`.
    #[inline]
    pub fn merge(&mut self, mut other: Self) {
        self.bytes += std::mem::take(&mut other.bytes);
    }
}

impl Drop for Reservation {
    #[inline]
    fn drop(&mut self) {
        if self.bytes > 0 {
            RESERVED.set(RESERVED.get().saturating_sub(self.bytes));
        }
    }
}
