//! How one tile looks.

use super::{Ink, Shape};

/// How a tile looks in text and in a picture.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    /// Its characters: no more than [`cell_chars`](super::Appearance::cell_chars), each one column
    /// wide.
    pub text: String,
    /// Their colour.
    pub ink: Ink,
    /// Its picture, lowest shape first.
    pub shapes: Vec<Shape>,
    /// Whether its characters are never replaced by an arrow or a mark.
    pub is_landmark: bool,
}

impl Look {
    /// A look with these characters and shapes.
    pub fn new(text: impl Into<String>, ink: Ink, shapes: impl IntoIterator<Item = Shape>) -> Self {
        Self { text: text.into(), ink, shapes: shapes.into_iter().collect(), is_landmark: false }
    }

    /// The same look, as a landmark.
    #[must_use]
    pub fn landmark(self) -> Self {
        Self { is_landmark: true, ..self }
    }
}
