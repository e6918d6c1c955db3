//! A route as shapes, in hundredths of a cell from the board's corner.

use std::ops::Range;

use grid_core::{Dir, Pos};

use crate::scene::{Draw, Ink, Shape, Trail};
use crate::story::Story;

/// The way from one cell to another in its row or column.
pub(super) fn heading(from: Pos, to: Pos) -> Option<Dir> {
    Dir::ALL
        .into_iter()
        .find(|dir| dir.delta() == (to.row.cmp(&from.row) as isize, to.col.cmp(&from.col) as isize))
}

/// One straight stretch, measured along it and to its right.
struct Lane {
    from: [i32; 2],
    along: [i32; 2],
    length: i32,
}

impl Lane {
    fn new(from: Pos, to: Pos) -> Option<Self> {
        let (down, right) = heading(from, to)?.delta();
        let length = 100 * (from.row.abs_diff(to.row) + from.col.abs_diff(to.col)) as i32;
        Some(Self {
            from: [from.col, from.row].map(|cells| 100 * cells as i32 + 50),
            along: [right as i32, down as i32],
            length,
        })
    }

    fn point(&self, ahead: i32, aside: i32) -> [i32; 2] {
        let ([x, y], [dx, dy]) = (self.from, self.along);
        [x + dx * ahead - dy * aside, y + dy * ahead + dx * aside]
    }

    /// An arrow from `tail` to `tip`, `aside` from the centre line.
    fn arrow(&self, tail: i32, tip: i32, aside: i32, width: i32) -> [Shape; 2] {
        let (neck, barb) = (tip - 3 * width, 2 * width);
        let head = [
            self.point(neck, aside - barb),
            self.point(tip, aside),
            self.point(neck, aside + barb),
        ];
        [
            Shape::path([self.point(tail, aside), self.point(neck, aside)])
                .stroke(Ink::Blue, width),
            Shape::path(head).fill(Ink::Blue),
        ]
    }
}

/// The shapes that show `steps` of the route. Opposite ways keep to their own right.
pub(super) fn route<P: Draw>(story: &Story<'_, P>, steps: Range<usize>) -> Vec<Shape> {
    let lanes = steps
        .filter_map(|index| Some((index, Lane::new(story.place(index), story.place(index + 1))?)));
    let shapes = lanes.map(|(index, lane)| match P::MANNER.trail {
        Trail::Line => {
            let line = Shape::path([
                lane.point(if index == 0 { 35 } else { 0 }, 0),
                lane.point(if index + 1 == story.steps.len() { 65 } else { 100 }, 0),
            ]);
            let [_, head] = lane.arrow(0, 78, 0, 14);
            [line.stroke(Ink::Blue, 16)]
                .into_iter()
                .chain((index % 3 == 1).then_some(head))
                .collect()
        }
        Trail::Numbered => {
            let ([x, y], number) = (lane.point(46, 15), (index + 1).to_string());
            let tag = [
                lane.point(31, 2),
                lane.point(60, 2),
                lane.point(72, 15),
                lane.point(60, 28),
                lane.point(31, 28),
            ];
            let height = if number.len() > 2 { 33 / number.len() as i32 } else { 15 };
            vec![
                Shape::path(tag).fill(Ink::Blue),
                Shape::label(x, y, height, number).fill(Ink::Paper),
            ]
        }
        Trail::Storyboard => lane.arrow(55, lane.length - 50, 46, 10).to_vec(),
    });
    shapes.flatten().collect()
}

/// A ring on each cell that can be reached.
pub(super) fn reached<P: Draw>(story: &Story<'_, P>) -> Vec<Shape> {
    let ring = |pos: &Pos| {
        let (x, y) = (100 * pos.col as i32 + 50, 100 * pos.row as i32 + 50);
        match P::MANNER.trail {
            Trail::Line => Shape::circle(x, y, 18).fill(Ink::Blue).stroke(Ink::Paper, 6),
            Trail::Numbered => Shape::circle(x, y, 31).stroke(Ink::Blue, 5),
            Trail::Storyboard => Shape::circle(x, y, 72).stroke(Ink::Blue, 14),
        }
    };
    story.reached().iter().map(ring).collect()
}
