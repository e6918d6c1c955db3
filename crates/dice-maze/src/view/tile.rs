//! How the squares, the die and its rolls look.

use std::collections::HashMap;

use grid_core::Pos;
use grid_view::scene::{
    Appearance, Ink, Point, PrintSize, Segment, Shape, TileText, Transform, centre,
};

use super::cube::{Tilt, cube};
use crate::{Die, Square};

pub(super) const APPEARANCE: Appearance = Appearance {
    cell_chars: 3,
    gutter_chars: 1,
    cell_pixels: 76,
    screen_pixels: 26..=150,
    margin: 10,
    // A die of 16 mm can be rolled on the first.
    print_size: PrintSize::OneOf(&[16.5, 7.4]),
    number_height: 24,
    backdrop: Ink::Card,
    arrow: numbered_tag,
    arrow_lasts: Some(4),
    reached_mark: |centre| Shape::circle(centre, 31).stroke(Ink::Blue, 5),
    has_storyboard: false,
    piece_legend: Some("[ ] the start; roll onto a star, or the number that is on top"),
};

/// The corners of a star that is 100 high, from its centre.
const STAR: [Point; 10] = [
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

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Plain,
    Start,
    Goal,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tile {
    Square { square: Square, role: Role },
    Die { die: Die, under: Square },
}

impl Tile {
    #[inline]
    pub(super) fn text(self) -> TileText {
        match self {
            Tile::Square { square, role } => {
                let (left, right, ink) = match role {
                    Role::Start => ('[', ']', Ink::Green),
                    Role::Goal => ('{', '}', Ink::Green),
                    Role::Plain if square == Square::Hole => (' ', ' ', Ink::Faint),
                    Role::Plain => (' ', ' ', Ink::Text),
                };
                TileText::new([left, symbol(square), right], ink)
            }
            Tile::Die { die, .. } => {
                TileText::new(['(', symbol(die.top().into()), ')'], Ink::Orange)
            }
        }
    }

    pub(super) fn shapes(self) -> Vec<Shape> {
        match self {
            Tile::Square { square, role } => {
                let mut shapes = face_of(square);
                match role {
                    Role::Start => shapes.push(slab().stroke(Ink::Green, 6)),
                    Role::Goal => shapes.extend(chequered_rim()),
                    Role::Plain => {}
                }
                shapes
            }
            Tile::Die { die, under } => die_on(die, under),
        }
    }
}

#[inline]
pub(super) fn symbol(square: Square) -> char {
    char::from(b"0123456*"[square as usize])
}

fn slab() -> Shape {
    Shape::rect([4, 4], [92, 92], 10)
}

/// The rim of a finishing flag, eight checks to a side.
fn chequered_rim() -> impl Iterator<Item = Shape> {
    const CHECK: i32 = 11;
    let checks = (0..8).flat_map(|row| (0..8).map(move |col| [col, row]));
    let dark = checks
        .filter(|check| check.iter().any(|&at| at % 7 == 0) && (check[0] + check[1]) % 2 == 0);
    let checks = dark
        .map(|check| Shape::rect(check.map(|at| 6 + CHECK * at), [CHECK; 2], 0).fill(Ink::Text));
    checks.chain([slab().stroke(Ink::Text, 3)])
}

fn face_of(square: Square) -> Vec<Shape> {
    match square {
        Square::Hole => vec![Shape::circle([50, 50], 20).fill(Ink::Black).stroke(Ink::Faint, 3)],
        _ => vec![slab().fill(Ink::Paper).stroke(Ink::Faint, 1), mark(square, [50, 50], 36)],
    }
}

/// A square's number or star, `height` high.
fn mark(square: Square, [x, y]: Point, height: i32) -> Shape {
    let shape = match square {
        Square::Star => {
            Shape::path(&STAR.map(|[dx, dy]| [x + dx * height / 100, y + dy * height / 100]))
        }
        _ => Shape::label([x, y], height, &square.to_string()),
    };
    shape.fill(Ink::Text)
}

/// The die, with the square's own mark moved to a corner.
fn die_on(die: Die, under: Square) -> Vec<Shape> {
    let mut shapes = vec![mark(under, [16, 20], 20)];
    shapes.extend(cube(die, Tilt::NONE, [0.0; 2]));
    shapes
}

/// A pointed tag with the roll's number. It keeps to the right, so a roll back has room.
fn numbered_tag(segment: &Segment) -> Vec<Shape> {
    let number = (segment.index + 1).to_string();
    let height = if number.len() > 2 { 33 / number.len() as i32 } else { 15 };
    let outline = [
        segment.point(31, 2),
        segment.point(60, 2),
        segment.point(72, 15),
        segment.point(60, 28),
        segment.point(31, 28),
    ];
    vec![
        Shape::path(&outline).fill(Ink::Blue),
        Shape::label(segment.point(46, 15), height, &number).fill(Ink::Paper),
    ]
}

/// A whole route as one line. Each visit to a square passes another part of it.
pub(super) fn thread(places: &[Pos]) -> Vec<Shape> {
    const PARTS: [Point; 6] = [[-26, -26], [26, 26], [26, -26], [-26, 26], [0, -34], [0, 34]];
    let mut visits = HashMap::<Pos, usize>::new();
    let points = Vec::from_iter(places.iter().map(|&place| {
        let visit = visits.entry(place).and_modify(|count| *count += 1).or_default();
        [0, 1].map(|axis| centre(place)[axis] + PARTS[*visit % PARTS.len()][axis])
    }));
    let head = |[from, to]: &[Point; 2]| {
        let middle = [0, 1].map(|axis| from[axis].midpoint(to[axis]) as f32);
        let turn =
            Transform::turn(((to[1] - from[1]) as f32).atan2((to[0] - from[0]) as f32), middle);
        Shape::path(&[[-12, -12], [14, 0], [-12, 12]]).fill(Ink::Blue).moved(turn)
    };
    let line = Shape::path(&points).stroke(Ink::Blue, 6);
    let start = Shape::circle(points[0], 13).fill(Ink::Blue);
    [line, start].into_iter().chain(points.array_windows().map(head)).collect()
}
