//! A file's cases for the menu. Only some of their titles are kept, and a case is read again when
//! it is played.

use std::num::NonZeroUsize;

use grid_core::text::Text;
use grid_view::walkthrough;

use super::Cases;
use crate::App;
use crate::input::{CaseStream, Input, reread};
use crate::output::Failure;

/// How many titles are kept.
const KEPT_TITLES: usize = 2000;

pub(crate) struct FileCases<'t> {
    text: &'t Text<'t>,
    /// The cases of the file that come before the first on offer.
    skipped: usize,
    count: usize,
    titles: Vec<String>,
    /// The index of the first of `titles`.
    first_title: usize,
}

impl<'t> FileCases<'t> {
    /// The chosen cases of `text`, if there are any and it has no fault.
    pub(crate) fn read<P: App>(
        input: &'t Input,
        text: &'t Text<'t>,
        only: Option<NonZeroUsize>,
    ) -> Result<Self, Failure> {
        let skipped = only.map_or(0, |only| only.get() - 1);
        let mut cases = Self { text, skipped, count: 0, titles: Vec::new(), first_title: 0 };
        let mut stream = CaseStream::<P>::new(input, text, only);
        for case in stream.by_ref() {
            if cases.count < KEPT_TITLES {
                cases.titles.push(walkthrough::title(case.number, &case.puzzle));
            }
            cases.count += 1;
        }
        stream.finish_for("play")?;
        Ok(cases)
    }
}

impl<P: App> Cases<P> for FileCases<'_> {
    fn count(&self) -> usize {
        self.count
    }

    fn title(&mut self, index: usize) -> Option<String> {
        if index >= self.count {
            return None;
        }
        if !(self.first_title..self.first_title + self.titles.len()).contains(&index) {
            self.first_title = index.saturating_sub(KEPT_TITLES / 2);
            let cases = (1..).zip(reread::<P>(self.text)).skip(self.skipped + self.first_title);
            let titles = cases.map(|(number, puzzle)| walkthrough::title(number, &puzzle));
            self.titles = titles.take(KEPT_TITLES).collect();
        }
        self.titles.get(index - self.first_title).cloned()
    }

    fn load(&mut self, index: usize) -> Option<P> {
        reread(self.text).nth(self.skipped + index)
    }
}
