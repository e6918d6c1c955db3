//! A story for the terminal. It reads the same without its colours.

use anstyle::Style;
use grid_core::Size;
use grid_core::text::counted;

use super::canvas::{Canvas, REACHED};
use super::{MOST_DRAWN_CELLS, MOST_DRAWN_STEPS};
use crate::scene::{Draw, Trail};
use crate::story::{Panel, Plot, Story};

const INDENT: &str = "  ";
/// Columns between the boards of a storyboard.
const GUTTER: usize = 3;
/// The tallest board that is shown, and the most lines that a storyboard may take.
const MOST_ROWS: usize = 100;
const MOST_STORYBOARD_ROWS: usize = 1000;
/// The most runs of steps that are listed, and how many are when there are more.
const MOST_RUNS: usize = 500;
const FIRST_RUNS: usize = 10;

/// The whole explanation, in at most `width` columns.
pub(crate) fn explain<P: Draw>(story: &Story<'_, P>, width: usize) -> String {
    let bold = Style::new().bold();
    let mut parts =
        vec![format!("{bold}{}{bold:#}\n{}", story.title, wrap(&story.summary(), "", width))];
    let extent = Canvas::<P>::extent(story.puzzle.size());
    let is_shown = extent.rows <= MOST_ROWS && extent.cols + INDENT.len() <= width;
    parts.push(if is_shown { board(story, width) } else { wrap(&pointer(story), "", width) });
    if let Plot::Solved { .. } = story.plot {
        parts.push(steps(story, is_shown, width));
        if is_shown && P::MANNER.trail == Trail::Storyboard {
            parts.push(storyboard(story, extent, width));
        }
    }
    let text = parts.join("\n\n");
    text.lines().flat_map(|line| [trim_end(line), "\n".to_owned()]).collect()
}

/// `line` without the blanks at its end, even where they come before a change of colour.
fn trim_end(line: &str) -> String {
    const RESET: &str = "\x1B[0m";
    let line = line.trim_end();
    line.strip_suffix(RESET)
        .map_or(line.to_owned(), |coloured| coloured.trim_end().to_owned() + RESET)
}

fn wrap(text: &str, indent: &str, width: usize) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(width).initial_indent(indent).subsequent_indent(indent),
    )
}

fn pointer<P: Draw>(story: &Story<'_, P>) -> String {
    let can_draw =
        story.puzzle.size().area() <= MOST_DRAWN_CELLS && story.steps.len() <= MOST_DRAWN_STEPS;
    let better = match story.plot {
        _ if can_draw => "`--output F.html` or `--output F.svg` draws it",
        Plot::Solved { .. } => "`solve --format json` gives its whole route",
        _ => "`analyze` says more about it",
    };
    format!("The {} is too large to show here; {better}.", P::NOUN)
}

fn board<P: Draw>(story: &Story<'_, P>, width: usize) -> String {
    let mut canvas = Canvas::of(story.puzzle, story.game().until(0));
    canvas.draw_route(story.game());
    canvas.mark(story.reached());
    let marks = match story.plot {
        Plot::Solved { .. } => "; arrows are the route".to_owned(),
        _ if story.reached().is_empty() => String::new(),
        _ => format!("; {REACHED} can be reached"),
    };
    let rows = canvas.lines().into_iter().map(|line| format!("{INDENT}{line}\n"));
    String::from_iter(rows) + "\n" + &wrap(&format!("{}{marks}", P::MANNER.legend), INDENT, width)
}

/// The runs of steps, each after the cost so far.
fn steps<P: Draw>(story: &Story<'_, P>, is_shown: bool, width: usize) -> String {
    let (heading, count) = (format!("{}s", P::unit(story.options)), story.runs().count());
    let listed =
        if count > MOST_RUNS || !is_shown && count > 4 * FIRST_RUNS { FIRST_RUNS } else { count };
    let column =
        story.steps.last().map_or(0, |step| step.total.to_string().len()).max(heading.len());
    let hanging = " ".repeat(INDENT.len() + column + 2);
    let mut lines = vec![format!("{INDENT}{heading:>column$}")];
    lines.extend(story.runs().take(listed).map(|run| {
        let total = format!("{INDENT}{:>column$}  ", story.steps[run.end - 1].total);
        textwrap::fill(
            &story.tell(run),
            textwrap::Options::new(width).initial_indent(&total).subsequent_indent(&hanging),
        )
    }));
    let told = story.runs().take(listed).last().map_or(0, |run| run.end);
    if let Plot::Solved { moves, .. } = story.plot
        && told < moves
    {
        let rest =
            format!("… and {}; `--format json` lists them all", counted(moves - told, "more move"));
        lines.push(wrap(&rest, &hanging, width));
    }
    lines.join("\n")
}

/// A small board for each panel, side by side as the width allows.
fn storyboard<P: Draw>(story: &Story<'_, P>, extent: Size, width: usize) -> String {
    let panels = story.panels();
    let captions = panels.iter().map(|panel| panel.caption.chars().count()).max().unwrap_or(0);
    let column = extent.cols.max(captions.min(width - INDENT.len()));
    let across = ((width - INDENT.len() + GUTTER) / (column + GUTTER)).max(1);
    if panels.len().div_ceil(across) * (extent.rows + 2) > MOST_STORYBOARD_ROWS {
        return wrap(
            "The storyboard is too long to show here; `--output F.html` steps through it.",
            "",
            width,
        );
    }
    let lines_of = |panel: &Panel| {
        let padding = " ".repeat(column - extent.cols);
        let rows = Canvas::of(story.puzzle, story.game().until(panel.moment))
            .lines()
            .into_iter()
            .map(move |line| line + &padding);
        Vec::from_iter([format!("{:column$}", panel.caption)].into_iter().chain(rows))
    };
    let strips = panels.chunks(across).map(|strip| {
        let boards: Vec<_> = strip.iter().map(lines_of).collect();
        let row = |row: usize| {
            Vec::from_iter(boards.iter().map(|board| &*board[row])).join(&" ".repeat(GUTTER))
        };
        String::from_iter((0..=extent.rows).map(|index| format!("{INDENT}{}\n", row(index)))) + "\n"
    });
    String::from_iter(strips) + &wrap(P::MANNER.piece_legend, INDENT, width)
}
