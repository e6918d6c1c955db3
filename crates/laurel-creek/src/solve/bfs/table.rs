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
/// Clearing this many rows in a run takes as long as clearing one on its own.
const ROWS_A_WRITE: usize = 16;

/// One layout's part of the table: a bit for each stump.
type Row = u16;

/// A set of states.
pub(super) trait StateSet {
    /// The row of `layout`.
    fn row(&mut self, layout: usize) -> &mut Row;

    /// Adds a state, and returns whether it is new. This does not branch on the answer.
    #[inline(always)]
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
    /// There is room for every page, but the system gives memory only for those that are used.
    rows: Vec<Row>,
    /// The most pages that have been in use at once.
    touched: usize,
}

/// [`Pages`], borrowed so that the inner loop keeps them in registers.
pub(super) struct Paged<'p> {
    directory: &'p mut [Option<NonZeroU16>; MOST_PAGES],
    runs: &'p mut Vec<u16>,
    rows: &'p mut [Row],
}

impl StateSet for Paged<'_> {
    #[inline(always)]
    fn row(&mut self, layout: usize) -> &mut Row {
        let run = layout / PAGE_ROWS;
        let page = *self.directory[run].get_or_insert_with(|| add_page(self.runs, run));
        let first_row = (usize::from(page.get()) - 1) * PAGE_ROWS;
        &mut self.rows[first_row + layout % PAGE_ROWS]
    }
}

#[cold]
fn add_page(runs: &mut Vec<u16>, run: usize) -> NonZeroU16 {
    runs.push(run as u16);
    NonZeroU16::new(runs.len() as u16).expect("a run has just been added")
}

impl Pages {
    fn clear(&mut self) {
        for &run in &self.runs {
            self.directory[usize::from(run)] = None;
        }
        self.rows[..self.runs.len() * PAGE_ROWS].fill(0);
        self.touched = self.touched.max(self.runs.len());
        self.runs.clear();
    }

    /// Makes room for `layouts` rows, while it is empty.
    fn allow(&mut self, layouts: usize) {
        if self.directory.is_empty() {
            self.directory = vec![None; MOST_PAGES];
        }
        if self.rows.len() < layouts {
            self.rows = vec![0; layouts];
            self.touched = 0;
        }
    }
}

/// Both kinds of table. Each is allocated when it is first needed.
#[derive(Default)]
pub(super) struct Table {
    flat: Vec<Row>,
    pages: Pages,
    is_paged: bool,
    layouts: usize,
}

/// The table in use.
pub(super) enum Rows<'t> {
    Flat(&'t mut [Row; FLAT_ROWS]),
    Paged(Paged<'t>),
}

impl Table {
    /// The most memory that a table of `layouts` rows can touch.
    #[inline]
    pub(super) fn most_bytes(layouts: usize) -> usize {
        layouts * size_of::<Row>()
    }

    #[inline]
    pub(super) fn bytes(&self) -> usize {
        let pages = self.pages.touched.max(self.pages.runs.len());
        (self.flat.len() + pages * PAGE_ROWS) * size_of::<Row>()
    }

    /// Makes it an empty table of `layouts` rows, given the states that it holds.
    pub(super) fn reset(&mut self, layouts: usize, held: &[Packed]) {
        if self.is_paged {
            self.pages.clear();
        } else if held.len() * ROWS_A_WRITE > self.layouts {
            self.flat[..self.layouts].fill(0);
        } else {
            for &state in held {
                self.flat[packed::layout(state)] = 0;
            }
        }
        self.layouts = layouts;
        self.is_paged = layouts > FLAT_ROWS;
        if self.is_paged {
            self.pages.allow(layouts);
        }
        if !self.is_paged && self.flat.is_empty() {
            self.flat = vec![0; FLAT_ROWS];
        }
    }

    #[inline]
    pub(super) fn rows(&mut self) -> Rows<'_> {
        match self.flat.first_chunk_mut() {
            Some(flat) if !self.is_paged => Rows::Flat(flat),
            _ => Rows::Paged(Paged {
                directory: self.pages.directory.first_chunk_mut().expect("it has been reset"),
                runs: &mut self.pages.runs,
                rows: &mut self.pages.rows,
            }),
        }
    }
}
