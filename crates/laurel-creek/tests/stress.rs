//! `stress` against a contest solution that can be told to make real mistakes.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::process::ExitCode;

use testkit::Program;

const FAULTS: &[&str] = &[
    "b_is_sought_in_r_columns",
    "logs_may_cross",
    "a_depth_first_crossing",
    "no_walking_with_a_log",
    "the_hand_is_kept_between_boards",
];

fn main() -> ExitCode {
    testkit::stress::main::<laurel_creek::Board>(
        &Program(env!("CARGO_BIN_EXE_laurel-creek")),
        solve,
        FAULTS,
    )
}

type Cell = (usize, usize);
/// A log is the list of its cells, with the two stumps at its ends.
type Log = Vec<Cell>;

fn solve(fault: &str, input: &str) -> String {
    let (mut words, mut output, mut hand) = (input.split_whitespace().skip(1), String::new(), 0);
    while let (Some(rows), Some(_)) = (words.next(), words.next()) {
        let map = Vec::from_iter(words.by_ref().take(rows.parse().unwrap()).map(str::as_bytes));
        output += &format!("{}\n", moves(fault, &map, &mut hand).unwrap_or(0));
        hand *= usize::from(fault == "the_hand_is_kept_between_boards");
    }
    output
}

/// The gaps beside a stump.
fn gaps(map: &[&[u8]], from: Cell) -> impl Iterator<Item = Log> {
    [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter_map(move |(down, right)| {
        let mut cells = vec![from];
        while cells.len() == 1 || !map[cells.last()?.0][cells.last()?.1].is_ascii_uppercase() {
            let (row, col) = (
                cells.last()?.0.checked_add_signed(down)?,
                cells.last()?.1.checked_add_signed(right)?,
            );
            map.get(row)?.get(col)?;
            cells.push((row, col));
        }
        cells.sort_unstable();
        Some(cells)
    })
}

fn moves(fault: &str, map: &[&[u8]], hand: &mut usize) -> Option<usize> {
    let cells = (0..map.len()).flat_map(|row| (0..map[0].len()).map(move |col| (row, col)));
    let at = |(row, col): Cell| map[row][col];
    let begin = cells.clone().find(|&cell| {
        at(cell) == b'B' && (cell.1 < map.len() || fault != "b_is_sought_in_r_columns")
    })?;
    let water = |log: &Log| log[1..log.len() - 1].to_vec();
    let is_log = |gap: &Log| {
        water(gap)
            .into_iter()
            .all(|cell| at(cell) == if gap[0].0 == gap[1].0 { b'-' } else { b'|' })
    };
    let logs = BTreeSet::from_iter(
        cells
            .filter(|&cell| at(cell).is_ascii_uppercase())
            .flat_map(|stump| gaps(map, stump))
            .filter(is_log),
    );
    let (mut queue, mut seen) = (VecDeque::from([(begin, logs, *hand, 0)]), HashSet::new());
    while let Some((stump, logs, held, count)) =
        if fault == "a_depth_first_crossing" { queue.pop_back() } else { queue.pop_front() }
    {
        *hand = held;
        if at(stump) == b'E' {
            return Some(count);
        } else if !seen.insert((stump, logs.clone())) {
            continue;
        }
        for gap in gaps(map, stump) {
            let (has_log, toggled) = (logs.contains(&gap), &logs ^ &BTreeSet::from([gap.clone()]));
            let is_crossed = || logs.iter().flat_map(water).any(|cell| water(&gap).contains(&cell));
            if has_log && held == 0 {
                queue.push_back((stump, toggled, gap.len(), count + 1));
            } else if !has_log && held == gap.len() && (fault == "logs_may_cross" || !is_crossed())
            {
                queue.push_back((stump, toggled, 0, count + 1));
            }
            if has_log && (held == 0 || fault != "no_walking_with_a_log") {
                queue.push_back((
                    if gap[0] == stump { gap[gap.len() - 1] } else { gap[0] },
                    logs.clone(),
                    held,
                    count + 1,
                ));
            }
        }
    }
    None
}
