//! `validate`: is a file a legal contest input, to the letter?

use std::path::PathBuf;

use grid_core::Outcome;
use grid_core::text::{Unreadable, counted};
use grid_lab::validate::{NoVerdict, Validation, Validator, Violation};

use crate::App;
use crate::input::{Input, no_such_case, refuse};
use crate::output::{Buffer, json};
use crate::process::{Failure, Status};
use crate::work::Context;

pub(super) fn run<P: App>(context: &Context<P>, paths: &[PathBuf], task: P::Task) {
    context.each_file(paths, &|input| {
        let mut out = Buffer::new(&context.printer);
        let validation = examine(context, input, task, &mut out)?;
        if validation.is_valid() == Some(false) {
            out.tally().raise(Status::No);
        }
        if context.wants_json {
            write_json(input, &validation, &mut out);
        } else {
            write_text(&input.name, P::NOUN, &validation, &mut out);
        }
        out.print();
        Ok(())
    });
}

fn examine<P: App>(
    context: &Context<P>,
    input: &Input,
    task: P::Task,
    out: &mut Buffer<'_>,
) -> Result<Validation, Failure> {
    let text = match input.decode() {
        Ok(text) => text,
        Err(Unreadable::OutOfMemory) => input.text()?,
        Err(cause) => return Ok(Validation::of_unreadable(cause)),
    };
    let validator = Validator::<P> { options: context.options, task, budget: &context.budget };
    let validation = validator.validate(&text, context.only_case, &mut |number, report| {
        context.record(input, number, report, out);
        // Any number of cases may give up, so their warnings are not left to gather.
        if let Outcome::GaveUp { .. } = report.outcome {
            out.print_so_far();
        }
    });
    validation.map_err(|reason| match reason {
        NoVerdict::NoSuchCase { wanted, cases } => {
            no_such_case(&input.name, wanted, cases, P::NOUN)
        }
        NoVerdict::LackOfMemory(fault) => refuse(input, &text, &fault),
    })
}

fn write_json(input: &Input, validation: &Validation, out: &mut Buffer<'_>) {
    json::line(out, input.path.as_deref(), |line| {
        line.field("valid", validation.is_valid());
        line.field("cases", validation.cases);
        line.objects("violations", &validation.violations, |violation, object| {
            object.field("line", violation.line);
            object.field("column", violation.column);
            object.field("message", &violation.message);
        });
        line.field("unlisted", validation.unlisted);
    });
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
