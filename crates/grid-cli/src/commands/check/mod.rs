//! `check`: a verdict on each of someone's answers.

mod icpc;

use std::borrow::Borrow;
use std::path::{Path, PathBuf};

use clap::Args;
use grid_lab::check::{Answer, Answers, Strictness, Submission, Verdict, decode};
use grid_lab::contest::Task;
use serde::Serialize;

use super::Command;
use crate::App;
use crate::args::Judging;
use crate::input::{CaseStream, Numbered, no_such_case, read_whole, reread, warn_of_no_cases};
use crate::output::{Buffer, Failure, Purpose, Status, Tally, json};
use crate::work::{self, Context};

/// The first thing that is wrong with an output.
pub(super) struct Fault {
    pub(super) description: String,
    /// Whether the answer is right, but not written as the judge wants.
    pub(super) is_of_format: bool,
}

#[derive(Args)]
struct Flags {
    /// The puzzles
    input: PathBuf,
    /// The answers to judge, or `-` for standard input. With --icpc, the jury's answers
    output: PathBuf,
    /// Not read, as the true answers are worked out afresh; online-judge-tools passes it. With
    /// --icpc, the folder for feedback
    answer: Option<PathBuf>,
    /// With --icpc, the flags that the package gives its validator
    #[arg(requires = "icpc", value_parser = ["ignore_whitespace", "case_sensitive", "space_change_sensitive"])]
    validator_flags: Vec<String>,
    /// Act as a problem package's output validator: judge standard input, and exit with 42 or 43
    #[arg(long, requires = "answer")]
    icpc: bool,
    #[command(flatten)]
    judging: Judging,
}

pub(crate) fn command<P: App>() -> Command<P> {
    Command::new("check", "Judge someone's answers, given in the judge's format or as JSON", run)
}

fn run<P: App>(context: &mut Context<P>, flags: Flags) -> Result<(), Failure> {
    context.printer.purpose = if flags.icpc { Purpose::IcpcVerdicts } else { Purpose::Verdicts };
    let mut strictness = strictness(&flags.judging, context.task);
    strictness.ignores_whitespace |=
        flags.validator_flags.iter().any(|flag| flag == "ignore_whitespace");
    if flags.icpc {
        return icpc::run(context, &flags, strictness);
    } else if let Some(folder) = flags.answer.as_ref().filter(|path| path.is_dir()) {
        return Err(format!(
            "{} is a folder; to judge standard input as a problem package's validator, add --icpc",
            folder.display()
        )
        .into());
    } else if flags.input == Path::new("-") && flags.output == Path::new("-") {
        return Err("only one of INPUT and OUTPUT can be standard input".into());
    }
    judge_each(context, &flags, strictness)
}

/// Prints a verdict on each chosen case, and on any surplus output.
fn judge_each<P: App>(
    context: &Context<P>,
    flags: &Flags,
    strictness: Strictness,
) -> Result<(), Failure> {
    let input = context.open(&flags.input)?;
    let text = input.text()?;
    // The input is read for its faults and its number of cases, and again as it is judged.
    let count = CaseStream::<P>::new(&input, &text, None).finish()?;
    let submission = read_submission(context, &flags.output)?;
    let answers_to_all = || {
        let names = reread::<P>(&text).map(|puzzle| name_of(&puzzle));
        answers(context, &submission, 1, count, names)
    };
    let check = |(case, answer): &(Numbered<P>, Answer<'_>), out: &mut Buffer<'_>| {
        let verdict = judge(context, strictness, &case.puzzle, *answer, out.tally());
        if verdict.is_fault() {
            out.tally().raise(Status::No);
        }
        write_verdict(context.wants_json, Some(case.number), verdict.name(), verdict.detail(), out);
    };
    let mut out = Buffer::new(&context.printer);
    let surplus = if let Some(only) = context.only_case {
        let number = only.get();
        if number > count {
            return Err(no_such_case(&input.name, only, count, P::NOUN));
        }
        // The output may answer just this case, as `solve --case` does, or else the whole file.
        let puzzle = reread::<P>(&text).nth(number - 1).ok_or("the input has changed")?;
        let name = std::iter::once(name_of(&puzzle));
        let mut answers = answers(context, &submission, number, 1, name)?;
        let mut answer = answers.next_answer();
        if answers.surplus().is_some() {
            answers = answers_to_all()?;
            for other in 1..=count {
                let next = answers.next_answer();
                if other == number {
                    answer = next;
                }
            }
        }
        check(&(Numbered { number, puzzle }, answer), &mut out);
        out.print();
        answers.surplus()
    } else {
        let mut answers = answers_to_all()?;
        let cases = (1..).zip(reread::<P>(&text));
        let cases =
            cases.map(|(number, puzzle)| (Numbered { number, puzzle }, answers.next_answer()));
        work::share_out(context.limits, &context.printer, cases, |(case, _)| &case.puzzle, &check);
        answers.surplus()
    };
    if count == 0 {
        warn_of_no_cases(&input, P::NOUN);
    }
    if surplus.is_some() && !context.printer.wants_no_more() {
        write_verdict(context.wants_json, None, "surplus", surplus, &mut out);
        out.tally().raise(Status::No);
        out.print();
    }
    Ok(())
}

pub(super) fn strictness(flags: &Judging, task: Option<Task>) -> Strictness {
    Strictness {
        ignores_whitespace: flags.ignore_whitespace,
        wants_exact_route: task.is_some_and(|task| task.wants_exact_route),
    }
}

fn read_submission<P: App>(context: &Context<P>, path: &Path) -> Result<Submission, Failure> {
    Ok(Submission::new(decode(read_whole(path, context.limits.room_for_a_case())?)))
}

/// Judges the `answers` to `cases` in turn, until one is at fault.
pub(super) fn first_fault<P: App>(
    context: &Context<P>,
    strictness: Strictness,
    cases: impl Iterator<Item = impl Borrow<P>>,
    mut answers: Answers<'_>,
    tally: &mut Tally,
) -> Option<Fault> {
    for (number, case) in (1..).zip(cases) {
        let answer = answers.next_answer();
        let verdict = judge(context, strictness, case.borrow(), answer, tally);
        if verdict.is_fault() {
            let detail = verdict.detail().unwrap_or_default();
            return Some(Fault {
                description: format!("case {number}: {}: {detail}", verdict.name()),
                is_of_format: matches!(
                    (verdict, answer),
                    (Verdict::Misformatted(_), Answer::Text(_))
                ),
            });
        }
    }
    answers.surplus().map(|description| Fault { description, is_of_format: false })
}

/// Solves a case, and judges the answer to it.
fn judge<P: App>(
    context: &Context<P>,
    strictness: Strictness,
    puzzle: &P,
    answer: Answer<'_>,
    tally: &mut Tally,
) -> Verdict {
    let report = context
        .search(puzzle, |meter| answer.judge(puzzle, context.options, strictness, meter).map(Some));
    tally.count(report.stats);
    match report.outcome.into_result() {
        Ok(verdict) => verdict.expect("every answer gets a verdict"),
        Err(limit) => {
            tally.raise(Status::GaveUp);
            Verdict::Undecided(limit)
        }
    }
}

/// The answers in `submission` to `count` cases, numbered from `first`, that have these `names`.
pub(super) fn answers<'t, P: App>(
    context: &Context<P>,
    submission: &'t Submission,
    first: usize,
    count: usize,
    names: impl Iterator<Item = String> + Send + 't,
) -> Result<Answers<'t>, Failure> {
    submission
        .answers::<P>(context.options, first, count, Box::new(names), &context.deadline)
        .map_err(|limit| {
            format!("the answers are too far out of order to be matched within {limit}").into()
        })
}

pub(super) fn name_of<P: App>(puzzle: &P) -> String {
    puzzle.given_name().unwrap_or_default().to_owned()
}

#[derive(Serialize)]
struct Line {
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<usize>,
    verdict: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<String>,
}

fn write_verdict(
    wants_json: bool,
    case: Option<usize>,
    name: &str,
    detail: Option<String>,
    out: &mut Buffer<'_>,
) {
    if wants_json {
        json::line(out, &Line { case, verdict: name.replace(' ', "-"), detail });
    } else {
        let case = case.map(|case| format!("case {case}: ")).unwrap_or_default();
        let detail = detail.map(|detail| format!(": {detail}")).unwrap_or_default();
        out.line(&format!("{case}{name}{detail}"));
    }
}
