//! The judge's format: the maze's name, and the squares of its route, nine to a line.

mod read;

use grid_core::text::counted;
use grid_core::{Dir, Found, Meter, Outcome, Pos, Route, Solve};
use grid_lab::Judge;
use grid_lab::check::Verdict;

use crate::{Maze, Options};

const NO_ROUTE: &str = "No Solution Possible";
const SQUARES_A_LINE: usize = 9;

impl Judge for Maze {
    const SLUG: &'static str = "dice-maze";

    type Answer = Route<Dir>;

    fn find_answer(&self, options: Options, meter: &mut Meter<'_>) -> Found<Route<Dir>> {
        self.find_route(options, meter)
    }

    fn write_answer(&self, _: Options, outcome: Outcome<&Route<Dir>>, out: &mut Vec<u8>) {
        out.extend_from_slice(self.name.as_bytes());
        out.extend_from_slice(b"\n  ");
        match outcome {
            Outcome::Solved(route) => write_squares(route, out),
            Outcome::Unsolvable => out.extend_from_slice(NO_ROUTE.as_bytes()),
            Outcome::GaveUp { .. } => out.push(b'?'),
        }
        out.push(b'\n');
    }

    fn split_output<'t>(mazes: &[Self], output: &'t str) -> (Vec<&'t str>, &'t str) {
        read::split(mazes, output)
    }

    fn judge(&self, options: Options, best: Option<&Route<Dir>>, given: &str) -> Verdict {
        match self.read_answer(best, given) {
            Ok(route) => {
                let wanted = self.answer_text(
                    options,
                    route.as_ref().map_or(Outcome::Unsolvable, Outcome::Solved),
                );
                if wanted == given { Verdict::Right } else { Verdict::misformatted(&wanted, given) }
            }
            Err(fault) => Verdict::Wrong(match best {
                Some(best) => format!(
                    "{fault}; expected a route of {}{}",
                    counted(best.cost, "roll"),
                    example(best)
                ),
                None => format!("{fault}; expected `{NO_ROUTE}`"),
            }),
        }
    }

    fn unit(_: Options) -> &'static str {
        "roll"
    }

    fn label(&self, _: Options) -> Option<(&'static str, &str)> {
        Some(("name", &self.name))
    }

    fn weight(&self) -> usize {
        150 + 4 * self.size().area()
    }
}

fn write_squares(route: &Route<Dir>, out: &mut Vec<u8>) {
    let mut write = |before: &[u8], at: Pos| {
        out.extend_from_slice(before);
        match at.one_based() {
            [row @ 0..10, col @ 0..10] => {
                out.extend_from_slice(&[b'(', b'0' + row as u8, b',', b'0' + col as u8, b')'])
            }
            [row, col] => {
                for (mark, number) in [(b'(', row), (b',', col)] {
                    out.push(mark);
                    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
                }
                out.push(b')');
            }
        }
    };
    let mut at = route.start;
    write(b"", at);
    for (count, dir) in (1..).zip(&route.moves) {
        let (down, right) = dir.delta();
        at = Pos::new(at.row.wrapping_add_signed(down), at.col.wrapping_add_signed(right));
        if count % SQUARES_A_LINE == 0 { write(b",\n  ", at) } else { write(b",", at) }
    }
}

/// The route on one line, if it is short enough to be worth showing.
fn example(route: &Route<Dir>) -> String {
    let mut squares = Vec::new();
    if route.moves.len() < 300 {
        squares.extend_from_slice(b", such as ");
        write_squares(route, &mut squares);
    }
    String::from_utf8_lossy(&squares).replace("\n  ", "")
}
