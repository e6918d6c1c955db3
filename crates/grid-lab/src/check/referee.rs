//! Judging an output. `check`, `stress`, `grade` and the app all do it here.

use std::borrow::Borrow;

use grid_core::{Budget, Limit, Stats};

use super::{Answer, Answers, Judge, Strictness, Submission, Verdict};
use crate::Deadline;

/// Judges answers under one set of rules and limits.
pub struct Referee<'r, P: Judge> {
    /// The rules.
    pub options: P::Options,
    /// How closely an answer must match.
    pub strictness: Strictness,
    /// For the search of each case.
    pub budget: &'r Budget,
    /// For all other work.
    pub deadline: &'r Deadline,
    /// How many of a case's own bytes count against the budget while it is searched.
    pub claim: Box<dyn Fn(usize) -> usize + Sync + 'r>,
}

/// One answer, and the verdict on it.
#[derive(Clone, Debug)]
pub struct Judged<'t> {
    /// The answer.
    pub answer: Answer<'t>,
    /// The verdict.
    pub verdict: Verdict,
    /// The work of reaching it.
    pub stats: Stats,
}

/// The verdicts on a whole output.
#[derive(Clone, Debug)]
pub struct Review<'t> {
    /// One for each case, up to the one that the output stops in.
    pub judged: Vec<Judged<'t>>,
    /// If the output was cut short, the index of the case that it stops in or before.
    pub stops_in: Option<usize>,
    /// The first line of any output that answers no case.
    pub surplus: Option<&'t str>,
}

impl<'r, P: Judge> Referee<'r, P> {
    /// A referee for the contest's own rules, whose cases are small.
    pub fn new(strictness: Strictness, budget: &'r Budget, deadline: &'r Deadline) -> Self {
        Self {
            options: P::Options::default(),
            strictness,
            budget,
            deadline,
            claim: Box::new(|_| 0),
        }
    }

    /// The answers in `output` to `count` cases, which are numbered from `first`. Each call of `cases`
    /// gives them anew.
    pub fn answers<'t, I: Iterator<Item = impl Borrow<P>> + Send + 't>(
        &self,
        output: &'t Submission,
        first: usize,
        count: usize,
        cases: impl Fn() -> I,
    ) -> Result<Answers<'t>, Limit> {
        output.answers::<P>(
            self.options,
            first,
            count,
            &|| Box::new(cases().map(|it| name_of::<P>(it.borrow()))),
            self.deadline,
        )
    }

    /// Solves `case`, and judges the `answer` to it.
    pub fn judge<'t>(&self, case: &P, answer: Answer<'t>) -> Judged<'t> {
        let report = self.budget.search(|meter| {
            let bytes = (self.claim)(case.bytes());
            let _case = if bytes > 0 { Some(meter.hold(bytes)?) } else { None };
            answer.judge(case, self.options, self.strictness, meter).map(Some)
        });
        let verdict =
            report.outcome.into_result().map(|it| it.expect("every answer gets a verdict"));
        Judged { answer, verdict: verdict.unwrap_or_else(Verdict::Undecided), stats: report.stats }
    }

    /// Judges the next of `answers` for each of `cases`, as the result is wanted.
    pub fn judge_each<'t>(
        &self,
        cases: impl IntoIterator<Item = impl Borrow<P>>,
        answers: &mut Answers<'t>,
    ) -> impl Iterator<Item = Judged<'t>> {
        cases.into_iter().map(|case| self.judge(case.borrow(), answers.next_answer()))
    }

    /// Judges the whole of an `output` for `cases`.
    pub fn review<'t>(&self, cases: &'t [P], output: &'t Submission) -> Result<Review<'t>, Limit> {
        let mut answers = self.answers(output, 1, cases.len(), || cases.iter())?;
        let mut judged = Vec::from_iter(self.judge_each(cases, &mut answers));
        let surplus = answers.surplus();

        let answered =
            judged.iter().rposition(|it| it.verdict != Verdict::Missing).map_or(0, |last| last + 1);
        let is_unfinished = |last: &usize| match judged[*last] {
            Judged { answer: Answer::Text(text), verdict: Verdict::Wrong(_), .. } => {
                let is_cut_mid_line = answered < cases.len() && !output.ends_its_line;
                is_cut_mid_line || (surplus.is_none() && cases[*last].is_unfinished(text))
            }
            _ => false,
        };
        let stops_in = answered
            .checked_sub(1)
            .filter(is_unfinished)
            .or((answered < cases.len()).then_some(answered));
        judged.truncate(stops_in.map_or(cases.len(), |index| index + 1));
        Ok(Review { judged, stops_in, surplus })
    }
}

impl Review<'_> {
    /// The indexes of the cases whose answers are at fault.
    pub fn faults(&self) -> impl Iterator<Item = usize> {
        (0..self.judged.len()).filter(|&index| self.judged[index].verdict.is_fault())
    }

    /// The first thing that is wrong, in words.
    pub fn first_fault(&self) -> Option<String> {
        let of_a_case =
            self.faults().next().map(|index| self.judged[index].verdict.of_case(index + 1));
        of_a_case.or_else(|| self.surplus.map(Verdict::of_surplus))
    }
}

fn name_of<P: Judge>(case: &P) -> String {
    case.given_name().unwrap_or_default().to_owned()
}
