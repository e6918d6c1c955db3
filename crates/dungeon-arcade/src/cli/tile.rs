//! How the parts of a level look.

use grid_cli::scene::{Ink, Look, Shape};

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
            Tile::Cell(Cell::Door) => Look::new("*", Ink::Green, door()),
            Tile::Player => Look::new("@", Ink::Orange, player()),
        }
    }
}

/// Two courses, the lower set off by half a brick.
fn bricks() -> [Shape; 3] {
    [([3, 3], 94), ([0, 53], 47), ([53, 53], 47)]
        .map(|(corner, width)| Shape::rect(corner, [width, 44], 3).fill(Ink::Clay))
}

fn ladder() -> impl Iterator<Item = Shape> {
    let rails = [20, 80].map(|x| Shape::rect([x - 4, 0], [8, 100], 0));
    let rungs = [17, 50, 83].map(|y| Shape::rect([20, y - 3], [60, 6], 0));
    rails.into_iter().chain(rungs).map(|bar| bar.fill(Ink::Brown))
}

fn door() -> [Shape; 3] {
    [
        Shape::rect([8, 0], [84, 84], 42).fill(Ink::Green),
        Shape::rect([8, 42], [84, 58], 0).fill(Ink::Green),
        Shape::circle(76, 60, 7).fill(Ink::White),
    ]
}

fn player() -> impl Iterator<Item = Shape> {
    let limbs = || {
        [
            vec![[50, 36], [50, 66]],
            vec![[26, 56], [50, 44], [74, 56]],
            vec![[33, 93], [50, 66], [67, 93]],
        ]
        .map(Shape::path)
    };
    let outline = limbs().map(|limb| limb.stroke(Ink::Black, 20));
    let head = Shape::circle(50, 22, 16).fill(Ink::Orange).stroke(Ink::Black, 5);
    outline.into_iter().chain(limbs().map(|limb| limb.stroke(Ink::Orange, 11))).chain([head])
}
