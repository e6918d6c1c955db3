//! Files that the user pastes or drops, read as the programs read them.

use grid_core::text::{Departures, Text, counted, printable};
use grid_core::{Budget, CaseReader};
use grid_lab::snippet::{Severity, Source};
use grid_view::story;
use serde_json::json;

use crate::puzzle::Puzzle;
use crate::searching::{self, MEMORY_BYTES, Reporter};
use crate::subject::faithful_text;
use crate::{OnProgress, Reply};

/// So many cases of a file can be chosen from, if their texts are no more than this in all.
const MOST_LISTED_CASES: usize = 2000;
const MOST_LISTED_BYTES: usize = 16 << 20;

fn decode(file: &[u8]) -> Result<Text<'_>, String> {
    let text = Text::decode(file).map_err(|cause| format!("The file cannot be read: {cause}."))?;
    Ok(text.with_room(MEMORY_BYTES))
}

/// The first cases of a file, how many it has before any fault, and the messages about it.
pub(crate) fn cases<P: Puzzle>(name: &str, file: &[u8]) -> Reply {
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
            let title = story::title(count, &puzzle);
            listed.push(json!({ "title": title, "text": text.as_ref().ok(), "refusal": text.as_ref().err() }));
        }
    };
    let mut messages = Vec::new();
    for departure in departures.take() {
        messages.push(source.render(Severity::Warning, &departure.diagnostic));
    }
    for (kind, count) in departures.omitted() {
        messages.push(format!("warning: {}", source.summary(kind, count)));
    }
    messages.extend(fault.as_ref().map(|fault| source.render(Severity::Error, fault)));
    let messages = messages.join("\n");
    Ok(
        json!({ "cases": listed, "count": count, "messages": messages, "hasFault": fault.is_some() }),
    )
}

/// What the program prints for a file, up to any fault, within so much `memory`.
pub(crate) fn answers<P: Puzzle>(
    file: &[u8],
    options: P::Options,
    memory: Option<usize>,
    on_progress: OnProgress,
) -> Reply {
    let text = decode(file)?;
    let mut reader = P::reader(&text);
    let mut departures = Departures::ignored();
    let budget: Budget =
        searching::budget(None, on_progress).memory(memory.unwrap_or(MEMORY_BYTES));
    let reporter = Reporter::new(on_progress);
    let mut answers = String::new();
    let mut count = 0;
    while let Ok(Some(case)) = reader.next_case(&mut departures) {
        let report = budget.search(|meter| case.puzzle.find_answer(options, meter));
        answers += &case.puzzle.answer_text(options, report.outcome.as_ref());
        count += 1;
        reporter.report(|| format!("{} answered", counted(count, P::noun())));
    }
    Ok(answers.into())
}
