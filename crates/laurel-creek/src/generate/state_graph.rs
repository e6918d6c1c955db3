//! Every position that a board with a few logs can be turned into, a placement at a time.
//!
//! A placement can be undone, so these positions are the same whichever of them the game starts
//! from, and distances are the same both ways.
//!
//! The solver's model can list placements too, but takes too long to set up for each draft: on it, four
//! seconds of `--hardest` on 39 × 39 cells reach about 135 placements, and not about 200.

use std::ops::Range;

use grid_core::{Cost, Limit, Meter, Reservation};
use grid_lab::Rng;
use rustc_hash::FxHashMap;

use crate::edit::{clear, lay_log};
use crate::{Board, Cell};

pub(super) const MOST_LOGS: usize = 4;
/// A position takes about as long as this many of a solver's states, in which work is counted.
pub(super) const WORK_A_POSITION: u64 = 20;
/// A generous figure for what one position holds, with its placements.
const BYTES_A_POSITION: usize = 256;
const NO_GAP: u16 = u16::MAX;
const UNREACHED: u32 = u32::MAX;

/// Where the logs are, and which stumps the player can walk to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    /// The gaps that hold a log, in rising order, and then [`NO_GAP`].
    logs: [u16; MOST_LOGS],
    /// The first stump of the player's island.
    stump: u8,
}

/// The stumps that logs join to the player's.
#[derive(Clone, Copy)]
struct Island {
    stumps: [u8; MOST_LOGS + 1],
    len: usize,
}

impl Island {
    fn stumps(&self) -> &[u8] {
        &self.stumps[..self.len]
    }
}

struct Node {
    position: Position,
    island: Island,
    /// Its part of [`StateGraph::placements`].
    placements: Range<usize>,
}

pub(super) struct StateGraph<'b> {
    board: &'b Board,
    nodes: Vec<Node>,
    numbers: FxHashMap<Position, u32>,
    /// The nodes that each node leads to.
    placements: Vec<u32>,
    reservation: Reservation,
}

/// The result of a breadth-first search over the nodes.
struct Distances {
    /// The nodes, nearest first.
    order: Vec<u32>,
    placements: Vec<u32>,
}

impl<'b> StateGraph<'b> {
    /// The graph of a `board` that has at most [`MOST_LOGS`] logs, and no loose wood.
    pub(super) fn of(board: &'b Board, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let mut gaps_at = vec![Vec::with_capacity(4); board.stumps().len()];
        for (number, gap) in (0..).zip(&board.gaps) {
            gap.ends.iter().for_each(|&end| gaps_at[usize::from(end)].push(number));
        }
        let mut logs = [NO_GAP; MOST_LOGS];
        let laid = (0..).zip(&board.gaps).filter(|(_, gap)| gap.begins_with_log);
        logs.iter_mut().zip(laid).for_each(|(log, (number, _))| *log = number);
        let begin = board.stumps().partition_point(|&stump| stump < board.begin()) as u8;

        let mut graph = Self {
            board,
            nodes: Vec::new(),
            numbers: FxHashMap::default(),
            placements: Vec::new(),
            reservation: Reservation::default(),
        };
        graph.number_of(logs, begin);
        let mut next = 0;
        while next < graph.nodes.len() {
            meter.count(WORK_A_POSITION)?;
            graph.reservation.merge(meter.hold(BYTES_A_POSITION)?);
            graph.expand(next, &gaps_at);
            next += 1;
        }
        Ok(graph)
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Lists the placements from one node. Any log of the island can go to any gap beside it: the
    /// log is lifted from the side on which that gap lies.
    fn expand(&mut self, node: usize, gaps_at: &[Vec<u16>]) {
        let Node { position: Position { logs, .. }, island, .. } = self.nodes[node];
        let gaps = &self.board.gaps;
        let first = self.placements.len();
        for (lifted, &log) in logs.iter().enumerate().filter(|&(_, &log)| log != NO_GAP) {
            let from = gaps[usize::from(log)];
            if !island.stumps().contains(&from.ends[0]) {
                continue;
            }
            for &stump in island.stumps() {
                for &number in &gaps_at[usize::from(stump)] {
                    let to = gaps[usize::from(number)];
                    let is_in_the_way = |&other: &u16| {
                        other != NO_GAP && other != log && gaps[usize::from(other)].crosses(to)
                    };
                    if to.len == from.len
                        && !logs.contains(&number)
                        && !logs.iter().any(is_in_the_way)
                    {
                        let mut moved = logs;
                        moved[lifted] = number;
                        let next = self.number_of(moved, stump);
                        self.placements.push(next);
                    }
                }
            }
        }
        self.nodes[node].placements = first..self.placements.len();
    }

    /// The number of the node in which the player stands on `stump`. It is added if it is new.
    fn number_of(&mut self, mut logs: [u16; MOST_LOGS], stump: u8) -> u32 {
        logs.sort_unstable();
        let island = self.island(logs, stump);
        let position =
            Position { logs, stump: island.stumps().iter().fold(stump, |a, &b| a.min(b)) };
        *self.numbers.entry(position).or_insert_with(|| {
            self.nodes.push(Node { position, island, placements: 0..0 });
            self.nodes.len() as u32 - 1
        })
    }

    fn island(&self, logs: [u16; MOST_LOGS], stump: u8) -> Island {
        let mut island = Island { stumps: [stump; MOST_LOGS + 1], len: 1 };
        let mut next = 0;
        while next < island.len {
            let here = island.stumps[next];
            for log in logs.into_iter().take_while(|&log| log != NO_GAP) {
                let [first, second] = self.board.gaps[usize::from(log)].ends;
                let other = if here == first { second } else { first };
                if (here == first || here == second) && !island.stumps().contains(&other) {
                    island.stumps[island.len] = other;
                    island.len += 1;
                }
            }
            next += 1;
        }
        island
    }

    /// The board with a start and a goal that are far apart, and the placements between them.
    ///
    /// It takes the stump that is last reached from some position, and then the position that is
    /// farthest from that stump; and does so once more from there.
    pub(super) fn hardest(&self) -> Option<(Board, Cost)> {
        let mut start = 0;
        let mut goal = 0;
        let mut placements = 0;
        for _ in 0..2 {
            goal = self.last_reached(start);
            let has_goal = |&node: &u32| self.nodes[node as usize].island.stumps().contains(&goal);
            let from_goal = self.distances((0..self.len() as u32).filter(has_goal).collect());
            start = *from_goal.order.last()?;
            placements = from_goal.placements[start as usize];
        }
        Some((self.board_of(start, goal)?, placements.into()))
    }

    /// The board in some position, with `E` where it is in no change's way: beside `B`.
    pub(super) fn any_position(&self, rng: &mut Rng) -> Option<Board> {
        let node = rng.below(self.len());
        let Node { position, island, .. } = &self.nodes[node];
        let other = island.stumps().iter().find(|&&stump| stump != position.stump)?;
        self.board_of(node as u32, *other)
    }

    fn last_reached(&self, start: u32) -> u8 {
        let mut is_reached = vec![false; self.board.stumps().len()];
        let mut last = 0;
        for node in self.distances(vec![start]).order {
            for &stump in self.nodes[node as usize].island.stumps() {
                if !std::mem::replace(&mut is_reached[usize::from(stump)], true) {
                    last = stump;
                }
            }
        }
        last
    }

    fn distances(&self, mut order: Vec<u32>) -> Distances {
        let mut placements = vec![UNREACHED; self.len()];
        order.iter().for_each(|&node| placements[node as usize] = 0);
        let mut next = 0;
        while let Some(&node) = order.get(next) {
            for &other in &self.placements[self.nodes[node as usize].placements.clone()] {
                if placements[other as usize] == UNREACHED {
                    placements[other as usize] = placements[node as usize] + 1;
                    order.push(other);
                }
            }
            next += 1;
        }
        Distances { order, placements }
    }

    fn board_of(&self, node: u32, goal: u8) -> Option<Board> {
        let board = self.board;
        let Position { logs, stump } = self.nodes[node as usize].position;
        board.edited(|grid| {
            board.logs().for_each(|log| clear(grid, log));
            for log in logs.into_iter().take_while(|&log| log != NO_GAP) {
                lay_log(grid, board.gaps[usize::from(log)]);
            }
            grid[board.begin()] = Cell::Stump;
            grid[board.end()] = Cell::Stump;
            grid[board.stumps()[usize::from(stump)]] = Cell::Begin;
            grid[board.stumps()[usize::from(goal)]] = Cell::End;
        })
    }
}
