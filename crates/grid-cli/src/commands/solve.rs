//! `solve`: the judge's answers, or the routes as JSON.

use serde::Serialize;

use super::Command;
use crate::App;
use crate::args::Files;
use crate::input::{Input, Numbered};
use crate::output::Buffer;
use crate::output::json::{self, CaseFields, RouteFields};
use crate::process::Failure;
use crate::work::Context;

pub(crate) const NAME: &str = "solve";

pub(crate) fn command<P: App>() -> Command<P> {
    Command::new(NAME, "Print what the contest's judge expects (the default command)", run)
}

fn run<P: App>(context: &mut Context<P>, files: Files) -> Result<(), Failure> {
    context.stop_long_searches_on_ctrl_c();
    context.each_case(&files.paths, |input, case, out| {
        if context.wants_json {
            write_route(context, input, case, out);
        } else {
            write_answer(context, input, case, out);
        }
    });
    Ok(())
}

#[inline]
fn write_answer<P: App>(
    context: &Context<P>,
    input: &Input,
    Numbered { number, puzzle }: &Numbered<P>,
    out: &mut Buffer<'_>,
) {
    let report = context.search(puzzle, |meter| puzzle.find_answer(context.options, meter));
    context.record(input, *number, &report, out);
    out.add(|out| puzzle.write_answer(context.options, report.outcome.as_ref(), out));
}

#[derive(Serialize)]
struct Line<'l, R> {
    #[serde(flatten)]
    case: CaseFields<'l>,
    #[serde(flatten)]
    route: Option<R>,
    states: u64,
}

fn write_route<P: App>(
    context: &Context<P>,
    input: &Input,
    Numbered { number, puzzle }: &Numbered<P>,
    out: &mut Buffer<'_>,
) {
    let report =
        context.search_for_route(puzzle, |meter| puzzle.find_route(context.options, meter));
    context.record(input, *number, &report, out);
    let label = puzzle.json_label(context.options);
    let case = CaseFields::new(input.path.as_deref(), *number, label, &report.outcome);
    json::line(out, &Line { case, route: RouteFields::of(&report), states: report.stats.states });
}
