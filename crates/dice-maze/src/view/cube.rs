//! The die as a solid, seen from above and a little in front, at rest or as it tips.

use std::f32::consts::{FRAC_PI_2, PI};

use grid_core::{Dir, Rules};
use grid_view::Animate;
use grid_view::motion::{Motion, eased};
use grid_view::scene::{Ink, Point, Shape, Transform, centre};

use crate::{Die, Face, Maze, Options, State};

/// Half the die's edge.
const HALF: i32 = 27;
/// Where its middle is in its cell.
const MIDDLE: [f32; 2] = [54.0, 53.0];
/// How far down the page a step toward the viewer goes, and how far up a step toward the sky.
const DEPTH: f32 = 0.9;
const HEIGHT: f32 = 0.38;
const PIP_SPACING: i32 = 14;
const PIP_RADIUS: i32 = 5;
/// A tag lies wholly in the next square, so that a tap on it rolls that way, but clear of its number.
const TAG_DISTANCE: i32 = 65;
const TAG_SIDE: i32 = 28;

/// To the right, toward the bottom of the map, and up from it.
type Vector = [f32; 3];

const RIGHT: Vector = [1.0, 0.0, 0.0];
const FRONT: Vector = [0.0, 1.0, 0.0];
const UP: Vector = [0.0, 0.0, 1.0];

/// How far a die has tipped.
#[derive(Clone, Copy)]
pub(super) struct Tilt {
    pub(super) toward: Dir,
    /// From 0, at rest, to 1, on its next face.
    pub(super) phase: f32,
}

impl Tilt {
    pub(super) const NONE: Self = Self { toward: Dir::Right, phase: 0.0 };

    /// Where a vector of the die now points.
    fn turn(self, [x, y, z]: Vector) -> Vector {
        let (down, right) = self.toward.delta();
        let (sine, cosine) = (FRAC_PI_2 * self.phase * (down + right) as f32).sin_cos();
        if self.toward.is_sideways() {
            [x * cosine + z * sine, y, z * cosine - x * sine]
        } else {
            [x, y * cosine + z * sine, z * cosine - y * sine]
        }
    }
}

/// One side of the die, with the two vectors that its pips are laid out along.
struct Side {
    face: Face,
    outward: Vector,
    along: [Vector; 2],
}

fn sides(die: Die) -> impl Iterator<Item = Side> {
    let seen = [
        Side { face: die.front(), outward: FRONT, along: [UP, RIGHT] },
        Side { face: die.right(), outward: RIGHT, along: [UP, FRONT] },
        Side { face: die.top(), outward: UP, along: [RIGHT, FRONT] },
    ];
    seen.into_iter().flat_map(|side| {
        let outward = side.outward.map(|length| -length);
        [Side { face: side.face.opposite(), outward, ..side }, side]
    })
}

fn on_page([x, y, z]: Vector) -> [f32; 2] {
    [x, DEPTH * y - HEIGHT * z]
}

#[doc(hidden)]
impl Animate for Maze {
    fn milliseconds(_: Dir) -> u32 {
        300
    }

    /// A tag on each side that the die may roll to has the face that the roll turns up.
    fn aids(&self, options: Options, state: &State) -> Vec<Shape> {
        let [x, y] = centre(state.at());
        let ways = Dir::ALL.into_iter().filter(|&dir| self.apply(options, state, dir).is_ok());
        let tag = |dir: Dir| {
            let (down, right) = dir.delta();
            let middle = [x + TAG_DISTANCE * right as i32, y + TAG_DISTANCE * down as i32];
            let corner = middle.map(|length| length - TAG_SIDE / 2);
            let face = state.die().rolled(dir).top().to_string();
            [
                Shape::rect(corner, [TAG_SIDE; 2], 8).fill(Ink::Tan).stroke(Ink::Black, 2),
                Shape::label(middle, TAG_SIDE - 2, &face).fill(Ink::Black),
            ]
        };
        ways.flat_map(tag).collect()
    }

    fn pose(&self, motion: &Motion<'_, Self>, phase: f32) -> Vec<Shape> {
        let tilt = Tilt { toward: motion.action, phase: eased(phase) };
        cube(motion.before.state.die(), tilt, motion.glide(tilt.phase).origin())
    }
}

/// The die in the cell whose corner is at `corner`.
pub(super) fn cube(die: Die, tilt: Tilt, corner: [f32; 2]) -> Vec<Shape> {
    let hop = 10.0 * (PI * tilt.phase).sin();
    let middle = [corner[0] + MIDDLE[0], corner[1] + MIDDLE[1] - hop];
    let mut shapes = Vec::new();
    for Side { face, outward, along } in sides(die) {
        let outward @ [_, frontward, upward] = tilt.turn(outward);
        let is_seen = HEIGHT * frontward + DEPTH * upward > 0.02;
        if !is_seen {
            continue;
        }
        let [across, down] = along.map(|vector| on_page(tilt.turn(vector)));
        let centre = on_page(outward.map(|length| length * HALF as f32));
        let onto_side = Transform::new(across, down, centre).shifted(middle);
        let ink = if upward > 0.7 { Ink::Orange } else { Ink::Tan };
        shapes.extend(drawn(face, ink, onto_side));
    }
    shapes
}

/// The die as large as a cell, seen from in front, above and to the right, so that three faces show.
pub(super) fn from_its_corner(die: Die) -> Vec<Shape> {
    let on_page = |[x, y, z]: Vector| [1.15 * x - 0.55 * y, 0.55 * y - 1.15 * z];
    let seen = sides(die).filter(|side| side.outward.iter().sum::<f32>() > 0.0);
    let draw = |Side { face, outward, along }| {
        let [across, down] = along.map(on_page);
        let centre = on_page(outward.map(|length| length * HALF as f32));
        let ink = if outward == UP { Ink::Orange } else { Ink::White };
        drawn(face, ink, Transform::new(across, down, centre).shifted([50.0; 2]))
    };
    seen.flat_map(draw).collect()
}

fn drawn(face: Face, ink: Ink, onto_side: Transform) -> impl Iterator<Item = Shape> {
    let square = Shape::rect([-HALF; 2], [2 * HALF; 2], 4).fill(ink).stroke(Ink::Black, 2);
    let pip = |pip: Point| {
        Shape::circle(pip.map(|steps| PIP_SPACING * steps), PIP_RADIUS).fill(Ink::Black)
    };
    std::iter::once(square)
        .chain(pips(face).into_iter().map(pip))
        .map(move |shape| shape.moved(onto_side))
}

/// Where a face's pips are, on a grid from −1 to 1: opposite pairs, and one in the middle.
fn pips(face: Face) -> Vec<Point> {
    let pairs = [[-1, -1], [1, -1], [-1, 0]].into_iter().take(usize::from(face.pips() / 2));
    let mut pips = Vec::from_iter(pairs.flat_map(|[x, y]| [[x, y], [-x, -y]]));
    if face.pips() % 2 == 1 {
        pips.push([0, 0]);
    }
    pips
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_die_that_has_tipped_shows_the_faces_that_the_rules_give() {
        for die in Die::all() {
            for toward in Dir::ALL {
                let tilt = Tilt { toward, phase: 1.0 };
                let facing =
                    |axis: usize| sides(die).find(|side| tilt.turn(side.outward)[axis] > 0.9);
                let rolled = die.rolled(toward);
                let shown = [0, 1, 2].map(|axis| facing(axis).unwrap().face);
                assert_eq!(shown, [rolled.right(), rolled.front(), rolled.top()]);
            }
        }
    }
}
