//! Someone's output for a file of cases.

use grid_core::text::decode_output;
use grid_core::{Limit, Meter, Outcome};

use super::{Amid, Comparer, Judge, Names, Sifted, Splitter, Strictness, Verdict, json};
use crate::Deadline;

/// A longer output is not searched for answers amid other text, which takes memory for each case.
const MOST_SIFTED: usize = 1 << 20;

/// An output as text, in which every line ends in LF.
#[derive(Debug)]
pub struct Submission {
    text: String,
    may_be_json: bool,
    /// Whether its last line was ended by the program.
    pub(super) ends_its_line: bool,
}

impl Submission {
    /// The kind of line end is not held against `output`, nor is a missing last one.
    pub fn new(output: String) -> Self {
        let mut text = output.into_bytes();
        remove_carriage_returns(&mut text);
        let ends_its_line = text.last().is_none_or(|&last| last == b'\n');
        if !ends_its_line {
            text.reserve_exact(1);
            text.push(b'\n');
        }
        Self {
            text: String::from_utf8(text).expect("only ASCII was added or removed"),
            may_be_json: true,
            ends_its_line,
        }
    }

    /// The same output, which must be in the judge's format.
    #[must_use]
    pub fn never_json(self) -> Self {
        Self { may_be_json: false, ..self }
    }

    /// An answer for each of `count` cases, which are numbered from `first` and have these `names`.
    /// The output is JSON if its first line is a JSON object.
    pub(super) fn answers<'t, P: Judge>(
        &'t self,
        options: P::Options,
        first: usize,
        count: usize,
        names: &dyn Fn() -> Names<'t>,
        deadline: &Deadline,
    ) -> Result<Answers<'t>, Limit> {
        if !(self.may_be_json && json::is_json(&self.text)) {
            let sifted = (self.text.len() <= MOST_SIFTED)
                .then(|| P::sift_output(options, &self.text, count, names()));
            let has_extra_text = |sifted: &Sifted<'_>| {
                sifted.answers.iter().any(|it| it.extra_text().is_some())
                    || sifted.rest.contains(char::is_alphabetic)
            };
            return Ok(match sifted.flatten().filter(has_extra_text) {
                Some(sifted) => Answers::Sifted(sifted.answers.into_iter(), sifted.rest),
                None => {
                    Answers::Text(Box::new(P::split_output(options, &self.text, count, names())))
                }
            });
        }
        let index = |meter: &mut Meter<'_>| json::Index::new(&self.text, first, count, meter);
        let report = deadline.budget().search(|meter| index(meter).map(Some));
        let index = report.outcome.into_result()?.expect("an index is never unsolvable");
        Ok(Answers::Json(index))
    }
}

/// A program's output as text. Whatever it is, it is to get a verdict and not an error.
pub fn decode(bytes: Vec<u8>) -> String {
    decode_output(bytes, usize::MAX).expect("there is memory for a copy of the output")
}

/// Turns each CRLF into LF, in place.
fn remove_carriage_returns(text: &mut Vec<u8>) {
    let mut kept = 0;
    for index in 0..text.len() {
        if !text[index..].starts_with(b"\r\n") {
            text[kept] = text[index];
            kept += 1;
        }
    }
    text.truncate(kept);
}

/// The answers of a submission, taken one case at a time.
pub enum Answers<'t> {
    /// They are in the judge's format.
    Text(Box<dyn Splitter<'t> + 't>),
    /// They stand amid other text, and this is what follows the last.
    Sifted(std::vec::IntoIter<Amid<'t>>, &'t str),
    /// They are lines of JSON.
    Json(json::Index<'t>),
}

impl<'t> Answers<'t> {
    /// The answer to the next case.
    pub fn next_answer(&mut self) -> Answer<'t> {
        match self {
            Self::Text(splitter) => match splitter.next_answer() {
                blank if blank.trim().is_empty() => Answer::Missing,
                text => Answer::Text(text),
            },
            Self::Sifted(answers, _) => answers.next().map_or(Answer::Missing, Answer::Amid),
            Self::Json(index) => index.next_line().map_or(Answer::Missing, Answer::Json),
        }
    }

    /// Once every answer has been taken, the first line of any output that answers no case.
    pub fn surplus(&self) -> Option<&'t str> {
        match self {
            Self::Text(splitter) => splitter.rest().trim_start().lines().next(),
            Self::Sifted(_, rest) => rest.trim_start().lines().next(),
            Self::Json(index) => index.surplus,
        }
    }
}

/// Someone's answer to one case.
#[derive(Clone, Copy, Debug)]
pub enum Answer<'t> {
    /// There is none.
    Missing,
    /// Text in the judge's format.
    Text(&'t str),
    /// An answer in an output that has other text too.
    Amid(Amid<'t>),
    /// A line of the JSON format.
    Json(&'t str),
}

impl Answer<'_> {
    /// What was printed for its case.
    pub fn printed(self) -> String {
        match self {
            Answer::Missing => String::new(),
            Answer::Text(text) | Answer::Json(text) => text.to_owned(),
            Answer::Amid(it) => [it.before, it.name, it.between, it.body, it.after].concat(),
        }
    }

    /// Solves `puzzle`, and judges this answer to it.
    pub fn judge<P: Judge>(
        self,
        puzzle: &P,
        options: P::Options,
        strictness: Strictness,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict, Limit> {
        let given = match self {
            Answer::Missing => return Ok(Verdict::Missing),
            Answer::Json(line) => return json::judge(line, puzzle, options, strictness, meter),
            Answer::Amid(amid) => {
                let strictness = Strictness { ignores_whitespace: true, ..strictness };
                let verdict =
                    Answer::Text(&amid.bare()).judge(puzzle, options, strictness, meter)?;
                return Ok(match (verdict, amid.extra_text()) {
                    (Verdict::Right, Some(text)) => Verdict::ExtraText(text),
                    (verdict, _) => verdict,
                });
            }
            Answer::Text(given) => given,
        };
        let best = match puzzle.find_answer(options, meter) {
            Ok(best) => best,
            Err(limit) => {
                return match puzzle.claimed_cost(options, given) {
                    Ok(claimed) => super::bounds::judge::<P>(claimed, options, meter, limit),
                    Err(fault) => Ok(Verdict::Wrong(fault)),
                };
            }
        };
        let outcome = best.as_ref().map_or(Outcome::Unsolvable, Outcome::Solved);
        let write_best = |out: &mut Comparer<'_>| puzzle.write_answer(options, outcome, out);
        if Comparer::of(given, Strictness::default(), write_best).is_equal() {
            return Ok(Verdict::Right);
        }
        // The given route is kept for as long as it may be a best one.
        let _given = meter.hold(best.as_ref().map_or(0, |best| size_of_val(&best.moves[..])))?;
        Ok(puzzle.judge(options, best.as_ref(), given, strictness))
    }
}
