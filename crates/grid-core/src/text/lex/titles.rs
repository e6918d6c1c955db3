//! Skipping the lines of text above a file's first case.

use super::lines::Fragment;
use crate::text::{Departures, Diagnostic, Fault, Kind};

/// The most lines above the first case that are taken for titles.
pub(crate) const MOST_TITLES: usize = 1000;

/// Warns of each title that is skipped, and gives up on a file that has too many.
#[derive(Clone, Copy, Debug)]
pub struct Titles {
    noun: &'static str,
    skipped: usize,
}

impl Titles {
    /// For a puzzle whose cases are called `noun`.
    #[must_use]
    pub fn new(noun: &'static str) -> Self {
        Self { noun, skipped: 0 }
    }

    /// Counts `line` as a title.
    pub fn skip(&mut self, line: Fragment<'_>, departures: &mut Departures) -> Result<(), Fault> {
        let noun = self.noun;
        if self.skipped == MOST_TITLES {
            let message = format!("no {noun} begins in the first {MOST_TITLES} lines of text");
            return Diagnostic::new(line.span(), message).help("is this the right file?").refuse();
        }
        self.skipped += 1;
        departures.add(Kind::SKIPPED, || {
            Diagnostic::new(line.span(), format!("skipped a title above the first {noun}"))
                .help("delete the line; a contest's program would trip over it")
        });
        Ok(())
    }
}
