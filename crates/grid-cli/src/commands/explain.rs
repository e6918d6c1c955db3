//! `explain`: the solution in the terminal, as a picture, or as a page.

use std::path::{Path, PathBuf};

use grid_core::text::counted;
use serde_json::json;

use crate::exit::{Ending, Failure};
use crate::input::Input;
use crate::session::{Session, Sheet, Tally};
use crate::source::{Numbered, Source};
use crate::story::Story;
use crate::view::{self, MOST_DRAWN_CELLS, MOST_DRAWN_STEPS};
use crate::{App, console, files, json};

/// The most cases in one picture, and on one page.
const MOST_IN_PICTURE: usize = 10;
const MOST_ON_PAGE: usize = 100;

type Render<P> = fn(&[Story<'_, P>]) -> String;

pub(super) fn run<P: App>(session: &Session<P>, path: PathBuf, output: Option<&Path>) -> Ending {
    if let Some(output) = output {
        return draw(session, &path, output);
    }
    let width = console::width();
    session.each_case(&[path], |input, case, sheet| {
        let report = case.puzzle.solve(session.options, &session.budget);
        session.record(input, case.number, &report, sheet);
        let story = Story::new(case, session.options, &report.outcome, &session.budget);
        if session.wants_json() {
            let line = json::Line::of_case(&mut sheet.out, input.path.as_deref(), case, session.options, &report.outcome);
            let steps = story.runs().map(|run| json!({ "text": story.tell(run.clone()), "moves": run.len(), "total": story.steps[run.end - 1].total }));
            let steps = story.is_whole().then(|| Vec::from_iter(steps));
            line.route(&report.outcome).field("summary", story.summary()).maybe("steps", steps).end();
        } else {
            let gap = if case.number > 1 && session.shared.case.is_none() { "\n" } else { "" };
            sheet.is_styled = true;
            sheet.out.extend(gap.bytes().chain(view::text::explain(&story, width).bytes()));
        }
    })
}

fn draw<P: App>(session: &Session<P>, path: &Path, output: &Path) -> Ending {
    let extension = output.extension().map(|extension| extension.to_string_lossy().to_lowercase());
    let (most, render): (usize, Render<P>) = match extension.as_deref() {
        Some("svg") => (MOST_IN_PICTURE, view::picture::render),
        Some("html" | "htm") => (MOST_ON_PAGE, view::page::render),
        _ => {
            return Err(format!(
                "cannot tell what {} should be: end its name in .svg or .html",
                output.display()
            )
            .into());
        }
    };
    let input = Input::open(path)?;
    let cases = Source::<P>::read_all(&input, session.shared.case)?;
    if cases.is_empty() {
        return Err(format!("{} holds no {} to draw", input.name, P::NOUN).into());
    }
    let (mut sheet, mut stories, mut cells) = (Sheet::default(), Vec::new(), 0);
    for case in cases.iter().take(most) {
        cells += case.puzzle.size().area();
        if cells > MOST_DRAWN_CELLS {
            if stories.is_empty() {
                return Err(too_large(case, &format!("has over {MOST_DRAWN_CELLS} cells")));
            }
            break;
        }
        let report = case.puzzle.solve(session.options, &session.budget);
        session.record(&input, case.number, &report, &mut sheet);
        let story = Story::new(case, session.options, &report.outcome, &session.budget);
        if story.steps.len() > MOST_DRAWN_STEPS {
            return Err(too_large(case, &format!("has a route of over {MOST_DRAWN_STEPS} moves")));
        }
        stories.push(story);
    }
    files::write_whole(output, render(&stories).as_bytes())?;
    if stories.len() < cases.len() {
        let drawn = counted(stories.len(), P::NOUN);
        sheet
            .warnings
            .push(format!("drew the first {drawn} of {}; pick any other with --case", cases.len()));
    }
    let mut tally = Tally::default();
    sheet.print(&mut tally)?;
    console::note(format_args!("wrote {}", output.display()));
    session.finish(tally)
}

fn too_large<P: App>(case: &Numbered<P>, reason: &str) -> Failure {
    format!(
        "case {} {reason}, too many to draw; `solve --format json` gives its route",
        case.number
    )
    .into()
}
