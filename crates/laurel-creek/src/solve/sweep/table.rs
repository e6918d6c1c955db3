//! The stumps that have been reached in each layout: a direct table, kept in pages.
//!
//! One flat table of 2²² rows would be simpler, but a short search touches it so thinly that the
//! system's page faults cost more than the search. These pages are 16 times smaller than the
//! system's, and are packed together in the order of their first use.

use super::machine::MOST_LAYOUTS;

const PAGE_ROWS: usize = 128;

#[derive(Default)]
pub(super) struct Table {
    /// For each run of layouts, its page's number counted from 1, or 0 if it has none yet.
    directory: Vec<u16>,
    /// The runs that have a page, in the order of their pages.
    runs: Vec<u16>,
    /// The pages: for each layout, a bit for each stump.
    rows: Vec<u16>,
}

impl Table {
    /// The most memory that a table of `layouts` rows can take.
    pub(super) fn most_bytes(layouts: usize) -> usize {
        layouts * size_of::<u16>()
    }

    pub(super) fn bytes(&self) -> usize {
        self.rows.capacity() * size_of::<u16>()
    }

    /// Makes it empty.
    pub(super) fn reset(&mut self) {
        self.directory.resize(MOST_LAYOUTS / PAGE_ROWS, 0);
        self.rows.clear();
        self.runs.drain(..).for_each(|run| self.directory[usize::from(run)] = 0);
    }

    /// Adds a state, and returns whether it is new.
    #[inline]
    pub(super) fn insert(&mut self, layout: usize, stump: u32) -> bool {
        let page = match self.directory[layout / PAGE_ROWS] {
            0 => self.add_page(layout / PAGE_ROWS),
            page => page,
        };
        let (row, bit) =
            (&mut self.rows[(usize::from(page) - 1) * PAGE_ROWS + layout % PAGE_ROWS], 1 << stump);
        std::mem::replace(row, *row | bit) & bit == 0
    }

    #[cold]
    fn add_page(&mut self, run: usize) -> u16 {
        self.runs.push(run as u16);
        self.rows.extend_from_slice(&[0; PAGE_ROWS]);
        self.directory[run] = self.runs.len() as u16;
        self.directory[run]
    }
}
