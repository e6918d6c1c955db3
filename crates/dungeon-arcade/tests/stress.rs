//! `stress` against a contest solution that can be told to make real mistakes.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::process::ExitCode;

use testkit::Program;

const FAULTS: &[&str] = &[
    "every_ladder_cell_takes_5",
    "the_edge_is_a_floor",
    "a_ladder_top_is_a_floor",
    "doors_can_be_climbed",
    "fewest_steps_first",
];

fn main() -> ExitCode {
    testkit::stress::main::<dungeon_arcade::Level>(
        &Program(env!("CARGO_BIN_EXE_dungeon-arcade")),
        solve,
        FAULTS,
    )
}

fn solve(fault: &str, input: &str) -> String {
    let (mut words, mut output) = (input.split_whitespace(), String::new());
    while let (Some(rows), Some(_)) = (words.next(), words.next()) {
        let map = Vec::from_iter(words.by_ref().take(rows.parse().unwrap()).map(str::as_bytes));
        let cells = (0..map.len()).flat_map(|row| (0..map[0].len()).map(move |col| (row, col)));
        let best = cells
            .filter(|&(row, col)| map[row][col] == b'*')
            .filter_map(|door| time(fault, &map, door))
            .min();
        output += &best.map_or("neda sa\n".to_owned(), |seconds| format!("{seconds}\n"));
    }
    output
}

fn time(fault: &str, map: &[&[u8]], start: (usize, usize)) -> Option<u32> {
    let has_floor = |row: usize, col: usize| match map.get(row + 1) {
        None => fault == "the_edge_is_a_floor",
        Some(below) => {
            below[col] == b'#'
                || fault == "a_ladder_top_is_a_floor" && (map[row][col], below[col]) == (b'.', b'|')
        }
    };
    let (mut heap, mut done) = (BinaryHeap::from([Reverse((0, 0, start))]), HashSet::new());
    while let Some(Reverse((steps, seconds, (row, col)))) = heap.pop() {
        let here = map[row][col];
        if here == b'*' && (row, col) != start {
            return Some(seconds);
        } else if !done.insert((row, col)) {
            continue;
        }
        for (to_row, to_col) in
            [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        {
            let is_legal = match (here, map.get(to_row).and_then(|cells| cells.get(to_col))) {
                (_, None | Some(b'#')) => false,
                (_, Some(&there)) if to_row == row => there != b'.' || has_floor(to_row, to_col),
                (b'*', Some(b'*')) => fault == "doors_can_be_climbed",
                (_, Some(&there)) => here != b'.' && there != b'.',
            };
            let is_quick = to_row == row
                && has_floor(row, col)
                && !(here == b'|' && fault == "every_ladder_cell_takes_5");
            let cost = if here == b'*' {
                0
            } else if is_quick {
                3
            } else {
                5
            };
            heap.extend(is_legal.then_some(Reverse((
                steps + u32::from(fault == "fewest_steps_first"),
                seconds + cost,
                (to_row, to_col),
            ))));
        }
    }
    None
}
