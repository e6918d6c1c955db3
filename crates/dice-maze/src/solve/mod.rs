//! The solver: breadth-first search over (square, orientation).
//!
//! Trying rolls in the order up, down, left, right, first in and first out, reaches every state by
//! its first route in that order, which is the stated tie rule. The queue keeps no distances: the
//! [`map`] records the roll that reached each state, and a route is read back from that.

mod map;
mod orientation;

use std::cell::RefCell;
use std::ops::Range;

use grid_core::{Cost, Dir, Found, Limit, Meter, Pos, Route, Rules, Solve};

use crate::{Die, Maze, Options, Square, State};
use map::{CLOSED, Map, Packed, Word};

/// States expanded between checks that the queue has room.
const STRIDE: usize = 256;
/// Strides between updates of the proven bound, each of which reads back a route.
const STRIDES_A_PROOF: usize = 4096;

/// Enough words for any of the contest's mazes, and a queue that it never outgrows.
const SMALL_WORDS: usize = Map::words_for(Maze::CONTEST_SIZE);
const SMALL_QUEUE: usize = 12 * SMALL_WORDS + 4 * STRIDE;

thread_local! {
    /// Most small mazes are solved in less time than it takes to allocate for them.
    static SMALL_QUEUES: RefCell<Vec<Packed>> = RefCell::new(vec![0; SMALL_QUEUE]);
}

impl Solve for Maze {
    fn find_route(&self, _: Options, meter: &mut Meter<'_>) -> Found<Route<Dir>> {
        route(self, self.start, self.die, meter)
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
        route(self, state.at(), state.die(), meter)
    }
}

#[inline]
fn route(maze: &Maze, from: Pos, die: Die, meter: &mut Meter<'_>) -> Found<Route<Dir>> {
    if maze.squares[maze.start] == Square::Hole {
        return Ok(None);
    }
    let len = Map::words_for(maze.size());
    let moves = meter.scoped(|meter| {
        if len > SMALL_WORDS {
            let (mut words, mut queue) = (meter.filled(len, CLOSED)?, meter.filled(1, 0)?);
            return search(Map::new(maze, from, die, &mut words), &mut queue, meter);
        }
        meter.claim(len * size_of::<Word>())?;
        let words = &mut [CLOSED; SMALL_WORDS];
        SMALL_QUEUES.with_borrow_mut(|queue| search(Map::new(maze, from, die, words), queue, meter))
    })?;
    Ok(moves.map(|moves| Route::new(moves.len() as Cost, from, moves)))
}

fn search(mut map: Map<'_>, queue: &mut Vec<Packed>, meter: &mut Meter<'_>) -> Found<Vec<Dir>> {
    queue[0] = map.start;
    let (mut waiting, mut strides) = (0..1, 0usize);
    while !waiting.is_empty() {
        // No state nearer than the first that waits can roll home.
        let (first, head) =
            (queue[waiting.start], make_room(queue, &mut waiting, meter).map(|()| waiting.start));
        let result = head.and_then(|head| {
            waiting = map.expand(queue, waiting.clone(), STRIDE);
            meter.count((waiting.start - head) as u64)
        });
        strides += 1;
        if result.is_err() || strides.is_multiple_of(STRIDES_A_PROOF) {
            meter.prove(map.rolls_back(first, false).count() as Cost + 1);
        }
        result?;
        if let Some(last) = map.arrival() {
            let mut moves = meter.filled(map.rolls_back(last, true).count(), Dir::Up)?;
            moves
                .iter_mut()
                .rev()
                .zip(map.rolls_back(last, true))
                .for_each(|(slot, dir)| *slot = dir);
            return Ok(Some(moves));
        }
    }
    Ok(None)
}

/// Makes room for what [`STRIDE`] states can lead to, first by dropping those that are done.
#[inline]
fn make_room(
    queue: &mut Vec<Packed>,
    waiting: &mut Range<usize>,
    meter: &mut Meter<'_>,
) -> Result<(), Limit> {
    if waiting.end + 4 * STRIDE > queue.len() {
        queue.copy_within(waiting.clone(), 0);
        *waiting = 0..waiting.len();
        meter.reserve(queue, (2 * waiting.end + 4 * STRIDE).saturating_sub(queue.len()))?;
        queue.resize(queue.capacity(), 0);
    }
    Ok(())
}
