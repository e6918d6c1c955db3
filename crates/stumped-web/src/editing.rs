//! One change to a draft.

use grid_core::{Pos, Size};
use grid_view::edit::{Touch, refusal};
use grid_view::story;
use serde::Deserialize;
use serde_json::json;

use crate::Reply;
use crate::playing::Side;
use crate::puzzle::Puzzle;
use crate::subject::faithful_text;

/// A tool's way over some cells.
#[derive(Deserialize)]
pub(crate) struct Stroke {
    tool: usize,
    touches: Vec<StrokeTouch>,
}

#[derive(Deserialize)]
struct StrokeTouch {
    at: Pos,
    heading: Option<Side>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Change {
    /// The size as its designer counts it.
    Resize(Size),
    Set {
        label: String,
        value: String,
    },
}

/// The puzzle after a stroke, which passes over the cells that refuse it, and a word on its last.
pub(crate) fn painted<P: Puzzle>(mut puzzle: P, stroke: Stroke) -> Reply {
    let paint = P::tools().get(stroke.tool).ok_or("There is no such tool.")?.paint;
    let mut last = Err(String::new());
    for StrokeTouch { at, heading } in stroke.touches {
        let touch = Touch { pos: on_board(&puzzle, at)?, heading: heading.map(Into::into) };
        match puzzle.painted(paint, touch) {
            Ok(painted) => {
                puzzle = painted;
                last = Ok(at);
            }
            Err(reason) => last = Err(reason),
        }
    }
    let is_refused = last.is_err();
    let message = match last {
        Ok(at) => puzzle.cell_in_words(at),
        Err(reason) => reason,
    };
    Ok(json!({ "text": faithful_text(&puzzle)?, "message": message, "isRefused": is_refused }))
}

/// The text of the changed puzzle.
pub(crate) fn changed<P: Puzzle>(puzzle: &P, change: Change) -> Reply {
    let changed = match change {
        Change::Resize(size) => puzzle.resized(in_cells(size, puzzle.pitch())?)?,
        Change::Set { label, value } => puzzle.with_setting(&label, &value)?,
    };
    Ok(faithful_text(&changed)?.into())
}

pub(crate) fn cell_in_words<P: Puzzle>(puzzle: &P, at: Pos) -> Reply {
    Ok(puzzle.cell_in_words(on_board(puzzle, at)?).into())
}

fn on_board<P: Puzzle>(puzzle: &P, at: Pos) -> Result<Pos, &'static str> {
    if puzzle.size().contains(at) { Ok(at) } else { Err("That is off the map.") }
}

fn in_cells(size: Size, pitch: usize) -> Result<Size, String> {
    if size.area() == 0 {
        return Err("It needs at least one row and one column.".to_owned());
    }
    let cells = |count: usize| (count - 1).saturating_mul(pitch).saturating_add(1);
    let size = Size::new(cells(size.rows), cells(size.cols));
    story::check_cells(size.area()).map_err(|cause| refusal(format_args!("that is {cause}")))?;
    Ok(size)
}
