//! From a puzzle's own tiles to their pictures.

use std::rc::Rc;

use grid_core::{Grid, Pos};
use rustc_hash::FxHashMap;

use crate::scene::Shape;
use crate::{Moment, View};

/// The picture of one tile, lowest shape first.
pub(crate) type Sprite = Rc<[Shape]>;

/// Something that lies over the scenery.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub(crate) pos: Pos,
    pub(crate) sprite: Sprite,
}

/// Turns a puzzle's own tiles into sprites, each of which is made once.
pub(crate) struct Tileset<'p, P: View> {
    puzzle: &'p P,
    sprites: FxHashMap<P::Tile, Sprite>,
}

impl<'p, P: View> Tileset<'p, P> {
    pub(crate) fn new(puzzle: &'p P) -> Self {
        Self { puzzle, sprites: FxHashMap::default() }
    }

    /// The whole board, without its pieces.
    pub(crate) fn scenery(&mut self) -> Grid<Sprite> {
        Grid::from_fn(self.puzzle.size(), |pos| self.sprite(self.puzzle.scenery(pos)))
    }

    /// The pieces at a moment, lowest first.
    pub(crate) fn pieces(&mut self, moment: Moment<'_, P>) -> Vec<Piece> {
        let tiles = self.puzzle.pieces(moment).into_iter();
        tiles.map(|(pos, tile)| Piece { pos, sprite: self.sprite(tile) }).collect()
    }

    fn sprite(&mut self, tile: P::Tile) -> Sprite {
        Rc::clone(self.sprites.entry(tile).or_insert_with(|| P::shapes(tile).into()))
    }
}
