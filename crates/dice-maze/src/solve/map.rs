//! A maze under search, as one [word](super::word) for each square.

use std::hint::select_unpredictable;
use std::ops::Range;

use grid_core::{Dir, Limit, Meter, Metered, Pos, Size};
use wide::u32x4;

use super::orientation::{self, ORIENTATIONS};
use super::word::{self, ANY_SEEN, ROLLS, Word};
use crate::{Die, Maze};

/// A state: a square's index in the bordered map, and below it an orientation.
pub(super) type Packed = u32;

const SQUARE_SHIFT: u32 = 5;
const ORIENTATION: Packed = (1 << SQUARE_SHIFT) - 1;

#[inline]
fn pack(square: usize, orientation: u8) -> Packed {
    ((square as Packed) << SQUARE_SHIFT) | Packed::from(orientation)
}

#[inline]
fn square_of(state: Packed) -> usize {
    (state >> SQUARE_SHIFT) as usize
}

#[inline]
fn orientation_of(state: Packed) -> u8 {
    (state & ORIENTATION) as u8
}

pub(super) struct Map<'w> {
    /// The squares, with a border that the two sides share.
    words: &'w mut [Word],
    /// The words from one row to the next.
    stride: usize,
    /// The square on which a route ends.
    home: usize,
    /// Which of the two [classes](orientation) of orientation the die can have on that square.
    home_class: u8,
    /// The state that the search begins in.
    pub(super) start: Packed,
}

impl<'w> Map<'w> {
    pub(super) const fn words_for(size: Size) -> usize {
        (size.rows + 2) * (size.cols + 1)
    }

    /// Fills in `words`, which are all [`CLOSED`](word::CLOSED), for a die that starts on `from`.
    #[inline]
    pub(super) fn new(maze: &Maze, from: Pos, die: Die, words: &'w mut [Word]) -> Self {
        let stride = maze.size().cols + 1;
        let index = |pos: Pos| (pos.row + 1) * stride + pos.col;
        for (row, squares) in maze.squares.rows().enumerate() {
            let words = &mut words[index(Pos::new(row, 0))..][..squares.len()];
            for (word, &square) in words.iter_mut().zip(squares) {
                *word = word::fresh(square);
            }
        }
        let orientation = ORIENTATIONS.of(die);
        // At home the first state is left unseen, since a route may end just as it began.
        let home = maze.target();
        if from != home {
            words[index(from)] |= word::seen(orientation);
        }
        // Every roll changes the class, so a square's follows from its distance.
        let distance = home.row.abs_diff(maze.start.row) + home.col.abs_diff(maze.start.col);
        Self {
            words,
            stride,
            home: index(home),
            home_class: orientation::class(ORIENTATIONS.of(maze.die)) ^ (distance % 2) as u8,
            start: pack(index(from), orientation),
        }
    }

    /// Rolls from up to `most` of the states `waiting` in `queue`, and returns those that then wait.
    /// The loop stops as soon as the die is home. Nothing else here branches on the maze: every state is
    /// written, and counted only if it is legal and new.
    #[inline(never)]
    pub(super) fn expand(
        &mut self,
        queue: &mut [Packed],
        waiting: Range<usize>,
        most: usize,
    ) -> Range<usize> {
        // These are copied, so that they can stay in registers.
        let Self { stride, home, .. } = *self;
        let words = &mut *self.words;
        // This lets the compiler drop most checks of an index from the loop.
        assert!((2..=Maze::MAX_SIZE.cols + 1).contains(&stride) && home < words.len());

        let steps = Dir::ALL.map(|dir| (dir.offset(stride) << SQUARE_SHIFT) as Packed);
        // The four neighbours of a square, counted from the one above it.
        let neighbours = [0, 2 * stride, stride - 1, stride + 1];
        let Range { start: mut head, end: mut tail } = waiting;
        let stop = head + most;
        while head < tail.min(stop) && words[home] & ANY_SEEN == 0 {
            let state = queue[head];
            let rolls = &ROLLS[usize::from(orientation_of(state))];
            let squares = u32x4::splat(state & !ORIENTATION) + u32x4::from(steps);
            let targets = (squares + u32x4::from(rolls.becomes)).to_array();
            let near = &mut words[square_of(state) - stride..][..2 * stride + 1];
            let room = &mut queue[tail..tail + 4];
            let mut added = 0;
            for (dir, neighbour) in neighbours.into_iter().enumerate() {
                let is_new = (near[neighbour] as u32) & rolls.barred_by[dir] == 0;
                near[neighbour] |= select_unpredictable(is_new, rolls.marks[dir], 0);
                room[added] = targets[dir];
                added += usize::from(is_new);
            }
            head += 1;
            tail += added;
        }
        head..tail
    }

    /// The state in which the die has come home, if it has.
    #[inline]
    pub(super) fn arrival(&self) -> Option<Packed> {
        let slot = word::seen_slot(self.words[self.home])?;
        Some(pack(self.home, orientation::in_slot(slot as u8, self.home_class)))
    }

    /// The number of rolls that led to `state`.
    #[inline]
    pub(super) fn distance(&self, mut state: Packed) -> usize {
        let mut rolls = 0;
        while state != self.start {
            state = self.before(state);
            rolls += 1;
        }
        rolls
    }

    /// The rolls that led to `arrival`.
    #[inline]
    pub(super) fn route_home(
        &self,
        arrival: Packed,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Dir>, Limit> {
        // The arrival may look just like the start, so its last roll is counted apart.
        let len = self.distance(self.before(arrival)) + 1;
        let mut rolls = Metered::filled(len, Dir::Up, meter)?;
        let mut state = arrival;
        for roll in rolls.iter_mut().rev() {
            *roll = self.came_by(state);
            state = self.before(state);
        }
        Ok(rolls.into_inner())
    }

    /// The roll that reached `state`.
    #[inline]
    fn came_by(&self, state: Packed) -> Dir {
        word::came_by(self.words[square_of(state)], orientation_of(state))
    }

    /// The state that `state` was reached from.
    #[inline]
    fn before(&self, state: Packed) -> Packed {
        let back = self.came_by(state).opposite();
        let square = square_of(state).wrapping_add_signed(back.offset(self.stride));
        pack(square, ORIENTATIONS.rolled[usize::from(orientation_of(state))][back as usize])
    }
}
