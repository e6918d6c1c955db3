//! Pictures and booklets, as `explain` and `draw` write them.

use grid_core::Budget;
use grid_view::render::booklet::{Booklet, Layout, Sheet};
use grid_view::render::{picture, screen};
use grid_view::walkthrough::Walkthrough;
use serde::Deserialize;
use stumped_puzzles::Shipped;

use crate::budget::{self, USUAL_SECONDS};
use crate::case;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct BookletOptions {
    title: String,
    cases: Vec<BookletCase>,
    has_key: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BookletCase {
    text: String,
    /// A name in place of the puzzle's own.
    #[cfg_attr(test, ts(optional))]
    name: Option<String>,
}

pub(crate) fn picture<P: Shipped>(
    puzzle: &P,
    options: P::Options,
    is_solved: bool,
) -> Result<String, String> {
    let budget = budget::timed(USUAL_SECONDS);
    if is_solved {
        let drawn = picture::of_puzzle(puzzle, options, &budget);
        return drawn.map_err(|cause| format!("The {} has {cause}.", P::NOUN));
    }
    let mut document = Document::new(Sheet::default(), false);
    document.add(puzzle, options, None, &budget);
    Ok(document.finish())
}

pub(crate) fn booklet<P: Shipped>(
    BookletOptions { title, cases, has_key }: &BookletOptions,
    options: P::Options,
) -> Result<String, String> {
    let budget = budget::timed(USUAL_SECONDS);
    let mut document = Document::new(Booklet::new(title), *has_key);
    for BookletCase { text, name } in cases {
        document.add(&case::parse::<P>(text)?, options, name.as_deref(), &budget);
        budget::report(|| format!("{} of {} drawn", document.count, cases.len()));
    }
    Ok(document.finish())
}

/// Unsolved puzzles that are being set out in memory.
struct Document<L> {
    layout: L,
    count: usize,
    body: Vec<u8>,
    key: Option<Vec<u8>>,
}

impl<L: Layout> Document<L> {
    fn new(layout: L, has_key: bool) -> Self {
        Self { layout, count: 0, body: Vec::new(), key: has_key.then(Vec::new) }
    }

    fn add<P: Shipped>(
        &mut self,
        puzzle: &P,
        options: P::Options,
        name: Option<&str>,
        budget: &Budget,
    ) {
        self.count += 1;
        let report = puzzle.solve(options, budget);
        let mut walkthrough = Walkthrough::new(self.count, puzzle, options, &report, None);
        if let Some(name) = name {
            walkthrough.rename(self.count, name);
        }
        let key = self.key.as_mut().map(|key| key as _);
        self.layout.add(&walkthrough, &mut self.body, key).expect("memory can be written to");
    }

    fn finish(self) -> String {
        screen::written(|out| {
            self.layout.opening(out)?;
            out.write_all(&self.body)?;
            if let Some(key) = &self.key {
                self.layout.key_opening(out)?;
                out.write_all(key)?;
            }
            self.layout.ending(self.key.is_some(), out)
        })
    }
}
