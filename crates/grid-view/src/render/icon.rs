//! Small pictures of single tiles, for a palette or a legend.

use grid_core::Pos;
use serde::Serialize;

use super::screen::shapes;
use crate::View;
use crate::scene::{Appearance, CELL, Ink, Shape};

const PADDING: i32 = 14;

/// What one picture on a board means.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LegendEntry {
    /// SVG.
    icon: String,
    words: &'static str,
}

/// A whole `<svg>` of some tiles in one cell, lowest first.
pub fn of_tiles<P: View>(tiles: &[P::Tile]) -> String {
    let drawn = Vec::from_iter(tiles.iter().flat_map(|&tile| P::shapes(tile)));
    of_shapes(P::APPEARANCE.backdrop, &drawn)
}

/// What each picture on a puzzle's board means.
pub fn legend<P: View>(puzzle: &P) -> Vec<LegendEntry> {
    let entry = |(tile, words)| LegendEntry { icon: of_tiles::<P>(&[tile]), words };
    puzzle.key().into_iter().map(entry).collect()
}

/// The entry of a legend for the arrows of a route.
pub(super) fn arrow_entry(appearance: &Appearance) -> LegendEntry {
    let places = [0, 0, 2, 2].map(|col| Pos::new(0, col));
    let arrow = Vec::from_iter(appearance.arrows(&places, 1..2));
    let words =
        if appearance.arrow_lasts.is_some() { "the latest moves" } else { "the route so far" };
    LegendEntry { icon: of_shapes(appearance.backdrop, &arrow), words }
}

/// A square of at least a cell, round the middle of what is `drawn`.
fn of_shapes(backdrop: Ink, drawn: &[Shape]) -> String {
    let points = Vec::from_iter(drawn.iter().flat_map(Shape::extremes));
    let along = |axis: usize| points.iter().map(move |point| point[axis]);
    let is_one_cell = points.iter().flatten().all(|length| (0..=CELL).contains(length));
    let spans = [0, 1].map(|axis| match (along(axis).min(), along(axis).max()) {
        (Some(least), Some(most)) if !is_one_cell => least..most,
        _ => 0..CELL,
    });
    let side = spans.iter().map(|span| span.end - span.start).fold(CELL, i32::max) + 2 * PADDING;
    let [left, top] = spans.map(|span| span.start.midpoint(span.end) - side / 2);
    let ground = Shape::rect([left, top], [side; 2], side / 8).fill(backdrop);
    format!(
        "<svg class=\"board\" aria-hidden=\"true\" viewBox=\"{left} {top} {side} {side}\">{}{}</svg>",
        shapes(&[ground]),
        shapes(drawn)
    )
}
