//! Judging someone's answers, in the judge's format or in JSON.

pub mod cost;
mod json;

use grid_core::text::quoted;
use grid_core::{Budget, Limit, Outcome, Stats};

use crate::Judge;
use json::Claim;

/// What is to be said of one answer. Any of the output that it quotes is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is right.
    Right,
    /// It is right, but not written as the judge wants.
    Misformatted(String),
    /// It is wrong.
    Wrong(String),
    /// There is none.
    Missing,
    /// The true answer could not be found within a limit.
    Undecided(Limit),
}

impl Verdict {
    /// Whether the answer is known to be at fault.
    pub fn is_fault(&self) -> bool {
        !matches!(self, Verdict::Right | Verdict::Undecided(_))
    }

    /// Says where `given`, which is right in substance, first differs from `wanted`.
    pub fn misformatted(wanted: &str, given: &str) -> Self {
        let same = wanted.char_indices().zip(given.chars()).take_while(|&((_, a), b)| a == b);
        let at = same.last().map_or(0, |((at, c), _)| at + c.len_utf8());
        let describe = |rest: &str| match rest.chars().next() {
            None => "the end of the answer".to_owned(),
            Some('\n') => "a line break".to_owned(),
            Some(' ') => "a space".to_owned(),
            Some(_) => quoted(rest.split(['\n', ' ']).next().unwrap_or(rest).as_bytes()),
        };
        let before = &wanted[..at];
        let (line, column) = (
            before.split('\n').count(),
            before.chars().rev().take_while(|&c| c != '\n').count() + 1,
        );
        let (wanted, given) = (describe(&wanted[at..]), describe(&given[at..]));
        Verdict::Misformatted(format!(
            "expected {wanted}, found {given} (line {line} of this answer, column {column})"
        ))
    }
}

/// Someone's output for a file of cases, cut into an answer for each.
#[derive(Debug)]
pub struct Submission {
    answers: Vec<Answer>,
    /// A description of what follows the last answer, if anything does.
    pub surplus: Option<String>,
}

#[derive(Debug)]
enum Answer {
    Missing,
    Text(String),
    Json(Result<Claim, String>),
}

impl Submission {
    /// Reads `output`, which is JSON if its first line is a JSON object. The kind of line end is not
    /// held against it, nor is a missing last one. `first` is the number of the first of `cases`.
    pub fn new<P: Judge>(cases: &[P], first: usize, output: &str) -> Self {
        let mut output = output.replace("\r\n", "\n");
        if !output.is_empty() && !output.ends_with('\n') {
            output.push('\n');
        }
        let (answers, surplus) = json::split(cases.len(), first, &output).unwrap_or_else(|| {
            let (parts, rest) = P::split_output(cases, &output);
            let answer = |part: &str| {
                if part.trim().is_empty() { Answer::Missing } else { Answer::Text(part.to_owned()) }
            };
            (parts.into_iter().map(answer).collect(), rest.trim_start().lines().next())
        });
        let surplus = surplus
            .map(|line| format!("more output than there are cases: {}", quoted(line.as_bytes())));
        Self { answers, surplus }
    }

    /// Solves case number `index`, counted from 0, and judges the answer to it.
    pub fn judge<P: Judge>(
        &self,
        index: usize,
        puzzle: &P,
        options: P::Options,
        budget: &Budget,
    ) -> (Verdict, Stats) {
        let report = budget.search(|meter| {
            Ok(Some(match &self.answers[index] {
                Answer::Missing => Verdict::Missing,
                Answer::Json(Err(fault)) => Verdict::Wrong(fault.clone()),
                Answer::Json(Ok(claim)) => {
                    claim.judge(puzzle, options, puzzle.find_cost(options, meter)?)
                }
                Answer::Text(given) => {
                    let best = puzzle.find_answer(options, meter)?;
                    let wanted = puzzle.answer_text(
                        options,
                        best.as_ref().map_or(Outcome::Unsolvable, Outcome::Solved),
                    );
                    if wanted == *given {
                        Verdict::Right
                    } else {
                        puzzle.judge(options, best.as_ref(), given)
                    }
                }
            }))
        });
        (
            report
                .outcome
                .into_result()
                .map_or_else(Verdict::Undecided, |verdict| verdict.unwrap_or(Verdict::Missing)),
            report.stats,
        )
    }
}
