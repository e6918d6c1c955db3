//! `analyze`: the findings about each case, as text or JSON.

use std::path::PathBuf;

use grid_core::{Cost, Outcome, Pos};
use grid_lab::analysis::{Finding, Value, best_in_words};
use grid_view::story;

use crate::App;
use crate::input::Numbered;
use crate::output::Buffer;
use crate::output::json::{self, Object};
use crate::process::Status;
use crate::work::Context;

pub(super) fn run<P: App>(context: &Context<P>, path: PathBuf) {
    let options = context.options;
    context.each_case(&[path], |input, Numbered { number, puzzle }, out| {
        let mut findings = Vec::new();
        let report = context.search(puzzle, |meter| {
            let found = puzzle.findings(options, meter);
            findings = found.list;
            found.best.into_result()
        });
        context.record(input, *number, &report, out);
        if findings.iter().any(|finding| finding.value.is_err()) {
            out.tally().raise(Status::GaveUp);
        }
        if context.wants_json {
            json::line(out, input.path.as_deref(), |line| {
                line.case(*number, puzzle.json_label(options), &report.outcome);
                line.maybe("cost", report.outcome.solved());
                add_fields(&findings, line);
            });
        } else {
            out.line(&story::title(*number, puzzle));
            write_table(puzzle, options, report.outcome, &findings, out);
        }
    });
}

fn write_table<P: App>(
    puzzle: &P,
    options: P::Options,
    best: Outcome<Cost>,
    findings: &[Finding],
    out: &mut Buffer<'_>,
) {
    const BEST: &str = "best route";
    let width = findings.iter().map(|finding| finding.label.len()).fold(BEST.len(), usize::max);
    out.line(&format!("  {BEST:width$}  {}", best_in_words::<P>(options, &best)));
    for finding in findings {
        out.line(&format!("  {:width$}  {}", finding.label, finding.in_words(puzzle)));
    }
}

/// A finding that reached a limit has no field, and is named in `unknown`.
fn add_fields(findings: &[Finding], line: &mut Object<'_, '_>) {
    let mut unknown = Vec::new();
    for Finding { key, value, .. } in findings {
        match value {
            Err(_) => unknown.push(key),
            Ok(Value::Cost { cost, .. }) => line.field(key, cost),
            Ok(Value::Count(count)) => match count.exact() {
                Some(count) => line.exact_number(key, count),
                None => line.field(key, "too-many"),
            },
            Ok(Value::Flag(holds)) => line.field(key, holds),
            Ok(Value::Places(places)) => line.object(key, |object| {
                let listed = places.listed.iter().map(|pos| pos.one_based());
                object.field("count", places.count);
                object.field("places", Vec::from_iter(listed));
            }),
            Ok(Value::Links(links)) => {
                line.field(key, Vec::from_iter(links.iter().map(|ends| ends.map(Pos::one_based))));
            }
        }
    }
    line.field("unknown", unknown);
}
