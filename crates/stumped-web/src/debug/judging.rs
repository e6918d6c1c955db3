//! Judging one output as `check` does, and finding the smallest case that it gets wrong.

use grid_core::Budget;
use grid_core::text::{counted, printable};
use grid_lab::Deadline;
use grid_lab::check::{Answer, Strictness, Submission, Verdict};
use serde::{Deserialize, Serialize};
use stumped_puzzles::Shipped;

use crate::case;

/// No more of an answer than this is shown.
const MOST_CHARACTERS: usize = 4000;

/// A case that was answered wrongly.
#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Fault {
    pub(super) cells: usize,
    /// The text of the case.
    pub(super) text: String,
    /// An input file of it alone.
    input: String,
    expected: String,
    got: String,
    /// Its number, its verdict and the reason.
    detail: String,
    is_of_format: bool,
    /// Whether other cases came before it, which may have left something behind.
    has_forerunners: bool,
}

pub(super) struct Judged {
    pub(super) summary: String,
    pub(super) is_right: bool,
    pub(super) smallest: Option<Fault>,
}

pub(super) fn judge<P: Shipped>(
    cases: &[P],
    output: &Submission,
    strictness: Strictness,
    budget: &Budget,
    deadline: &Deadline,
) -> Result<Judged, String> {
    if cases.is_empty() {
        return Err(format!("The input has no {}.", P::NOUN));
    }
    let options = P::Options::default();
    let too_large = |limit| format!("The output could not be read within {limit}.");
    let mut answers = output.answers_to(cases, deadline).map_err(too_large)?;
    let given = Vec::from_iter(cases.iter().map(|_| answers.next_answer()));
    let answered =
        given.iter().rposition(|it| !matches!(it, Answer::Missing)).map_or(0, |last| last + 1);

    // Where an output is cut short, only the first case that lacks an answer is to blame.
    let verdicts =
        Vec::from_iter(cases.iter().zip(&given).take(answered + 1).map(|(case, answer)| {
            let report =
                budget.search(|meter| answer.judge(case, options, strictness, meter).map(Some));
            report
                .outcome
                .into_result()
                .map_or_else(Verdict::Undecided, |it| it.expect("it has a verdict"))
        }));
    let at_fault = (0..verdicts.len()).filter(|&index| verdicts[index].is_fault());
    let smallest = at_fault.min_by_key(|&index| cases[index].size().area());
    let surplus = answers.surplus();
    Ok(Judged {
        summary: summary::<P>(&verdicts[..answered], cases.len(), surplus.as_deref()),
        is_right: surplus.is_none() && verdicts.iter().all(|verdict| *verdict == Verdict::Right),
        smallest: smallest
            .map(|index| fault(index, &cases[index], given[index], &verdicts[index], budget)),
    })
}

/// `verdicts` are those of the cases that the output reaches, of `count`.
fn summary<P: Shipped>(verdicts: &[Verdict], count: usize, surplus: Option<&str>) -> String {
    let wrong = verdicts.iter().filter(|verdict| verdict.is_fault()).count();
    let undecided =
        verdicts.iter().filter(|verdict| matches!(verdict, Verdict::Undecided(_))).count();
    let right = verdicts.len() - wrong - undecided;
    let mut sentences = vec![match verdicts.len() {
        0 => "There is no answer in that output.".to_owned(),
        1 if right == 1 => "That answer is right.".to_owned(),
        1 if wrong == 1 => "That answer is wrong.".to_owned(),
        all if right == all => format!("All {all} answers are right."),
        all => format!(
            "{right} of {} {} right.",
            counted(all, "answer"),
            if right == 1 { "is" } else { "are" }
        ),
    }];
    if (1..count).contains(&verdicts.len()) {
        let cases = counted(count, P::NOUN);
        sentences
            .push(format!("The output stops short of the {cases}, as if the program had crashed. A crash may lose the last of what was printed, so flush after each answer."));
    }
    if undecided > 0 {
        sentences.push(format!("The solver gave up on {}.", counted(undecided, P::NOUN)));
    }
    sentences.extend(surplus.map(|surplus| format!("There is {surplus}.")));
    sentences.join(" ")
}

fn fault<P: Shipped>(
    index: usize,
    case: &P,
    answer: Answer<'_>,
    verdict: &Verdict,
    budget: &Budget,
) -> Fault {
    let options = P::Options::default();
    let report = budget.search(|meter| case.find_answer(options, meter));
    let got = match answer {
        Answer::Missing => "",
        Answer::Text(text) | Answer::Json(text) => text,
    };
    Fault {
        cells: case.size().area(),
        text: case::text(case),
        input: P::write_file(std::slice::from_ref(case)),
        expected: shown(&case.answer_text(options, report.outcome.as_ref())),
        got: shown(got),
        detail: format!(
            "Case {}: {}: {}.",
            index + 1,
            verdict.name(),
            verdict.detail().unwrap_or_default()
        ),
        is_of_format: matches!(verdict, Verdict::Misformatted(_)),
        has_forerunners: index > 0,
    }
}

fn shown(text: &str) -> String {
    let start = String::from_iter(text.chars().take(MOST_CHARACTERS));
    Vec::from_iter(start.split('\n').map(printable)).join("\n")
}
