//! Pictures and booklets, as `explain` and `draw` write them.

use grid_core::Budget;
use grid_view::render::booklet::{Booklet, Layout, Sheet};
use grid_view::render::{picture, screen};
use grid_view::story::Story;
use serde::Deserialize;

use crate::puzzle::Puzzle;
use crate::searching::{self, Reporter};
use crate::subject::Subject;
use crate::{OnProgress, Reply};

/// For each puzzle's par or route.
const SECONDS: u32 = 20;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BookletOrder {
    title: String,
    cases: Vec<Entry>,
    has_key: bool,
}

#[derive(Deserialize)]
struct Entry {
    text: String,
    /// A name in place of the puzzle's own.
    name: Option<String>,
}

pub(crate) fn picture<P: Puzzle>(
    subject: &Subject<P>,
    is_solved: bool,
    on_progress: OnProgress,
) -> Reply {
    let budget = searching::budget(Some(SECONDS), on_progress);
    if is_solved {
        let drawn = picture::of_puzzle(&subject.puzzle, subject.options, &budget);
        return Ok(drawn.map_err(|cause| format!("The {} has {cause}.", P::noun()))?.into());
    }
    let mut document = Document::new(Sheet::default(), false);
    document.add(subject, None, &budget);
    Ok(document.finish().into())
}

pub(crate) fn booklet<P: Puzzle>(
    order: &BookletOrder,
    options: P::Options,
    on_progress: OnProgress,
) -> Reply {
    let budget = searching::budget(Some(SECONDS), on_progress);
    let reporter = Reporter::new(on_progress);
    let mut document = Document::new(Booklet::new(&order.title), order.has_key);
    for Entry { text, name } in &order.cases {
        document.add(&Subject::<P>::read(text, options)?, name.as_deref(), &budget);
        reporter.report(|| format!("{} of {} drawn", document.count, order.cases.len()));
    }
    Ok(document.finish().into())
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

    fn add<P: Puzzle>(&mut self, subject: &Subject<P>, name: Option<&str>, budget: &Budget) {
        self.count += 1;
        let report = subject.puzzle.solve(subject.options, budget);
        let mut story = Story::new(self.count, &subject.puzzle, subject.options, &report, None);
        if let Some(name) = name {
            story.rename(self.count, name);
        }
        let key = self.key.as_mut().map(|key| key as _);
        self.layout.add(&story, &mut self.body, key).expect("memory can be written to");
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
