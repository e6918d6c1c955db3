//! `explain`: the solution in the terminal, as a picture, or as a page.

use std::path::{Path, PathBuf};

use grid_core::text::counted;
use grid_core::{Report, Route, TooLargeToDraw};
use grid_view::render::{page, picture};
use grid_view::story::{self, Obstacle, Story};

use crate::App;
use crate::input::{CaseStream, Input, Numbered};
use crate::output::json::{self, Object};
use crate::output::{Buffer, console, files, paint};
use crate::process::Failure;
use crate::work::Context;

/// What a story is made from.
pub(super) struct Solution<P: App> {
    report: Report<Route<P::Move>>,
    obstacle: Option<Obstacle>,
}

impl<P: App> Solution<P> {
    pub(super) fn find(context: &Context<P>, puzzle: &P) -> Self {
        let mut obstacle = None;
        let report = context.search_for_route(puzzle, |meter| {
            story::solve(puzzle, context.options, &mut obstacle, meter)
        });
        Self { report, obstacle }
    }

    pub(super) fn story<'s>(
        &'s self,
        options: P::Options,
        number: usize,
        puzzle: &'s P,
    ) -> Story<'s> {
        Story::new(number, puzzle, options, &self.report, self.obstacle.as_ref())
    }
}

/// Explains each case in text or JSON.
pub(super) fn tell<P: App>(context: &Context<P>, path: PathBuf) {
    let width = console::width();
    context.each_case(&[path], |input, Numbered { number, puzzle }, out| {
        let solution = Solution::find(context, puzzle);
        context.record(input, *number, &solution.report, out);
        let story = solution.story(context.options, *number, puzzle);
        if context.wants_json {
            json::line(out, input.path.as_deref(), |line| {
                line.case(*number, puzzle.json_label(context.options), &solution.report.outcome);
                line.route(&solution.report);
                add_words(&story, line);
            });
            return;
        }
        if *number > 1 && context.only_case.is_none() {
            out.line("");
        }
        out.add(|out| paint::story(&story, width, out));
    });
}

fn add_words(story: &Story<'_>, line: &mut Object<'_, '_>) {
    line.field("summary", &story.summary);
    if story.is_whole() {
        line.objects("steps", story.lines(), |step, object| {
            object.field("text", &step.text);
            object.field("moves", step.moves);
            object.field("total", step.total);
        });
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

    fn most_cases(self) -> usize {
        match self {
            Medium::Picture => 10,
            Medium::Page => 100,
        }
    }
}

/// Draws the first cases in the file `output`.
pub(super) fn draw<P: App>(
    context: &Context<P>,
    path: &Path,
    output: &Path,
) -> Result<(), Failure> {
    let medium = Medium::of(output)?;
    let input = context.open(path)?;
    let FirstCases { cases, left_out } = first_cases(context, &input, medium)?;
    let solutions = Vec::from_iter(cases.iter().map(|case| Solution::find(context, &case.puzzle)));
    let mut out = Buffer::new(&context.printer);
    let mut stories = Vec::new();
    for (Numbered { number, puzzle }, solution) in cases.iter().zip(&solutions) {
        context.record(&input, *number, &solution.report, &mut out);
        let story = solution.story(context.options, *number, puzzle);
        story.check_drawable().map_err(|reason| too_large(*number, reason))?;
        stories.push(story);
    }
    files::write_whole(output, &mut |file| match medium {
        Medium::Picture => picture::write(&stories, file),
        Medium::Page => page::write(P::TITLE, &stories, left_out, file),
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

struct FirstCases<P> {
    cases: Vec<Numbered<P>>,
    left_out: usize,
}

/// As many of the chosen cases as `medium` holds: at least one. The others are only counted.
fn first_cases<P: App>(
    context: &Context<P>,
    input: &Input,
    medium: Medium,
) -> Result<FirstCases<P>, Failure> {
    let text = input.text()?;
    let mut stream = CaseStream::<P>::new(input, &text, context.only_case);
    let mut first = FirstCases { cases: Vec::new(), left_out: 0 };
    let mut cells = 0usize;
    let mut refusal = None;
    for case in stream.by_ref() {
        cells = cells.saturating_add(case.puzzle.size().area());
        match story::check_cells(cells) {
            Ok(()) if first.cases.len() < medium.most_cases() => first.cases.push(case),
            Ok(()) => first.left_out += 1,
            Err(reason) => {
                refusal.get_or_insert_with(|| too_large(case.number, reason));
                first.left_out += 1;
            }
        }
    }
    stream.finish()?;
    if first.cases.is_empty() {
        let nothing = || format!("{} holds no {} to draw", input.name, P::NOUN).into();
        return Err(refusal.unwrap_or_else(nothing));
    }
    Ok(first)
}

pub(super) fn too_large(number: usize, reason: TooLargeToDraw) -> Failure {
    format!("case {number} has {reason}; `solve --format json` gives its route").into()
}
