//! The solver: breadth-first search over (square, orientation).
//!
//! Trying rolls in the order up, down, left, right, first in and first out, reaches every state by
//! its first route in that order, which settles ties between routes. The queue keeps no distances:
//! the [`map`] records the roll that reached each state, and a route is read back from that.

mod map;
pub(crate) mod orientation;
mod word;

use std::cell::RefCell;
use std::hint::select_unpredictable;
use std::ops::Range;

use grid_core::{
    Cost, Dir, Found, Limit, Meter, Metered, Pos, Reservation, Route, Rules, Size, Solve,
};

use crate::{Die, Maze, Options, Square, State};
use map::{Map, Packed};
use word::{CLOSED, Word};

/// The states that are done, then those that wait, and then room to write in.
type Queue = Metered<Vec<Packed>>;

/// States expanded between checks that the queue has room.
const STRIDE: usize = 256;
/// The most states that one stride can write.
const HEADROOM: usize = 4 * STRIDE;
/// Strides between updates of the proven bound, each of which reads back a route.
const STRIDES_A_PROOF: usize = 4096;

/// Enough words for any of the contest's mazes, and a queue that it never outgrows.
const SMALL_WORDS: usize = Map::words_for(Maze::CONTEST_SIZE);
const SMALL_STATES: usize = orientation::SLOTS * SMALL_WORDS + HEADROOM;

thread_local! {
    /// Most small mazes are solved in less time than it takes to allocate for them. This never
    /// grows, and no search is charged for it.
    static SMALL_QUEUE: RefCell<Queue> = RefCell::new(Metered::new(vec![0; SMALL_STATES], Reservation::default()));
}

impl Solve for Maze {
    fn find_route(&self, options: Options, meter: &mut Meter<'_>) -> Found<Route<Dir>> {
        route(self, options, self.start, self.die, meter)
    }

    fn find_route_from(
        &self,
        options: Options,
        state: &State,
        meter: &mut Meter<'_>,
    ) -> Found<Route<Dir>> {
        if self.is_goal(state) {
            return Ok(Some(Route::new(0, state.at(), Vec::new())));
        }
        route(self, options, state.at(), state.die(), meter)
    }
}

/// The shortest route home, to the goal or else to the start, for a die that lies as `die` on the square `from`.
#[inline]
fn route(
    maze: &Maze,
    options: Options,
    from: Pos,
    die: Die,
    meter: &mut Meter<'_>,
) -> Found<Route<Dir>> {
    // There are no options. If one is added, this line stops the build until it is heeded.
    let Options {} = options;
    if maze.squares[maze.target()] == Square::Hole {
        return Ok(None);
    }
    if !can_roll(maze, from, die) {
        meter.count(1)?;
        return Ok(None);
    }
    let moves = rolls_home(maze, from, die, meter)?;
    Ok(moves.map(|moves| Route::new(moves.len() as Cost, from, moves)))
}

/// Whether any roll is legal. Many mazes end there, and need no map.
#[inline]
fn can_roll(maze: &Maze, from: Pos, die: Die) -> bool {
    let Size { rows, cols } = maze.size();
    let squares = maze.squares.cells();
    let at = from.row * cols + from.col;
    let top = Square::from(die.top());
    let admits = |is_there: bool, index: usize| {
        let square = squares[select_unpredictable(is_there, index, at)];
        is_there & ((square == top) | (square == Square::Star))
    };
    admits(from.row > 0, at.wrapping_sub(cols))
        | admits(from.row + 1 < rows, at + cols)
        | admits(from.col > 0, at.wrapping_sub(1))
        | admits(from.col + 1 < cols, at + 1)
}

/// Finds room for a search, and runs it.
#[inline]
fn rolls_home(maze: &Maze, from: Pos, die: Die, meter: &mut Meter<'_>) -> Found<Vec<Dir>> {
    let len = Map::words_for(maze.size());
    if len <= SMALL_WORDS {
        let _reservation = meter.hold(len * size_of::<Word>())?;
        let mut words = [CLOSED; SMALL_WORDS];
        let map = Map::new(maze, from, die, &mut words);
        SMALL_QUEUE.with_borrow_mut(|queue| search(map, queue, meter))
    } else {
        let mut words = Metered::filled(len, CLOSED, meter)?;
        let mut queue = Metered::filled(1, 0, meter)?;
        search(Map::new(maze, from, die, &mut words), &mut queue, meter)
    }
}

/// The rolls of the shortest route. `queue` has room for at least one state.
#[inline]
fn search(mut map: Map<'_>, queue: &mut Queue, meter: &mut Meter<'_>) -> Found<Vec<Dir>> {
    queue[0] = map.start;
    let mut waiting = 0..1;
    let mut strides: usize = 0;
    while !waiting.is_empty() {
        let nearest = queue[waiting.start];
        let stride = expand_stride(&mut map, queue, &mut waiting, meter);
        strides += 1;
        // A bound takes a walk back along a route, so it is found only now and then, and on giving
        // up. No state nearer than `nearest` could roll home.
        if stride.is_err() || strides.is_multiple_of(STRIDES_A_PROOF) {
            meter.prove(map.distance(nearest) as Cost + 1);
        }
        stride?;
        if let Some(arrival) = map.arrival() {
            return Ok(Some(map.route_home(arrival, meter)?));
        }
    }
    Ok(None)
}

/// Rolls from up to [`STRIDE`] of the states that wait.
#[inline]
fn expand_stride(
    map: &mut Map<'_>,
    queue: &mut Queue,
    waiting: &mut Range<usize>,
    meter: &mut Meter<'_>,
) -> Result<(), Limit> {
    if waiting.end + HEADROOM > queue.len() {
        make_room(queue, waiting, meter)?;
    }
    let head = waiting.start;
    *waiting = map.expand(queue, waiting.clone(), STRIDE);
    meter.count((waiting.start - head) as u64)
}

/// Makes room for one stride, first by dropping the states that are done.
#[cold]
fn make_room(
    queue: &mut Queue,
    waiting: &mut Range<usize>,
    meter: &mut Meter<'_>,
) -> Result<(), Limit> {
    queue.copy_within(waiting.clone(), 0);
    *waiting = 0..waiting.end - waiting.start;
    // Room for as many again keeps the copying in proportion to the search.
    let wanted = 2 * waiting.end + HEADROOM;
    queue.reserve(wanted.saturating_sub(queue.len()), meter)?;
    let capacity = queue.capacity();
    queue.resize(capacity, 0);
    Ok(())
}
