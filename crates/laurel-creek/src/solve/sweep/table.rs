//! The stumps that have been reached in each layout: a direct table, flat or in pages.
//!
//! Up to 16 gaps it is one flat array. A flat table of 2²² rows would be as simple, but a short
//! search touches it so thinly that the system's page faults cost more than the search. So a larger
//! one is kept in pages 16 times smaller than the system's, packed in the order of their first use.

use std::num::NonZeroU16;

use super::packed::{self, MOST_GAPS, Packed};

const FLAT_ROWS: usize = 1 << 16;
const PAGE_ROWS: usize = 128;
const MOST_PAGES: usize = (1 << MOST_GAPS) / PAGE_ROWS;

/// One layout's part of the table: a bit for each stump.
type Row = u16;

/// A set of states.
pub(super) trait StateSet {
    /// The row of `layout`.
    fn row(&mut self, layout: usize) -> &mut Row;

    /// Adds a state, and returns whether it is new. This does not branch on the answer.
    #[inline]
    fn insert(&mut self, state: Packed) -> bool {
        let row = self.row(packed::layout(state));
        let stump = packed::stump(state);
        let before = *row;
        *row = before | (1 << stump);
        (before >> stump) & 1 == 0
    }
}

impl StateSet for [Row; FLAT_ROWS] {
    #[inline]
    fn row(&mut self, layout: usize) -> &mut Row {
        // The remainder changes nothing, but spares a check of the index.
        &mut self[layout % FLAT_ROWS]
    }
}

#[derive(Default)]
pub(super) struct Pages {
    /// For each run of layouts, its page's number counted from 1, if it has one yet.
    directory: Vec<Option<NonZeroU16>>,
    /// The runs that have a page, in the order of their pages.
    runs: Vec<u16>,
    rows: Vec<Row>,
}

impl StateSet for Pages {
    #[inline]
    fn row(&mut self, layout: usize) -> &mut Row {
        let run = layout / PAGE_ROWS;
        let page = match self.directory[run] {
            Some(page) => page,
            None => self.add_page(run),
        };
        let first_row = (usize::from(page.get()) - 1) * PAGE_ROWS;
        &mut self.rows[first_row + layout % PAGE_ROWS]
    }
}

impl Pages {
    #[cold]
    fn add_page(&mut self, run: usize) -> NonZeroU16 {
        self.runs.push(run as u16);
        self.rows.extend_from_slice(&[0; PAGE_ROWS]);
        let page = NonZeroU16::new(self.runs.len() as u16).expect("a run has just been added");
        self.directory[run] = Some(page);
        page
    }

    fn clear(&mut self) {
        for &run in &self.runs {
            self.directory[usize::from(run)] = None;
        }
        self.runs.clear();
        self.rows.clear();
    }
}

/// Both kinds of table. Each is allocated when it is first needed.
#[derive(Default)]
pub(super) struct Table {
    flat: Vec<Row>,
    pages: Pages,
    is_paged: bool,
}

/// The table in use.
pub(super) enum Rows<'t> {
    Flat(&'t mut [Row; FLAT_ROWS]),
    Paged(&'t mut Pages),
}

impl Table {
    /// The most memory that a table of `layouts` rows can touch.
    #[inline]
    pub(super) fn most_bytes(layouts: usize) -> usize {
        layouts * size_of::<Row>()
    }

    #[inline]
    pub(super) fn bytes(&self) -> usize {
        (self.flat.len() + self.pages.rows.capacity()) * size_of::<Row>()
    }

    /// Makes it an empty table of `layouts` rows, given the states that it holds.
    pub(super) fn reset(&mut self, layouts: usize, held: &[Packed]) {
        if self.is_paged {
            self.pages.clear();
        } else {
            for &state in held {
                self.flat[packed::layout(state)] = 0;
            }
        }
        self.is_paged = layouts > FLAT_ROWS;
        if self.is_paged && self.pages.directory.is_empty() {
            self.pages.directory = vec![None; MOST_PAGES];
        }
        if !self.is_paged && self.flat.is_empty() {
            self.flat = vec![0; FLAT_ROWS];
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
