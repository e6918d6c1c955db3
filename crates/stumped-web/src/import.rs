//! Files that the user pastes or drops, read as the programs read them.

use std::mem;
use std::sync::{Arc, Mutex};

use grid_core::text::{Departures, Text, counted, printable};
use grid_core::threads::lock;
use grid_core::{CaseReader, Outcome};
use grid_lab::snippet::{Severity, Source};
use grid_view::walkthrough;
use serde::{Deserialize, Serialize};
use stumped_puzzles::Shipped;

use crate::budget::{self, MEMORY_BYTES};
use crate::case::faithful_text;

/// This many cases of a file can be chosen from, if their texts are no more than this in all.
const MOST_LISTED_CASES: usize = 2000;
const MOST_LISTED_BYTES: usize = 16 << 20;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reading {
    /// The first cases.
    cases: Vec<ListedCase>,
    /// How many there are before any fault.
    count: usize,
    warnings: String,
    error: Option<String>,
    /// The share of the characters that the rows of this puzzle could hold, from 0 to 1.
    likeness: f32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedCase {
    title: String,
    /// Its text, or why it cannot be shown.
    text: Result<String, String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Limits {
    /// In bytes.
    #[cfg_attr(test, ts(optional))]
    memory: Option<usize>,
}

fn decode(file: &[u8]) -> Result<Text<'_>, String> {
    let text = Text::decode(file).map_err(|cause| format!("The file cannot be read: {cause}."))?;
    Ok(text.with_room(MEMORY_BYTES))
}

pub(crate) fn read<P: Shipped>(name: &str, file: &[u8]) -> Result<Reading, String> {
    let text = decode(file)?;
    let name = printable(name);
    let mut source = Source::new(&name, text.bytes());
    let mut departures = Departures::warnings(Source::SHOWN_OF_A_KIND);
    let mut reader = P::reader(&text);
    let mut listed = Vec::new();
    let mut listed_bytes = 0;
    let mut count = 0;
    let fault = loop {
        let puzzle = match reader.next_case(&mut departures) {
            Ok(Some(case)) => case.puzzle,
            end => break end.err(),
        };
        count += 1;
        if count <= MOST_LISTED_CASES && listed_bytes <= MOST_LISTED_BYTES {
            let text = faithful_text(&puzzle);
            listed_bytes += text.as_ref().map_or(0, String::len);
            listed.push(ListedCase { title: walkthrough::title(count, &puzzle), text });
        }
    };
    let mut warnings = Vec::new();
    for departure in departures.take() {
        warnings.push(source.render(Severity::Warning, &departure.diagnostic));
    }
    for (kind, count) in departures.omitted() {
        warnings.push(format!("warning: {}", source.summary(kind, count)));
    }
    let error = fault.map(|fault| source.render(Severity::Error, &fault));
    let likeness = likeness::<P>(text.bytes());
    Ok(Reading { cases: listed, count, warnings: warnings.join("\n"), error, likeness })
}

/// The first line is left out, since it is a header in every puzzle.
fn likeness<P: Shipped>(text: &[u8]) -> f32 {
    const SAMPLE_BYTES: usize = 10_000;
    let body = text.trim_ascii_start().iter().skip_while(|&&byte| byte != b'\n');
    let marks = body.take(SAMPLE_BYTES).filter(|byte| !byte.is_ascii_whitespace());
    let fitting = marks.clone().filter(|byte| P::ROW_CHARS.as_bytes().contains(byte));
    fitting.count() as f32 / marks.count().max(1) as f32
}

/// What the program prints for some cases.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Answered {
    text: String,
    count: usize,
    /// How many of the answers are `?`.
    given_up: usize,
}

/// Answers a file, up to any fault. The answers are handed over as they come, and the last of them
/// are returned.
pub(crate) fn answers<P: Shipped>(
    file: &[u8],
    options: P::Options,
    limits: Limits,
) -> Result<Answered, String> {
    let text = decode(file)?;
    let mut reader = P::reader(&text);
    let mut departures = Departures::ignored();
    let pending = Arc::new(Mutex::new(Answered::default()));
    let hand_over = {
        let pending = Arc::clone(&pending);
        move || budget::hand_over(&mem::take(&mut *lock(&pending)))
    };
    let budget = budget::reporting({
        let hand_over = hand_over.clone();
        move |_| hand_over()
    });
    let budget = budget.memory(limits.memory.unwrap_or(MEMORY_BYTES));
    let mut count = 0;
    while let Ok(Some(case)) = reader.next_case(&mut departures) {
        let outcome = budget.search(|meter| case.puzzle.find_answer(options, meter)).outcome;
        lock(&pending).add(&case.puzzle.answer_text(options, outcome.as_ref()), &outcome);
        count += 1;
        budget::report(|| {
            hand_over();
            format!("{} answered", counted(count, P::NOUN))
        });
    }
    Ok(mem::take(&mut *lock(&pending)))
}

impl Answered {
    fn add<T>(&mut self, text: &str, outcome: &Outcome<T>) {
        self.text += text;
        self.count += 1;
        self.given_up += usize::from(matches!(outcome, Outcome::GaveUp { .. }));
    }
}
