//! How the parts of a level look.

use grid_view::scene::{Ink, Shape, TileText};

use crate::Cell;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tile {
    Cell(Cell),
    /// It lies over the door that the player must reach.
    Goal,
    Player,
}

impl Tile {
    #[inline]
    pub(super) fn text(self) -> TileText {
        match self {
            Tile::Cell(Cell::Air) => TileText::new(['.'], Ink::Faint),
            Tile::Cell(Cell::Wall) => TileText::new(['#'], Ink::Clay),
            Tile::Cell(Cell::Ladder) => TileText::new(['|'], Ink::Brown),
            Tile::Cell(Cell::Door) | Tile::Goal => TileText::new(['*'], Ink::Green).landmark(),
            Tile::Player => TileText::new(['@'], Ink::Orange).landmark(),
        }
    }

    pub(super) fn shapes(self) -> Vec<Shape> {
        match self {
            Tile::Cell(Cell::Air) => Vec::new(),
            Tile::Cell(Cell::Wall) => bricks().into(),
            Tile::Cell(Cell::Ladder) => ladder().collect(),
            Tile::Cell(Cell::Door) => door().into(),
            Tile::Goal => goal(),
            Tile::Player => figure(0, 0),
        }
    }
}

/// Two courses, the lower set off by half a brick.
fn bricks() -> [Shape; 3] {
    let brick = |corner, width| Shape::rect(corner, [width, 44], 3).fill(Ink::Clay);
    [brick([3, 3], 94), brick([0, 53], 47), brick([53, 53], 47)]
}

fn ladder() -> impl Iterator<Item = Shape> {
    let rails = [20, 80].map(|x| Shape::rect([x - 4, 0], [8, 100], 0));
    let rungs = [17, 50, 83].map(|y| Shape::rect([20, y - 3], [60, 6], 0));
    rails.into_iter().chain(rungs).map(|bar| bar.fill(Ink::Brown))
}

fn door() -> [Shape; 3] {
    let arch = Shape::rect([8, 0], [84, 84], 42).fill(Ink::Green);
    let leaf = Shape::rect([8, 42], [84, 58], 0).fill(Ink::Green);
    let knob = Shape::circle([76, 60], 7).fill(Ink::White);
    [arch, leaf, knob]
}

/// A chequered door in a ring, which stands out in black and white, and however small.
fn goal() -> Vec<Shape> {
    let ring = Shape::circle([50, 50], 66).fill(Ink::White).stroke(Ink::Red, 14);
    let checks = [[14, 14], [62, 14], [38, 38], [14, 62], [62, 62]];
    let checks = checks.map(|corner| Shape::rect(corner, [24, 24], 0).fill(Ink::Black));
    let frame = Shape::rect([14, 14], [72, 72], 0).stroke(Ink::Black, 4);
    [ring, frame].into_iter().chain(checks).collect()
}

/// The player, with the feet drawn together by `stride`, and the left hand raised by `reach`.
pub(super) fn figure(stride: i32, reach: i32) -> Vec<Shape> {
    let body = Shape::path(&[[50, 36], [50, 66]]);
    let arms = Shape::path(&[[26, 56 - reach], [50, 44], [74, 56 + reach]]);
    let legs = Shape::path(&[[33 + stride, 93], [50, 66], [67 - stride, 93]]);
    let figure = [body, arms, legs];
    let mut shapes = figure.clone().map(|line| line.stroke(Ink::Black, 20)).to_vec();
    shapes.extend(figure.map(|line| line.stroke(Ink::Orange, 11)));
    shapes.push(Shape::circle([50, 22], 16).fill(Ink::Orange).stroke(Ink::Black, 5));
    shapes
}
