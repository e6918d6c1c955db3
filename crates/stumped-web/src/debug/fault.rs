//! The case that a program gets wrong, as the page shows it.

use grid_core::text::printable;
use grid_lab::check::{Referee, Review, Verdict};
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
    pub(super) input: String,
    expected: String,
    got: String,
    /// Its number, its verdict and the reason.
    detail: String,
    pub(super) is_of_format: bool,
    /// Whether other cases came before it, which may have left something behind.
    pub(super) has_forerunners: bool,
    /// Its index in its file.
    #[serde(default)]
    pub(super) index: usize,
    /// Whether the output stops in it or before it.
    #[serde(default)]
    pub(super) is_missing: bool,
}

impl Fault {
    /// The index of the smallest of `cases` that the `review` finds at fault. A case whose answer is
    /// right but for extra text is taken only if there is no other.
    pub(super) fn smallest<P: Shipped>(cases: &[P], review: &Review<'_>) -> Option<usize> {
        let has_extra_text =
            |index: usize| matches!(review.judged[index].verdict, Verdict::ExtraText(_));
        review.faults().min_by_key(|&index| (has_extra_text(index), cases[index].size().area()))
    }

    /// The fault that the `review` finds in the case at `index`.
    pub(super) fn at<P: Shipped>(
        index: usize,
        cases: &[P],
        review: &Review<'_>,
        referee: &Referee<'_, P>,
    ) -> Self {
        let (case, judged) = (&cases[index], &review.judged[index]);
        let report = referee.budget.search(|meter| case.find_answer(referee.options, meter));
        Self {
            cells: case.size().area(),
            text: case::text(case),
            input: P::write_file(std::slice::from_ref(case)),
            expected: shown(&case.answer_text(referee.options, report.outcome.as_ref())),
            got: shown(&judged.answer.printed()),
            detail: format!("{}.", judged.verdict.of_case(index + 1).replacen('c', "C", 1)),
            is_of_format: matches!(judged.verdict, Verdict::Misformatted(_)),
            has_forerunners: index > 0,
            index,
            is_missing: review.stops_in == Some(index),
        }
    }
}

fn shown(text: &str) -> String {
    let start = String::from_iter(text.chars().take(MOST_CHARACTERS));
    Vec::from_iter(start.split('\n').map(printable)).join("\n")
}
