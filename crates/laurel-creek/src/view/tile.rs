//! How the parts of a board, and the arrows of a route, look.

use grid_view::scene::{Appearance, CELL, Ink, Point, PrintSize, Segment, Shape, TileText};

use super::label::Label;
use crate::Cell;

pub(super) const APPEARANCE: Appearance = Appearance {
    cell_chars: 2,
    gutter_chars: 0,
    cell_pixels: 18,
    screen_pixels: 18..=84,
    margin: CELL / 2,
    print_size: PrintSize::OneOf(&[5.4]),
    number_height: 56,
    backdrop: Ink::Sky,
    arrow: beside_the_log,
    arrow_lasts: Some(4),
    reached_mark: |centre| Shape::circle(centre, 72).stroke(Ink::Blue, 14),
    has_storyboard: true,
    piece_legend: Some(
        "= and ║ the log just carried, ~ and : where it lay, & you with a log in hand",
    ),
};

pub(super) const LYING_THICKNESS: i32 = 40;
pub(super) const CARRIED_THICKNESS: i32 = 24;
/// The middle of a log in the pawn's arms.
pub(super) const CARRIED_CENTRE: Point = [90, 8];

/// What has become of the wood in a cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wood {
    Lying,
    /// It was carried here by the latest placement.
    JustPlaced,
    /// It lay here until it was last picked up.
    Lifted,
    Loose,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tile {
    /// The water between the pegs of a peg board.
    Water,
    /// A place where a stump could stand. A card's have names.
    Peg {
        name: Option<char>,
    },
    Stump {
        label: Label,
        cell: Cell,
    },
    Wood {
        wood: Wood,
        is_across: bool,
    },
    Player {
        on: Label,
        /// The length of any log in hand.
        carried: Option<usize>,
    },
}

impl Tile {
    #[inline]
    pub(super) fn text(self) -> TileText {
        match self {
            Tile::Water => TileText::new([' '], Ink::Sky),
            Tile::Peg { .. } => TileText::new(['.'], Ink::Sky),
            Tile::Stump { label, cell } => {
                let (name, suffix) = label.chars();
                let mark = if cell == Cell::End && label != Label::End { '*' } else { ' ' };
                let ink = if cell == Cell::Stump { Ink::Text } else { Ink::Green };
                TileText::new([name, suffix.unwrap_or(mark)], ink).landmark()
            }
            Tile::Wood { wood, is_across } => {
                let (across, along, ink) = match wood {
                    Wood::Lying => ('-', '|', Ink::Brown),
                    Wood::JustPlaced => ('=', '║', Ink::Orange),
                    Wood::Lifted => ('~', ':', Ink::Orange),
                    Wood::Loose => ('-', '|', Ink::Faint),
                };
                TileText::new([if is_across { across } else { along }], ink)
            }
            Tile::Player { on, carried } => {
                let mark = if carried.is_some() { '&' } else { '@' };
                let chars = if let (name, None) = on.chars() { [name, mark] } else { [mark, ' '] };
                TileText::new(chars, Ink::Blue).landmark()
            }
        }
    }

    pub(super) fn shapes(self) -> Vec<Shape> {
        match self {
            Tile::Water => Vec::new(),
            Tile::Peg { name: Some(name) } => {
                vec![Shape::label([50, 50], 44, &name.to_string()).fill(Ink::Quiet)]
            }
            Tile::Peg { name: None } => vec![Shape::circle([50, 50], 7).fill(Ink::Faint)],
            Tile::Stump { label, cell } => stump(label, cell),
            Tile::Wood { wood, is_across } => log(wood, is_across),
            Tile::Player { carried, .. } => pawn(carried),
        }
    }
}

/// The start is a pale square and the goal a dark diamond, so that they differ in black and white.
fn stump(label: Label, cell: Cell) -> Vec<Shape> {
    let name = label.to_string();
    let text = Shape::label([50, 50], if name.len() == 1 { 66 } else { 50 }, &name);
    match cell {
        Cell::Begin => {
            let top = Shape::rect([0, 0], [100, 100], 12).fill(Ink::White).stroke(Ink::Green, 14);
            vec![top, text.fill(Ink::Black)]
        }
        Cell::End => {
            let corners = [[50, -26], [126, 50], [50, 126], [-26, 50], [50, -26]];
            let top = Shape::path(&corners).fill(Ink::Black).stroke(Ink::Green, 12);
            vec![top, text.fill(Ink::White)]
        }
        _ => {
            let top = Shape::circle([50, 50], 50).fill(Ink::Tan).stroke(Ink::Brown, 11);
            let ring = Shape::circle([50, 50], 37).stroke(Ink::Brown, 1);
            vec![top, ring, text.fill(Ink::Black)]
        }
    }
}

fn log(wood: Wood, is_across: bool) -> Vec<Shape> {
    let turned = |[along, aside]: Point| if is_across { [along, aside] } else { [aside, along] };
    let bar = |from, length, half_width: i32, ink| {
        Shape::rect(turned([from, 50 - half_width]), turned([length, 2 * half_width]), 0).fill(ink)
    };
    // A log's bar is a little longer than its cell, so that no seam shows between two.
    match wood {
        Wood::Lying => {
            let grain = |from, length, aside| {
                Shape::rect(turned([from, aside]), turned([length, 4]), 2).fill(Ink::Tan)
            };
            let bark = bar(-2, 104, LYING_THICKNESS / 2, Ink::Brown);
            vec![bark, grain(12, 44, 39), grain(58, 28, 55)]
        }
        Wood::JustPlaced => vec![bar(-2, 104, 27, Ink::Black), bar(-4, 108, 19, Ink::Orange)],
        Wood::Lifted => vec![bar(12, 26, 7, Ink::Brown), bar(62, 26, 7, Ink::Brown)],
        Wood::Loose => vec![bar(12, 76, 12, Ink::Faint)],
    }
}

/// A pawn at the stump's shoulder, so that the label stays readable, with any log in its arms.
pub(super) fn pawn(carried: Option<usize>) -> Vec<Shape> {
    let body = Shape::path(&[[72, 38], [84, -8], [108, -8], [120, 38], [72, 38]]);
    let head = Shape::circle([96, -22], 20);
    let mut shapes = [body, head].map(|part| part.fill(Ink::Blue).stroke(Ink::White, 6)).to_vec();
    if let Some(len) = carried {
        let size = [carried_length(len), CARRIED_THICKNESS];
        let log = Shape::rect([0, 1].map(|axis| CARRIED_CENTRE[axis] - size[axis] / 2), size, 10);
        shapes.push(log.fill(Ink::Orange).stroke(Ink::Black, 5));
    }
    shapes
}

/// How long a log that covers `cells` cells is drawn in the pawn's arms.
pub(super) fn carried_length(cells: usize) -> i32 {
    60 + 20 * cells.min(5) as i32
}

/// An arrow from stump to stump. It keeps to the right, so a walk back has room.
fn beside_the_log(segment: &Segment) -> Vec<Shape> {
    const ASIDE: i32 = 46;
    const WIDTH: i32 = 10;
    let tip = segment.length - 50;
    let shaft = Shape::path(&[segment.point(55, ASIDE), segment.point(tip - 3 * WIDTH, ASIDE)]);
    vec![shaft.stroke(Ink::Blue, WIDTH), segment.arrowhead(tip, ASIDE, WIDTH).fill(Ink::Blue)]
}

/// A gap in a sketch of a route, between two points, with the numbers of the placements that fill it.
pub(super) fn numbered_gap([from, to]: [Point; 2], numbers: &[usize]) -> [Vec<Shape>; 2] {
    let text = Vec::from_iter(numbers.iter().map(usize::to_string)).join(",");
    let middle = [0, 1].map(|axis| from[axis].midpoint(to[axis]));
    let size = [30 + 44 * text.len() as i32, 84];
    let tag = Shape::rect([0, 1].map(|axis| middle[axis] - size[axis] / 2), size, 40);
    // The line stops short of the stumps, whose names the key uses.
    let inward = [0, 1].map(|axis| 55 * (to[axis] - from[axis]).signum());
    let ends =
        [(from, 1), (to, -1)].map(|(end, way)| [0, 1].map(|axis| end[axis] + way * inward[axis]));
    let line = vec![Shape::path(&ends).stroke(Ink::Blue, 14)];
    let label = Shape::label(middle, 70, &text).fill(Ink::Black);
    [line, vec![tag.fill(Ink::White).stroke(Ink::Blue, 8), label]]
}
