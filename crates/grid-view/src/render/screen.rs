//! The parts of a board that a page shows and changes, as SVG for its script to place.
//!
//! No text of the user's is ever in this markup.

use std::io::{self, Write};

use grid_core::{Pos, Size};

use super::svg::{self, Symbols};
use crate::scene::{CELL, Ink, Shape, Transform, centre};
use crate::tileset::Tileset;
use crate::{Gesture, Moment, View};

/// The text that `write` writes.
pub fn written(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("memory can be written to");
    String::from_utf8(bytes).expect("only text was written")
}

/// All that never moves.
pub(super) fn scenery<P: View>(puzzle: &P) -> String {
    let mut symbols = Symbols::default();
    written(|out| {
        svg::backdrop(puzzle, out)?;
        symbols.patterned_cells(&Tileset::new(puzzle).scenery(), out)?;
        symbols.define(out)
    })
}

/// Some shapes.
pub fn shapes(shapes: &[Shape]) -> String {
    written(|out| svg::shapes(shapes, out))
}

/// Some tiles in their cells, lowest first.
pub fn pieces<P: View>(pieces: &[(Pos, P::Tile)]) -> String {
    let in_cell = |&(pos, tile): &(Pos, P::Tile)| {
        let [x, y] = [pos.col, pos.row].map(|cells| CELL as usize * cells);
        format!("<g transform=\"translate({x} {y})\">{}</g>", shapes(&P::shapes(tile)))
    };
    pieces.iter().map(in_cell).collect()
}

/// A picture of a puzzle as it begins, with no words or numbers, which stands alone.
pub fn thumbnail<P: View>(puzzle: &P, options: P::Options) -> String {
    let state = puzzle.starts(options).swap_remove(0);
    let pieces = pieces::<P>(&puzzle.pieces(Moment { state: &state, moves: &[] }));
    let scenery = scenery(puzzle);
    let style = svg::css() + &svg::dark_css();
    let Size { rows, cols } = puzzle.size();
    let margin = P::APPEARANCE.margin;
    let [width, height] = [cols, rows].map(|cells| CELL * cells as i32 + 2 * margin);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"board\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"-{margin} -{margin} {width} {height}\"><style>{style}</style>{scenery}{pieces}</svg>"
    )
}

/// The mark of a hint on one side of the cell at `from`: an arrow to go that way, or a ring round what
/// is to be acted on.
pub fn pointer(from: Pos, Gesture { dir, is_action }: Gesture) -> String {
    let (down, right) = dir.delta();
    let place = centre(from).map(|length| length as f32);
    let outline = [[52, -9], [76, -9], [76, -24], [108, 0], [76, 24], [76, 9], [52, 9], [52, -9]];
    let ring = |ink, width| Shape::circle([CELL, 0], 40).stroke(ink, width);
    let mark = match is_action {
        false => vec![Shape::path(&outline).fill(Ink::Green).stroke(Ink::White, 5)],
        true => vec![ring(Ink::White, 24), ring(Ink::Red, 14)],
    };
    let turn = Transform::turn((down as f32).atan2(right as f32), place);
    shapes(&Vec::from_iter(mark.into_iter().map(|shape| shape.moved(turn))))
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
    svg::merged(inked(Ink::White, 10).chain(inked(Ink::Red, 6)))
}
