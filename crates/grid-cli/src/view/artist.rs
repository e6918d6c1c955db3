//! From tiles and shapes to SVG elements. Each tile is defined once, and used by reference.

use grid_core::{Pos, Size};
use rustc_hash::FxHashMap;
use svg::Node;
use svg::node::element::{Circle, Definitions, Element, Group, Polyline, Rectangle, Text, Use};

use super::palette;
use crate::scene::{Draw, Form, Shape};

/// The margin round a board, in hundredths of a cell.
pub(super) const MARGIN: usize = 50;

/// The rules that every drawing needs, beside the palette's.
pub(super) const BASE_CSS: &str = "svg{font-family:system-ui,'Segoe UI','DejaVu Sans',sans-serif}\n\
    .board{fill:none;stroke-linecap:round;stroke-linejoin:round;font-weight:700;text-anchor:middle}\n";

/// A board's width and height with its margins, in hundredths of a cell.
pub(super) fn extent(size: Size) -> [usize; 2] {
    [size.cols, size.rows].map(|cells| 100 * cells + 2 * MARGIN)
}

pub(super) struct Artist<P: Draw> {
    /// Each tile's number, or `None` if it has no shapes.
    numbers: FxHashMap<P::Tile, Option<usize>>,
    pub(super) definitions: Definitions,
}

impl<P: Draw> Artist<P> {
    pub(super) fn new() -> Self {
        Self { numbers: FxHashMap::default(), definitions: Definitions::new() }
    }

    /// A tile at a place, unless there is nothing to see.
    pub(super) fn tile(&mut self, pos: Pos, tile: P::Tile) -> Option<Use> {
        let next = self.numbers.len();
        let number = (*self.numbers.entry(tile).or_insert_with(|| {
            let shapes = P::look(tile).shapes;
            (!shapes.is_empty())
                .then(|| self.definitions.append(group(&shapes).set("id", format!("t{next}"))))
                .map(|()| next)
        }))?;
        Some(
            Use::new()
                .set("href", format!("#t{number}"))
                .set("x", 100 * pos.col)
                .set("y", 100 * pos.row),
        )
    }

    /// The backdrop, and everything that never moves.
    pub(super) fn scenery(&mut self, puzzle: &P) -> Group {
        let (corner, size) = ([-(MARGIN as i32); 2], extent(puzzle.size()).map(|side| side as i32));
        let backdrop = group(&[Shape::rect(corner, size, 30).fill(P::MANNER.backdrop)]);
        puzzle
            .size()
            .positions()
            .filter_map(|pos| self.tile(pos, puzzle.scenery(pos)))
            .fold(backdrop, Group::add)
    }
}

pub(super) fn group(shapes: &[Shape]) -> Group {
    shapes.iter().map(element).fold(Group::new(), Group::add)
}

fn element(shape: &Shape) -> Element {
    let mut element: Element = match &shape.form {
        &Form::Rect { corner: [x, y], size: [width, height], radius } => Rectangle::new()
            .set("x", x)
            .set("y", y)
            .set("width", width)
            .set("height", height)
            .set("rx", radius)
            .into(),
        &Form::Circle { centre: [x, y], radius } => {
            Circle::new().set("cx", x).set("cy", y).set("r", radius).into()
        }
        Form::Path(points) => Polyline::new().set("points", points.as_flattened().to_vec()).into(),
        // Not every renderer centres text on its own, but a capital is about 0.72 of the height.
        Form::Label { centre: [x, y], height, text } => Text::new(text)
            .set("x", *x)
            .set("y", y + height * 36 / 100)
            .set("font-size", *height)
            .into(),
    };
    let fill = shape.fill.map(|ink| format!("f-{}", palette::name(ink)));
    let stroke = shape.stroke.map(|(ink, _)| format!("s-{}", palette::name(ink)));
    element.assign("class", Vec::from_iter(fill.into_iter().chain(stroke)).join(" "));
    shape.stroke.into_iter().for_each(|(_, width)| element.assign("stroke-width", width));
    element
}
