//! The arrows and pieces of a route as layers, each of which is seen from one move to another.

use grid_core::Pos;
use rustc_hash::FxHashMap;

use crate::View;
use crate::render::screen::{self, written};
use crate::render::svg;
use crate::tileset::{Piece, Tileset};
use crate::walkthrough::Walkthrough;

/// Arrows that stay for good are joined into one layer after this many moves.
const JOINED_ARROWS: usize = 100;

/// Which layers lie over which.
#[derive(Clone, Copy)]
enum Depth {
    Arrow,
    Piece,
    Player,
}

struct Layer {
    /// The first and the last move after which it is seen.
    first: usize,
    last: usize,
    depth: Depth,
    drawing: String,
    /// The cell from whose corner the drawing is measured.
    at: Pos,
}

/// The layers of a route. Many have the same drawing, which is kept once.
#[derive(Default)]
pub(super) struct Layers {
    /// Each as [`Replay`](super::Replay) lists it.
    pub(super) packed: Vec<[usize; 6]>,
    drawing_numbers: FxHashMap<String, usize>,
}

impl Layers {
    pub(super) fn of<P: View>(walkthrough: &Walkthrough<'_, P>) -> Self {
        let mut layers = Self::default();
        add_arrows(walkthrough, &mut layers);
        add_pieces(walkthrough, &mut layers);
        let drawing = written(|out| svg::reached_marks::<P>(walkthrough.reached, out));
        layers.add(Layer { first: 0, last: 0, depth: Depth::Piece, drawing, at: Pos::default() });
        layers
    }

    /// Takes out the drawings, in the order of their numbers.
    pub(super) fn take_drawings(&mut self) -> Vec<String> {
        let mut drawings = vec![String::new(); self.drawing_numbers.len()];
        for (drawing, number) in self.drawing_numbers.drain() {
            drawings[number] = drawing;
        }
        drawings
    }

    fn add(&mut self, Layer { first, last, depth, drawing, at }: Layer) {
        if drawing.is_empty() {
            return;
        }
        let next = self.drawing_numbers.len();
        let number = *self.drawing_numbers.entry(drawing).or_insert(next);
        self.packed.push([first, last, depth as usize, number, at.row, at.col]);
    }
}

fn add_arrows<P: View>(walkthrough: &Walkthrough<'_, P>, layers: &mut Layers) {
    let places = walkthrough.places();
    let len = places.len() - 1;
    let mut add = |moves: std::ops::Range<usize>, last: usize| {
        let first = moves.end;
        let drawing = svg::merged(P::APPEARANCE.arrows(&places, moves));
        layers.add(Layer { first, last, depth: Depth::Arrow, drawing, at: Pos::default() });
    };
    for index in 0..len {
        let made = index + 1;
        let next_joining = made.next_multiple_of(JOINED_ARROWS);
        match P::APPEARANCE.arrow_lasts {
            Some(moves) => add(index..made, index + moves),
            None if made == next_joining => add(made - JOINED_ARROWS..made, len),
            None => add(index..made, next_joining - 1),
        }
    }
}

/// How long a piece has stood where it is.
struct Stay {
    first: usize,
    last: usize,
    depth: Depth,
    /// How many stays began before it.
    order: usize,
}

/// Adds each piece once for as long as it stays, so that the page grows with the changes and not
/// with the moves times the pieces.
fn add_pieces<P: View>(walkthrough: &Walkthrough<'_, P>, layers: &mut Layers) {
    let mut playback = walkthrough.playback();
    let mut tileset = Tileset::new(walkthrough.puzzle);
    let mut showing = FxHashMap::<Piece, Stay>::default();
    let mut begun = 0;
    // One turn beyond the last move ends every stay.
    let beyond = walkthrough.route_len.unwrap_or(0) + 1;
    for made in 0..=beyond {
        playback.skip_to(made);
        let pieces = if made < beyond { tileset.pieces(playback.moment()) } else { Vec::new() };
        for (index, piece) in pieces.iter().enumerate() {
            if let Some(stay) = showing.get_mut(piece) {
                stay.last = made;
                continue;
            }
            let depth = if index + 1 == pieces.len() { Depth::Player } else { Depth::Piece };
            showing.insert(piece.clone(), Stay { first: made, last: made, depth, order: begun });
            begun += 1;
        }
        let mut ended = Vec::from_iter(showing.extract_if(|_, stay| stay.last < made));
        ended.sort_by_key(|(_, stay)| stay.order);
        for (piece, Stay { first, last, depth, .. }) in ended {
            let drawing = screen::shapes(&piece.sprite);
            layers.add(Layer { first, last, depth, drawing, at: piece.pos });
        }
    }
}
