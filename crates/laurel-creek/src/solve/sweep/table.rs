//! The stumps that have been reached in each layout: a direct table, flat or in pages.
//!
//! Up to 16 gaps it is one flat array. A flat table of 2²² rows would be as simple, but a short
//! search touches it so thinly that the system's page faults cost more than the search. So a larger
//! one is kept in pages 16 times smaller than the system's, packed in the order of their first use.

use super::machine::MOST_LAYOUTS;

const FLAT_ROWS: usize = 1 << 16;
const PAGE_ROWS: usize = 128;

/// A set of states, each a layout and a stump.
pub(super) trait Seen {
    /// Adds a state, and returns whether it is new.
    fn insert(&mut self, layout: usize, stump: u32) -> bool;
}

#[inline]
fn mark(row: &mut u16, stump: u32) -> bool {
    std::mem::replace(row, *row | 1 << stump) >> stump & 1 == 0
}

impl Seen for [u16; FLAT_ROWS] {
    #[inline]
    fn insert(&mut self, layout: usize, stump: u32) -> bool {
        mark(&mut self[layout % FLAT_ROWS], stump)
    }
}

#[derive(Default)]
pub(super) struct Pages {
    /// For each run of layouts, its page's number counted from 1, or 0 if it has none yet.
    directory: Vec<u16>,
    /// The runs that have a page, in the order of their pages.
    runs: Vec<u16>,
    rows: Vec<u16>,
}

impl Seen for Pages {
    #[inline]
    fn insert(&mut self, layout: usize, stump: u32) -> bool {
        let page = match self.directory[layout / PAGE_ROWS] {
            0 => self.add_page(layout / PAGE_ROWS),
            page => page,
        };
        mark(&mut self.rows[(usize::from(page) - 1) * PAGE_ROWS + layout % PAGE_ROWS], stump)
    }
}

impl Pages {
    #[cold]
    fn add_page(&mut self, run: usize) -> u16 {
        self.runs.push(run as u16);
        self.rows.extend_from_slice(&[0; PAGE_ROWS]);
        self.directory[run] = self.runs.len() as u16;
        self.directory[run]
    }
}

#[derive(Default)]
pub(super) struct Table {
    flat: Vec<u16>,
    pages: Pages,
    is_paged: bool,
}

/// The table in use.
pub(super) enum Rows<'t> {
    Flat(&'t mut [u16; FLAT_ROWS]),
    Paged(&'t mut Pages),
}

impl Table {
    /// The most memory that a table of `layouts` rows can touch.
    pub(super) fn most_bytes(layouts: usize) -> usize {
        layouts * size_of::<u16>()
    }

    pub(super) fn bytes(&self) -> usize {
        (self.flat.len() + self.pages.rows.capacity()) * size_of::<u16>()
    }

    /// Makes it an empty table of `layouts` rows, given the layouts that it held.
    pub(super) fn reset(&mut self, layouts: usize, held: impl Iterator<Item = usize>) {
        let Pages { directory, runs, rows } = &mut self.pages;
        rows.clear();
        runs.drain(..).for_each(|run| directory[usize::from(run)] = 0);
        if !self.is_paged {
            held.for_each(|layout| self.flat[layout] = 0);
        }
        self.is_paged = layouts > FLAT_ROWS;
        let (blank, len) = if self.is_paged {
            (directory, MOST_LAYOUTS / PAGE_ROWS)
        } else {
            (&mut self.flat, FLAT_ROWS)
        };
        if blank.is_empty() {
            *blank = vec![0; len];
        }
    }

    #[inline]
    pub(super) fn rows(&mut self) -> Rows<'_> {
        match self.flat.first_chunk_mut() {
            Some(flat) if !self.is_paged => Rows::Flat(flat),
            _ => Rows::Paged(&mut self.pages),
        }
    }
}
