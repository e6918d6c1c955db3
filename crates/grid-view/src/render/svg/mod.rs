//! The SVG that pictures and pages share. Each sprite is defined once, and used by reference.

mod element;
mod frame;
mod palette;
mod pattern;

use std::io::{self, Write};
use std::rc::Rc;

use grid_core::{Pos, Size};
use rustc_hash::FxHashMap;
use svg::node::element::Use;

use crate::scene::{CELL, Shape, centre};
use crate::tileset::{Sprite, Tileset};
use crate::{Moment, View};
use element::element;
pub(super) use element::merged;
pub(super) use frame::Frame;
pub(super) use palette::{css, dark_css};

/// The sprites that a document has used.
#[derive(Default)]
pub(super) struct Symbols {
    numbers: FxHashMap<Sprite, usize>,
    in_order: Vec<Sprite>,
}

impl Symbols {
    /// Draws a sprite in a cell, unless there is nothing to see.
    fn place(&mut self, pos: Pos, sprite: &Sprite, out: &mut dyn Write) -> io::Result<()> {
        if sprite.is_empty() {
            return Ok(());
        }
        let number = *self.numbers.entry(Rc::clone(sprite)).or_insert(self.in_order.len());
        if number == self.in_order.len() {
            self.in_order.push(Rc::clone(sprite));
        }
        let reference = Use::new()
            .set("href", format!("#t{number}"))
            .set("x", CELL as usize * pos.col)
            .set("y", CELL as usize * pos.row);
        writeln!(out, "{reference}")
    }

    /// Draws the backdrop, the numbers round it, and everything that never moves.
    pub(super) fn scenery<P: View>(&mut self, puzzle: &P, out: &mut dyn Write) -> io::Result<()> {
        backdrop(puzzle, out)?;
        Tileset::new(puzzle)
            .scenery()
            .iter()
            .try_for_each(|(pos, sprite)| self.place(pos, sprite, out))
    }

    /// Draws the pieces as they stand at a moment.
    pub(super) fn pieces<P: View>(
        &mut self,
        puzzle: &P,
        moment: Moment<'_, P>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let pieces = Tileset::new(puzzle).pieces(moment);
        pieces.iter().try_for_each(|piece| self.place(piece.pos, &piece.sprite, out))
    }

    /// Defines every sprite that has been placed.
    pub(super) fn define(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "<defs>")?;
        for (number, sprite) in self.in_order.iter().enumerate() {
            writeln!(out, "<g id=\"t{number}\">")?;
            shapes(sprite, out)?;
            writeln!(out, "</g>")?;
        }
        writeln!(out, "</defs>")
    }
}

/// Draws what is behind the cells, and the numbers round it.
pub(super) fn backdrop<P: View>(puzzle: &P, out: &mut dyn Write) -> io::Result<()> {
    let Size { rows, cols } = puzzle.size();
    let margin = P::APPEARANCE.margin;
    let size = [cols, rows].map(|cells| CELL * cells as i32 + 2 * margin);
    let card = Shape::rect([-margin; 2], size, 30.min(2 * margin)).fill(P::APPEARANCE.backdrop);
    shapes(&[vec![card], puzzle.ground(), frame::numbers(puzzle)].concat(), out)
}

pub(super) fn shapes(shapes: &[Shape], out: &mut dyn Write) -> io::Result<()> {
    shapes.iter().try_for_each(|shape| writeln!(out, "{}", element(shape)))
}

/// Marks each cell that can be reached.
pub(super) fn reached_marks<P: View>(reached: &[Pos], out: &mut dyn Write) -> io::Result<()> {
    reached.iter().try_for_each(|&pos| shapes(&[(P::APPEARANCE.reached_mark)(centre(pos))], out))
}
