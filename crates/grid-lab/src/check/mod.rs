//! Answers: writing them, and judging someone else's, as text or as JSON.

mod amid;
mod bounds;
mod comparer;
mod json;
mod lines;
mod referee;
mod submission;
mod verdict;

use std::io::{self, Write};

use grid_core::text::quoted;
use grid_core::{Cost, Found, Meter, Outcome, Puzzle};

pub use amid::{Amid, Sifted};
pub use comparer::Comparer;
pub use referee::{Judged, Referee, Review};
pub use submission::{Answer, Answers, Submission, decode};
pub use verdict::Verdict;

/// How closely an answer must match the judge's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strictness {
    /// Whether spaces and line breaks may differ.
    pub ignores_whitespace: bool,
    /// Whether a best route is wrong unless it is the judge's own.
    pub wants_exact_route: bool,
}

/// How a puzzle's answers are written and judged. By default an answer is a line with the cost.
pub trait Judge: Puzzle {
    /// Whether an answer shows the route, and not only its cost.
    const SHOWS_ROUTE: bool = false;

    /// What is written when there is no route.
    fn no_route(options: Self::Options) -> &'static str;

    /// Writes exactly what the judge expects, or `?` for a search that gave up.
    #[inline]
    fn write_answer(
        &self,
        options: Self::Options,
        outcome: Outcome<&Best<Self::Move>>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let mut digits = itoa::Buffer::new();
        let line = match outcome {
            Outcome::Solved(best) => digits.format(best.cost),
            Outcome::Unsolvable => Self::no_route(options),
            Outcome::GaveUp { .. } => "?",
        };
        out.write_all(line.as_bytes())?;
        out.write_all(b"\n")
    }

    /// Cuts someone's output into an answer for each of `count` cases with these `names`.
    fn split_output<'t>(
        options: Self::Options,
        output: &'t str,
        count: usize,
        _names: Names<'t>,
    ) -> impl Splitter<'t> + 't {
        lines::Lines::new(output, count, Self::no_route(options))
    }

    /// Finds those answers amid any prompts, labels and units, without knowing what is right.
    fn sift_output<'t>(
        options: Self::Options,
        output: &'t str,
        count: usize,
        _names: Names<'t>,
    ) -> Option<Sifted<'t>> {
        lines::sift(output, count, Self::no_route(options))
    }

    /// Whether `given`, which is wrong and ends an output, is an answer that breaks off midway.
    fn is_unfinished(&self, _given: &str) -> bool {
        false
    }

    /// Judges one answer, which is not exactly what [`write_answer`](Self::write_answer)
    /// gives for `best`.
    fn judge(
        &self,
        options: Self::Options,
        best: Option<&Best<Self::Move>>,
        given: &str,
        strictness: Strictness,
    ) -> Verdict {
        let wanted = best.map_or(Self::no_route(options).to_owned(), |best| best.cost.to_string());
        if wanted.split_whitespace().eq(given.split_whitespace()) {
            return Comparer::of(given, strictness, |out| writeln!(out, "{wanted}")).verdict();
        }
        Verdict::Wrong(format!("expected `{wanted}`, found {}", quoted(given.trim().as_bytes())))
    }

    /// The cost that an answer claims, or `None` if it says that there is no route; or else what is
    /// wrong with it whatever the best route is. It is for when the best route is not known.
    fn claimed_cost(&self, options: Self::Options, given: &str) -> Result<Option<Cost>, String> {
        let given = given.trim();
        if Self::no_route(options).split_whitespace().eq(given.split_whitespace()) {
            return Ok(None);
        }
        let not_a_number = |_| format!("expected a number, found {}", quoted(given.as_bytes()));
        given.parse().map(Some).map_err(not_a_number)
    }

    /// What the JSON format says about this case beyond its outcome.
    fn json_label(&self, _options: Self::Options) -> Option<Label<'_>> {
        None
    }

    /// Searches for no more than an answer shows.
    #[inline]
    fn find_answer(
        &self,
        options: Self::Options,
        meter: &mut Meter<'_>,
    ) -> Found<Best<Self::Move>> {
        Ok(if Self::SHOWS_ROUTE {
            let route = self.find_route(options, meter)?;
            route.map(|route| Best { cost: route.cost, moves: route.moves })
        } else {
            self.find_cost(options, meter)?.map(|cost| Best { cost, moves: Vec::new() })
        })
    }

    /// The judge's text for `outcome`.
    fn answer_text(&self, options: Self::Options, outcome: Outcome<&Best<Self::Move>>) -> String {
        let mut out = Vec::new();
        self.write_answer(options, outcome, &mut out).expect("memory can be written to");
        String::from_utf8_lossy(&out).into_owned()
    }
}

/// As much of a best route as an answer shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best<M> {
    /// Its cost.
    pub cost: Cost,
    /// Its moves. They are left out unless answers [show the route](Judge::SHOWS_ROUTE).
    pub moves: Vec<M>,
}

/// The names of a file's cases, in order.
pub type Names<'t> = Box<dyn Iterator<Item = String> + Send + 't>;

/// Takes the answers off the front of an output, one case at a time.
pub trait Splitter<'t>: Send {
    /// The next case's answer, with the white space that follows it. It is empty if there is none.
    fn next_answer(&mut self) -> &'t str;

    /// What has not been taken.
    fn rest(&self) -> &'t str;
}

/// A field of text in the JSON format.
#[derive(Clone, Copy, Debug)]
pub struct Label<'p> {
    /// Its key.
    pub key: &'static str,
    /// Its text.
    pub text: &'p str,
}
