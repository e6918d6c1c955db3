//! From a puzzle's own tiles to a scene.

use std::rc::Rc;

use grid_core::{Grid, Pos};
use rustc_hash::FxHashMap;

use crate::scene::{Look, Piece, Scenery, Window};
use crate::{Moment, View};

/// Turns a puzzle's own tiles into looks, each of which is made once.
pub(crate) struct Tileset<P: View> {
    looks: FxHashMap<P::Tile, Rc<Look>>,
}

impl<P: View> Default for Tileset<P> {
    fn default() -> Self {
        Self { looks: FxHashMap::default() }
    }
}

impl<P: View> Tileset<P> {
    /// The scenery of `puzzle` within `window`.
    pub(crate) fn scenery(&mut self, puzzle: &P, window: Window) -> Scenery {
        let cells = Grid::from_fn(window.size, |local| {
            let pos = Pos::new(window.origin.row + local.row, window.origin.col + local.col);
            self.look(puzzle.scenery(pos))
        });
        Scenery {
            appearance: P::APPEARANCE,
            window,
            numbering: puzzle.numbering(),
            ground: puzzle.ground(),
            cells,
        }
    }

    /// The pieces at a moment, lowest first.
    pub(crate) fn pieces(&mut self, puzzle: &P, moment: Moment<'_, P>) -> Vec<Piece> {
        let tiles = puzzle.pieces(moment).into_iter();
        tiles.map(|(pos, tile)| Piece { pos, look: self.look(tile) }).collect()
    }

    fn look(&mut self, tile: P::Tile) -> Rc<Look> {
        Rc::clone(self.looks.entry(tile).or_insert_with(|| Rc::new(P::look(tile))))
    }
}
