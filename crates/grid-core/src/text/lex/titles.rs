//! Skipping the lines of text above a file's first case.

use super::lines::Fragment;
use crate::text::{Departures, Diagnostic, Fault, Kind};

/// The most lines above the first case that are taken for titles.
pub(crate) const MOST_TITLES: usize = 1000;

/// Warns that `line` is a title above the first `noun`, and adds it to the count of those `skipped`.
/// It gives up on a file that has too many.
pub fn skip_title(
    line: Fragment<'_>,
    noun: &str,
    skipped: &mut usize,
    departures: &mut Departures,
) -> Result<(), Fault> {
    if *skipped == MOST_TITLES {
        let message = format!("no {noun} begins in the first {MOST_TITLES} lines of text");
        return Diagnostic::new(line.span(), message).help("is this the right file?").refuse();
    }
    *skipped += 1;
    departures.add(Kind::SKIPPED, || {
        Diagnostic::new(line.span(), format!("skipped a title above the first {noun}"))
            .help("delete the line; a contest's program would trip over it")
    });
    Ok(())
}
