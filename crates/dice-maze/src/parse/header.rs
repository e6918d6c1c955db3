//! A maze's name and its six numbers.

use std::ops::RangeInclusive;

use grid_core::text::lex::Fragment;
use grid_core::text::{Diagnostic, Fault, Span, quoted};
use grid_core::{Pos, Size};

use super::words::Words;
use crate::{Die, Face, Maze};

/// What each number is, in the order in which they are written.
const FIELDS: [&str; 6] = [
    "the number of rows",
    "the number of columns",
    "the start's row",
    "the start's column",
    "the top face",
    "the face toward the bottom of the map",
];
pub(super) const NUMBERS: usize = FIELDS.len();
const ROWS: usize = 0;
const COLS: usize = 1;
const START_ROW: usize = 2;
const START_COL: usize = 3;
const TOP: usize = 4;
const FRONT: usize = 5;

pub(super) const LAYOUT: &str = "a maze begins with its name and six numbers: rows, columns, start row and column, top face, front face";
/// What a maze's size is called when a fault elsewhere points back to it.
pub(super) const SIZE_LABEL: &str = "its rows and columns";

/// What comes at the start of a file, and after each maze.
#[derive(Clone, Copy, Debug)]
pub(super) enum Next<'t> {
    Maze(Header<'t>),
    End,
}

/// A header whose numbers have been read, but may make no sense.
#[derive(Clone, Copy, Debug)]
pub(super) struct Header<'t> {
    pub(super) name: Fragment<'t>,
    /// A negative number is given as 0.
    pub(super) values: [usize; NUMBERS],
    /// The six numbers' text, and no more.
    pub(super) numbers: Words<'t>,
}

impl<'t> Header<'t> {
    /// Reads the numbers that follow `name`.
    pub(super) fn read(name: Fragment<'t>, words: &mut Words<'t>) -> Result<Self, Fault> {
        let start = words.peek().map_or(words.at(), |first| first.start);
        let mut values = [0; NUMBERS];
        for (value, field) in values.iter_mut().zip(FIELDS) {
            let word = words.next();
            let Some(number) = word.and_then(|word| words.integer(word.text)) else {
                let (span, found) = match word {
                    Some(word) => (word.span(), quoted(word.text)),
                    None => (words.lines.end(), "the end of the input".to_owned()),
                };
                return Diagnostic::new(span, format!("expected {field}, found {found}"))
                    .related(name.span(), "read as a maze's name")
                    .help(LAYOUT)
                    .refuse();
            };
            *value = usize::try_from(number.max(0)).unwrap_or(usize::MAX);
        }
        Ok(Self { name, values, numbers: words.within(start..words.at()) })
    }

    /// Whether six sound numbers follow `name`.
    pub(super) fn follows(name: Fragment<'t>, words: &Words<'t>) -> bool {
        Self::read(name, &mut words.after(name)).is_ok_and(|header| header.check().is_ok())
    }

    #[inline]
    pub(super) fn size(&self) -> Size {
        Size::new(self.values[ROWS], self.values[COLS])
    }

    /// Where and how the die starts, if all the numbers make sense.
    #[inline(always)]
    pub(super) fn check(&self) -> Result<(Pos, Die), Fault> {
        let size = self.size();
        if size.rows == 0 || size.cols == 0 || !size.fits(Maze::MAX_SIZE) {
            return Err(self.wrong_size());
        }
        // A row or column of 0 wraps round, and so is off every map.
        let index = |field: usize, noun, count| match self.values[field].wrapping_sub(1) {
            index if index < count => Ok(index),
            _ => Err(self.off_the_map(field, noun, count)),
        };
        let face = |field: usize| {
            let pips = u8::try_from(self.values[field]).ok();
            pips.and_then(Face::new).ok_or_else(|| self.not_a_face(field))
        };
        let row = index(START_ROW, "row", size.rows)?;
        let col = index(START_COL, "column", size.cols)?;
        let top = face(TOP)?;
        let front = face(FRONT)?;
        let die = Die::new(top, front).ok_or_else(|| self.not_a_die(top, front))?;
        Ok((Pos::new(row, col), die))
    }

    pub(super) fn numbers_span(&self) -> Span {
        self.numbers.at()..self.numbers.text().len()
    }

    pub(super) fn size_span(&self) -> Span {
        self.span(ROWS..=COLS)
    }

    pub(super) fn start_span(&self) -> Span {
        self.span(START_ROW..=START_COL)
    }

    fn span(&self, fields: RangeInclusive<usize>) -> Span {
        self.word(*fields.start()).start..self.word(*fields.end()).end()
    }

    fn word(&self, field: usize) -> Fragment<'t> {
        let mut numbers = self.numbers;
        numbers.nth(field).unwrap_or(self.name)
    }

    #[cold]
    fn wrong_size(&self) -> Fault {
        let message = match self.size().area() {
            0 => "a maze needs at least one row and one column".to_owned(),
            _ => format!("this maze is over the limit of {}", Maze::MAX_SIZE),
        };
        Diagnostic::new(self.size_span(), message).help(LAYOUT).into()
    }

    #[cold]
    fn off_the_map(&self, field: usize, noun: &str, count: usize) -> Fault {
        let word = self.word(field);
        let message = format!("the start's {noun}, {}, is off the map", quoted(word.text));
        let help = format!("{noun}s count from 1, and this maze has {count}");
        Diagnostic::new(word.span(), message).help(help).into()
    }

    #[cold]
    fn not_a_face(&self, field: usize) -> Fault {
        let word = self.word(field);
        let message = format!("{} is not a face of the die", quoted(word.text));
        Diagnostic::new(word.span(), message).help("the faces are 1 to 6").into()
    }

    #[cold]
    fn not_a_die(&self, top: Face, front: Face) -> Fault {
        let message = if top == front {
            format!("{top} cannot be both on top and in front")
        } else {
            format!("{top} and {front} are opposite faces")
        };
        let help =
            "the top face and the front face share an edge, so they differ and do not add up to 7";
        Diagnostic::new(self.span(TOP..=FRONT), message).help(help).into()
    }
}
