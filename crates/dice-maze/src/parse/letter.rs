//! Holding a maze that has been read to the contest's letter.

use grid_core::Case;
use grid_core::text::{Departures, Diagnostic, Kind, Span, lex, quoted};

use super::END;
use super::header::RawHeader;
use super::words::{Reading, Word, Words};
use crate::{Maze, Square};

const LONGEST_NAME: usize = 20;
const NAME: Kind = Kind::quiet("name");
const START_ON_HOLE: Kind = Kind::quiet("start on a hole");

pub(super) fn note_departures(
    case: &Case<Maze>,
    header: &RawHeader<'_>,
    text: &[u8],
    departures: &mut Departures,
) {
    if !departures.wants(Kind::LIMIT) {
        return;
    }
    let mut note =
        |kind, span, message: String| departures.add(kind, || Diagnostic::new(span, message));
    let (maze, size) = (&case.puzzle, case.puzzle.size());
    let length = maze.name.chars().count();
    if length > LONGEST_NAME {
        note(
            NAME,
            header.name.span(),
            format!("a name of {length} characters; the contest allows {LONGEST_NAME}"),
        );
    }
    if !maze.name.bytes().all(|byte| byte.is_ascii_graphic()) {
        note(NAME, header.name.span(), "a contest's name is one word of printable ASCII".into());
    }
    if !size.fits(Maze::CONTEST_SIZE) {
        note(
            Kind::LIMIT,
            header.span(0, 1),
            format!("{size} is over the contest's {}", Maze::CONTEST_SIZE),
        );
    }
    if maze.squares[maze.start] == Square::Hole {
        note(START_ON_HOLE, header.span(2, 3), "the die starts on a hole".into());
    }
    let words = Words { reading: Reading::Lenient, ..Words::new(text) };
    let mut end = header.name.span().end;
    for (index, word) in words.within(end..case.span.end).enumerate() {
        let begins_line = index == 0 || index >= 6 && (index - 6) % size.cols == 0;
        note_spacing(text, end..word.start, if begins_line { "\n" } else { " " }, departures);
        let value = words.value(word).unwrap_or_default();
        if word.bytes != itoa::Buffer::new().format(value).as_bytes() {
            let describe = || format!("the contest writes {} as `{value}`", quoted(word.bytes));
            departures.add(Kind::SPELLING, || Diagnostic::new(word.span(), describe()));
        }
        end = word.span().end;
    }
}

/// Notes what lies before a name at `to`: since the last square, or else since the file's start.
pub(super) fn note_gap(text: &[u8], from: Option<usize>, to: usize, departures: &mut Departures) {
    // Titles and fences have been noted already.
    let gap = from.unwrap_or(0)..to;
    if departures.wants(Kind::SPACING)
        && !gap.is_empty()
        && lex::split_run(&text[gap.clone()], |c| Reading::Lenient.separates(c)).0.is_empty()
    {
        note_spacing(text, gap, if from.is_some() { "\n" } else { "" }, departures);
    }
}

pub(super) fn note_ending(ending: Word<'_>, text: &[u8], departures: &mut Departures) {
    if ending.bytes != END {
        let describe = || Diagnostic::new(ending.span(), "the contest writes `END` in capitals");
        departures.add(Kind::SPELLING, describe);
    }
    if ending.span().end < text.len() {
        note_spacing(text, ending.span().end..text.len(), "\n", departures);
    }
}

fn note_spacing(text: &[u8], gap: Span, wanted: &str, departures: &mut Departures) {
    // The kind of line end is noted once, for the whole file.
    let expected = match (&text[gap.clone()], wanted) {
        (b" ", " ") | (b"\n" | b"\r\n" | b"\r", "\n") => return,
        (_, " ") => "one space",
        (_, "\n") => "one line break",
        _ => "nothing",
    };
    departures.add(Kind::SPACING, || {
        let found = quoted(&text[gap.clone()]);
        Diagnostic::new(gap, format!("the contest has {expected} here, not {found}"))
    });
}
