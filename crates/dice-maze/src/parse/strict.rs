//! Holding a maze that has been read to the contest's exact format, for validation.

use grid_core::Case;
use grid_core::text::lex::Fragment;
use grid_core::text::{Departures, Diagnostic, Kind, Span, quoted};

use super::header::{Header, NUMBERS};
use super::words::{END, Words};
use crate::{Maze, Square};

const LONGEST_NAME: usize = 20;
const NAME: Kind = Kind::quiet("name");
const GOAL: Kind = Kind::quiet("goal square");
const START_ON_HOLE: Kind = Kind::quiet("start on a hole");

/// Notes how a maze that was read from `words` differs from a contest's.
pub(super) fn note_maze(
    case: &Case<Maze>,
    header: &Header<'_>,
    words: &Words<'_>,
    departures: &mut Departures,
) {
    if !departures.wants(Kind::LIMIT) {
        return;
    }
    let maze = &case.puzzle;
    let mut note =
        |kind, span, message: &str| departures.add(kind, || Diagnostic::new(span, message));
    let length = maze.name().chars().count();
    if length > LONGEST_NAME {
        let message = format!("a name of {length} characters; the contest allows {LONGEST_NAME}");
        note(NAME, header.name.span(), &message);
    }
    if !maze.name().bytes().all(|byte| byte.is_ascii_graphic()) {
        note(NAME, header.name.span(), "a contest's name is one word of printable ASCII");
    }
    if !maze.size().fits(Maze::CONTEST_SIZE) {
        let message = format!("{} is over the contest's {}", maze.size(), Maze::CONTEST_SIZE);
        note(Kind::LIMIT, header.size_span(), &message);
    }
    if maze.squares[maze.start] == Square::Hole {
        let [_, _, row, col, ..] = header.words();
        note(START_ON_HOLE, row.start..col.end(), "the die starts on a hole");
    }
    note_numbers(words.within(header.name.end()..case.span.end), maze.size().cols, departures);
}

/// Notes the spelling of a maze's header and squares, and the spacing before each.
fn note_numbers(numbers: Words<'_>, cols: usize, departures: &mut Departures) {
    let mut previous_end = numbers.at();
    for (index, word) in numbers.enumerate() {
        let begins_line = match index.checked_sub(NUMBERS) {
            Some(square) => square.is_multiple_of(cols),
            None => index == 0,
        };
        let wanted = if begins_line { "\n" } else { " " };
        note_spacing(numbers.text(), previous_end..word.start, wanted, departures);
        match numbers.value(word.text) {
            Some(value) if word.text == itoa::Buffer::new().format(value) => {}
            Some(value) => departures.add(Kind::SPELLING, || {
                let message = format!("the contest writes {} as `{value}`", quoted(word.text));
                Diagnostic::new(word.span(), message)
            }),
            None => departures
                .add(GOAL, || Diagnostic::new(word.span(), "the contest has no goal squares")),
        }
        previous_end = word.end();
    }
}

/// Notes the `gap` before a name: since the last square, or else since the file's start.
pub(super) fn note_gap(words: &Words<'_>, gap: Span, departures: &mut Departures) {
    if !departures.wants(Kind::SPACING) || gap.is_empty() {
        return;
    }
    // Any words in the gap are titles or fences, which have been noted already.
    if words.within(gap.clone()).next().is_none() {
        let wanted = if gap.start == 0 { "" } else { "\n" };
        note_spacing(words.text(), gap, wanted, departures);
    }
}

pub(super) fn note_ending(end: Fragment<'_>, text: &str, departures: &mut Departures) {
    if end.text != END {
        let message = "the contest writes `END` in capitals";
        departures.add(Kind::SPELLING, || Diagnostic::new(end.span(), message));
    }
    if end.end() < text.len() {
        note_spacing(text, end.end()..text.len(), "\n", departures);
    }
}

/// Notes a `gap` that is not what the contest has there: a space, a line break or nothing.
fn note_spacing(text: &str, gap: Span, wanted: &str, departures: &mut Departures) {
    let found = &text[gap.clone()];
    let expected = match (wanted, found) {
        // The kind of line end is noted once, for the whole file.
        (" ", " ") | ("\n", "\n" | "\r\n" | "\r") => return,
        (" ", _) => "one space",
        ("\n", _) => "one line break",
        _ => "nothing",
    };
    departures.add(Kind::SPACING, || {
        Diagnostic::new(gap, format!("the contest has {expected} here, not {}", quoted(found)))
    });
}
