//! `solve`: the judge's answers, or the routes as JSON.

use std::path::PathBuf;

use crate::App;
use crate::input::{Input, Numbered};
use crate::output::{Buffer, json};
use crate::work::Context;

pub(super) fn run<P: App>(context: &Context<P>, paths: &[PathBuf]) {
    context.each_case(paths, |input, case, out| {
        if context.wants_json {
            write_route(context, input, case, out);
        } else {
            write_answer(context, input, case, out);
        }
    });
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

fn write_route<P: App>(
    context: &Context<P>,
    input: &Input,
    Numbered { number, puzzle }: &Numbered<P>,
    out: &mut Buffer<'_>,
) {
    let report =
        context.search_for_route(puzzle, |meter| puzzle.find_route(context.options, meter));
    context.record(input, *number, &report, out);
    json::line(out, input.path.as_deref(), |line| {
        line.case(*number, puzzle.json_label(context.options), &report.outcome);
        line.route(&report);
        line.field("states", report.stats.states);
    });
}
