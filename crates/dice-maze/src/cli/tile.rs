//! How the squares and the die look.

use grid_cli::scene::{Ink, Look, Shape};

use crate::{Die, Face, Square};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tile {
    Square {
        square: Square,
        is_start: bool,
    },
    /// The die, and the square under it.
    Die(Die, Square),
}

impl Tile {
    pub(super) fn look(self) -> Look {
        match self {
            Tile::Square { square, is_start: true } => {
                let frame = Shape::rect([4, 4], [92, 92], 10).stroke(Ink::Green, 6);
                Look::new(
                    format!("[{}]", symbol(square)),
                    Ink::Green,
                    face_of(square).into_iter().chain([frame]),
                )
            }
            Tile::Square { square, .. } => {
                let ink = if square == Square::Hole { Ink::Faint } else { Ink::Text };
                Look::new(format!(" {} ", symbol(square)), ink, face_of(square))
            }
            Tile::Die(die, under) => {
                Look::new(format!("({})", symbol(under)), Ink::Orange, cube(die, under))
            }
        }
    }
}

pub(super) fn symbol(square: Square) -> String {
    if square == Square::Star { "*".to_owned() } else { square.to_string() }
}

fn face_of(square: Square) -> Vec<Shape> {
    let slab = Shape::rect([4, 4], [92, 92], 10);
    match square {
        Square::Hole => vec![Shape::circle(50, 50, 20).fill(Ink::Black).stroke(Ink::Faint, 3)],
        _ => vec![slab.fill(Ink::Paper).stroke(Ink::Faint, 1), mark(square, [50, 50], 36)],
    }
}

/// A square's number or star, `height` high.
fn mark(square: Square, [x, y]: [i32; 2], height: i32) -> Shape {
    const STAR: [[i32; 2]; 10] = [
        [0, -58],
        [14, -19],
        [55, -18],
        [22, 7],
        [34, 47],
        [0, 23],
        [-34, 47],
        [-22, 7],
        [-55, -18],
        [-14, -19],
    ];
    match square {
        Square::Star => {
            Shape::path(STAR.map(|[dx, dy]| [x + dx * height / 100, y + dy * height / 100]))
                .fill(Ink::Text)
        }
        _ => Shape::label(x, y, height, square.to_string()).fill(Ink::Text),
    }
}

/// The die from above and a little in front, with the square's own mark moved to a corner.
fn cube(die: Die, under: Square) -> Vec<Shape> {
    let body = [
        Shape::rect([25, 25], [50, 50], 0).fill(if under == Square::Hole {
            Ink::Card
        } else {
            Ink::Paper
        }),
        mark(under, [17, 18], 18),
        Shape::rect([29, 25], [42, 50], 7).fill(Ink::Tan).stroke(Ink::Black, 2),
        Shape::rect([29, 25], [42, 35], 7).fill(Ink::Orange).stroke(Ink::Black, 2),
    ];
    let top = pips(die.top()).map(|[x, y]| Shape::circle(50 + 11 * x, 42 + 10 * y, 4));
    let front = pips(die.front()).map(|[x, y]| Shape::rect([48 + 11 * y, 66 + 4 * x], [5, 3], 2));
    body.into_iter().chain(top.chain(front).map(|pip| pip.fill(Ink::Black))).collect()
}

/// Where a face's pips are, on a grid from −1 to 1.
fn pips(face: Face) -> impl Iterator<Item = [i32; 2]> {
    let pairs = [[-1, -1], [1, -1], [-1, 0]].into_iter().take(usize::from(face.pips() / 2));
    pairs.flat_map(|[x, y]| [[x, y], [-x, -y]]).chain((face.pips() % 2 == 1).then_some([0, 0]))
}
