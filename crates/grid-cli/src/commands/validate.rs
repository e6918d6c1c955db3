//! `validate`: is a file a legal contest input, to the letter?

use clap::Args;
use grid_core::text::{Unreadable, counted};
use grid_core::{Outcome, Report};
use grid_lab::Contest;
use grid_lab::contest::validate::{NoVerdict, Validation, Validator, Violation};
use serde::Serialize;

use super::Command;
use crate::App;
use crate::args::Files;
use crate::input::{Input, no_such_case, refuse};
use crate::output::{Buffer, Failure, Purpose, Status, json, progress};
use crate::work::Context;

#[derive(Args)]
struct Flags {
    #[command(flatten)]
    files: Files,
    /// Exit with 42 for valid and 43 for not, as a problem package's input validator does
    #[arg(long)]
    icpc: bool,
}

pub(crate) fn command<P: App + Contest>() -> Command<P> {
    Command::new("validate", "Say whether files are legal contest input, to the letter", run)
}

fn run<P: App + Contest>(context: &mut Context<P>, flags: Flags) -> Result<(), Failure> {
    context.printer.purpose = if flags.icpc { Purpose::IcpcVerdicts } else { Purpose::Verdicts };
    context.each_file(&flags.files.paths, &|input| {
        let mut out = Buffer::new(&context.printer);
        let validation = examine(context, input, &mut out)?;
        if validation.is_valid() == Some(false) {
            out.tally().raise(Status::No);
        }
        if context.wants_json {
            let line = Line {
                file: input.path.as_deref(),
                valid: validation.is_valid(),
                cases: validation.cases,
                violations: &validation.violations,
                unlisted: validation.unlisted,
            };
            json::line(&mut out, &line);
        } else {
            write_text(&input.name, P::NOUN, &validation, &mut out);
        }
        out.print();
        Ok(())
    });
    Ok(())
}

fn examine<P: App + Contest>(
    context: &Context<P>,
    input: &Input,
    out: &mut Buffer<'_>,
) -> Result<Validation, Failure> {
    let text = match input.decode() {
        Ok(text) => text,
        Err(Unreadable::OutOfMemory) => input.text()?,
        Err(cause) => return Ok(Validation::of_unreadable(cause)),
    };
    let validator =
        Validator::<P> { options: context.options, task: context.task, budget: &context.budget };
    let mut on_search = |number, report: &Report<_>| {
        context.record(input, number, report, out);
        // Any number of cases may give up, so their warnings are not left to gather.
        if let Outcome::GaveUp { .. } = report.outcome {
            out.print();
        }
        progress::turn_to_case(number + 1);
    };
    let first = context.only_case.map_or(1, usize::from);
    let validation =
        progress::of_case(first, || validator.validate(&text, context.only_case, &mut on_search));
    validation.map_err(|reason| match reason {
        NoVerdict::NoSuchCase { wanted, cases } => {
            no_such_case(&input.name, wanted, cases, P::NOUN)
        }
        NoVerdict::LackOfMemory(fault) => refuse(input, &text, &fault),
    })
}

#[derive(Serialize)]
struct Line<'l> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'l str>,
    valid: Option<bool>,
    cases: usize,
    violations: &'l [Violation],
    unlisted: usize,
}

fn write_text(name: &str, noun: &str, validation: &Validation, out: &mut Buffer<'_>) {
    for Violation { line, column, message } in &validation.violations {
        out.line(&format!("{name}:{line}:{column}: {message}"));
    }
    let violations = counted(validation.violations.len() + validation.unlisted, "violation");
    let verdict = match (validation.is_valid(), validation.unlisted) {
        (None, _) => "undecided, as a search gave up".to_owned(),
        (Some(true), _) => format!("valid, {}", counted(validation.cases, noun)),
        (Some(false), 0) => format!("not valid, {violations}"),
        (Some(false), unlisted) => format!("not valid, {violations} ({unlisted} not listed)"),
    };
    out.line(&format!("{name}: {verdict}"));
}
