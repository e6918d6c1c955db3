//! The case that a request is about.

use grid_core::Size;
use grid_view::Moment;
use grid_view::edit::Setting;
use grid_view::render::text::Canvas;
use grid_view::render::{icon, screen};
use grid_view::story;
use serde_json::json;

use crate::Reply;
use crate::puzzle::Puzzle;

/// The longest text of one case. The largest that can be drawn has room for a long name too.
pub(crate) const MOST_TEXT_BYTES: usize = 400_000;
/// The most cells round the player that are given as text.
const TEXT_VIEW: Size = Size::new(31, 31);

pub(crate) struct Subject<P: Puzzle> {
    pub(crate) puzzle: P,
    pub(crate) options: P::Options,
}

impl<P: Puzzle> Subject<P> {
    pub(crate) fn read(text: &str, options: P::Options) -> Result<Self, String> {
        let puzzle = P::parse_one(text)
            .map_err(|error| format!("The {} cannot be read: {error}.", P::noun()))?;
        showable_text(&puzzle)?;
        Ok(Self { puzzle, options })
    }

    /// All that is shown of it before any search or move.
    pub(crate) fn opened(&self) -> Reply {
        let Self { puzzle, options } = self;
        let start = puzzle.starts(*options).swap_remove(0);
        let pitch = puzzle.pitch();
        let is_this = |text| P::parse_one(text).is_ok_and(|level| level == *puzzle);
        let setting = |Setting { label, value, choices }| json!({ "label": label, "value": value, "choices": choices });
        Ok(json!({
            "text": faithful_text(puzzle)?,
            "title": story::heading(puzzle),
            "level": P::levels().iter().position(|level| is_this(level.text)),
            "unit": P::unit(*options),
            "rules": puzzle.rules(*options),
            "key": icon::key(puzzle),
            "stage": screen::stage(puzzle),
            "pieces": screen::pieces::<P>(&puzzle.pieces(Moment { state: &start, moves: &[] })),
            "asText": as_text(puzzle, Moment { state: &start, moves: &[] }),
            "size": { "rows": puzzle.size().rows.div_ceil(pitch), "cols": puzzle.size().cols.div_ceil(pitch) },
            "settings": Vec::from_iter(puzzle.settings().into_iter().map(setting)),
            "warnings": warnings(puzzle),
        }))
    }
}

/// The text of `puzzle`, unless it is more than a page can show and a link can hold.
fn showable_text<P: Puzzle>(puzzle: &P) -> Result<String, String> {
    let noun = P::noun();
    story::check_cells(puzzle.size().area()).map_err(|cause| format!("The {noun} has {cause}."))?;
    let text = puzzle.text();
    if text.len() > MOST_TEXT_BYTES {
        return Err(format!("The {noun}'s text is over {MOST_TEXT_BYTES} bytes."));
    }
    Ok(text)
}

/// The same, unless it would be read as something else. The text is all that the page keeps.
pub(crate) fn faithful_text<P: Puzzle>(puzzle: &P) -> Result<String, String> {
    let text = showable_text(puzzle)?;
    let fault = match P::parse_one(&text) {
        Ok(read) if read == *puzzle => return Ok(text),
        Ok(_) => "it would be altered".to_owned(),
        Err(error) => error.message,
    };
    Err(format!(
        "That {} could not be read back from a file of its own, perhaps for its name: {fault}.",
        P::noun()
    ))
}

/// What the programs would warn of, were they given the puzzle.
fn warnings<P: Puzzle>(puzzle: &P) -> Vec<String> {
    let file = puzzle.own_text().unwrap_or_else(|| P::write_file(std::slice::from_ref(puzzle)));
    let parsed = P::parse_file_with_warnings(file);
    parsed.into_iter().flat_map(|parsed| parsed.warnings).map(|warning| warning.message).collect()
}

/// The part of the board round the player as the terminal shows it, with its legend.
pub(crate) fn as_text<P: Puzzle>(puzzle: &P, moment: Moment<'_, P>) -> String {
    let canvas = Canvas::around_player(puzzle, moment, TEXT_VIEW);
    let mut text = String::new();
    for row in canvas.rows() {
        text.extend(row.into_iter().map(|fragment| fragment.text));
        text.push('\n');
    }
    format!("{text}\n{}\n{}", puzzle.legend(), P::APPEARANCE.piece_legend)
}
