//! A maze's name and its six numbers.

use grid_core::text::memory::Shortage;
use grid_core::text::{Diagnostic, Fault, Fragment, Span, quoted};
use grid_core::{Parse, Pos, Size};

use super::words::Words;
use crate::{Die, Face, Maze};

/// How many numbers follow a maze's name.
pub(super) const NUMBERS: usize = Field::ALL.len();

pub(super) const LAYOUT: &str = "a maze begins with its name and six numbers: rows, columns, start row and column, top face, front face";
/// What a maze's size is called when a fault elsewhere points back to it.
pub(super) const SIZE_LABEL: &str = "its rows and columns";

/// One of the six numbers.
#[derive(Clone, Copy, Debug)]
pub(super) enum Field {
    Rows,
    Cols,
    StartRow,
    StartCol,
    Top,
    Front,
}

impl Field {
    /// In the order in which they are written.
    const ALL: [Field; 6] =
        [Field::Rows, Field::Cols, Field::StartRow, Field::StartCol, Field::Top, Field::Front];

    fn description(self) -> &'static str {
        match self {
            Field::Rows => "the number of rows",
            Field::Cols => "the number of columns",
            Field::StartRow => "the start's row",
            Field::StartCol => "the start's column",
            Field::Top => "the top face",
            Field::Front => "the face toward the bottom of the map",
        }
    }
}

/// A header whose numbers have been read but not yet checked.
#[derive(Clone, Copy, Debug)]
pub(super) struct RawHeader<'t> {
    pub(super) name: Fragment<'t>,
    /// Indexed by [`Field`].
    pub(super) values: [i64; NUMBERS],
    /// The six numbers' text, and no more.
    pub(super) numbers: Words<'t>,
}

/// What a sound header says.
#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub(super) size: Size,
    pub(super) start: Pos,
    pub(super) die: Die,
}

impl<'t> RawHeader<'t> {
    /// Reads the numbers that follow `name`.
    pub(super) fn read(name: Fragment<'t>, words: &mut Words<'t>) -> Result<Self, Fault> {
        let mut values = [0; NUMBERS];
        let mut start = 0;
        for field in Field::ALL {
            let Some(word) = words.next() else {
                return Err(expected(field, words.lines.end(), "the end of the input", name));
            };
            let Some(value) = words.integer(word) else {
                return Err(expected(field, word.span(), &quoted(word.bytes), name));
            };
            values[field as usize] = value;
            if let Field::Rows = field {
                start = word.start;
            }
        }
        Ok(Self { name, values, numbers: words.within(start..words.at()) })
    }

    /// Whether six sound numbers follow `name`.
    pub(super) fn follows(name: Fragment<'t>, words: &Words<'t>) -> bool {
        Self::read(name, &mut words.after(name)).is_ok_and(|header| header.checked().is_some())
    }

    /// The size, the start and the die, if the numbers make sense.
    #[inline]
    pub(super) fn checked(&self) -> Option<Header> {
        let size = self.size();
        let start = self.start();
        let die = Die::new(self.face(Field::Top)?, self.face(Field::Front)?)?;
        let is_sound = size.fits(Maze::MAX_SIZE) && size.contains(start);
        is_sound.then_some(Header { size, start, die })
    }

    /// Like [`checked`](Self::checked), but says what is wrong.
    #[inline]
    pub(super) fn check(&self) -> Result<Header, Fault> {
        self.checked().ok_or_else(|| self.fault().into())
    }

    #[inline]
    pub(super) fn size(&self) -> Size {
        Size::new(self.unsigned(Field::Rows), self.unsigned(Field::Cols))
    }

    /// The start, counted from 0. A row or column of 0 wraps round, and so is off every map.
    #[inline]
    fn start(&self) -> Pos {
        let row = self.unsigned(Field::StartRow).wrapping_sub(1);
        let col = self.unsigned(Field::StartCol).wrapping_sub(1);
        Pos::new(row, col)
    }

    #[inline]
    fn face(&self, field: Field) -> Option<Face> {
        Face::new(u8::try_from(self.values[field as usize]).ok()?)
    }

    /// A number, with 0 for one that is negative.
    #[inline]
    fn unsigned(&self, field: Field) -> usize {
        usize::try_from(self.values[field as usize].max(0)).unwrap_or(usize::MAX)
    }

    /// The text of all six numbers.
    pub(super) fn numbers_span(&self) -> Span {
        self.numbers.at()..self.numbers.text().len()
    }

    /// The text of the rows and columns.
    pub(super) fn size_span(&self) -> Span {
        self.span(Field::Rows, Field::Cols)
    }

    /// The text from the number `first` to the number `last`.
    pub(super) fn span(&self, first: Field, last: Field) -> Span {
        self.word(first).start..self.word(last).end()
    }

    fn word(&self, field: Field) -> Fragment<'t> {
        let mut numbers = self.numbers;
        numbers.nth(field as usize).unwrap_or(self.name)
    }

    /// The fault of a maze that needs `bytes`, and cannot have them.
    #[cold]
    pub(super) fn too_large(&self, shortage: Shortage, bytes: usize) -> Fault {
        shortage.fault(Maze::NOUN, bytes, self.size_span())
    }

    #[cold]
    fn fault(&self) -> Diagnostic {
        let size = self.size();
        let start = self.start();
        if size.rows == 0 || size.cols == 0 {
            let message = "a maze needs at least one row and one column";
            Diagnostic::new(self.size_span(), message).help(LAYOUT)
        } else if !size.fits(Maze::MAX_SIZE) {
            let message = format!("this maze is over the limit of {}", Maze::MAX_SIZE);
            Diagnostic::new(self.size_span(), message).help(LAYOUT)
        } else if start.row >= size.rows {
            self.off_the_map(Field::StartRow, "row", size.rows)
        } else if start.col >= size.cols {
            self.off_the_map(Field::StartCol, "column", size.cols)
        } else {
            self.wrong_faces()
        }
    }

    fn off_the_map(&self, field: Field, noun: &str, count: usize) -> Diagnostic {
        let word = self.word(field);
        let message = format!("the start's {noun}, {}, is off the map", quoted(word.bytes));
        Diagnostic::new(word.span(), message)
            .help(format!("{noun}s count from 1, and this maze has {count}"))
    }

    fn wrong_faces(&self) -> Diagnostic {
        let Some(top) = self.face(Field::Top) else { return self.not_a_face(Field::Top) };
        let Some(front) = self.face(Field::Front) else { return self.not_a_face(Field::Front) };
        let message = if top == front {
            format!("{top} cannot be both on top and in front")
        } else {
            format!("{top} and {front} are opposite faces")
        };
        Diagnostic::new(self.span(Field::Top, Field::Front), message).help(
            "the top face and the front face share an edge, so they differ and do not add up to 7",
        )
    }

    fn not_a_face(&self, field: Field) -> Diagnostic {
        let word = self.word(field);
        Diagnostic::new(word.span(), format!("{} is not a face of the die", quoted(word.bytes)))
            .help("the faces are 1 to 6")
    }
}

fn expected(field: Field, span: Span, found: &str, name: Fragment<'_>) -> Fault {
    Diagnostic::new(span, format!("expected {}, found {found}", field.description()))
        .related(name.span(), "read as a maze's name")
        .help(LAYOUT)
        .into()
}
