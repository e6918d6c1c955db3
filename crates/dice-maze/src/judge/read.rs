//! Reading someone else's answers, however they are laid out.

use grid_core::text::{counted, lex, quoted};
use grid_core::{Dir, Route, Rules};
use nom::Parser;
use nom::character::complete::{char, multispace0};
use nom::combinator::{all_consuming, opt};
use nom::multi::many1;
use nom::sequence::{delimited, preceded, separated_pair, terminated};

use super::NO_ROUTE;
use crate::{Maze, Options};

/// How many later names are looked for, to tell a missing answer from a misnamed one.
const LOOK_AHEAD: usize = 100;

/// Each maze's answer, and the rest.
pub(super) fn split<'t>(mazes: &[Maze], mut output: &'t str) -> (Vec<&'t str>, &'t str) {
    let parts = mazes.iter().enumerate().map(|(index, maze)| {
        let later = &mazes[index + 1..mazes.len().min(index + LOOK_AHEAD)];
        let is_skipped = after_name(maze, output).is_none()
            && later.iter().any(|maze| after_name(maze, output).is_some());
        let part;
        (part, output) =
            output.split_at(if is_skipped { 0 } else { answer_len(maze, later.first(), output) });
        part
    });
    (parts.collect(), output)
}

/// What follows the maze's name, if `output` begins with it.
fn after_name<'t>(maze: &Maze, output: &'t str) -> Option<&'t str> {
    let rest = output.trim_ascii_start().strip_prefix(maze.name())?;
    (rest.is_empty() || rest.starts_with([' ', '\t', '\n', '(']) || rest.starts_with(NO_ROUTE))
        .then_some(rest)
}

/// How much of `output` is this maze's answer: a name, and then a list of squares or some words.
fn answer_len(maze: &Maze, next: Option<&Maze>, output: &str) -> usize {
    let past_line = |text| -> &str {
        str::trim_ascii_start(text).split_once('\n').map_or("", |(_, rest)| rest)
    };
    let is_unnamed = |text: &str| text.starts_with('(') || text.starts_with(NO_ROUTE);
    let body = after_name(maze, output)
        .or(Some(output.trim_ascii_start()).filter(|text| is_unnamed(text)));
    let body = body.unwrap_or_else(|| past_line(output)).trim_ascii_start();
    let rest = if body.starts_with('(') {
        let list = body
            .find(|c: char| !c.is_ascii_digit() && !"(),- \t\n".contains(c))
            .unwrap_or(body.len());
        // A name may look like the start of a square, but it never follows a comma.
        let is_named = |&(at, _): &(usize, &str)| {
            next.is_some_and(|next| after_name(next, &body[at + 1..]).is_some())
        };
        let last = body[..list]
            .match_indices(")\n")
            .find(is_named)
            .map(|(at, _)| at)
            .or(body[..list].rfind(')'));
        last.map_or_else(|| past_line(body), |at| body[at + 1..].trim_start_matches(','))
    } else if let Some(rest) =
        body.strip_prefix(NO_ROUTE).filter(|rest| rest.starts_with([' ', '\n']))
    {
        rest
    } else if next.is_some_and(|next| after_name(next, body).is_some()) {
        body
    } else {
        past_line(body)
    };
    output.len() - rest.trim_ascii_start().len()
}

/// The squares of a list, whatever its spacing.
fn squares(list: &str) -> Option<Vec<(usize, usize)>> {
    let mark = |c| preceded(multispace0, char(c));
    let number = || preceded(multispace0, lex::number);
    let square = delimited(mark('('), separated_pair(number(), mark(','), number()), mark(')'));
    all_consuming(many1(terminated(square, opt(mark(',')))))
        .parse(list.as_bytes())
        .ok()
        .map(|(_, squares)| squares)
}

impl Maze {
    /// The route that `given` stands for, or `None` for no route, if that is a right answer.
    pub(super) fn read_answer(
        &self,
        best: Option<&Route<Dir>>,
        given: &str,
    ) -> Result<Option<Route<Dir>>, String> {
        let first_line = |text: &str| quoted(text.trim().lines().next().unwrap_or("").as_bytes());
        let misnamed = || {
            format!(
                "the answer begins with {}, not the name {}",
                first_line(given),
                quoted(self.name.as_bytes())
            )
        };
        let body = after_name(self, given).ok_or_else(misnamed)?.trim();
        if body.split_whitespace().eq(NO_ROUTE.split(' ')) {
            return if best.is_none() {
                Ok(None)
            } else {
                Err("it says that there is no route".into())
            };
        }
        let squares = squares(body)
            .ok_or_else(|| format!("{} is not a list of squares", first_line(body)))?;
        let route = self.follow(&squares)?;
        match best.map(|best| route.cost - best.cost) {
            Some(extra @ 1..) => {
                Err(format!("the route is legal, but {} too long", counted(extra, "roll")))
            }
            _ => Ok(Some(route)),
        }
    }

    /// The route through `squares`, if every roll is legal and it comes back to the start.
    fn follow(&self, squares: &[(usize, usize)]) -> Result<Route<Dir>, String> {
        let mut state = self.starts(Options::default())[0];
        let (row, col) = squares[0];
        if [row, col] != self.start.one_based() {
            return Err(format!(
                "the route begins at ({row},{col}), not at the start {}",
                self.start
            ));
        }
        let mut moves = Vec::new();
        for (roll, &(row, col)) in (1..).zip(&squares[1..]) {
            let illegal = |reason: &dyn std::fmt::Display| {
                format!("roll {roll}, from {} to ({row},{col}), is illegal: {reason}", state.at())
            };
            let [from_row, from_col] = state.at().one_based();
            let leads_there = |dir: &Dir| {
                (
                    from_row.wrapping_add_signed(dir.delta().0),
                    from_col.wrapping_add_signed(dir.delta().1),
                ) == (row, col)
            };
            let dir = Dir::ALL
                .into_iter()
                .find(leads_there)
                .ok_or_else(|| illegal(&"the squares are not neighbours"))?;
            state =
                self.apply(Options::default(), &state, dir).map_err(|reason| illegal(&reason))?.0;
            moves.push(dir);
        }
        if !self.is_goal(&state) {
            return Err(format!(
                "the route stops at {} after {}, without coming back",
                state.at(),
                counted(moves.len(), "roll")
            ));
        }
        Ok(Route::new(moves.len() as u64, self.start, moves))
    }
}
