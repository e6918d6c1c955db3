//! `solve`: the judge's answers, or the routes as JSON.

use serde::Serialize;

use super::Command;
use crate::App;
use crate::args::Files;
use crate::input::Numbered;
use crate::output::Failure;
use crate::output::json::{self, CaseFields, RouteFields};
use crate::work::Context;

pub(crate) const NAME: &str = "solve";

pub(crate) fn command<P: App>() -> Command<P> {
    Command::new(NAME, "Print what the contest's judge expects (the default command)", run)
}

fn run<P: App>(context: &mut Context<P>, files: Files) -> Result<(), Failure> {
    context.stop_long_searches_on_ctrl_c();
    let options = context.options;
    context.each_case(&files.paths, |input, Numbered { number, puzzle }, out| {
        if context.wants_json {
            let report =
                context.search_for_route(puzzle, |meter| puzzle.find_route(options, meter));
            context.record(input, *number, &report, out);
            let label = puzzle.json_label(options);
            let case = CaseFields::new(input.path.as_deref(), *number, label, &report.outcome);
            let route = RouteFields::of(&report);
            json::line(out, &Line { case, route, states: report.stats.states });
        } else {
            let report = context.search(puzzle, |meter| puzzle.find_answer(options, meter));
            context.record(input, *number, &report, out);
            out.add(|out| puzzle.write_answer(options, report.outcome.as_ref(), out));
        }
    });
    Ok(())
}

#[derive(Serialize)]
struct Line<'l, R> {
    #[serde(flatten)]
    case: CaseFields<'l>,
    #[serde(flatten)]
    route: Option<R>,
    states: u64,
}
