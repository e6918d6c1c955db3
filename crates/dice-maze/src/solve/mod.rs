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

/// States expanded between checks that the queue has room.
const STRIDE: usize = 256;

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
const SMALL_QUEUE: usize = 12 * SMALL_WORDS + 4 * STRIDE;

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
    /// The class of the orientations that the start square sees.
    home_class: usize,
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
        let home = (maze.start.row + 1) * stride + maze.start.col;
        Self { words, stride, home, home_class: usize::from(ORIENTATIONS.of(maze.die) % 2) }
    }

    fn run(
        mut self,
        from: Pos,
        die: Die,
        states: &mut Vec<Packed>,
        meter: &mut Meter<'_>,
    ) -> Found<Route<Dir>> {
        let square = (from.row + 1) * self.stride + from.col;
        let orientation = ORIENTATIONS.of(die);
        if square != self.home {
            self.words[square] ^= 1 << (UNSEEN + usize::from(orientation / 2));
        }
        states[0] = (square as Packed) << 5 | Packed::from(orientation);
        let mut queue = Queue { head: 0, layer_end: 1, tail: 1, rolls: 1 };
        while queue.head < queue.tail {
            meter.prove(queue.rolls);
            queue.make_room(states, meter)?;
            let before = queue.head;
            queue = self.expand(queue, states);
            meter.count((queue.head - before) as u64)?;
            if self.words[self.home] & ALL_UNSEEN != ALL_UNSEEN {
                return Ok(Some(Route::new(queue.rolls, from, self.trace(queue.rolls, meter)?)));
            }
        }
        Ok(None)
    }

    /// Rolls from up to [`STRIDE`] states, and stops as soon as the die is home. Nothing else here
    /// branches on the maze: every state is written, and counted only if it is legal and new.
    #[inline]
    fn expand(&mut self, mut queue: Queue, states: &mut [Packed]) -> Queue {
        let (stride, stop) = (self.stride, queue.head + STRIDE);
        while queue.head < queue.tail.min(stop) && self.words[self.home] & ALL_UNSEEN == ALL_UNSEEN
        {
            let begins_layer = queue.head == queue.layer_end;
            queue.layer_end = select_unpredictable(begins_layer, queue.tail, queue.layer_end);
            queue.rolls += Cost::from(begins_layer);
            let state = states[queue.head];
            let above = (state as usize >> 5) - stride;
            let near = &mut self.words[above..][..=2 * stride];
            let (next, mut added) = (&mut states[queue.tail..][..4], 0);
            // Every load comes before the first store, whose address would hold later loads back.
            let (rolls, indices) =
                (ROLLS[state as usize % 32], [0, 2 * stride, stride - 1, stride + 1]);
            let words = indices.map(|index| near[index]);
            for ((roll, index), word) in rolls.into_iter().zip(indices).zip(words) {
                let is_new = word as u32 & roll.needs == roll.needs;
                near[index] = select_unpredictable(is_new, word ^ roll.flips, word);
                next[added] = ((above + index) as Packed) << 5 | roll.becomes;
                added += usize::from(is_new);
            }
            (queue.head, queue.tail) = (queue.head + 1, queue.tail + added);
        }
        queue
    }

    /// The `rolls` moves that led home, read backward. Only one state there has been seen.
    fn trace(&self, rolls: Cost, meter: &mut Meter<'_>) -> Result<Vec<Dir>, Limit> {
        let mut moves = meter.filled(rolls as usize, Dir::Up)?;
        let slot = (!self.words[self.home] >> UNSEEN).trailing_zeros() as usize;
        let (mut square, mut orientation) = (self.home, 2 * slot + self.home_class);
        for dir in moves.iter_mut().rev() {
            *dir = Dir::ALL[(self.words[square] >> (CAME_BY + orientation / 2 * 2)) as usize % 4];
            square = square.wrapping_add_signed(dir.opposite().offset(self.stride));
            orientation = ORIENTATIONS.rolled[orientation][dir.opposite() as usize].into();
        }
        Ok(moves)
    }
}

/// Which of a vector's states are waiting. Those before `layer_end` lead on in `rolls` rolls.
#[derive(Clone, Copy)]
struct Queue {
    head: usize,
    layer_end: usize,
    tail: usize,
    rolls: Cost,
}

impl Queue {
    /// Makes room for what [`STRIDE`] states can lead to, first by dropping those that are done.
    #[inline]
    fn make_room(&mut self, states: &mut Vec<Packed>, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if self.tail + 4 * STRIDE > states.len() {
            states.copy_within(self.head..self.tail, 0);
            (self.head, self.layer_end, self.tail) =
                (0, self.layer_end - self.head, self.tail - self.head);
            meter.reserve(states, (2 * self.tail + 4 * STRIDE).saturating_sub(states.len()))?;
            states.resize(states.capacity(), 0);
        }
        Ok(())
    }
}

#[inline]
fn first_word(square: Square) -> Word {
    const TOPS: [Word; 8] = [0, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 0b111_1110];
    ALL_UNSEEN | TOPS[square as usize]
}
