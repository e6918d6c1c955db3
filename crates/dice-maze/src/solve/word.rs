//! All that the search knows of one square, in one word.
//!
//! ```text
//!   55          32    19    8   6      1
//!   |  came by   |    | seen |  | barred |
//! ```
//!
//! The word says which top faces may not enter the square, which orientations have been seen
//! there, and by which roll each was reached. Only 12 of the die's 24 can occur on one square.
//! Whether a roll is both legal and new is then one mask test, and recording it is one store.

use grid_core::Dir;

use super::orientation::{self, COUNT, ORIENTATIONS, SLOTS};
use crate::Square;

pub(super) type Word = u64;

/// From here, a bit for each slot.
const SEEN: usize = 8;
/// From here, two bits for each slot.
const CAME_BY: usize = 32;

pub(super) const ANY_SEEN: Word = ((1 << SLOTS) - 1) << SEEN;
/// Every face is barred: the word of a hole, and of the border.
pub(super) const CLOSED: Word = 0b111_1110;

/// The bit that bars the face with this many pips.
const fn barred(pips: u8) -> Word {
    1 << pips
}

/// The bit that says that `orientation` has been seen.
#[inline]
pub(super) const fn seen(orientation: u8) -> Word {
    1 << (SEEN + orientation::slot(orientation))
}

const fn came_by_shift(orientation: u8) -> usize {
    CAME_BY + 2 * orientation::slot(orientation)
}

/// The roll that reached `orientation`, which has been seen.
#[inline]
pub(super) fn came_by(word: Word, orientation: u8) -> Dir {
    Dir::ALL[(word >> came_by_shift(orientation)) as usize % 4]
}

/// A slot that has been seen, if any has.
#[inline]
pub(super) fn seen_slot(word: Word) -> Option<u32> {
    ((word & ANY_SEEN) >> SEEN).checked_ilog2()
}

/// The word of a square before the search.
#[inline]
pub(super) fn fresh(square: Square) -> Word {
    const WORDS: [Word; 8] = {
        let mut words = [CLOSED; 8];
        let mut pips = 1;
        while pips <= 6 {
            words[pips as usize] = CLOSED & !barred(pips);
            pips += 1;
        }
        words[Square::Star as usize] = 0;
        words
    };
    WORDS[square as usize]
}

/// The four rolls from one orientation, in the order of [`Dir::ALL`].
#[derive(Clone, Copy)]
pub(super) struct Rolls {
    /// The bits that the square entered must not have. They all lie in a word's low half.
    pub(super) barred_by: [u32; 4],
    /// The orientation afterward.
    pub(super) becomes: [u32; 4],
    /// The bits to set there.
    pub(super) marks: [Word; 4],
}

impl Rolls {
    const NONE: Self = Self { barred_by: [0; 4], becomes: [0; 4], marks: [0; 4] };

    const fn of(orientation: usize) -> Self {
        let mut rolls = Self::NONE;
        let mut dir = 0;
        while dir < 4 {
            let becomes = ORIENTATIONS.rolled[orientation][dir];
            rolls.barred_by[dir] = (seen(becomes) | barred(ORIENTATIONS.top[orientation])) as u32;
            rolls.becomes[dir] = becomes as u32;
            rolls.marks[dir] = seen(becomes) | ((dir as Word) << came_by_shift(becomes));
            dir += 1;
        }
        rolls
    }
}

/// The rolls from each orientation. It is padded to 32, so that five bits index it without a check.
pub(super) static ROLLS: [Rolls; 32] = {
    let mut rolls = [Rolls::NONE; 32];
    let mut orientation = 0;
    while orientation < COUNT {
        rolls[orientation] = Rolls::of(orientation);
        orientation += 1;
    }
    rolls
};
