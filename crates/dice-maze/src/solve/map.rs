//! A maze under search, as one word for each square.
//!
//! The word says which top faces may not enter the square, which of its 12 orientations have been
//! seen, and by which roll each was reached. Whether a roll is both legal and new is then one mask
//! test, and recording it is one store.

use std::hint::select_unpredictable;
use std::ops::Range;

use grid_core::{Dir, Pos, Size};
use wide::u32x4;

use super::orientation::{COUNT, ORIENTATIONS};
use crate::{Die, Maze};

/// Bits 1 to 6: top faces that are barred. From [`SEEN`]: a bit a slot. From [`CAME_BY`]: two.
pub(super) type Word = u64;
const SEEN: usize = 8;
const CAME_BY: usize = 32;
const ANY_SEEN: Word = 0xFFF << SEEN;
/// The word of a hole, and of the border.
pub(super) const CLOSED: Word = 0b111_1110;

/// The first word of each kind of [`Square`](crate::Square).
const FIRST_WORDS: [Word; 8] =
    [CLOSED, CLOSED ^ 2, CLOSED ^ 4, CLOSED ^ 8, CLOSED ^ 16, CLOSED ^ 32, CLOSED ^ 64, 0];

/// A square's index in the bordered map, times 32, plus an orientation.
pub(super) type Packed = u32;

/// The four rolls from one orientation.
#[derive(Clone, Copy)]
struct Rolls {
    /// The bits that the square entered must not have.
    barred_by: [u32; 4],
    /// The orientation afterward.
    becomes: [u32; 4],
    /// The bits to set there.
    marks: [Word; 4],
}

/// Padded to 32 rows, so that five bits index it without a check.
static ROLLS: [Rolls; 32] = {
    let mut rolls = [Rolls { barred_by: [0; 4], becomes: [0; 4], marks: [0; 4] }; 32];
    let mut index = 0;
    while index < 4 * COUNT {
        let (from, dir) = (index / 4, index % 4);
        let becomes = ORIENTATIONS.rolled[from][dir] as usize;
        let seen = 1 << (SEEN + becomes / 2);
        rolls[from].barred_by[dir] = seen | 1 << ORIENTATIONS.top[from];
        rolls[from].becomes[dir] = becomes as u32;
        rolls[from].marks[dir] = seen as Word | (dir as Word) << (CAME_BY + becomes / 2 * 2);
        index += 1;
    }
    rolls
};

pub(super) struct Map<'w> {
    /// The squares, with a border that the two sides share.
    words: &'w mut [Word],
    stride: usize,
    /// The square to come back to, and the class of the orientations that it sees.
    home: (usize, usize),
    /// The state that the search begins in.
    pub(super) start: Packed,
}

impl<'w> Map<'w> {
    pub(super) const fn words_for(size: Size) -> usize {
        (size.rows + 2) * (size.cols + 1)
    }

    /// Fills in `words`, which are all [`CLOSED`].
    #[inline]
    pub(super) fn new(maze: &Maze, from: Pos, die: Die, words: &'w mut [Word]) -> Self {
        let stride = maze.size().cols + 1;
        let index = |pos: Pos| (pos.row + 1) * stride + pos.col;
        for (row, squares) in maze.squares.rows().enumerate() {
            let words = &mut words[index(Pos::new(row, 0))..][..squares.len()];
            words
                .iter_mut()
                .zip(squares)
                .for_each(|(word, &square)| *word = FIRST_WORDS[square as usize]);
        }
        let orientation = ORIENTATIONS.of(die);
        if from != maze.start {
            words[index(from)] |= 1 << (SEEN + usize::from(orientation / 2));
        }
        let home = (index(maze.start), usize::from(ORIENTATIONS.of(maze.die) % 2));
        Self {
            words,
            stride,
            home,
            start: (index(from) as Packed) << 5 | Packed::from(orientation),
        }
    }

    /// Rolls from up to `most` of the states `waiting` in `queue`, and returns those that then wait.
    /// It stops as soon as the die is home. Nothing else here branches on the maze: every state is
    /// written, and counted only if it is legal and new.
    #[inline(never)]
    pub(super) fn expand(
        &mut self,
        queue: &mut [Packed],
        waiting: Range<usize>,
        most: usize,
    ) -> Range<usize> {
        let (words, stride, home) = (&mut *self.words, self.stride, self.home.0);
        assert!(stride > 0 && stride < words.len() / 2 && home < words.len());
        let steps = u32x4::from(Dir::ALL.map(|dir| (dir.offset(stride) << 5) as Packed));
        let (Range { start: mut head, end: mut tail }, stop) =
            (waiting.clone(), waiting.start + most);
        while head < tail.min(stop) && words[home] & ANY_SEEN == 0 {
            let state = queue[head];
            let rolls = &ROLLS[state as usize % 32];
            let targets =
                (u32x4::splat(state & !31) + steps + u32x4::from(rolls.becomes)).to_array();
            let near = &mut words[(state as usize >> 5) - stride..][..2 * stride + 1];
            let (next, mut added) = (&mut queue[tail..tail + 4], 0);
            for (dir, index) in [0, 2 * stride, stride - 1, stride + 1].into_iter().enumerate() {
                let is_new = near[index] as u32 & rolls.barred_by[dir] == 0;
                near[index] |= select_unpredictable(is_new, rolls.marks[dir], 0);
                next[added] = targets[dir];
                added += usize::from(is_new);
            }
            (head, tail) = (head + 1, tail + added);
        }
        head..tail
    }

    /// The state in which the die has come home, if it has.
    #[inline]
    pub(super) fn arrival(&self) -> Option<Packed> {
        let (square, class) = self.home;
        let slot = ((self.words[square] & ANY_SEEN) >> SEEN).checked_ilog2()?;
        Some((square as Packed) << 5 | (2 * slot + class as Packed))
    }

    /// The rolls that led to `state`, last first. One that `has_rolled` may look like the start.
    #[inline]
    pub(super) fn rolls_back(
        &self,
        mut state: Packed,
        mut has_rolled: bool,
    ) -> impl Iterator<Item = Dir> {
        std::iter::from_fn(move || {
            if !std::mem::take(&mut has_rolled) && state == self.start {
                return None;
            }
            let (square, orientation) = (state as usize >> 5, state as usize % 32);
            let dir =
                Dir::ALL[(self.words[square] >> (CAME_BY + orientation / 2 * 2)) as usize % 4];
            let square = square.wrapping_add_signed(dir.opposite().offset(self.stride));
            state = (square as Packed) << 5
                | Packed::from(ORIENTATIONS.rolled[orientation][dir.opposite() as usize]);
            Some(dir)
        })
    }
}
