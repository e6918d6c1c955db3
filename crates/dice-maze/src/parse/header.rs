//! A maze's name and its six numbers.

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
        Self::read(name, &mut words.after(name)).is_ok_and(|header| header.start().is_some())
    }

    #[inline]
    pub(super) fn size(&self) -> Size {
        let [rows, cols, ..] = self.values;
        Size::new(rows, cols)
    }

    /// Where and how the die starts, if all the numbers make sense.
    #[inline(always)]
    pub(super) fn start(&self) -> Option<(Pos, Die)> {
        let [_, _, row, col, top, front] = self.values;
        // A row or column of 0 wraps round, and so is off every map.
        let pos = Pos::new(row.wrapping_sub(1), col.wrapping_sub(1));
        let die = Die::new(face(top)?, face(front)?)?;
        (self.size().fits(Maze::MAX_SIZE) && self.size().contains(pos)).then_some((pos, die))
    }

    /// Why it has no [start](Self::start).
    #[cold]
    pub(super) fn fault(&self) -> Diagnostic {
        let [rows, cols, row, col, top, front] = self.values;
        let [_, _, row_word, col_word, top_word, front_word] = self.words();
        let wrong_size = |message: &str| Diagnostic::new(self.size_span(), message).help(LAYOUT);
        if rows == 0 || cols == 0 {
            return wrong_size("a maze needs at least one row and one column");
        } else if !self.size().fits(Maze::MAX_SIZE) {
            return wrong_size(&format!("this maze is over the limit of {}", Maze::MAX_SIZE));
        }
        for (noun, word, place, count) in
            [("row", row_word, row, rows), ("column", col_word, col, cols)]
        {
            if !(1..=count).contains(&place) {
                let message = format!("the start's {noun}, {}, is off the map", quoted(word.text));
                let help = format!("{noun}s count from 1, and this maze has {count}");
                return Diagnostic::new(word.span(), message).help(help);
            }
        }
        for (word, pips) in [(top_word, top), (front_word, front)] {
            if face(pips).is_none() {
                let message = format!("{} is not a face of the die", quoted(word.text));
                return Diagnostic::new(word.span(), message).help("the faces are 1 to 6");
            }
        }
        let message = if top == front {
            format!("{top} cannot be both on top and in front")
        } else {
            format!("{top} and {front} are opposite faces")
        };
        let help =
            "the top face and the front face share an edge, so they differ and do not add up to 7";
        Diagnostic::new(top_word.start..front_word.end(), message).help(help)
    }

    pub(super) fn size_span(&self) -> Span {
        let [rows, cols, ..] = self.words();
        rows.start..cols.end()
    }

    pub(super) fn words(&self) -> [Fragment<'t>; NUMBERS] {
        let mut numbers = self.numbers;
        std::array::from_fn(|_| numbers.next().unwrap_or(self.name))
    }
}

#[inline]
fn face(pips: usize) -> Option<Face> {
    Face::new(u8::try_from(pips).ok()?)
}
