//! The end of a file: `END`, and whatever is missing there or follows it.

use grid_core::text::lex::{Fragment, Lines, markdown};
use grid_core::text::{Departures, Diagnostic, Fault, Kind};

use super::header::LAYOUT;
use super::strict;
use super::words::{END, Reading, Words};

/// Whether `name` ends the file. In other letters than capitals it may also name a maze.
pub(super) fn is_ending(name: Fragment<'_>, after: &Words<'_>) -> bool {
    name.text == END || (after.reading != Reading::Judge && name.is(END) && !after.is_at_integer())
}

/// Refuses a file in which no maze was found, unless it plainly holds none: it has an ending, and
/// nothing that was skipped has a number in it.
pub(super) fn check_meant_empty(end: Option<Fragment<'_>>, words: &Words<'_>) -> Result<(), Fault> {
    let Some(end) = end else {
        return Diagnostic::new(words.lines.end(), "the input holds no maze").help(LAYOUT).refuse();
    };
    let mut lines = Lines::new(words.text()).filter(|line| !markdown::is_fence(line.text));
    match lines.find(|line| line.text.contains(char::is_numeric)) {
        Some(line) => Diagnostic::new(line.span(), "no maze could be read from this text")
            .related(end.span(), "the input ends here")
            .help(LAYOUT)
            .refuse(),
        None => Ok(()),
    }
}

/// Notes how the file ends. `end` is its `END`, if it has one, and `words` are what follows.
pub(super) fn finish(
    end: Option<Fragment<'_>>,
    words: &Words<'_>,
    departures: &mut Departures,
) -> Result<(), Fault> {
    match (end, words.peek_line()) {
        (Some(end), None) => strict::note_ending(end, words.text(), departures),
        // This fault is never shown: it only makes the reader choose another reading.
        _ if words.reading == Reading::Judge => {
            return Diagnostic::new(words.lines.end(), "the judge's input ends in `END`").refuse();
        }
        (None, _) => departures.add(Kind::CUT_OFF, || {
            Diagnostic::new(words.lines.end(), "the input ends without `END`")
                .help("if no maze was cut off, add a last line `END`")
        }),
        (_, Some(line)) if markdown::is_fence(line.text) && words.after(line).next().is_none() => {
            markdown::skip_fence(line, departures);
        }
        (Some(end), Some(line)) => departures.add(Kind::SKIPPED, || {
            Diagnostic::new(line.span(), "skipped the text after `END`")
                .related(end.span(), "the input ends here")
                .help("if more mazes follow, move `END` below them")
        }),
    }
    Ok(())
}
