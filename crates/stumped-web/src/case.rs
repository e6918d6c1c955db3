//! One case: reading and writing its text, and all that is shown of it before any search or move.

use grid_core::Size;
use grid_view::Moment;
use grid_view::game::words;
use grid_view::render::page::Background;
use grid_view::render::text::Canvas;
use grid_view::render::{icon, screen};
use grid_view::{edit, scene, walkthrough};
use serde::{Deserialize, Serialize};
use stumped_puzzles::Shipped;

use crate::levels;

/// The longest text of one case. The largest that can be drawn has room for a long name too.
pub(crate) const MOST_TEXT_BYTES: usize = 400_000;
/// The most cells round the player that are given as text.
const TEXT_VIEW: Size = Size::new(31, 31);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Opened {
    text: String,
    title: String,
    /// Its index among the levels, if it is one.
    level: Option<usize>,
    unit: &'static str,
    form: &'static str,
    /// The keys of the rules that a puzzle of that form has, unless others are chosen.
    usual_rules: &'static [&'static str],
    rules: String,
    /// How those differ from the usual ones.
    variant: Option<String>,
    legend: Vec<icon::LegendEntry>,
    background: Background,
    /// SVG.
    pieces: String,
    as_text: String,
    /// There is none if it cannot be changed.
    size: Option<Dimensions>,
    settings: Vec<edit::Setting>,
    warnings: Vec<String>,
}

/// A size as its designer counts it, which may be in pegs and not in cells.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Dimensions {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

pub(crate) fn parse<P: Shipped>(text: &str) -> Result<P, String> {
    let puzzle =
        P::parse_one(text).map_err(|error| format!("The {} cannot be read: {error}.", P::NOUN))?;
    showable_text(&puzzle)?;
    Ok(puzzle)
}

pub(crate) fn open<P: Shipped>(puzzle: &P, options: P::Options) -> Result<Opened, String> {
    let state = puzzle.starts(options).swap_remove(0);
    let start = Moment { state: &state, moves: &[] };
    let Size { rows, cols } = puzzle.size();
    let pitch = puzzle.pitch();
    let is_this = |text| P::parse_one(text).is_ok_and(|level| level == *puzzle);
    Ok(Opened {
        text: faithful_text(puzzle)?,
        title: walkthrough::heading(puzzle),
        level: levels::all::<P>().iter().position(|listed| is_this(listed.level.text)),
        unit: P::unit(options),
        form: puzzle.form(),
        usual_rules: puzzle.usual_rules(),
        rules: puzzle.rules(options),
        variant: P::variant(options),
        legend: icon::legend(puzzle),
        background: Background::of(puzzle),
        pieces: screen::pieces::<P>(&puzzle.pieces(start)),
        as_text: as_text(puzzle, start),
        size: puzzle
            .is_resizable()
            .then(|| Dimensions { rows: rows.div_ceil(pitch), cols: cols.div_ceil(pitch) }),
        settings: puzzle.settings(),
        warnings: warnings(puzzle),
    })
}

/// The text of `puzzle`, unless it is more than a page can show and a link can hold.
fn showable_text<P: Shipped>(puzzle: &P) -> Result<String, String> {
    let noun = P::NOUN;
    scene::check_cells(puzzle.size().area()).map_err(|cause| format!("The {noun} has {cause}."))?;
    let text = text(puzzle);
    if text.len() > MOST_TEXT_BYTES {
        return Err(format!("The {noun}'s text is over {MOST_TEXT_BYTES} bytes."));
    }
    Ok(text)
}

/// The same, unless it would be read as something else. The text is all that the page keeps.
pub(crate) fn faithful_text<P: Shipped>(puzzle: &P) -> Result<String, String> {
    let text = showable_text(puzzle)?;
    let fault = match P::parse_one(&text) {
        Ok(read) if read == *puzzle => return Ok(text),
        Ok(_) => "it would be altered".to_owned(),
        Err(error) => error.message,
    };
    Err(format!(
        "That {} could not be read back from a file of its own, perhaps for its name: {fault}.",
        P::NOUN
    ))
}

/// What the programs would warn of, were they given the puzzle.
fn warnings<P: Shipped>(puzzle: &P) -> Vec<String> {
    let file = puzzle.own_text().unwrap_or_else(|| P::write_file(std::slice::from_ref(puzzle)));
    let parsed = P::parse_file_with_warnings(file);
    parsed.into_iter().flat_map(|parsed| parsed.warnings).map(|warning| warning.message).collect()
}

/// The part of the board round the player as the terminal shows it, with its legend.
pub(crate) fn as_text<P: Shipped>(puzzle: &P, moment: Moment<'_, P>) -> String {
    let canvas = Canvas::around_player(puzzle, moment, TEXT_VIEW);
    let mut text = String::new();
    for line in canvas.lines() {
        text += line.text();
        text.push('\n');
    }
    format!("{text}\n{}", words::legend(puzzle, "\n"))
}

/// Its text, in its own notation if it has one.
pub(crate) fn text<P: Shipped>(puzzle: &P) -> String {
    puzzle.own_text().unwrap_or_else(|| puzzle.to_string())
}
