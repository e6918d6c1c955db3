//! `validate`: is a file a legal contest input, to the letter?

use std::io::Write;
use std::path::PathBuf;

use grid_core::text::{Departures, Diagnostic, Kind, Locator, Text, counted};
use grid_core::{CaseReader, Outcome};
use serde::Serialize;

use crate::exit::{Ending, Failure, Status};
use crate::input::Input;
use crate::session::{Session, Sheet};
use crate::source::no_such_case;
use crate::{App, json};

/// Violations of one kind that are listed. The rest are counted.
const LISTED_OF_A_KIND: usize = 1000;
const BREACH: Kind = Kind::quiet("broken promise");

#[derive(Serialize)]
struct Violation {
    line: usize,
    column: usize,
    message: String,
}

#[derive(Default)]
struct Verdict {
    cases: usize,
    violations: Vec<Violation>,
    unlisted: usize,
}

pub(super) fn run<P: App>(session: &Session<P>, paths: &[PathBuf], style: &P::Style) -> Ending {
    session.each_file(paths, |input, tally| {
        let mut sheet = Sheet::default();
        let verdict = match Text::decode(input.bytes()) {
            Ok(text) => examine(session, input, &text, style, &mut sheet)?,
            Err(cause) => Verdict {
                violations: vec![Violation { line: 1, column: 1, message: cause.to_string() }],
                ..Verdict::default()
            },
        };
        let is_valid = match (verdict.violations.is_empty(), sheet.tally.status) {
            (true, Status::GaveUp) => None,
            (is_valid, _) => Some(is_valid),
        };
        sheet.tally.raise(if is_valid == Some(false) { Status::No } else { Status::Done });
        if session.wants_json() {
            let line = json::Line::new(&mut sheet.out, input.path.as_deref())
                .field("valid", is_valid)
                .field("cases", verdict.cases);
            line.field("violations", &verdict.violations).field("unlisted", verdict.unlisted).end();
        } else {
            write_text::<P>(&input.name, &verdict, is_valid, &mut sheet.out)
                .expect("memory can be written to");
        }
        sheet.print(tally)
    })
}

fn examine<P: App>(
    session: &Session<P>,
    input: &Input,
    text: &Text<'_>,
    style: &P::Style,
    sheet: &mut Sheet,
) -> Result<Verdict, Failure> {
    let (mut reader, mut departures) = (P::reader(text), Departures::all(LISTED_OF_A_KIND));
    let (mut cases, mut chosen) = (0, None);
    let fault = loop {
        let case = match reader.next_case(&mut departures) {
            Ok(Some(case)) => case,
            end => break end.err(),
        };
        cases += 1;
        match session.shared.case {
            Some(only) if only.get() == cases => chosen = Some(case.span.clone()),
            Some(_) => continue,
            None => {}
        }
        let report = session.budget.search(|meter| {
            case.puzzle.breaches(style, text.bytes(), case.span.clone(), meter).map(Some)
        });
        session.record(input, cases, &report, sheet);
        if let Outcome::Solved(breaches) = report.outcome {
            breaches.into_iter().for_each(|breach| departures.add(BREACH, || breach));
        }
    };
    if let (Some(only), None, None) = (session.shared.case, &chosen, &fault) {
        return Err(no_such_case::<P>(&input.name, only, cases));
    }
    let found = departures
        .take()
        .into_iter()
        .map(|departure| departure.diagnostic)
        .chain(fault.map(|fault| *fault));
    let mut locator = Locator::new(text.bytes());
    let is_chosen = |found: &Diagnostic| {
        chosen.as_ref().is_none_or(|span| (span.start..=span.end).contains(&found.span.start))
    };
    let violations = found.filter(is_chosen).map(|Diagnostic { span, message, .. }| {
        let place = locator.locate(span.start);
        Violation { line: place.line, column: place.column, message }
    });
    let unlisted = departures.omitted().map(|(_, count)| count).sum();
    Ok(Verdict {
        cases: if chosen.is_some() { 1 } else { cases },
        violations: violations.collect(),
        unlisted,
    })
}

fn write_text<P: App>(
    name: &str,
    verdict: &Verdict,
    is_valid: Option<bool>,
    out: &mut Vec<u8>,
) -> std::io::Result<()> {
    for Violation { line, column, message } in &verdict.violations {
        writeln!(out, "{name}:{line}:{column}: {message}")?;
    }
    let violations = counted(verdict.violations.len() + verdict.unlisted, "violation");
    match (is_valid, verdict.unlisted) {
        (None, _) => writeln!(out, "{name}: undecided, as a search gave up"),
        (Some(true), _) => writeln!(out, "{name}: valid, {}", counted(verdict.cases, P::NOUN)),
        (Some(false), 0) => writeln!(out, "{name}: not valid, {violations}"),
        (Some(false), unlisted) => {
            writeln!(out, "{name}: not valid, {violations} ({unlisted} not listed)")
        }
    }
}
