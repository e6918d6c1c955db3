//! A maze's squares, one of which may be marked as its goal.

use compact_str::CompactString;
use grid_core::text::lex::{Fragment, markdown};
use grid_core::text::{Diagnostic, Fault, Span, Text, out_of_memory, quoted};
use grid_core::{Case, Grid, Parse, Size};

use super::header::{Header, SIZE_LABEL};
use super::words::{END, Words};
use super::{bulk, spreadsheet};
use crate::maze::Goal;
use crate::{Maze, Square};

const GOAL_HELP: &str = "a goal is a square with `G` joined to its end, as in `4G` or `-1G`";

/// Reads the squares that follow `header`, and makes the maze.
#[inline(always)]
pub(super) fn read_maze(
    text: &Text<'_>,
    words: &mut Words<'_>,
    header: &Header<'_>,
) -> Result<Case<Maze>, Fault> {
    let (start, die) = header.start().ok_or_else(|| Box::new(header.fault()))?;
    let size = header.size();
    let name = header.name.text;
    // A square takes one byte, and a short name is held in the maze itself.
    let bytes = size.area() + if name.len() > size_of::<CompactString>() { name.len() } else { 0 };
    // A header may claim more than the text could fill, at two bytes a square.
    let most_squares = size.area().min(words.lines.rest().len() / 2);
    let room = most_squares + bulk::MOST_IN_BLOCK;
    let mut squares = text.allocate(room, Maze::NOUN, bytes, || header.size_span())?;

    words.lines.leave(bulk::plain_squares(
        words.lines.rest().as_bytes(),
        &mut squares,
        size.area(),
    ));
    let mut goal = None;
    if squares.len() < size.area() {
        goal = fill(&mut squares, words, size)?;
    }
    // An empty cell would explain why the squares run out, so it is the first fault to report.
    spreadsheet::check_cells(words, header)?;
    let count = squares.len();
    let squares = Grid::new(size, squares).ok_or_else(|| not_a_square(words, header, count))?;
    let name = CompactString::try_new(name)
        .map_err(|_| out_of_memory(Maze::NOUN, bytes, header.size_span()))?;
    Ok(Case::new(Maze { name, squares, start, die, goal }, header.name.start..words.at()))
}

/// Appends squares, however they are written, until there are enough or the next word is not one.
/// Gives the goal, if one of them is marked as that.
fn fill(
    squares: &mut Vec<Square>,
    words: &mut Words<'_>,
    size: Size,
) -> Result<Option<Goal>, Fault> {
    let mut goal = None;
    let mut goal_span = None;
    while squares.len() < size.area() {
        // Text that the bulk reader stops at tends to go on, so take a row before asking it again.
        for _ in 0..size.cols.min(size.area() - squares.len()) {
            let Some(word) = words.peek() else { return Ok(goal) };
            let plain = words.value(word.text);
            let value = plain.or_else(|| words.goal_value(word.text));
            let Some(square) = value.and_then(Square::new) else { return Ok(goal) };
            if plain.is_none() {
                if let Some(first) = goal_span.replace(word.span()) {
                    return Diagnostic::new(word.span(), "a second goal; a maze has at most one")
                        .related(first, "the first is here")
                        .help("take the `G` off one of them")
                        .refuse();
                }
                goal = Some(Goal::at(size.pos(squares.len())));
            }
            squares.push(square);
            *words = words.after(word);
        }
        words.lines.leave(bulk::plain_squares(words.lines.rest().as_bytes(), squares, size.area()));
    }
    Ok(goal)
}

/// Refuses a `G` beside the last square, where it would be taken for the next maze's `name`.
pub(super) fn check_no_late_goal<'t>(name: Fragment<'t>, after: &Words<'t>) -> Result<(), Fault> {
    if !name.is("G") || after.begins_line(name) || Header::follows(name, after) {
        return Ok(());
    }
    let has_number_beside = !after.ends_line(name) && after.is_at_integer();
    if has_number_beside { Ok(()) } else { Err(detached_goal(name)) }
}

fn detached_goal(mark: Fragment<'_>) -> Fault {
    let message = "a goal's `G` is written against its square, with no space between";
    Diagnostic::new(mark.span(), message).help(GOAL_HELP).into()
}

/// The fault of what comes next in `words`, after only `count` squares.
#[cold]
fn not_a_square(words: &Words<'_>, header: &Header<'_>, count: usize) -> Fault {
    let too_few = |span: Span, event: &str| {
        let area = header.size().area();
        Diagnostic::new(span, format!("{event} after {count} of the maze's {area} squares"))
            .related(header.size_span(), SIZE_LABEL)
            .help("add the missing squares, or correct the size")
            .into()
    };
    let Some(word) = words.peek() else { return too_few(words.lines.end(), "the input ends") };
    let found = quoted(word.text);
    let is_alone = words.begins_line(word) && words.ends_line(word);
    let is_name = is_alone && words.value(word.text).is_none() && Header::follows(word, words);
    if is_name || word.is(END) || markdown::is_fence(word.text) {
        return too_few(word.span(), &format!("{found} comes"));
    } else if word.is("G") {
        return detached_goal(word);
    }
    let help = if word.text.starts_with('—') {
        "an em dash is not a minus sign; type a star as `-1`"
    } else if word.text.contains('G') {
        GOAL_HELP
    } else {
        "a square is 1 to 6, `0` for a hole or `-1` for a star"
    };
    Diagnostic::new(word.span(), format!("{found} is not a square")).help(help).into()
}
