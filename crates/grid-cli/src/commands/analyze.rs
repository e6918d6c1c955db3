//! `analyze`: the findings about each case, as text or JSON.

use grid_core::{Cost, Pos};
use grid_lab::analysis::{Finding, Value, best_in_words};
use grid_lab::{Analyze, Count, Places};
use grid_view::walkthrough;
use serde::Serialize;

use super::Command;
use crate::App;
use crate::args::OneFile;
use crate::input::Numbered;
use crate::output::json::{self, CaseFields, Fields};
use crate::output::{Failure, Status};
use crate::work::Context;

const BEST: &str = "best route";

pub(crate) fn command<P: App + Analyze>() -> Command<P> {
    let mut command = Command::new("analyze", "Tell a designer how good a puzzle is", run);
    command.line = command.line.alias("analyse");
    command
}

fn run<P: App + Analyze>(context: &mut Context<P>, file: OneFile) -> Result<(), Failure> {
    let options = context.options;
    context.each_case(&[file.path], |input, Numbered { number, puzzle }, out| {
        let mut findings = Vec::new();
        let report = context.search(puzzle, |meter| {
            let found = puzzle.findings(options, meter);
            findings = found.list;
            found.best.into_result()
        });
        context.record(input, *number, &report, out);
        let unknown = findings.iter().filter(|finding| finding.value.is_err());
        let unknown = Vec::from_iter(unknown.map(|finding| finding.key));
        if !unknown.is_empty() {
            out.tally().raise(Status::GaveUp);
        }
        if context.wants_json {
            let label = puzzle.json_label(options);
            let case = CaseFields::new(input.path.as_deref(), *number, label, &report.outcome);
            let findings = Fields(findings.iter().flat_map(fields).collect());
            json::line(out, &Line { case, cost: report.outcome.solved(), findings, unknown });
        } else {
            out.line(&walkthrough::title(*number, puzzle));
            let labels = findings.iter().map(|finding| finding.label.len());
            let width = labels.fold(BEST.len(), usize::max);
            out.line(&format!("  {BEST:width$}  {}", best_in_words::<P>(options, &report.outcome)));
            for finding in findings {
                out.line(&format!("  {:width$}  {}", finding.label, finding.in_words(puzzle)));
            }
        }
    });
    Ok(())
}

#[derive(Serialize)]
struct Line<'l> {
    #[serde(flatten)]
    case: CaseFields<'l>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<Cost>,
    #[serde(flatten)]
    findings: Fields<Vec<(String, Fact)>>,
    /// The keys of the findings that reached a limit.
    unknown: Vec<&'static str>,
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
enum Fact {
    Number(Option<u64>),
    Text(String),
    Flag(bool),
    Share { count: usize, of: usize },
    Places { count: usize, places: Vec<[usize; 2]> },
    Links(Vec<[[usize; 2]; 2]>),
}

/// A count is also given as a string, since many readers round a number past 2⁵³.
fn fields(Finding { key, value, .. }: &Finding) -> Vec<(String, Fact)> {
    let mut exact = None;
    let fact = match value {
        Err(_) => return Vec::new(),
        Ok(Value::Cost { cost, .. }) => Fact::Number(*cost),
        Ok(Value::Count(Count::Exactly(count))) => {
            exact = Some((format!("{key}_exact"), Fact::Text(count.to_string())));
            Fact::Number(Some(*count))
        }
        Ok(Value::Count(_)) => Fact::Text("too-many".to_owned()),
        Ok(Value::Share(share)) => Fact::Share { count: share.count, of: share.of },
        Ok(Value::Flag(holds)) => Fact::Flag(*holds),
        Ok(Value::Places(Places { count, listed, .. })) => Fact::Places {
            count: *count,
            places: listed.iter().map(|pos| pos.one_based()).collect(),
        },
        Ok(Value::Links(links)) => {
            Fact::Links(links.iter().map(|ends| ends.map(Pos::one_based)).collect())
        }
    };
    std::iter::once((key.to_string(), fact)).chain(exact).collect()
}
