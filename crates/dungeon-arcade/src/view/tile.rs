//! How the parts of a level look.

use grid_view::scene::{Ink, Look, Shape};

use crate::Cell;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tile {
    Cell(Cell),
    Player,
}

impl Tile {
    pub(super) fn look(self) -> Look {
        match self {
            Tile::Cell(Cell::Air) => Look::new(".", Ink::Faint, []),
            Tile::Cell(Cell::Wall) => Look::new("#", Ink::Clay, bricks()),
            Tile::Cell(Cell::Ladder) => Look::new("|", Ink::Brown, ladder()),
            Tile::Cell(Cell::Door) => Look::new("*", Ink::Green, door()).landmark(),
            Tile::Player => Look::new("@", Ink::Orange, figure(0, 0)).landmark(),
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
