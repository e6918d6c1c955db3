//! A maze's name and its six numbers.

use compact_str::CompactString;
use grid_core::text::{Departures, Diagnostic, Fault, Kind, Span, lex, quoted};
use grid_core::{Pos, Size};

use super::words::{Word, Words};
use crate::{Die, Face, Maze};

const OLD_ENCODING: Kind = Kind::warning("name encoding");

const FIELDS: [&str; 6] = [
    "the number of rows",
    "the number of columns",
    "the start's row",
    "the start's column",
    "the top face",
    "the face toward the bottom of the map",
];
pub(super) const LAYOUT: &str = "a maze begins with its name and six numbers: rows, columns, start row and column, top face, front face";

/// A header whose numbers have been read but not yet judged.
#[derive(Clone, Copy, Debug)]
pub(super) struct RawHeader<'t> {
    pub(super) name: Word<'t>,
    pub(super) values: [i64; 6],
    /// The six numbers' text.
    pub(super) numbers: Words<'t>,
}

impl<'t> RawHeader<'t> {
    /// Reads the numbers that follow `name`.
    pub(super) fn read(name: Word<'t>, words: &mut Words<'t>) -> Result<Self, Fault> {
        let (mut values, mut start) = ([0; 6], None);
        for (value, field) in values.iter_mut().zip(FIELDS) {
            let word = words.next();
            let Some(number) = word.and_then(|word| words.integer(word)) else {
                let (span, found) = match word {
                    Some(word) => (word.span(), quoted(word.bytes)),
                    None => (words.lines.end(), "the end of the input".to_owned()),
                };
                return Diagnostic::new(span, format!("expected {field}, found {found}"))
                    .related(name.span(), "read as a maze's name")
                    .help(LAYOUT)
                    .refuse();
            };
            *value = number;
            start = start.or(word.map(|word| word.start));
        }
        Ok(Self { name, values, numbers: words.within(start.unwrap_or_default()..words.at()) })
    }

    /// The text from number `first` to number `last`, counted from 0.
    pub(super) fn span(&self, first: usize, last: usize) -> Span {
        let span = |index| self.numbers.into_iter().nth(index).unwrap_or(self.name).span();
        span(first).start..span(last).end
    }

    /// The size, the start and the die, if the numbers make sense.
    #[inline]
    pub(super) fn check(&self) -> Result<(Size, Pos, Die), Fault> {
        let [rows, cols, row, col, top, front] =
            self.values.map(|value| usize::try_from(value.max(0)).unwrap_or(usize::MAX));
        let size = Size::new(rows, cols);
        let start = Pos::new(row.wrapping_sub(1), col.wrapping_sub(1));
        let faces = [top, front].map(|pips| u8::try_from(pips).ok().and_then(Face::new));
        if let [Some(top), Some(front)] = faces
            && let Some(die) = Die::new(top, front)
            && size.fits(Maze::MAX_SIZE)
            && size.contains(start)
        {
            return Ok((size, start, die));
        }
        self.fault(size, start, faces).refuse()
    }

    #[cold]
    fn fault(&self, size: Size, start: Pos, faces: [Option<Face>; 2]) -> Diagnostic {
        let at = |first, last, message: String| Diagnostic::new(self.span(first, last), message);
        let shown = |index| quoted(&self.numbers.lines.text[self.span(index, index)]);
        let off_map = |index, line: &str, count| {
            at(index, index, format!("the start's {line}, {}, is off the map", shown(index)))
                .help(format!("{line}s count from 1, and this maze has {count}"))
        };
        let not_a_face = |index| {
            at(index, index, format!("{} is not a face of the die", shown(index)))
                .help("the faces are 1 to 6")
        };
        let pick_another =
            "the top face and the front face share an edge, so they differ and do not add up to 7";
        match faces {
            _ if size.area() == 0 => {
                at(0, 1, "a maze needs at least one row and one column".into()).help(LAYOUT)
            }
            _ if !size.fits(Maze::MAX_SIZE) => {
                at(0, 1, format!("this maze is over the limit of {}", Maze::MAX_SIZE)).help(LAYOUT)
            }
            _ if start.row >= size.rows => off_map(2, "row", size.rows),
            _ if start.col >= size.cols => off_map(3, "column", size.cols),
            [None, _] => not_a_face(4),
            [_, None] => not_a_face(5),
            [Some(top), Some(front)] if top == front => {
                at(4, 5, format!("{top} cannot be both on top and in front")).help(pick_another)
            }
            [Some(top), Some(front)] => {
                at(4, 5, format!("{top} and {front} are opposite faces")).help(pick_another)
            }
        }
    }

    /// The name, as UTF-8.
    #[inline]
    pub(super) fn name(&self, departures: &mut Departures) -> CompactString {
        CompactString::from_utf8(self.name.bytes).unwrap_or_else(|_| {
            departures.add(OLD_ENCODING, || {
                Diagnostic::new(self.name.span(), "this name is not UTF-8; read it as Windows-1252")
                    .help("if it looks wrong, save the file as UTF-8")
            });
            lex::windows_1252(self.name.bytes).into()
        })
    }
}
