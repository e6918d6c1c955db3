//! Causes that an experiment shows, as against the [mistakes](crate::mistake) that are guessed.
//!
//! | Cause | Is shown by |
//! | --- | --- |
//! | Extra text | The answers are right once a prompt, a label or a unit is taken away |
//! | An earlier case | The failing case is right when it is sent alone |
//! | A crash | The line that a checked build or the language's runtime gives |
//! | Slowness | The program's time, beside the number of states that there are to search |

mod crash;

use grid_core::dijkstra;
use grid_core::text::{counted, grouped, printable, quoted};
use serde::{Deserialize, Serialize};

use crate::Judge;
use crate::check::{Referee, Review, Verdict};
pub use crash::split_at_crash;

/// After a crash, each case is sent alone if there are no more than these.
const MOST_SENT_ALONE: usize = 3;

/// Why a program failed on one input.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Cause {
    /// Which experiment shows it.
    pub kind: CauseKind,
    /// What was shown, in sentences. Any text that it quotes is safe to print.
    pub description: String,
}

/// The kinds of cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum CauseKind {
    /// The case is right when it is sent alone.
    EarlierCase,
    /// The answers are right, but for text round them.
    ExtraText,
    /// The program stopped at a fault, or does so in a checked build.
    Crash,
    /// The program ran out of time.
    Slow,
}

/// What was seen of a run that failed.
#[derive(Clone, Copy)]
pub enum Observed<'o> {
    /// It ended, with an output that is at fault.
    Output(&'o Review<'o>),
    /// It crashed.
    Crash {
        /// How, as a clause: `it crashed (exit status: 1)`.
        ending: &'o str,
        /// Its standard error.
        stderr: &'o str,
    },
    /// It was stopped, as this clause says: `it was still running after 2 s of CPU time`.
    Slow(&'o str),
}

/// The further runs of a program that whoever holds it can make.
pub struct Experiments<'e> {
    /// Whether the case at this index is answered rightly alone, though the whole input fails again.
    pub passes_alone: &'e dyn Fn(usize) -> bool,
    /// The line at which a checked build stops on the same input, and why, as a sentence.
    pub checked_build: &'e dyn Fn() -> Option<String>,
}

impl Cause {
    /// The cause of what was `observed` on the input of these `cases`, if one can be shown.
    pub fn find<P: Judge>(
        referee: &Referee<'_, P>,
        cases: &[P],
        observed: Observed<'_>,
        experiments: &Experiments<'_>,
    ) -> Option<Self> {
        let of_a_crash = |description| Self { kind: CauseKind::Crash, description };
        let checked_build =
            || (experiments.checked_build)().map(|line| of_a_crash(printable(&line).into_owned()));
        match observed {
            Observed::Output(review) => {
                let first = review.faults().next().filter(|&index| index > 0);
                Self::extra_text(review)
                    .or_else(|| {
                        let index = first.filter(|&it| (experiments.passes_alone)(it))?;
                        Some(Self::earlier_case::<P>(index, review.stops_in == Some(index)))
                    })
                    .or_else(checked_build)
            }
            Observed::Crash { ending, stderr } => {
                let is_of_several = (2..=MOST_SENT_ALONE).contains(&cases.len());
                let each_passes =
                    || is_of_several && (0..cases.len()).all(experiments.passes_alone);
                checked_build()
                    .or_else(|| crash::described(stderr).map(of_a_crash))
                    .or_else(|| {
                        each_passes().then(|| Self::earlier_case::<P>(cases.len() - 1, false))
                    })
                    .or_else(|| {
                        Some(of_a_crash(format!("{}, and named no line.", capitalised(ending))))
                    })
            }
            Observed::Slow(ending) => Some(Self::slow(referee, cases, ending)),
        }
    }

    /// The cause that one `verdict` shows by itself.
    pub fn of_verdict(verdict: &Verdict) -> Option<Self> {
        let Verdict::ExtraText(text) = verdict else { return None };
        let description =
            format!("The answer is right without the extra text {text}. {NO_EXTRA_TEXT}");
        Some(Self { kind: CauseKind::ExtraText, description })
    }

    /// The cause that a line of `surplus` output shows, after answers that are all right. A line of
    /// digits alone is one answer too many, and not a remark.
    pub fn of_surplus(surplus: &str) -> Option<Self> {
        let is_a_remark = surplus.contains(char::is_alphabetic);
        is_a_remark.then(|| Self::of_extra_text(&quoted(surplus)))
    }

    fn extra_text(review: &Review<'_>) -> Option<Self> {
        let mut first = None;
        for judged in &review.judged {
            match &judged.verdict {
                Verdict::Right => {}
                Verdict::ExtraText(text) => first = first.or(Some(text)),
                _ => return None,
            }
        }
        first.map(|text| Self::of_extra_text(text)).or_else(|| Self::of_surplus(review.surplus?))
    }

    fn of_extra_text(text: &str) -> Self {
        let description = format!(
            "The answers to this input are right without the extra text {text}. {NO_EXTRA_TEXT}"
        );
        Self { kind: CauseKind::ExtraText, description }
    }

    /// The cause of a wrong answer to the case at `index`, which has been right when it was sent alone.
    /// The output `stops` there, or else goes on.
    pub fn earlier_case<P: Judge>(index: usize, stops: bool) -> Self {
        let noun = P::NOUN;
        let reason = match index {
            _ if stops => format!("the program stops too soon in an input of several {noun}s"),
            1 => format!("something is left over from {noun} 1"),
            2..100 => format!("something is left over from an earlier {noun}"),
            _ => format!(
                "something is left over from an earlier {noun}, or there is no room for so many"
            ),
        };
        let description = format!(
            "{} {} is right when it is sent alone, so {reason}.",
            capitalised(noun),
            index + 1
        );
        Self { kind: CauseKind::EarlierCase, description }
    }

    fn slow<P: Judge>(referee: &Referee<'_, P>, cases: &[P], ending: &str) -> Self {
        let states: u64 = cases.iter().map(|case| referee.plain_states(case)).sum();
        let description = format!(
            "{}, on {} in which a plain search visits {} {}.",
            capitalised(ending),
            counted(cases.len(), P::NOUN),
            grouped(states),
            if states == 1 { "state" } else { "states" },
        );
        Self { kind: CauseKind::Slow, description }
    }
}

const NO_EXTRA_TEXT: &str = "A judge wants no prompt, label or unit.";

impl<P: Judge> Referee<'_, P> {
    /// The states that a plain search of `case` visits before it ends: the work of a student's program.
    pub fn plain_states(&self, case: &P) -> u64 {
        let moves = |state: &P::State| dijkstra::moves_by_rules(case, self.options, state);
        // A program that searches from one start does not visit the states of each.
        let start = || case.starts(self.options).into_iter().take(1);
        self.budget
            .search(|meter| dijkstra::search(start(), moves, |it| case.is_goal(it), meter))
            .stats
            .states
    }
}

fn capitalised(words: &str) -> String {
    let mut characters = words.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
