//! One change to the puzzle that is being edited.

use grid_core::{Pos, Size};
use grid_view::edit::{self, refusal};
use grid_view::render::page::Cell;
use grid_view::scene;
use serde::{Deserialize, Serialize};
use stumped_puzzles::Shipped;

use crate::case::{Dimensions, faithful_text};
use crate::direction::Direction;

/// A tool's way over some cells.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Stroke {
    tool: usize,
    touches: Vec<Touch>,
    /// Where the tool was last used, since it was chosen.
    previous: Option<Cell>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Touch {
    at: Cell,
    /// The way in which the tool was dragged there, if it was.
    heading: Option<Direction>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Painted {
    text: String,
    /// What is now in the last cell, or why it was left alone.
    message: String,
    is_refused: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Change {
    Resize(Dimensions),
    Set { label: String, value: String },
}

/// The puzzle after a stroke, which passes over the cells that refuse it.
pub(crate) fn paint<P: Shipped>(mut puzzle: P, stroke: Stroke) -> Result<Painted, String> {
    let paint = P::tools().get(stroke.tool).ok_or("There is no such tool.")?.paint;
    let previous = stroke.previous.map(Pos::from);
    let mut last = Err(String::new());
    for Touch { at, heading } in stroke.touches {
        let pos = on_board(&puzzle, at)?;
        match puzzle.painted(paint, edit::Touch { pos, heading: heading.map(Into::into), previous })
        {
            Ok(painted) => {
                puzzle = painted;
                last = Ok(pos);
            }
            Err(reason) => last = Err(reason),
        }
    }
    let is_refused = last.is_err();
    let message = match last {
        Ok(pos) => puzzle.cell_in_words(pos),
        Err(reason) => reason,
    };
    Ok(Painted { text: faithful_text(&puzzle)?, message, is_refused })
}

/// The text of the changed puzzle.
pub(crate) fn change<P: Shipped>(puzzle: &P, change: Change) -> Result<String, String> {
    let changed = match change {
        Change::Resize(_) if !puzzle.is_resizable() => {
            return Err(format!("A {} has one size.", puzzle.form()));
        }
        Change::Resize(size) => puzzle.resized(in_cells(size, puzzle.pitch())?)?,
        Change::Set { label, value } => puzzle.with_setting(&label, &value)?,
    };
    faithful_text(&changed)
}

pub(crate) fn cell_in_words<P: Shipped>(puzzle: &P, at: Cell) -> Result<String, String> {
    Ok(puzzle.cell_in_words(on_board(puzzle, at)?))
}

fn on_board<P: Shipped>(puzzle: &P, at: Cell) -> Result<Pos, &'static str> {
    if puzzle.size().contains(at.into()) { Ok(at.into()) } else { Err("That is off the map.") }
}

fn in_cells(Dimensions { rows, cols }: Dimensions, pitch: usize) -> Result<Size, String> {
    if rows == 0 || cols == 0 {
        return Err("It needs at least one row and one column.".to_owned());
    }
    let cells = |count: usize| (count - 1).saturating_mul(pitch).saturating_add(1);
    let size = Size::new(cells(rows), cells(cols));
    scene::check_cells(size.area()).map_err(|cause| refusal(format_args!("that is {cause}")))?;
    Ok(size)
}
