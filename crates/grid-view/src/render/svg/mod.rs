//! The SVG that pictures and pages share. Each look is defined once, and used by reference.

mod element;
mod palette;

use std::io::{self, Write};
use std::ops::Range;
use std::rc::Rc;

use grid_core::{Pos, Size};
use rustc_hash::FxHashMap;
use svg::node::element::Use;

use crate::scene::{CELL, Leg, Look, Scenery, Shape, centre};
use crate::story::Story;
use element::element;
pub(super) use palette::{Theme, css};

/// The margin round a board, in the units of a shape.
pub(super) const MARGIN: usize = CELL as usize / 2;

/// The rules that every drawing needs, beside the palette's.
pub(super) const BASE_CSS: &str = "\
    svg{font-family:system-ui,Segoe UI,DejaVu Sans,sans-serif}\n\
    .board{fill:none;stroke-linecap:round;stroke-linejoin:round;font-weight:700;text-anchor:middle}\n";

/// A board's width and height with its margins, in the units of a shape.
pub(super) fn extent(size: Size) -> [usize; 2] {
    [size.cols, size.rows].map(|cells| CELL as usize * cells + 2 * MARGIN)
}

/// The looks that a document has used.
#[derive(Default)]
pub(super) struct Symbols {
    numbers: FxHashMap<Rc<Look>, usize>,
    in_order: Vec<Rc<Look>>,
}

impl Symbols {
    /// Draws a look in a cell, unless there is nothing to see.
    pub(super) fn place(
        &mut self,
        pos: Pos,
        look: &Rc<Look>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if look.shapes.is_empty() {
            return Ok(());
        }
        let number = *self.numbers.entry(Rc::clone(look)).or_insert(self.in_order.len());
        if number == self.in_order.len() {
            self.in_order.push(Rc::clone(look));
        }
        let reference = Use::new()
            .set("href", format!("#t{number}"))
            .set("x", CELL as usize * pos.col)
            .set("y", CELL as usize * pos.row);
        writeln!(out, "{reference}")
    }

    /// Draws the backdrop, and everything that never moves.
    pub(super) fn scenery(&mut self, scenery: &Scenery, out: &mut dyn Write) -> io::Result<()> {
        let corner = [-(MARGIN as i32); 2];
        let size = extent(scenery.window.size).map(|side| side as i32);
        shapes(&[Shape::rect(corner, size, 30).fill(scenery.appearance.backdrop)], out)?;
        for (pos, look) in scenery.cells.iter() {
            self.place(pos, look, out)?;
        }
        Ok(())
    }

    /// Defines every look that has been placed.
    pub(super) fn define(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "<defs>")?;
        for (number, look) in self.in_order.iter().enumerate() {
            writeln!(out, "<g id=\"t{number}\">")?;
            shapes(&look.shapes, out)?;
            writeln!(out, "</g>")?;
        }
        writeln!(out, "</defs>")
    }
}

fn shapes(shapes: &[Shape], out: &mut dyn Write) -> io::Result<()> {
    shapes.iter().try_for_each(|shape| writeln!(out, "{}", element(shape)))
}

/// Draws some `moves` of the route that goes through `places`.
pub(super) fn arrows(
    story: &Story<'_>,
    places: &[Pos],
    moves: Range<usize>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut legs = moves.filter_map(|index| Leg::of(places, index));
    legs.try_for_each(|leg| shapes(&(story.appearance.arrow)(&leg), out))
}

/// Marks each cell that can be reached.
pub(super) fn reached_marks(story: &Story<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mark = story.appearance.reached_mark;
    story.reached.iter().try_for_each(|&pos| shapes(&[mark(centre(pos))], out))
}
