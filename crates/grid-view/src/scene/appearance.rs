//! A puzzle's choices about its board as a whole.

use std::ops::{Range, RangeInclusive};

use grid_core::Pos;

use super::{Ink, Point, Segment, Shape};

/// A puzzle's choices about its board as a whole.
#[derive(Debug)]
pub struct Appearance {
    /// The characters that one cell takes.
    pub cell_chars: usize,
    /// The characters and lines left between two cells, for arrows.
    pub gutter_chars: usize,
    /// The pixels that one cell takes.
    pub cell_pixels: usize,
    /// The pixels that one cell may take on a screen: as few as can be read, and as many as look well.
    pub screen_pixels: RangeInclusive<usize>,
    /// How far the backdrop reaches beyond the cells, in the units of a shape. No tile reaches farther.
    pub margin: i32,
    /// How large a cell is on paper.
    pub print_size: PrintSize,
    /// The height of the numbers of the rows and columns, in the units of a shape.
    pub number_height: i32,
    /// What is behind the cells.
    pub backdrop: Ink,
    /// The shapes that show one segment of a route.
    pub arrow: fn(&Segment) -> Vec<Shape>,
    /// For how many moves an arrow stays in an animation, or `None` if it stays for good.
    pub arrow_lasts: Option<usize>,
    /// The mark, round a point, of a cell that can be reached.
    pub reached_mark: fn(Point) -> Shape,
    /// Whether a route is shown as a copy of the board at each [keyframe](crate::View::keyframe).
    pub has_storyboard: bool,
    /// What the characters mean that only its storyboard and its game have, if there are any.
    pub piece_legend: Option<&'static str>,
}

/// How large a cell is on paper.
#[derive(Clone, Copy, Debug)]
pub enum PrintSize {
    /// The first of these millimetres at which the board fits a page, or else the last.
    OneOf(&'static [f64]),
    /// The cells are to be counted, so the board is ruled, and fills a quarter, a half or all of a page.
    Ruled,
}

impl Appearance {
    /// A character to a cell, and the route as one line.
    pub const PLAIN: Self = Self {
        cell_chars: 1,
        gutter_chars: 0,
        cell_pixels: 26,
        screen_pixels: 11..=96,
        margin: 24,
        print_size: PrintSize::Ruled,
        number_height: 46,
        backdrop: Ink::Card,
        arrow: line,
        arrow_lasts: None,
        reached_mark: |centre| Shape::circle(centre, 18).fill(Ink::Blue).stroke(Ink::Paper, 6),
        has_storyboard: false,
        piece_legend: None,
    };

    /// The arrows for some `moves` of the route that goes through `places`.
    pub(crate) fn arrows(
        &self,
        places: &[Pos],
        moves: Range<usize>,
    ) -> impl Iterator<Item = Shape> {
        let segments = moves.filter_map(|index| Segment::of(places, index));
        segments.flat_map(|segment| (self.arrow)(&segment))
    }
}

/// Part of one line from start to goal, with a head on every third step.
fn line(segment: &Segment) -> Vec<Shape> {
    let clear_of_the_ends = 35;
    let from = if segment.index == 0 { clear_of_the_ends } else { 0 };
    let to = if segment.is_last { segment.length - clear_of_the_ends } else { segment.length };
    let mut shapes =
        vec![Shape::path(&[segment.point(from, 0), segment.point(to, 0)]).stroke(Ink::Blue, 16)];
    if segment.index % 3 == 1 {
        shapes.push(segment.arrowhead(78, 0, 14).fill(Ink::Blue));
    }
    shapes
}
