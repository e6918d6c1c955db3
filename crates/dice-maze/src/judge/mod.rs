//! The judge's format: the maze's name, and the squares of its route, nine to a line.

mod read;
mod split;

use std::io::{self, Write};

use grid_core::text::counted;
use grid_core::{Cost, Dir, Outcome, Pos};
use grid_lab::Judge;
use grid_lab::check::{Best, Comparer, Label, Names, Sifted, Splitter, Strictness, Verdict};

use crate::{Maze, Options};

const NO_ROUTE: &str = "No Solution Possible";
const SQUARES_A_LINE: usize = 9;
/// A verdict shows the best route if it has fewer rolls than this.
const SHOWN_ROLLS: usize = 300;

#[doc(hidden)]
impl Judge for Maze {
    const SHOWS_ROUTE: bool = true;

    fn no_route(_: Options) -> &'static str {
        NO_ROUTE
    }

    #[inline]
    fn write_answer(
        &self,
        _: Options,
        outcome: Outcome<&Best<Dir>>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        out.write_all(self.name.as_bytes())?;
        out.write_all(b"\n  ")?;
        match outcome {
            Outcome::Solved(route) => write_squares(self.start, route, out)?,
            Outcome::Unsolvable => out.write_all(NO_ROUTE.as_bytes())?,
            Outcome::GaveUp { .. } => out.write_all(b"?")?,
        }
        out.write_all(b"\n")
    }

    fn split_output<'t>(
        _: Options,
        output: &'t str,
        _: usize,
        names: Names<'t>,
    ) -> impl Splitter<'t> + 't {
        split::ByName::new(output, names)
    }

    fn sift_output<'t>(
        _: Options,
        output: &'t str,
        _: usize,
        names: Names<'t>,
    ) -> Option<Sifted<'t>> {
        split::sift(output, names)
    }

    fn is_unfinished(&self, given: &str) -> bool {
        let Some(body) = split::after_name(given, &self.name).map(str::trim) else {
            return self.name.starts_with(given.trim());
        };
        let is_a_list = body.starts_with('(');
        (is_a_list && !body.ends_with(')')) || (NO_ROUTE.starts_with(body) && body != NO_ROUTE)
    }

    fn judge(
        &self,
        options: Options,
        best: Option<&Best<Dir>>,
        given: &str,
        strictness: Strictness,
    ) -> Verdict {
        match (read::answer(self, options, best, given), best) {
            (Ok(Some(route)), Some(best)) if strictness.wants_exact_route && route != *best => {
                let first = one_line(self.start, best).map(|first| format!(", which is {first}"));
                Verdict::Wrong(format!("{}{}", Verdict::ANOTHER_ROUTE, first.unwrap_or_default()))
            }
            (Ok(route), _) => {
                let outcome = route.as_ref().map_or(Outcome::Unsolvable, Outcome::Solved);
                Comparer::of(given, strictness, |out| self.write_answer(options, outcome, out))
                    .verdict()
            }
            (Err(fault), Some(best)) => {
                let rolls = counted(best.cost, "roll");
                let example = one_line(self.start, best).map(|best| format!(", such as {best}"));
                let example = example.unwrap_or_default();
                Verdict::Wrong(format!("{fault}; expected a route of {rolls}{example}"))
            }
            (Err(fault), None) => Verdict::Wrong(format!("{fault}; expected `{NO_ROUTE}`")),
        }
    }

    fn claimed_cost(&self, options: Options, given: &str) -> Result<Option<Cost>, String> {
        Ok(read::route(self, options, given, 0)?.map(|route| route.cost))
    }

    fn json_label(&self, _: Options) -> Option<Label<'_>> {
        Some(Label { key: "name", text: &self.name })
    }
}

fn write_squares(start: Pos, route: &Best<Dir>, out: &mut impl Write) -> io::Result<()> {
    let mut at = start;
    write_square(at, out)?;
    for (written, dir) in (1..).zip(&route.moves) {
        let (down, right) = dir.delta();
        at = Pos::new(at.row.wrapping_add_signed(down), at.col.wrapping_add_signed(right));
        if written % SQUARES_A_LINE == 0 { out.write_all(b",\n  ") } else { out.write_all(b",") }?;
        write_square(at, out)?;
    }
    Ok(())
}

#[inline(always)]
fn write_square(at: Pos, out: &mut impl Write) -> io::Result<()> {
    let [row, col] = at.one_based();
    if row >= 100 || col >= 100 {
        return write_far_square(row, col, out);
    }
    // Whether a number has one digit or two is hard to guess, so its first digit is overwritten.
    let mut text = [b'('; 8];
    let mut len = 1;
    for (number, after) in [(row as u8, b','), (col as u8, b')')] {
        text[len] = b'0' + number / 10;
        len += usize::from(number >= 10);
        text[len] = b'0' + number % 10;
        text[len + 1] = after;
        len += 2;
    }
    out.write_all(&text[..len])
}

#[inline(never)]
fn write_far_square(row: usize, col: usize, out: &mut impl Write) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    out.write_all(b"(")?;
    out.write_all(digits.format(row).as_bytes())?;
    out.write_all(b",")?;
    out.write_all(digits.format(col).as_bytes())?;
    out.write_all(b")")
}

/// The route on one line, if it is short enough to be worth showing.
fn one_line(start: Pos, route: &Best<Dir>) -> Option<String> {
    if route.moves.len() >= SHOWN_ROLLS {
        return None;
    }
    let mut squares = Vec::new();
    write_squares(start, route, &mut squares).expect("memory can be written to");
    Some(String::from_utf8_lossy(&squares).replace("\n  ", ""))
}
