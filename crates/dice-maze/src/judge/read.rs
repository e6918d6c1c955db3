//! Reading one maze's answer, and following it through the rules.

use std::fmt::{self, Display};

use grid_core::text::lex::{self, Scanned};
use grid_core::text::{counted, quoted};
use grid_core::{Cost, Dir, Pos, Rules};
use grid_lab::check::Best;
use nom::Parser;
use nom::character::complete::{char, multispace0};
use nom::combinator::{all_consuming, iterator, opt};
use nom::multi::many1_count;
use nom::sequence::{delimited, preceded, separated_pair, terminated};

use super::NO_ROUTE;
use super::split::after_name;
use crate::{Maze, Options};

/// A square as someone wrote it: counted from 1, and perhaps not on the map.
#[derive(Clone, Copy)]
struct Written {
    row: usize,
    col: usize,
}

impl Written {
    /// The way to it from `from`, if the two are neighbours.
    fn way_from(self, from: Pos) -> Option<Dir> {
        let [row, col] = from.one_based();
        Dir::ALL.into_iter().find(|dir| {
            let (down, right) = dir.delta();
            row.wrapping_add_signed(down) == self.row && col.wrapping_add_signed(right) == self.col
        })
    }
}

impl Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// One square of a list, whatever its spacing, and any comma after it.
fn square(input: &[u8]) -> Scanned<'_, Written> {
    let mark = |c| preceded(multispace0, char(c));
    let number = || preceded(multispace0, lex::number);
    let pair = delimited(mark('('), separated_pair(number(), mark(','), number()), mark(')'));
    terminated(pair, opt(mark(','))).map(|(row, col)| Written { row, col }).parse(input)
}

fn first_line(text: &str) -> String {
    quoted(text.trim().lines().next().unwrap_or("").as_bytes())
}

/// The route that `given` stands for, or `None` for no route, if that is a right answer.
pub(super) fn answer(
    maze: &Maze,
    options: Options,
    best: Option<&Best<Dir>>,
    given: &str,
) -> Result<Option<Best<Dir>>, String> {
    let fewest = best.map_or(0, |best| best.cost);
    match route(maze, options, given, fewest)? {
        None if best.is_some() => Err("it says that there is no route".to_owned()),
        Some(route) if route.cost > fewest => {
            let excess = counted(route.cost - fewest, "roll");
            Err(format!("the route is legal, but {excess} too long"))
        }
        route => Ok(route),
    }
}

/// The legal route that `given` stands for, or `None` if it says that there is none. Only its
/// first `kept` moves are kept.
pub(super) fn route(
    maze: &Maze,
    options: Options,
    given: &str,
    kept: Cost,
) -> Result<Option<Best<Dir>>, String> {
    let Some(body) = after_name(given, maze.name()).map(str::trim) else {
        let name = quoted(maze.name.as_bytes());
        return Err(format!("the answer begins with {}, not the name {name}", first_line(given)));
    };
    if body.split_whitespace().eq(NO_ROUTE.split(' ')) {
        return Ok(None);
    }
    if all_consuming(many1_count(square)).parse(body.as_bytes()).is_err() {
        return Err(format!("{} is not a list of squares", first_line(body)));
    }
    follow(maze, options, iterator(body.as_bytes(), square), kept).map(Some)
}

/// The route through `squares`, if every roll is legal and it ends where it should.
fn follow(
    maze: &Maze,
    options: Options,
    mut squares: impl Iterator<Item = Written>,
    kept: Cost,
) -> Result<Best<Dir>, String> {
    let first = squares.next().expect("a list has a square");
    if [first.row, first.col] != maze.start.one_based() {
        return Err(format!("the route begins at {first}, not at the start {}", maze.start));
    }
    let mut state = maze.starts(options)[0];
    let mut route = Best { cost: 0, moves: Vec::with_capacity(kept as usize) };
    for to in squares {
        route.cost += 1;
        let from = state.at();
        let illegal = |reason: &dyn Display| {
            format!("roll {}, from {from} to {to}, is illegal: {reason}", route.cost)
        };
        let dir = to.way_from(from).ok_or_else(|| illegal(&"the squares are not neighbours"))?;
        (state, _) = maze.apply(options, &state, dir).map_err(|reason| illegal(&reason))?;
        if route.cost <= kept {
            route.moves.push(dir);
        }
    }
    if !maze.is_goal(&state) {
        let rolls = counted(route.cost, "roll");
        let ending = if maze.goal.is_some() { "short of the goal" } else { "without coming back" };
        return Err(format!("the route stops at {} after {rolls}, {ending}", state.at()));
    }
    Ok(route)
}
