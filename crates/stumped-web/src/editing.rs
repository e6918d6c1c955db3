//! One change to a draft.

use grid_core::{Pos, Size};
use grid_view::edit::{Touch, refusal};
use grid_view::story;
use serde::Deserialize;

use crate::Reply;
use crate::playing::Side;
use crate::puzzle::Puzzle;
use crate::subject::showable_text;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Change {
    Paint {
        tool: usize,
        at: Pos,
        heading: Option<Side>,
    },
    /// The size as its designer counts it.
    Resize(Size),
    Set {
        label: String,
        value: String,
    },
}

/// The text of the changed puzzle.
pub(crate) fn changed<P: Puzzle>(puzzle: &P, change: Change) -> Reply {
    let changed = match change {
        Change::Paint { tool, at, heading } => {
            let paint = P::tools().get(tool).ok_or("There is no such tool.")?.paint;
            puzzle.painted(
                paint,
                Touch { pos: on_board(puzzle, at)?, heading: heading.map(Into::into) },
            )?
        }
        Change::Resize(size) => puzzle.resized(in_cells(size, puzzle.pitch())?)?,
        Change::Set { label, value } => puzzle.with_setting(&label, &value)?,
    };
    // The text is all that is kept of a draft, so it must stand for just this puzzle.
    let text = showable_text(&changed)?;
    match P::parse_one(&text) {
        Ok(read) if read == changed => Ok(text.into()),
        Ok(_) => Err("That would not be read back from a file as it is.".to_owned()),
        Err(error) => Err(format!("That could not be read back from a file: {}.", error.message)),
    }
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
