//! One straight stretch of a route, along which a puzzle draws its arrow.

use grid_core::{Dir, Pos};

use super::{CELL, Point, Shape, centre};

/// The way from one cell to another in its row or column.
pub(crate) fn heading(from: Pos, to: Pos) -> Option<Dir> {
    let down = to.row.cmp(&from.row) as isize;
    let right = to.col.cmp(&from.col) as isize;
    Dir::ALL.into_iter().find(|dir| dir.delta() == (down, right))
}

/// A move from the middle of one cell to the middle of another.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    /// How many moves come before it.
    pub index: usize,
    /// Whether it ends the route.
    pub is_last: bool,
    /// Its length.
    pub length: i32,
    start: Point,
    dir: Dir,
}

impl Segment {
    /// The segment of move `index` of a route through `places`, unless that move stays in its cell.
    pub(crate) fn of(places: &[Pos], index: usize) -> Option<Self> {
        let from = places[index];
        let to = places[index + 1];
        let cells = from.row.abs_diff(to.row) + from.col.abs_diff(to.col);
        Some(Self {
            index,
            is_last: index + 2 == places.len(),
            length: CELL * cells as i32,
            start: centre(from),
            dir: heading(from, to)?,
        })
    }

    /// The point that is so far `ahead` of its start, and so far `aside` to its right.
    pub fn point(&self, ahead: i32, aside: i32) -> Point {
        let [x, y] = self.start;
        match self.dir {
            Dir::Up => [x + aside, y - ahead],
            Dir::Down => [x - aside, y + ahead],
            Dir::Left => [x - ahead, y - aside],
            Dir::Right => [x + ahead, y + aside],
        }
    }

    /// The head for an arrow of `width`, which begins three widths behind its `tip`.
    pub fn arrowhead(&self, tip: i32, aside: i32, width: i32) -> Shape {
        let neck = tip - 3 * width;
        let barb = 2 * width;
        Shape::path(&[
            self.point(neck, aside - barb),
            self.point(tip, aside),
            self.point(neck, aside + barb),
        ])
    }
}
