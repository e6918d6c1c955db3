//! Pictures and booklets, as `explain` and `draw` write them.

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
    first_number: u16,
    /// In millimetres, unless it is to suit the puzzle.
    cell_size: Option<f64>,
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
    let report = puzzle.solve(options, &budget);
    let walkthrough = Walkthrough::new(1, puzzle, options, &report, None);
    let sheet: &mut dyn Layout<P> = &mut Sheet::default();
    let body = screen::written(|body| sheet.add(&walkthrough, body, None));
    Ok(screen::written(|out| sheet.finish(&mut body.as_bytes(), None, out)))
}

pub(crate) fn booklet<P: Shipped>(
    BookletOptions { title, cases, has_key, first_number, cell_size }: &BookletOptions,
    options: P::Options,
) -> Result<String, String> {
    let budget = budget::timed(USUAL_SECONDS);
    let booklet: &mut dyn Layout<P> = &mut Booklet::new(title, *cell_size);
    let mut body = Vec::new();
    let mut key = Vec::new();
    for (index, BookletCase { text, name }) in cases.iter().enumerate() {
        let number = usize::from(*first_number) + index;
        let puzzle = case::parse::<P>(text)?;
        let report = puzzle.solve(options, &budget);
        let mut walkthrough = Walkthrough::new(number, &puzzle, options, &report, None);
        if let Some(name) = name {
            walkthrough.rename(name);
        }
        let added = booklet.add(&walkthrough, &mut body, has_key.then_some(&mut key));
        added.expect("memory can be written to");
        budget::report(|| format!("{} of {} drawn", index + 1, cases.len()));
    }
    Ok(screen::written(|out| booklet.finish(&mut &body[..], has_key.then_some(&mut &key[..]), out)))
}
