//! The shapes that pictures are made of, and their colours.

use grid_core::Pos;

use super::Transform;

/// The side of a cell, in the units of every shape.
pub const CELL: i32 = 100;

/// How far right, and how far down.
pub type Point = [i32; 2];

/// The middle of a cell, from the board's top left corner.
pub fn centre(pos: Pos) -> Point {
    [pos.col, pos.row].map(|cells| CELL * cells as i32 + CELL / 2)
}

/// A colour. The bright ones are from Okabe and Ito's palette, which colour-blind readers can tell
/// apart; and no view relies on colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are the colours")]
pub enum Ink {
    Paper,
    Card,
    Text,
    Quiet,
    Faint,
    Sky,
    Sand,
    Tan,
    Brown,
    Clay,
    Blue,
    Orange,
    Green,
    Red,
    White,
    Black,
}

/// A shape. A tile's is measured from its cell's top left corner, and may reach beyond the cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub(crate) form: Form,
    pub(crate) fill: Option<Ink>,
    pub(crate) stroke: Option<Stroke>,
    pub(crate) transform: Option<Transform>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    Rect { corner: Point, size: Point, radius: i32 },
    Circle { centre: Point, radius: i32 },
    Path(Vec<Point>),
    Label { centre: Point, height: i32, text: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stroke {
    pub(crate) ink: Ink,
    pub(crate) width: i32,
}

impl Shape {
    fn new(form: Form) -> Self {
        Self { form, fill: None, stroke: None, transform: None }
    }

    /// A rectangle whose corners are rounded by `radius`.
    pub fn rect(corner: Point, size: Point, radius: i32) -> Self {
        Self::new(Form::Rect { corner, size, radius })
    }

    /// A circle.
    pub fn circle(centre: Point, radius: i32) -> Self {
        Self::new(Form::Circle { centre, radius })
    }

    /// Straight lines through `points`.
    pub fn path(points: &[Point]) -> Self {
        Self::new(Form::Path(points.to_vec()))
    }

    /// Bold text, centred on a point.
    pub fn label(centre: Point, height: i32, text: &str) -> Self {
        Self::new(Form::Label { centre, height, text: text.to_owned() })
    }

    /// Points whose bounding box holds it, but for its outline. It has none if it is text or has
    /// been moved.
    pub(crate) fn extremes(&self) -> Vec<Point> {
        match self.form {
            _ if self.transform.is_some() => Vec::new(),
            Form::Rect { corner: [x, y], size: [width, height], .. } => {
                vec![[x, y], [x + width, y + height]]
            }
            Form::Circle { centre: [x, y], radius } => {
                vec![[x - radius, y - radius], [x + radius, y + radius]]
            }
            Form::Path(ref points) => points.clone(),
            Form::Label { .. } => Vec::new(),
        }
    }

    /// Fills it.
    #[must_use]
    pub fn fill(self, ink: Ink) -> Self {
        Self { fill: Some(ink), ..self }
    }

    /// Maps it by `transform`, in place of any earlier one.
    #[must_use]
    pub fn moved(self, transform: Transform) -> Self {
        Self { transform: Some(transform), ..self }
    }

    /// Outlines it.
    #[must_use]
    pub fn stroke(self, ink: Ink, width: i32) -> Self {
        Self { stroke: Some(Stroke { ink, width }), ..self }
    }
}
