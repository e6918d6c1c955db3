//! A contest solution that can be told to make real mistakes.

use std::collections::{BTreeSet, HashSet, VecDeque};

pub(crate) const MISTAKES: &[&str] = &[
    "b_is_sought_in_r_columns",
    "logs_may_cross",
    "a_depth_first_crossing",
    "no_walking_with_a_log",
    "the_hand_is_kept_between_boards",
];

/// A row and a column.
type Cell = (usize, usize);

/// The way from one stump to the next.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Gap {
    /// In reading order.
    ends: [Cell; 2],
    /// The cells between them, in reading order.
    water: Vec<Cell>,
}

#[derive(Clone)]
struct State {
    stump: Cell,
    logs: BTreeSet<Gap>,
    /// The length of the log in hand.
    held: Option<usize>,
    moves: usize,
}

struct Solver<'a> {
    mistake: &'a str,
    map: Vec<&'a [u8]>,
    /// What the hand held when the last search ended.
    held: Option<usize>,
}

pub(crate) fn solve(mistake: &str, input: &str) -> String {
    let mut solver = Solver { mistake, map: Vec::new(), held: None };
    let mut words = input.split_whitespace().skip(1);
    let mut output = String::new();
    while let (Some(rows), Some(_cols)) = (words.next(), words.next()) {
        solver.map = words.by_ref().take(rows.parse().unwrap()).map(str::as_bytes).collect();
        if mistake != "the_hand_is_kept_between_boards" {
            solver.held = None;
        }
        output += &format!("{}\n", solver.fewest_moves().unwrap_or(0));
    }
    output
}

impl Solver<'_> {
    fn fewest_moves(&mut self) -> Option<usize> {
        let start = State { stump: self.begin()?, logs: self.logs(), held: self.held, moves: 0 };
        let is_depth_first = self.mistake == "a_depth_first_crossing";
        let mut queue = VecDeque::from([start]);
        let mut seen = HashSet::new();
        loop {
            let state = if is_depth_first { queue.pop_back()? } else { queue.pop_front()? };
            self.held = state.held;
            if self.at(state.stump) == b'E' {
                return Some(state.moves);
            }
            if seen.insert((state.stump, state.logs.clone())) {
                for gap in self.gaps(state.stump) {
                    queue.extend(self.handle(&state, &gap));
                    queue.extend(self.walk(&state, &gap));
                }
            }
        }
    }

    /// The state after a log is picked up from `gap` or put down there, if that is legal.
    fn handle(&self, state: &State, gap: &Gap) -> Option<State> {
        let has_log = state.logs.contains(gap);
        let fits = state.held == Some(gap.water.len());
        let mut next = State { moves: state.moves + 1, ..state.clone() };
        if has_log && state.held.is_none() {
            next.logs.remove(gap);
            next.held = Some(gap.water.len());
        } else if !has_log && fits && !self.is_crossed(gap, &state.logs) {
            next.logs.insert(gap.clone());
            next.held = None;
        } else {
            return None;
        }
        Some(next)
    }

    fn is_crossed(&self, gap: &Gap, logs: &BTreeSet<Gap>) -> bool {
        let mut wood = logs.iter().flat_map(|log| &log.water);
        self.mistake != "logs_may_cross" && wood.any(|cell| gap.water.contains(cell))
    }

    /// The state after a walk across `gap`, if that is legal.
    fn walk(&self, state: &State, gap: &Gap) -> Option<State> {
        let is_stuck = state.held.is_some() && self.mistake == "no_walking_with_a_log";
        if is_stuck || !state.logs.contains(gap) {
            return None;
        }
        let [first, second] = gap.ends;
        let stump = if state.stump == first { second } else { first };
        Some(State { stump, moves: state.moves + 1, ..state.clone() })
    }

    fn at(&self, (row, col): Cell) -> u8 {
        self.map[row][col]
    }

    fn is_stump(&self, cell: Cell) -> bool {
        self.at(cell).is_ascii_uppercase()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let cols = self.map[0].len();
        (0..self.map.len()).flat_map(move |row| (0..cols).map(move |col| (row, col)))
    }

    fn begin(&self) -> Option<Cell> {
        let (row, col) = self.cells().find(|&cell| self.at(cell) == b'B')?;
        let is_missed = self.mistake == "b_is_sought_in_r_columns" && col >= self.map.len();
        if is_missed { None } else { Some((row, col)) }
    }

    /// The gaps that begin with a log.
    fn logs(&self) -> BTreeSet<Gap> {
        let has_log = |gap: &Gap| {
            let [(first_row, _), (second_row, _)] = gap.ends;
            let wood = if first_row == second_row { b'-' } else { b'|' };
            gap.water.iter().all(|&cell| self.at(cell) == wood)
        };
        let stumps = self.cells().filter(|&cell| self.is_stump(cell));
        stumps.flat_map(|stump| self.gaps(stump)).filter(has_log).collect()
    }

    /// The gaps beside a stump.
    fn gaps(&self, from: Cell) -> impl Iterator<Item = Gap> {
        let sides = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        sides.into_iter().filter_map(move |(down, right)| self.gap(from, down, right))
    }

    fn gap(&self, from: Cell, down: isize, right: isize) -> Option<Gap> {
        let (mut row, mut col) = from;
        let mut water = Vec::new();
        loop {
            row = row.checked_add_signed(down).filter(|&row| row < self.map.len())?;
            col = col.checked_add_signed(right).filter(|&col| col < self.map[row].len())?;
            let cell = (row, col);
            if self.is_stump(cell) {
                water.sort_unstable();
                return Some(Gap { ends: [from.min(cell), from.max(cell)], water });
            }
            water.push(cell);
        }
    }
}
