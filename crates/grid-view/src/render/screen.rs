//! The parts of a board that a page shows and changes, as SVG for its script to place.
//!
//! No text of the user's is ever in this markup.

use std::io::{self, Write};

use grid_core::{Dir, Pos};
use serde_json::{Value, json};

use super::svg::{self, BASE_CSS, Frame, Symbols, Theme};
use crate::View;
use crate::scene::{CELL, Ink, Scenery, Shape, Transform, Window, centre};
use crate::tileset::Tileset;

/// The rules that colour all this markup, in light and in dark.
pub fn style() -> String {
    let light = svg::css(Theme::Light);
    let dark = svg::css(Theme::Dark);
    format!("{BASE_CSS}{light}@media (prefers-color-scheme:dark){{\n{dark}}}\n")
}

/// The text that `write` writes.
pub fn written(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("memory can be written to");
    String::from_utf8(bytes).expect("only text was written")
}

/// A puzzle's board without its pieces, and the measures that a script needs to show it.
pub fn stage<P: View>(puzzle: &P) -> Value {
    stage_of(&Tileset::default().scenery(puzzle, Window::whole(puzzle.size())))
}

pub(super) fn stage_of(scenery: &Scenery) -> Value {
    let size = scenery.window.size;
    let frame = Frame::new(size, scenery.numbering, scenery.appearance);
    let mut symbols = Symbols::default();
    let drawing = written(|out| {
        svg::backdrop(scenery, out)?;
        symbols.patterned_cells(&scenery.cells, out)?;
        symbols.define(out)
    });
    json!({
        "rows": size.rows,
        "cols": size.cols,
        "cell": CELL,
        "frame": { "left": frame.left, "top": frame.top, "width": frame.width, "height": frame.height },
        "pixels": {
            "least": scenery.appearance.screen_pixels.start(),
            "most": scenery.appearance.screen_pixels.end(),
        },
        "scenery": drawing,
    })
}

/// Some shapes.
pub fn shapes(shapes: &[Shape]) -> String {
    written(|out| svg::shapes(shapes, out))
}

/// Some tiles in their cells, lowest first.
pub fn pieces<P: View>(pieces: &[(Pos, P::Tile)]) -> String {
    pieces.iter().map(|&(pos, tile)| in_cell(pos, &P::look(tile).shapes)).collect()
}

fn in_cell(pos: Pos, tile: &[Shape]) -> String {
    let [x, y] = [pos.col, pos.row].map(|cells| CELL as usize * cells);
    format!("<g transform=\"translate({x} {y})\">{}</g>", shapes(tile))
}

/// A pointer from the cell at `from` toward `dir`, as a hint.
pub fn pointer(from: Pos, dir: Dir) -> String {
    let (down, right) = dir.delta();
    let place = centre(from).map(|length| length as f32);
    let outline = [[52, -9], [76, -9], [76, -24], [108, 0], [76, 24], [76, 9], [52, 9], [52, -9]];
    let arrow = Shape::path(&outline).fill(Ink::Green).stroke(Ink::White, 5);
    shapes(&[arrow.moved(Transform::turn((down as f32).atan2(right as f32), place))])
}

/// A frame round each of `places`, with a cross at its corner, as on pieces that are of no use.
pub fn crosses<P: View>(places: impl IntoIterator<Item = Pos>) -> String {
    // Pieces that reach beyond their cells have a wide margin round the board.
    let edge = 40 + P::APPEARANCE.margin / 2;
    let frame =
        [[edge - 26, -edge], [-edge, -edge], [-edge, edge], [edge, edge], [edge, 26 - edge]];
    let [near, far] = [edge - 18, edge + 6];
    let strokes_at_origin: [&[[i32; 2]]; 3] =
        [&frame, &[[near, -far], [far, -near]], &[[far, -far], [near, -near]]];
    let mut strokes = Vec::new();
    for [x, y] in places.into_iter().map(centre) {
        for points in strokes_at_origin {
            let moved = Vec::from_iter(points.iter().map(|[right, down]| [x + right, y + down]));
            strokes.push(Shape::path(&moved));
        }
    }
    let inked = |ink, width| strokes.iter().map(move |stroke| stroke.clone().stroke(ink, width));
    written(|out| svg::merged(inked(Ink::White, 10).chain(inked(Ink::Red, 6)), out))
}
