//! Moving, turning and slanting shapes.

use std::fmt;

/// Its numbers are kept in thousandths, so that shapes can be compared and hashed.
const PRECISION: f32 = 1000.0;

/// An affine map of the plane. It prints as SVG writes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transform([i32; 6]);

impl Transform {
    /// The map that takes a step `right`, a step `down` and the `origin` to these.
    pub fn new(right: [f32; 2], down: [f32; 2], origin: [f32; 2]) -> Self {
        let numbers = [right[0], right[1], down[0], down[1], origin[0], origin[1]];
        Self(numbers.map(|number| (number * PRECISION).round() as i32))
    }

    /// A move by `offset`.
    pub fn shift(offset: [f32; 2]) -> Self {
        Self::new([1.0, 0.0], [0.0, 1.0], offset)
    }

    /// A clockwise turn by `radians` about the origin, which is then moved to `place`.
    pub fn turn(radians: f32, place: [f32; 2]) -> Self {
        let (sine, cosine) = radians.sin_cos();
        Self::new([cosine, sine], [-sine, cosine], place)
    }

    fn numbers(self) -> [f32; 6] {
        self.0.map(|number| number as f32 / PRECISION)
    }

    /// This map, and then a move by `offset`.
    #[must_use]
    pub fn shifted(self, offset: [f32; 2]) -> Self {
        let [a, b, c, d, x, y] = self.numbers();
        Self::new([a, b], [c, d], [x + offset[0], y + offset[1]])
    }

    /// Where it takes the origin.
    pub fn origin(self) -> [f32; 2] {
        let [.., x, y] = self.numbers();
        [x, y]
    }
}

impl fmt::Display for Transform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d, x, y] = self.numbers();
        write!(f, "matrix({a} {b} {c} {d} {x} {y})")
    }
}
