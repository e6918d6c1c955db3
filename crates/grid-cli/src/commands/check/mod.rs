//! `check`: a verdict on each of someone's answers.

mod icpc;

use std::path::{Path, PathBuf};

use clap::Args;
use grid_core::Limit;
use grid_lab::cause::Cause;
use grid_lab::check::{Answer, Strictness, Submission, Verdict, decode};
use grid_lab::contest::Task;
use serde::Serialize;

use super::Command;
use crate::App;
use crate::args::Judging;
use crate::input::{CaseStream, Numbered, no_such_case, read_whole, reread, warn_of_no_cases};
use crate::output::{Buffer, Failure, Purpose, Status, json, progress};
use crate::work::{self, Context};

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
    let referee = context.referee(strictness);
    let answers_to_all =
        || referee.answers(&submission, 1, count, || reread::<P>(&text)).map_err(out_of_order);
    let check = |number: usize, puzzle: &P, answer: Answer<'_>, out: &mut Buffer<'_>| {
        let judged = progress::of_case(number, || referee.judge(puzzle, answer));
        out.tally().add_judging(&judged);
        let verdict = judged.verdict;
        if verdict.is_fault() {
            out.tally().raise(Status::No);
        }
        if context.wants_json {
            let name = verdict.name().replace(' ', "-");
            let line = Line {
                case: Some(number),
                verdict: name,
                detail: verdict.detail(),
                cause: Cause::of_verdict(&verdict),
            };
            json::line(out, &line);
        } else {
            out.line(&verdict.of_case(number));
        }
    };
    let mut out = Buffer::new(&context.printer);
    let surplus = if let Some(only) = context.only_case {
        let number = only.get();
        if number > count {
            return Err(no_such_case(&input.name, only, count, P::NOUN));
        }
        // The output may answer just this case, as `solve --case` does, or else the whole file.
        let puzzle = reread::<P>(&text).nth(number - 1).ok_or("the input has changed")?;
        let answers = referee.answers(&submission, number, 1, || std::iter::once(&puzzle));
        let mut answers = answers.map_err(out_of_order)?;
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
        check(number, &puzzle, answer, &mut out);
        out.print();
        answers.surplus().map(str::to_owned)
    } else {
        let mut answers = answers_to_all()?;
        let cases = (1..).zip(reread::<P>(&text));
        let cases =
            cases.map(|(number, puzzle)| (Numbered { number, puzzle }, answers.next_answer()));
        let check = |(case, answer): &(Numbered<P>, Answer<'_>), out: &mut Buffer<'_>| {
            check(case.number, &case.puzzle, *answer, out);
        };
        work::share_out(context.limits, &context.printer, cases, |(case, _)| &case.puzzle, &check);
        answers.surplus().map(str::to_owned)
    };
    if count == 0 {
        warn_of_no_cases(&input, P::NOUN);
    }
    if let Some(surplus) = surplus.filter(|_| !context.printer.wants_no_more()) {
        let detail = Verdict::of_surplus(&surplus);
        if context.wants_json {
            let cause = Cause::of_surplus(&surplus)
                .filter(|_| context.printer.total().status == Status::Done);
            json::line(
                &mut out,
                &Line { case: None, verdict: "surplus".to_owned(), detail: Some(detail), cause },
            );
        } else {
            out.line(&format!("surplus: {detail}"));
        }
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

/// The failure of answers in JSON whose cases could not be found within a `limit`.
pub(super) fn out_of_order(limit: Limit) -> Failure {
    format!("the answers are too far out of order to be matched within {limit}").into()
}

#[derive(Serialize)]
struct Line {
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<usize>,
    verdict: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<Cause>,
}
