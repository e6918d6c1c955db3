//! Whether a file is legal contest input, to the letter.

use std::num::NonZeroUsize;

use grid_core::text::{Departures, Diagnostic, Kind, Locator, Span, Text, Unreadable};
use grid_core::{Budget, CaseReader, Outcome, Report};

use super::{Contest, Task};

/// Violations of one kind that are listed. The rest are counted, so that one habit in a huge file
/// does not fill the memory.
const LISTED_OF_A_KIND: usize = 1000;
const BREACH: Kind = Kind::quiet("broken promise");

/// One way in which a file is not legal.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Violation {
    /// The line, counted from 1.
    pub line: usize,
    /// The column, in characters, counted from 1.
    pub column: usize,
    /// The cause.
    pub message: String,
}

/// What is to be said of one file.
#[derive(Clone, Debug, Default)]
pub struct Validation {
    /// How many cases were examined.
    pub cases: usize,
    /// The first violations of each kind, in the order of their places.
    pub violations: Vec<Violation>,
    /// How many more there are.
    pub unlisted: usize,
    /// Whether a search gave up, so that there may be others.
    pub gave_up: bool,
}

impl Validation {
    /// The verdict on a file that is not even text.
    pub fn of_unreadable(cause: Unreadable) -> Self {
        let violation = Violation { line: 1, column: 1, message: cause.to_string() };
        Self { violations: vec![violation], ..Self::default() }
    }

    /// Whether the file is legal, if that was decided.
    pub fn is_valid(&self) -> Option<bool> {
        match (self.violations.is_empty(), self.gave_up) {
            (true, true) => None,
            (is_valid, _) => Some(is_valid),
        }
    }
}

/// Why a file gets no verdict.
#[derive(Clone, Debug)]
pub enum NoVerdict {
    /// The case that was asked for is not in the file.
    NoSuchCase {
        /// The case that was asked for.
        wanted: NonZeroUsize,
        /// How many the file holds.
        cases: usize,
    },
    /// A case is too large to hold.
    LackOfMemory(Diagnostic),
}

/// Holds files to the contest's letter.
pub struct Validator<'v, P: Contest> {
    /// The rules.
    pub options: P::Options,
    /// The task that the files are for.
    pub task: Option<Task>,
    /// The limits on each case's search.
    pub budget: &'v Budget,
}

impl<P: Contest> Validator<'_, P> {
    /// Examines `text`, or `only` one of its cases. `on_search` is told each case's number and the
    /// work that it took.
    pub fn validate(
        &self,
        text: &Text<'_>,
        only: Option<NonZeroUsize>,
        on_search: &mut dyn FnMut(usize, &Report<Vec<Diagnostic>>),
    ) -> Result<Validation, NoVerdict> {
        let mut reader = P::reader(text);
        let mut departures = Departures::all(LISTED_OF_A_KIND);
        let mut validation = Validation::default();
        let mut cases_read = 0;
        let mut chosen_span = None;
        let fault = loop {
            let case = match reader.next_case(&mut departures) {
                Ok(Some(case)) => case,
                Ok(None) => break None,
                Err(fault) if fault.is_lack_of_memory => {
                    return Err(NoVerdict::LackOfMemory(*fault));
                }
                Err(fault) => break Some(*fault),
            };
            cases_read += 1;
            match only {
                Some(only) if only.get() == cases_read => chosen_span = Some(case.span.clone()),
                Some(_) => continue,
                None => {}
            }
            let report = self.budget.search(|meter| {
                let span = case.span.clone();
                case.puzzle.breaches(self.options, self.task, text.bytes(), span, meter).map(Some)
            });
            on_search(cases_read, &report);
            let Outcome::Solved(breaches) = report.outcome else {
                validation.gave_up = true;
                continue;
            };
            for breach in breaches {
                departures.add(BREACH, || breach);
            }
        };
        if let Some(wanted) = only
            && chosen_span.is_none()
            && fault.is_none()
        {
            return Err(NoVerdict::NoSuchCase { wanted, cases: cases_read });
        }
        validation.cases = if chosen_span.is_some() { 1 } else { cases_read };
        validation.unlisted = departures.omitted().map(|(_, count)| count).sum();
        let mut found = Vec::from_iter(departures.take().into_iter().map(|one| one.diagnostic));
        found.extend(fault);
        validation.violations = located(text, found, chosen_span);
        Ok(validation)
    }

    /// Whether `cases`, written as a file, are legal.
    pub fn is_legal(&self, cases: &[P]) -> Option<bool> {
        let file = P::write_file(cases);
        let Ok(text) = Text::decode(file.as_bytes()) else { return Some(false) };
        self.validate(&text, None, &mut |_, _| {}).ok()?.is_valid()
    }
}

/// Gives a line and a column to each of `found` that lies `within` a span.
fn located(text: &Text<'_>, mut found: Vec<Diagnostic>, within: Option<Span>) -> Vec<Violation> {
    if let Some(span) = within {
        found.retain(|diagnostic| (span.start..=span.end).contains(&diagnostic.span.start));
    }
    let mut locator = Locator::new(text.bytes());
    let locate = |Diagnostic { span, message, .. }| {
        let place = locator.locate(span.start);
        Violation { line: place.line, column: place.column, message }
    };
    found.into_iter().map(locate).collect()
}
