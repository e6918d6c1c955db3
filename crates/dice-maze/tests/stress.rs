//! `stress` against a contest solution that can be told to make real mistakes.

use std::collections::{HashSet, VecDeque};
use std::process::ExitCode;

use testkit::Program;

const FAULTS: &[&str] = &[
    "a_mirrored_die",
    "the_start_is_marked_visited",
    "no_line_break_after_18_squares",
    "a_route_buffer_of_110",
    "visited_is_kept_between_mazes",
];

fn main() -> ExitCode {
    testkit::stress::main::<dice_maze::Maze>(
        &Program(env!("CARGO_BIN_EXE_dice-maze")),
        solve,
        FAULTS,
    )
}

/// A square, and the top, front and right faces.
type State = ((i32, i32), [i32; 3]);

fn solve(fault: &str, input: &str) -> String {
    let (mut words, mut output, mut visited) =
        (input.split_whitespace(), String::new(), HashSet::new());
    while let Some(name) = words.next().filter(|&name| name != "END") {
        let mut number = || words.next().unwrap().parse::<i32>().unwrap();
        let [rows, cols, row, col, top, front] = [(); 6].map(|()| number());
        let map = Vec::from_iter((0..rows).map(|_| Vec::from_iter((0..cols).map(|_| number()))));
        let right = if fault == "a_mirrored_die" {
            7 - right_face(top, front)
        } else {
            right_face(top, front)
        };
        if fault != "visited_is_kept_between_mazes" {
            visited.clear();
        }
        let mut route = search(fault, &map, ((row, col), [top, front, right]), &mut visited);
        route.truncate(if fault == "a_route_buffer_of_110" { 110 } else { usize::MAX });
        output +=
            &format!("{name}\n  {}", if route.is_empty() { "No Solution Possible" } else { "" });
        for (index, (row, col)) in route.iter().enumerate() {
            let is_last_of_19 =
                (index, route.len()) == (18, 19) && fault == "no_line_break_after_18_squares";
            output += if index == 0 {
                ""
            } else if index % 9 == 0 && !is_last_of_19 {
                ",\n  "
            } else {
                ","
            };
            output += &format!("({row},{col})");
        }
        output += "\n";
    }
    output
}

/// The faces round each top face, each followed by the one to its right.
fn right_face(top: i32, front: i32) -> i32 {
    let ring = [[2, 3, 5, 4], [1, 4, 6, 3], [1, 2, 6, 5], [1, 5, 6, 2], [1, 3, 6, 4], [2, 4, 5, 3]]
        [top as usize - 1];
    ring[(ring.iter().position(|&face| face == front).unwrap() + 1) % 4]
}

fn search(
    fault: &str,
    map: &[Vec<i32>],
    start: State,
    visited: &mut HashSet<State>,
) -> Vec<(i32, i32)> {
    visited.extend((fault == "the_start_is_marked_visited").then_some(start));
    let mut queue = VecDeque::from([(start, vec![start.0])]);
    while let Some((((row, col), [top, front, right]), route)) = queue.pop_front() {
        if route.len() > 1 && (row, col) == start.0 {
            return route;
        }
        for (to, die) in [
            ((row - 1, col), [front, 7 - top, right]),
            ((row + 1, col), [7 - front, top, right]),
            ((row, col - 1), [right, front, 7 - top]),
            ((row, col + 1), [7 - right, front, top]),
        ] {
            let square =
                map.get((to.0 - 1) as usize).and_then(|squares| squares.get((to.1 - 1) as usize));
            if square.is_some_and(|&square| square == -1 || square == top)
                && visited.insert((to, die))
            {
                queue.push_back(((to, die), [&route[..], &[to]].concat()));
            }
        }
    }
    Vec::new()
}
