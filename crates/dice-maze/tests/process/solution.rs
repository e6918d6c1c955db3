//! A contest solution that can be told to make real mistakes.

use std::collections::{HashSet, VecDeque};

pub(crate) const MISTAKES: &[&str] = &[
    "a_mirrored_die",
    "the_start_is_marked_visited",
    "no_line_break_after_18_squares",
    "a_route_buffer_of_110",
    "visited_is_kept_between_mazes",
];

const STAR: i32 = -1;

/// A row and a column, counted from 1.
type Square = (i32, i32);

/// Where the die is, and how it lies.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Die {
    row: i32,
    col: i32,
    top: i32,
    front: i32,
    right: i32,
}

impl Die {
    fn square(self) -> Square {
        (self.row, self.col)
    }

    /// The die after a roll up, down, left and right.
    fn rolls(self) -> [Die; 4] {
        let Die { row, col, top, front, right } = self;
        [
            Die { row: row - 1, top: front, front: 7 - top, ..self },
            Die { row: row + 1, top: 7 - front, front: top, ..self },
            Die { col: col - 1, top: right, right: 7 - top, ..self },
            Die { col: col + 1, top: 7 - right, right: top, ..self },
        ]
    }
}

struct Maze {
    squares: Vec<Vec<i32>>,
    start: Die,
}

impl Maze {
    fn read(mut number: impl FnMut() -> i32) -> Self {
        let rows = number();
        let cols = number();
        let row = number();
        let col = number();
        let top = number();
        let front = number();
        let squares = (0..rows).map(|_| (0..cols).map(|_| number()).collect()).collect();
        Self { squares, start: Die { row, col, top, front, right: right_face(top, front) } }
    }

    fn at(&self, (row, col): Square) -> Option<i32> {
        let squares = self.squares.get(usize::try_from(row - 1).ok()?)?;
        squares.get(usize::try_from(col - 1).ok()?).copied()
    }
}

fn right_face(top: i32, front: i32) -> i32 {
    /// The faces round each top face, each followed by the one to its right.
    const RINGS: [[i32; 4]; 6] =
        [[2, 3, 5, 4], [1, 4, 6, 3], [1, 2, 6, 5], [1, 5, 6, 2], [1, 3, 6, 4], [2, 4, 5, 3]];
    let ring = RINGS[top as usize - 1];
    let index = ring.iter().position(|&face| face == front).unwrap();
    ring[(index + 1) % 4]
}

pub(crate) fn solve(mistake: &str, input: &str) -> String {
    let mut words = input.split_whitespace();
    let mut output = String::new();
    let mut visited = HashSet::new();
    while let Some(name) = words.next().filter(|&name| name != "END") {
        let mut maze = Maze::read(|| words.next().unwrap().parse().unwrap());
        if mistake == "a_mirrored_die" {
            maze.start.right = 7 - maze.start.right;
        }
        if mistake != "visited_is_kept_between_mazes" {
            visited.clear();
        }
        if mistake == "the_start_is_marked_visited" {
            visited.insert(maze.start);
        }
        let answer = match search(&maze, &mut visited) {
            Some(route) => route_text(mistake, route),
            None => "No Solution Possible".to_owned(),
        };
        output += &format!("{name}\n  {answer}\n");
    }
    output
}

/// Breadth-first search for the squares of the shortest route.
fn search(maze: &Maze, visited: &mut HashSet<Die>) -> Option<Vec<Square>> {
    let home = maze.start.square();
    let mut queue = VecDeque::from([(maze.start, vec![home])]);
    while let Some((die, route)) = queue.pop_front() {
        if route.len() > 1 && die.square() == home {
            return Some(route);
        }
        for next in die.rolls() {
            let shown = maze.at(next.square());
            let is_legal = shown == Some(STAR) || shown == Some(die.top);
            if is_legal && visited.insert(next) {
                let mut longer = route.clone();
                longer.push(next.square());
                queue.push_back((next, longer));
            }
        }
    }
    None
}

/// The squares, nine to a line.
fn route_text(mistake: &str, mut route: Vec<Square>) -> String {
    if mistake == "a_route_buffer_of_110" {
        route.truncate(110);
    }
    let mut text = String::new();
    for (index, (row, col)) in route.iter().enumerate() {
        let is_last_of_19 = index == 18 && route.len() == 19;
        let skips_break = is_last_of_19 && mistake == "no_line_break_after_18_squares";
        if index > 0 {
            text += if index % 9 == 0 && !skips_break { ",\n  " } else { "," };
        }
        text += &format!("({row},{col})");
    }
    text
}
