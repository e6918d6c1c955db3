//! The end of a file: `END`, and whatever is missing there or follows it.

use grid_core::text::{Departures, Diagnostic, Fault, Fragment, Kind, Lines, lex, markdown};

use super::header::LAYOUT;
use super::strict;
use super::words::{Reading, Words};

/// The name that ends a file.
pub(super) const END: &[u8] = b"END";

/// Whether `name` ends the file. In other letters than capitals it may also name a maze.
pub(super) fn is_ending(name: Fragment<'_>, after: &Words<'_>) -> bool {
    if name.bytes == END {
        return true;
    }
    after.reading != Reading::Judge
        && name.bytes.eq_ignore_ascii_case(END)
        && after.peek().is_none_or(|word| after.integer(word).is_none())
}

/// Refuses a file in which no maze was found, unless it plainly holds none: it has an ending, and
/// nothing that was skipped has a number in it.
pub(super) fn check_meant_empty(end: Option<Fragment<'_>>, words: &Words<'_>) -> Result<(), Fault> {
    let Some(end) = end else {
        return Diagnostic::new(words.lines.end(), "the input holds no maze").help(LAYOUT).refuse();
    };
    let mut lines = Lines::new(words.text()).filter(|line| !markdown::is_fence(line.bytes));
    match lines.find(|line| lex::contains(line.bytes, char::is_numeric)) {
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
    let Some(end) = end else {
        let missing = Diagnostic::new(words.lines.end(), "the input ends without `END`")
            .help("if no maze was cut off, add a last line `END`");
        return warn(Kind::CUT_OFF, missing, words.reading, departures);
    };
    let Some(line) = words.peek_line() else {
        strict::note_ending(end, words.text(), departures);
        return Ok(());
    };
    let is_last_fence = markdown::is_fence(line.bytes) && words.after(line).next().is_none();
    let skipped = if is_last_fence {
        markdown::skipped_fence(line)
    } else {
        Diagnostic::new(line.span(), "skipped the text after `END`")
            .related(end.span(), "the input ends here")
            .help("if more mazes follow, move `END` below them")
    };
    warn(Kind::SKIPPED, skipped, words.reading, departures)
}

/// The judge's reading must take the whole file, so to it every warning here is a fault.
fn warn(
    kind: Kind,
    diagnostic: Diagnostic,
    reading: Reading,
    departures: &mut Departures,
) -> Result<(), Fault> {
    if reading == Reading::Judge {
        return diagnostic.refuse();
    }
    departures.add(kind, || diagnostic);
    Ok(())
}
