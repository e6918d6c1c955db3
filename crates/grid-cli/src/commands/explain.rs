//! `explain`: the solution in the terminal, as a picture, or as a page.

use std::path::{Path, PathBuf};

use clap::Args;
use grid_core::text::counted;
use grid_core::{Report, Route};
use grid_view::render::{page, picture, text};
use grid_view::scene::check_cells;
use grid_view::walkthrough::{self, Walkthrough};
use grid_view::{Obstacle, TooLargeToDraw};
use serde::{Serialize, Serializer};

use super::Command;
use crate::App;
use crate::args::OneFile;
use crate::input::{CaseStream, Input, Numbered};
use crate::output::json::{self, CaseFields, RouteFields};
use crate::output::{Buffer, Failure, Purpose, console, files, paint};
use crate::work::Context;

#[derive(Args)]
struct Flags {
    #[command(flatten)]
    file: OneFile,
    /// Write a picture (F.svg) or an interactive page (F.html)
    #[arg(long, short, value_name = "F")]
    output: Option<PathBuf>,
}

pub(crate) fn command<P: App>() -> Command<P> {
    Command::new("explain", "Show the solution: in words, as a picture or as a page", run)
}

fn run<P: App>(context: &mut Context<P>, flags: Flags) -> Result<(), Failure> {
    context.stop_long_searches_on_ctrl_c();
    let in_colour = console::has_colour();
    if in_colour && !context.wants_json {
        context.printer.purpose = Purpose::StyledResults;
    }
    if let Some(output) = flags.output {
        context.refuse_json("explain --output")?;
        return draw(context, &flags.file.path, &output);
    }
    let width = console::width();
    context.each_case(&[flags.file.path], |input, Numbered { number, puzzle }, out| {
        let solution = Solution::find(context, puzzle);
        let report = &solution.report;
        context.record(input, *number, report, out);
        let walkthrough = solution.walkthrough(context.options, *number, puzzle);
        if context.wants_json {
            let label = puzzle.json_label(context.options);
            let line = Line {
                case: CaseFields::new(input.path.as_deref(), *number, label, &report.outcome),
                route: RouteFields::of(report),
                summary: &walkthrough.summary,
                steps: walkthrough.is_whole().then_some(Steps(&walkthrough)),
            };
            json::line(out, &line);
            return;
        }
        if *number > 1 && context.only_case.is_none() {
            out.line("");
        }
        out.add(|out| {
            text::write(&walkthrough, width, &mut |line| paint::line(line, in_colour, out))
        });
    });
    Ok(())
}

/// What a walkthrough is made from.
pub(super) struct Solution<P: App> {
    report: Report<Route<P::Move>>,
    obstacle: Option<Obstacle>,
}

impl<P: App> Solution<P> {
    pub(super) fn find(context: &Context<P>, puzzle: &P) -> Self {
        let mut obstacle = None;
        let report = context.search_for_route(puzzle, |meter| {
            walkthrough::solve(puzzle, context.options, &mut obstacle, meter)
        });
        Self { report, obstacle }
    }

    pub(super) fn walkthrough<'s>(
        &'s self,
        options: P::Options,
        number: usize,
        puzzle: &'s P,
    ) -> Walkthrough<'s, P> {
        Walkthrough::new(number, puzzle, options, &self.report, self.obstacle.as_ref())
    }
}

#[derive(Serialize)]
struct Line<'l, R, S> {
    #[serde(flatten)]
    case: CaseFields<'l>,
    #[serde(flatten)]
    route: Option<R>,
    summary: &'l str,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<S>,
}

/// A route in words, which are written as they are made.
struct Steps<'s, P: App>(&'s Walkthrough<'s, P>);

impl<P: App> Serialize for Steps<'_, P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.lines())
    }
}

/// The kinds of file that can be drawn.
#[derive(Clone, Copy)]
pub(super) enum Medium {
    Picture,
    Page,
}

impl Medium {
    pub(super) fn of(path: &Path) -> Result<Self, String> {
        let extension =
            path.extension().map(|extension| extension.to_string_lossy().to_lowercase());
        match extension.as_deref() {
            Some("svg") => Ok(Medium::Picture),
            Some("html" | "htm") => Ok(Medium::Page),
            _ => Err(format!(
                "cannot tell what {} should be: end its name in .svg or .html",
                path.display()
            )),
        }
    }
}

/// Draws the first cases in the file `output`.
fn draw<P: App>(context: &Context<P>, path: &Path, output: &Path) -> Result<(), Failure> {
    let medium = Medium::of(output)?;
    files::refuse_own_input(output, path)?;
    let input = context.open(path)?;
    let most_cases = match medium {
        Medium::Picture => 10,
        Medium::Page => 100,
    };
    let (cases, left_out) = first_cases(context, &input, most_cases)?;
    let solutions = Vec::from_iter(cases.iter().map(|case| {
        crate::output::progress::of_case(case.number, || Solution::find(context, &case.puzzle))
    }));
    let mut out = Buffer::new(&context.printer);
    let mut walkthroughs = Vec::new();
    for (Numbered { number, puzzle }, solution) in cases.iter().zip(&solutions) {
        context.record(&input, *number, &solution.report, &mut out);
        let walkthrough = solution.walkthrough(context.options, *number, puzzle);
        walkthrough.check_drawable().map_err(|reason| too_large(*number, reason))?;
        walkthroughs.push(walkthrough);
    }
    files::write_whole(output, &mut |file| match medium {
        Medium::Picture => picture::write(&walkthroughs, file),
        Medium::Page => page::write(P::TITLE, &walkthroughs, left_out, file),
    })?;
    if left_out > 0 {
        let drawn = counted(cases.len(), P::NOUN);
        let all = cases.len() + left_out;
        out.warn(format!("drew the first {drawn} of {all}; pick any other with --case"));
    }
    out.print();
    console::note(format_args!("wrote {}", output.display()));
    Ok(())
}

/// As many of the chosen cases as can be drawn, from one to `most`, and the number of the others.
fn first_cases<P: App>(
    context: &Context<P>,
    input: &Input,
    most: usize,
) -> Result<(Vec<Numbered<P>>, usize), Failure> {
    let text = input.text()?;
    let mut stream = CaseStream::<P>::new(input, &text, context.only_case);
    let mut cases = Vec::new();
    let mut left_out = 0;
    let mut cells = 0usize;
    while let Some(case) = stream.next() {
        cells = cells.saturating_add(case.puzzle.size().area());
        match check_cells(cells) {
            Ok(()) if cases.len() < most => cases.push(case),
            Err(reason) if cases.is_empty() => {
                let refusal = too_large(case.number, reason);
                drop(case);
                return stream.finish().and(Err(refusal));
            }
            _ => left_out += 1,
        }
    }
    stream.finish_for("draw")?;
    Ok((cases, left_out))
}

pub(super) fn too_large(number: usize, reason: TooLargeToDraw) -> Failure {
    format!("case {number} has {reason}; `solve --format json` gives its route").into()
}
