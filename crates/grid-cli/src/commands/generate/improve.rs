//! `generate --improve`: a designer's own puzzles, changed as little as will meet the request.

use std::fmt::Display;
use std::path::Path;

use grid_core::text::counted;
use grid_core::{Cost, Limit};
use grid_lab::generate::{Candidate, Spec, improve};
use grid_lab::{Deadline, Generate};
use grid_view::walkthrough;

use super::{Deliver, Job, Made, Shortfall, Test, numbered, show_progress};
use crate::App;
use crate::input::{CaseStream, reread};
use crate::output::screen::Screen;
use crate::output::{Failure, Status, console};
use crate::process::signals;

/// The most changes that are listed in words. JSON has them all.
const LISTED: usize = 30;

impl<P: App + Generate> Job<'_, P> {
    pub(super) fn improve(&self, path: &Path, deliver: Deliver<'_, P>) -> Result<(), Failure> {
        let input = self.context.open(path)?;
        let text = input.text()?;
        let only = self.context.only_case;
        let count = CaseStream::<P>::new(&input, &text, only).finish_for("improve")?;
        let skipped = only.map_or(0, |only| only.get() - 1);
        for (number, puzzle) in (1..=count).zip(reread::<P>(&text)).skip(skipped) {
            // Each case gets an equal share of the time that is left.
            let share = self.deadline.time_left().div_f64((count + 1 - number) as f64);
            show_progress(&self.deadline, &|| format!("improving case {number}"));
            let test = self.improved(number, count, puzzle, &self.deadline.within(share));
            if deliver(test).is_break() {
                break;
            } else if signals::has_come() {
                let _ = deliver(Err(Shortfall::Late(String::new())));
                break;
            }
        }
        Ok(())
    }

    /// The test of the better puzzle, or else of `puzzle` as it is. It says what came of the search.
    fn improved(&self, number: usize, count: usize, puzzle: P, deadline: &Deadline) -> Made<P> {
        let name = numbered(number - 1, count);
        let test = |puzzle, needs_answer| Test::new(self.context, name, vec![puzzle], needs_answer);
        let title = walkthrough::title(number, &puzzle);
        let leave = |reason: &dyn Display, status| {
            console::warning(format_args!("{title}: left as it is; {reason}"));
            self.context.printer.raise(status);
        };

        let mut budget = deadline.budget();
        if let Some(limit) = self.context.time_limit {
            budget = budget.time(limit);
        }
        let before = match puzzle.least_cost(self.spec.options, &budget).outcome.into_result() {
            Ok(cost) => cost,
            Err(limit) => {
                match limit {
                    Limit::Stopped if signals::has_come() => {
                        leave(&"it had not been solved yet", Status::No);
                    }
                    Limit::Stopped => leave(&"the time ran out before it was solved", Status::No),
                    _ => leave(&format_args!("solving it reached {limit}"), Status::GaveUp),
                }
                return test(puzzle, false);
            }
        };
        let spec = self.spec_for(before);
        let found = improve(&puzzle, &spec, deadline);
        if self.deadline.has_passed() {
            self.context.begin_overtime(spec.request.duration);
        }
        match found {
            Ok(Candidate { puzzle: better, cost, .. }) => {
                let changes = better.changes_from(&puzzle);
                self.show_changes(&title, &changes, before, cost);
                Ok(Test { changes: Some(changes), ..test(better, self.needs_answers)? })
            }
            Err(nearest) => {
                leave(&spec.out_of_time(nearest.as_ref()), Status::No);
                test(puzzle, self.needs_answers)
            }
        }
    }

    fn show_changes(
        &self,
        title: &str,
        changes: &[String],
        before: Option<Cost>,
        after: Option<Cost>,
    ) {
        let before = self.cost_in_words(before);
        let after = self.cost_in_words(after);
        if changes.is_empty() {
            console::note(format_args!("{title}: it meets the request as it is, with {after}"));
        } else {
            let count = counted(changes.len(), "change");
            console::note(format_args!("{title}: {count}, from {before} to {after}"));
        }
        let mut list = Screen::default();
        changes.iter().take(LISTED).for_each(|change| list.item(change));
        if changes.len() > LISTED {
            list.item(&format!("and {} more", changes.len() - LISTED));
        }
        list.show();
    }

    /// With no request, a puzzle is made unique and tight. With no bounds, it is made no easier than
    /// its `cost`.
    fn spec_for(&self, cost: Option<Cost>) -> Spec<P> {
        let mut spec = Spec::new(P::Style::default(), self.spec.options, self.spec.request.clone());
        let request = &mut spec.request;
        if request.min_cost.is_none() && request.max_cost.is_none() {
            request.min_cost = cost;
            if !request.unique && !request.tight && !request.tricky {
                request.unique = true;
                request.tight = true;
            }
        }
        spec
    }
}
