//! `solve`: the judge's answers, or the routes as JSON.

use std::path::PathBuf;

use crate::exit::Ending;
use crate::session::Session;
use crate::{App, json};

pub(super) fn run<P: App>(session: &Session<P>, paths: &[PathBuf]) -> Ending {
    let (options, budget) = (session.options, &session.budget);
    session.each_case(paths, |input, case, sheet| {
        if session.wants_json() {
            let report = case.puzzle.solve(options, budget);
            session.record(input, case.number, &report, sheet);
            let line = json::Line::of_case(
                &mut sheet.out,
                input.path.as_deref(),
                case,
                options,
                &report.outcome,
            );
            line.route(&report.outcome).field("states", report.stats.states).end();
        } else {
            let report = budget.search(|meter| case.puzzle.find_answer(options, meter));
            session.record(input, case.number, &report, sheet);
            case.puzzle.write_answer(options, report.outcome.as_ref(), &mut sheet.out);
        }
    })
}
