//! `analyze`: the findings about each case, as text or JSON.

use std::path::PathBuf;

use grid_core::text::counted;
use grid_core::{Cost, Outcome};
use grid_lab::analysis::{self, Count, Finding, Value};
use serde_json::{Map, json};

use crate::exit::{Ending, Status};
use crate::session::Session;
use crate::story::title;
use crate::units::show_count;
use crate::{App, json};

/// The most places or links that the text names.
const NAMED: usize = 20;

pub(super) fn run<P: App>(session: &Session<P>, path: PathBuf) -> Ending {
    let options = session.options;
    session.each_case(&[path], |input, case, sheet| {
        let mut findings = Vec::new();
        let report = session.budget.search(|meter| {
            let best;
            (best, findings) = analysis::analyze(&case.puzzle, options, meter);
            best
        });
        session.record(input, case.number, &report, sheet);
        if findings.iter().any(|finding| finding.value.is_err()) {
            sheet.tally.raise(Status::GaveUp);
        }
        if session.wants_json() {
            let line = json::Line::of_case(
                &mut sheet.out,
                input.path.as_deref(),
                case,
                options,
                &report.outcome,
            );
            line.maybe("cost", report.outcome.solved()).fields(fields(&findings)).end();
        } else {
            sheet.out.extend(
                text(&title(case, options), &report.outcome, P::unit(options), &findings).bytes(),
            );
        }
    })
}

fn text(title: &str, best: &Outcome<Cost>, unit: &'static str, findings: &[Finding]) -> String {
    let best = match *best {
        Outcome::GaveUp { at_least, limit, .. } => {
            format!("at least {} (gave up at {limit})", counted(at_least, unit))
        }
        _ => show(&Value::Cost(best.clone().solved(), unit)),
    };
    let rows = findings.iter().map(|finding| {
        (
            finding.label,
            finding
                .value
                .as_ref()
                .map_or_else(|limit| format!("unknown (gave up at {limit})"), show),
        )
    });
    let rows: Vec<_> = std::iter::once(("best route", best)).chain(rows).collect();
    let width = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    rows.iter().fold(format!("{title}\n"), |text, (label, value)| {
        text + &format!("  {label:width$}  {value}\n")
    })
}

fn show(value: &Value) -> String {
    let list = |count: usize, names: &mut dyn Iterator<Item = String>| match count {
        0 => "none".to_owned(),
        _ => {
            let more = if count > NAMED { " …" } else { "" };
            format!(
                "{}: {}{more}",
                show_count(count as u64),
                names.take(NAMED).collect::<Vec<_>>().join(" ")
            )
        }
    };
    match value {
        Value::Cost(Some(cost), unit) => counted(cost, unit),
        Value::Cost(None, _) => "no route".to_owned(),
        Value::Count(Count::Exactly(count)) => show_count(*count),
        Value::Count(Count::TooMany) => format!("too many to count: over {}", show_count(u64::MAX)),
        Value::Flag(holds) => if *holds { "yes" } else { "no" }.to_owned(),
        Value::Places(count, places) => list(*count, &mut places.iter().map(ToString::to_string)),
        Value::Links(links) => {
            list(links.len(), &mut links.iter().map(|[from, to]| format!("{from}–{to}")))
        }
    }
}

/// A finding that reached a limit has no field, and is named in `unknown`.
fn fields(findings: &[Finding]) -> Map<String, serde_json::Value> {
    let mut fields = Map::new();
    for (key, value) in
        findings.iter().filter_map(|finding| Some((finding.key, finding.value.as_ref().ok()?)))
    {
        let value = match value {
            Value::Cost(cost, _) => json!(cost),
            Value::Count(Count::Exactly(count)) => json!(count),
            Value::Count(Count::TooMany) => json!("too-many"),
            Value::Flag(holds) => json!(holds),
            Value::Places(count, places) => {
                json!({ "count": count, "places": Vec::from_iter(places.iter().map(|pos| pos.one_based())) })
            }
            Value::Links(links) => {
                json!(Vec::from_iter(links.iter().map(|ends| ends.map(|pos| pos.one_based()))))
            }
        };
        fields.insert(key.to_owned(), value);
    }
    let unknown =
        findings.iter().filter(|finding| finding.value.is_err()).map(|finding| finding.key);
    fields.insert("unknown".to_owned(), json!(Vec::from_iter(unknown)));
    fields
}
