//! A contest solution that can be told to make real mistakes.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

pub(crate) const MISTAKES: &[&str] = &[
    "every_ladder_cell_takes_5",
    "the_edge_is_a_floor",
    "a_ladder_top_is_a_floor",
    "doors_can_be_climbed",
    "fewest_steps_first",
];

const AIR: u8 = b'.';
const WALL: u8 = b'#';
const LADDER: u8 = b'|';
const DOOR: u8 = b'*';

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Cell {
    row: usize,
    col: usize,
}

impl Cell {
    /// A step off the top or the left wraps round to far beyond the map.
    fn neighbours(self) -> [Cell; 4] {
        let Cell { row, col } = self;
        [
            Cell { row: row.wrapping_sub(1), col },
            Cell { row: row + 1, col },
            Cell { row, col: col.wrapping_sub(1) },
            Cell { row, col: col + 1 },
        ]
    }
}

/// An entry of the heap. They are compared field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    /// It stays 0 unless the mistake is to put the fewest steps first.
    steps: u32,
    seconds: u32,
    cell: Cell,
}

struct Solver<'a> {
    mistake: &'a str,
    map: Vec<&'a [u8]>,
}

pub(crate) fn solve(mistake: &str, input: &str) -> String {
    let mut words = input.split_whitespace();
    let mut output = String::new();
    while let (Some(rows), Some(_cols)) = (words.next(), words.next()) {
        let map = words.by_ref().take(rows.parse().unwrap()).map(str::as_bytes).collect();
        let solver = Solver { mistake, map };
        match solver.doors().into_iter().filter_map(|door| solver.time_from(door)).min() {
            Some(seconds) => output += &format!("{seconds}\n"),
            None => output += "neda sa\n",
        }
    }
    output
}

impl Solver<'_> {
    /// Dijkstra's search from one door to the other.
    fn time_from(&self, start: Cell) -> Option<u32> {
        let mut heap = BinaryHeap::from([Reverse(Visit { steps: 0, seconds: 0, cell: start })]);
        let mut done = HashSet::new();
        while let Some(Reverse(visit)) = heap.pop() {
            let from = visit.cell;
            if self.at(from) == Some(DOOR) && from != start {
                return Some(visit.seconds);
            }
            if !done.insert(from) {
                continue;
            }
            for to in from.neighbours().into_iter().filter(|&to| self.can_step(from, to)) {
                let steps = visit.steps + u32::from(self.mistake == "fewest_steps_first");
                let seconds = visit.seconds + self.seconds(from, to);
                heap.push(Reverse(Visit { steps, seconds, cell: to }));
            }
        }
        None
    }

    fn can_step(&self, from: Cell, to: Cell) -> bool {
        let (Some(here), Some(there)) = (self.at(from), self.at(to)) else { return false };
        match (here, there) {
            (_, WALL) => false,
            _ if to.row == from.row => there != AIR || self.has_floor(to),
            (DOOR, DOOR) => self.mistake == "doors_can_be_climbed",
            _ => here != AIR && there != AIR,
        }
    }

    fn seconds(&self, from: Cell, to: Cell) -> u32 {
        match self.at(from) {
            Some(DOOR) => 0,
            Some(LADDER) if self.mistake == "every_ladder_cell_takes_5" => 5,
            _ if to.row == from.row && self.has_floor(from) => 3,
            _ => 5,
        }
    }

    fn has_floor(&self, cell: Cell) -> bool {
        match self.at(Cell { row: cell.row + 1, ..cell }) {
            None => self.mistake == "the_edge_is_a_floor",
            Some(LADDER) => self.mistake == "a_ladder_top_is_a_floor" && self.at(cell) == Some(AIR),
            Some(below) => below == WALL,
        }
    }

    fn at(&self, cell: Cell) -> Option<u8> {
        self.map.get(cell.row)?.get(cell.col).copied()
    }

    fn doors(&self) -> Vec<Cell> {
        let mut doors = Vec::new();
        for (row, symbols) in self.map.iter().enumerate() {
            for (col, &symbol) in symbols.iter().enumerate() {
                if symbol == DOOR {
                    doors.push(Cell { row, col });
                }
            }
        }
        doors
    }
}
