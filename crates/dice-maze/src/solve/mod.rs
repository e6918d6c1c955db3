//! The solver: breadth-first search over (square, orientation), with one word for each square.
//!
//! The word says which top faces may enter the square, which of its 12 orientations are unseen, and
//! by which roll each was reached. Whether a roll is both legal and new is then one mask test, and
//! recording it is one exclusive or. Trying rolls in the order up, down, left, right, first in and
//! first out, reaches every state by its first route in that order, which is the stated tie rule.

mod orientation;

use std::cell::RefCell;
use std::hint::select_unpredictable;

use grid_core::{Cost, Dir, Found, Limit, Meter, Pos, Route, Rules, Solve};

use crate::{Die, Maze, Options, Square, State};
use orientation::{COUNT, ORIENTATIONS};

/// Bits 1 to 6: top faces that may enter. From [`UNSEEN`]: a bit a slot. From [`CAME_BY`]: two.
type Word = u64;
const UNSEEN: usize = 8;
const CAME_BY: usize = 32;
const ALL_UNSEEN: Word = 0xFFF << UNSEEN;

/// A square's index in the bordered map, times 32, plus an orientation.
type Packed = u32;

/// States expanded between checks that the queue has room and that the die is not yet home.
const STRIDE: usize = 1024;

/// One roll from one orientation.
#[derive(Clone, Copy)]
struct Roll {
    /// The bits that the square entered must have.
    needs: u32,
    /// The orientation after it.
    becomes: u32,
    /// The bits to flip there.
    flips: Word,
}

/// Padded to 32 rows, so that five bits index it without a check.
static ROLLS: [[Roll; 4]; 32] = {
    let mut rolls = [[Roll { needs: 0, becomes: 0, flips: 0 }; 4]; 32];
    let mut index = 0;
    while index < 4 * COUNT {
        let (from, dir) = (index / 4, index % 4);
        let becomes = ORIENTATIONS.rolled[from][dir] as usize;
        let unseen = 1 << (UNSEEN + becomes / 2);
        rolls[from][dir] = Roll {
            needs: unseen | 1 << ORIENTATIONS.top[from],
            becomes: becomes as u32,
            flips: unseen as Word | (dir as Word) << (CAME_BY + becomes / 2 * 2),
        };
        index += 1;
    }
    rolls
};

impl Solve for Maze {
    fn find_route(&self, _: Options, meter: &mut Meter<'_>) -> Found<Route<Dir>> {
        search(self, self.start, self.die, meter)
    }

    fn find_route_from(
        &self,
        _: Options,
        state: &State,
        meter: &mut Meter<'_>,
    ) -> Found<Route<Dir>> {
        if self.is_goal(state) {
            return Ok(Some(Route::new(0, state.at(), Vec::new())));
        }
        search(self, state.at(), state.die(), meter)
    }
}

/// Enough words for any of the contest's mazes, and a queue that it never outgrows.
const SMALL_WORDS: usize = (Maze::CONTEST_SIZE.rows + 2) * (Maze::CONTEST_SIZE.cols + 1);
const SMALL_QUEUE: usize = 5 * 12 * SMALL_WORDS;

thread_local! {
    /// Most small mazes are solved in less time than it takes to allocate for them.
    static SMALL: RefCell<(Vec<Word>, Vec<Packed>)> = RefCell::new((vec![0; SMALL_WORDS], vec![0; SMALL_QUEUE]));
}

#[inline]
fn search(maze: &Maze, from: Pos, die: Die, meter: &mut Meter<'_>) -> Found<Route<Dir>> {
    let len = (maze.size().rows + 2) * (maze.size().cols + 1);
    meter.scoped(|meter| {
        if len > SMALL_WORDS {
            let (mut words, mut queue) = (meter.filled(len, 0)?, meter.filled(1, 0)?);
            return Search::new(maze, &mut words).run(from, die, &mut queue, meter);
        }
        meter.claim(len * size_of::<Word>())?;
        SMALL.with_borrow_mut(|(words, queue)| {
            words.fill(0);
            Search::new(maze, words).run(from, die, queue, meter)
        })
    })
}

struct Search<'w> {
    /// The squares, with a border of holes that the two sides share.
    words: &'w mut [Word],
    stride: usize,
    home: usize,
}

impl<'w> Search<'w> {
    /// Fills in `words`, which are blank.
    #[inline]
    fn new(maze: &Maze, words: &'w mut [Word]) -> Self {
        let stride = maze.size().cols + 1;
        for (words, squares) in words[stride..].chunks_exact_mut(stride).zip(maze.squares.rows()) {
            for (word, &square) in words.iter_mut().zip(squares) {
                *word = first_word(square);
            }
        }
        Self { words, stride, home: (maze.start.row + 1) * stride + maze.start.col }
    }

    fn run(
        mut self,
        from: Pos,
        die: Die,
        queue: &mut Vec<Packed>,
        meter: &mut Meter<'_>,
    ) -> Found<Route<Dir>> {
        let square = (from.row + 1) * self.stride + from.col;
        let orientation = ORIENTATIONS.of(die);
        if square != self.home {
            self.words[square] ^= 1 << (UNSEEN + usize::from(orientation / 2));
        }
        // The queue holds the layer being expanded at `head..layer_end`, and the next up to `tail`.
        queue[0] = (square as Packed) << 5 | Packed::from(orientation);
        let (mut head, mut tail) = (0, 1);
        for rolls in 1.. {
            meter.prove(rolls);
            let mut layer_end = tail;
            while head < layer_end {
                let count = STRIDE.min(layer_end - head);
                if tail + 4 * count >= queue.len() {
                    queue.copy_within(head..tail, 0);
                    (head, layer_end, tail) = (0, layer_end - head, tail - head);
                    let more = (2 * (tail + 4 * count)).saturating_sub(queue.len());
                    meter.reserve(queue, more)?;
                    queue.resize(queue.capacity(), 0);
                }
                let (old, new) = queue.split_at_mut(tail);
                let added = self.expand(&old[head..head + count], new);
                meter.count(count as u64)?;
                if self.words[self.home] & ALL_UNSEEN != ALL_UNSEEN {
                    let first =
                        new[..added].iter().find(|&&state| state as usize >> 5 == self.home);
                    let last = *first.expect("the state that came home was queued");
                    return Ok(Some(Route::new(rolls, from, self.trace(last, rolls, meter)?)));
                }
                (head, tail) = (head + count, tail + added);
            }
            if head == tail {
                break;
            }
        }
        Ok(None)
    }

    /// Rolls from each of `states`, and returns how many new states it put in `next`. Nothing here
    /// branches on the maze: every state is written, and counted only if it is legal and new.
    #[inline]
    fn expand(&mut self, states: &[Packed], next: &mut [Packed]) -> usize {
        let (words, offsets) = (&mut self.words[..], Dir::ALL.map(|dir| dir.offset(self.stride)));
        let mut added = 0;
        for &state in states {
            for (roll, offset) in ROLLS[state as usize % 32].iter().zip(offsets) {
                let square = (state as usize >> 5).wrapping_add_signed(offset);
                let is_new = words[square] as u32 & roll.needs == roll.needs;
                words[square] ^= select_unpredictable(is_new, roll.flips, 0);
                next[added] = (square as Packed) << 5 | roll.becomes;
                added += usize::from(is_new);
            }
        }
        added
    }

    /// The `rolls` moves that led to `last`, read backward.
    fn trace(&self, last: Packed, rolls: Cost, meter: &mut Meter<'_>) -> Result<Vec<Dir>, Limit> {
        let mut moves = meter.filled(rolls as usize, Dir::Up)?;
        let (mut square, mut orientation) = (last as usize >> 5, last as usize % 32);
        for dir in moves.iter_mut().rev() {
            *dir = Dir::ALL[(self.words[square] >> (CAME_BY + orientation / 2 * 2)) as usize % 4];
            square = square.wrapping_add_signed(dir.opposite().offset(self.stride));
            orientation = ORIENTATIONS.rolled[orientation][dir.opposite() as usize].into();
        }
        Ok(moves)
    }
}

#[inline]
fn first_word(square: Square) -> Word {
    const TOPS: [Word; 8] = [0, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 0b111_1110];
    ALL_UNSEEN | TOPS[square as usize]
}
