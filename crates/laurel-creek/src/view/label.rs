//! The short names of stumps and gaps.

use std::fmt::{self, Write};

use grid_core::Pos;

use crate::board::notation::{name_of_peg, names_of_plank};
use crate::gap::Gap;
use crate::{Board, Cell};

/// `B` and `E` are taken, and `S` would look like a stump without a name.
const LETTERS: &[u8] = b"ACDFGHIJKLMNOPQRTUVWXYZ";
/// On a board of up to this many stumps, each has a label of one letter.
pub(super) const SHORT_LABELS: usize = LETTERS.len() + 2;
/// What follows the letter, once the letters have run out.
const SUFFIXES: [&str; 11] = ["", "1", "2", "3", "4", "5", "6", "7", "8", "9", "a"];

/// A stump's short name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Label {
    Begin,
    End,
    /// The plain stump with this many before it in reading order.
    Plain(usize),
    /// Any stump of a card, on the peg of this name.
    Peg(char),
}

impl Label {
    /// Its character, and its suffix if it has one.
    #[inline]
    pub(super) fn chars(self) -> (char, Option<char>) {
        match self {
            Label::Begin => ('B', None),
            Label::End => ('E', None),
            Label::Plain(index) => {
                let suffix = SUFFIXES[index / LETTERS.len()].chars().next();
                (char::from(LETTERS[index % LETTERS.len()]), suffix)
            }
            Label::Peg(name) => (name, None),
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, suffix) = self.chars();
        [first].into_iter().chain(suffix).try_for_each(|char| f.write_char(char))
    }
}

impl Board {
    pub(super) fn label_at(&self, stump: Pos) -> Label {
        match self.grid()[stump] {
            _ if self.is_card() => Label::Peg(name_of_peg(stump)),
            Cell::Begin => Label::Begin,
            Cell::End => Label::End,
            _ => {
                let before = self.stumps().partition_point(|&other| other < stump);
                let named = usize::from(self.begin() < stump) + usize::from(self.end() < stump);
                Label::Plain(before - named)
            }
        }
    }

    /// `A–C`.
    pub(super) fn name_of(&self, gap: Gap) -> String {
        let [first, second] = self.labels_of(gap);
        format!("{first}–{second}")
    }

    /// The labels of a gap's two stumps, in the order in which they are said.
    pub(super) fn labels_of(&self, gap: Gap) -> [Label; 2] {
        if self.is_card() {
            return names_of_plank(self.ends(gap)).map(Label::Peg);
        }
        self.ends(gap).map(|stump| self.label_at(stump))
    }
}
