//! The SVG that pictures and pages share. Each look is defined once, and used by reference.

mod element;
mod frame;
mod palette;
mod pattern;

use std::io::{self, Write};
use std::ops::Range;
use std::rc::Rc;

use grid_core::{Pos, Size};
use rustc_hash::FxHashMap;
use svg::node::element::Use;

use crate::scene::{CELL, Look, Scenery, Segment, Shape, centre};
use crate::walkthrough::Walkthrough;
use element::{element, merged_elements};
pub(super) use frame::Frame;
pub(super) use palette::{Theme, css};

/// The rules that every drawing needs, beside the palette's.
pub(super) const BASE_CSS: &str = "\
    svg{font-family:system-ui,Segoe UI,DejaVu Sans,sans-serif}\n\
    .board{fill:none;stroke-linecap:round;stroke-linejoin:round;font-weight:700;text-anchor:middle}\n";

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

    /// Draws the backdrop, the numbers round it, and everything that never moves.
    pub(super) fn scenery(
        &mut self,
        walkthrough: &Walkthrough<'_>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let scenery = walkthrough.playback().scenery();
        backdrop(&scenery, out)?;
        for (pos, look) in scenery.cells.iter() {
            self.place(pos, look, out)?;
        }
        Ok(())
    }

    /// Draws the whole board as it is before the first move.
    pub(super) fn unsolved(
        &mut self,
        walkthrough: &Walkthrough<'_>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        self.scenery(walkthrough, out)?;
        walkthrough
            .playback()
            .pieces()
            .iter()
            .try_for_each(|piece| self.place(piece.pos, &piece.look, out))
    }

    /// Defines every look that has been placed, for the drawings of an HTML page.
    pub(super) fn define_in_page(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(
            out,
            r#"<svg width="0" height="0" aria-hidden="true" style="position:absolute">"#
        )?;
        self.define(out)?;
        writeln!(out, "</svg>")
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

/// Draws what is behind the cells, and the numbers round it.
pub(super) fn backdrop(scenery: &Scenery, out: &mut dyn Write) -> io::Result<()> {
    let Size { rows, cols } = scenery.window.size;
    let margin = scenery.appearance.margin;
    let size = [cols, rows].map(|cells| CELL * cells as i32 + 2 * margin);
    shapes(
        &[Shape::rect([-margin; 2], size, 30.min(2 * margin)).fill(scenery.appearance.backdrop)],
        out,
    )?;
    shapes(&scenery.ground, out)?;
    shapes(&frame::numbers(scenery), out)
}

/// Draws `shapes` in few elements. Their order is kept only among those that are inked alike.
pub(super) fn merged(
    shapes: impl IntoIterator<Item = Shape>,
    out: &mut dyn Write,
) -> io::Result<()> {
    merged_elements(shapes).iter().try_for_each(|element| write!(out, "{element}"))
}

pub(super) fn shapes(shapes: &[Shape], out: &mut dyn Write) -> io::Result<()> {
    shapes.iter().try_for_each(|shape| writeln!(out, "{}", element(shape)))
}

/// Draws some `moves` of the route that goes through `places`.
pub(super) fn arrows(
    walkthrough: &Walkthrough<'_>,
    places: &[Pos],
    moves: Range<usize>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut segments = moves.filter_map(|index| Segment::of(places, index));
    segments.try_for_each(|segment| shapes(&(walkthrough.appearance.arrow)(&segment), out))
}

/// Marks each cell that can be reached.
pub(super) fn reached_marks(walkthrough: &Walkthrough<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mark = walkthrough.appearance.reached_mark;
    walkthrough.reached.iter().try_for_each(|&pos| shapes(&[mark(centre(pos))], out))
}
