//! From a puzzle's own tiles to their looks.

use std::rc::Rc;

use grid_core::{Grid, Pos};
use rustc_hash::FxHashMap;

use crate::scene::Look;
use crate::{Moment, View};

/// Something that lies over the scenery.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub(crate) pos: Pos,
    pub(crate) look: Rc<Look>,
}

/// Turns a puzzle's own tiles into looks, each of which is made once.
pub(crate) struct Tileset<'p, P: View> {
    pub(crate) puzzle: &'p P,
    looks: FxHashMap<P::Tile, Rc<Look>>,
}

impl<'p, P: View> Tileset<'p, P> {
    pub(crate) fn new(puzzle: &'p P) -> Self {
        Self { puzzle, looks: FxHashMap::default() }
    }

    /// The whole board, without its pieces.
    pub(crate) fn scenery(&mut self) -> Grid<Rc<Look>> {
        Grid::from_fn(self.puzzle.size(), |pos| self.look(self.puzzle.scenery(pos)))
    }

    /// The pieces at a moment, lowest first.
    pub(crate) fn pieces(&mut self, moment: Moment<'_, P>) -> Vec<Piece> {
        let tiles = self.puzzle.pieces(moment).into_iter();
        tiles.map(|(pos, tile)| Piece { pos, look: self.look(tile) }).collect()
    }

    pub(crate) fn look(&mut self, tile: P::Tile) -> Rc<Look> {
        Rc::clone(self.looks.entry(tile).or_insert_with(|| Rc::new(P::look(tile))))
    }
}
